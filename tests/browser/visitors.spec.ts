// Each kind of visitor, from what they come with to what they leave with.

import { readFileSync } from "node:fs";

import { linkOf, pasted } from "./modules";
import { expect, Playground, test } from "./site";

const example = (name: string) => readFileSync(new URL(`../../static/examples/${name}.mlir`, import.meta.url), "utf8");

test("a Flang developer learns which pass removed an op of a bug report, and shows a colleague", async ({ playground, page, browser }) => {
  const quoted = example("temporaries").replace(/^/gm, "> ");
  await playground.paste(`> This loses its WHERE:\n${quoted}`);
  await expect(playground.output).toContainText("costs");
  await playground.pass("input").click();
  await playground.button("Compare").click();
  await page.getByLabel("Find in this step").fill("hlfir.where");
  await playground.current();
  await playground.output.getByText("hlfir.where").click();
  await playground.button("Removed by lower-hlfir-ordered-assignments").click();
  await playground.button("Share").click();
  await expect(page).toHaveURL(/#v1\./);

  const colleague = new Playground(await browser.newPage());
  await colleague.page.goto(page.url());
  await expect(colleague.pass("lower-hlfir-ordered-assignments")).toHaveAttribute("aria-current", "step");
  await expect(colleague.region("History")).toContainText(/Following hlfir.where.*Why: .*mask/);
  await colleague.page.close();
});

test("a Flang developer finds the pass that changed a log", async ({ playground }) => {
  await playground.paste(pasted("log"));
  await playground.pass("symbol-dce").waitFor();
  await playground.passes.locator("button.changed").first().click();
  await expect(playground.output.locator("del").first()).toBeVisible();
});

test("a Fortran programmer learns why a line is slow, and where another crashes", async ({ playground }) => {
  await playground.paste(example("temporaries"));
  await playground.button("-O2").click();
  await playground.showTemporaries();
  await expect(playground.temporaries).toContainText(/temporaries.f90:6.*a\(2:n\) and a\(1:n-1\) may overlap/);
  await playground.run(example("out_of_bounds"));
  await expect(playground.printed.getByRole("alert")).toContainText(/out-of-bounds out_of_bounds.f90:\d+/);
});

test("a C programmer learns what a debugger's bytes describe, and what is wrong with them", async ({ playground, page }) => {
  await playground.button("Descriptor lab").click();
  await playground.button("Decode bytes").click();
  const lab = playground.region("Descriptor lab");
  await lab.getByRole("textbox").fill(`(gdb) x/6gx desc
0x7fffffffe0a0:	0x00005555555592a0	0x0000000000000008
0x7fffffffe0b0:	0x00001c010134d94f	0x0000000000000000
0x7fffffffe0c0:	0x0000000000000005	0x0000000000000001`);
  await expect(lab).toContainText("real(8), dimension(0:4)");
  await expect(lab.locator(".problem")).toContainText("counts bytes, not elements");
  await expect(page.getByRole("button", { name: "Share" })).toHaveCount(0);
});

test("a teacher's room opens a link on a slow network, and goes on working without one", async ({ page, context }) => {
  const network = await context.newCDPSession(page);
  await network.send("Network.emulateNetworkConditions", { offline: false, latency: 300, downloadThroughput: 1_250_000, uploadThroughput: 50_000 });
  const pupil = new Playground(page);
  await page.goto(`./${linkOf(example("section"))}`);
  await expect(pupil.region("Descriptor")).toContainText("byte strides 12, 64", { timeout: 60_000 });
  await context.setOffline(true);
  await pupil.button("-O2").click();
  await pupil.pass("opt-bufferization").click();
  await pupil.button("Run").click();
  await expect(pupil.printed).toContainText("10.5");
});

test("an author's code block is live in a frame of 600 pixels", async ({ page, baseURL }) => {
  await page.setContent(`<h1>Docs</h1><iframe title="firlab" width="600" height="800" src="${baseURL!}${linkOf(example("section"))}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: /^bufferize-hlfir / }).click();
  await expect(frame.getByRole("region", { name: "IR output" }).locator("ins", { hasText: "fir.allocmem" })).toHaveCount(1);
  expect(await frame.locator("html").evaluate(({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(600);
});
