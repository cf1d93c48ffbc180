// The page with a runner and without one. The runners are real; only a GPU's answers are made up.

import { spawnSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { check, LOOKS } from "./looks";
import { linkOf, pasted, TWICE, weights } from "./modules";
import { claimGpu, giving, RAN, test, TOKEN } from "./runner";
import { expect, Playground } from "./site";

const pane = (page: Page) => page.getByRole("region", { name: "GPU and Flang" });

async function visit(page: Page, address: string) {
  await page.goto(address);
  await expect(pane(page)).toContainText("The runner at");
  return new Playground(page);
}

async function connect(page: Page, address: string, token: string) {
  await page.getByLabel("Address", { exact: true }).fill(address);
  await page.getByLabel("Token").fill(token);
  await page.getByRole("button", { name: "Connect", exact: true }).click();
}

/** The requests for `api/…` from now on. */
function watch(page: Page) {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(...(/api\/\w+$/.exec(request.url()) ?? [])));
  return asked;
}

test("on a static host it asks for no runner, and says that it simulates", async ({ page }) => {
  const [asked, playground, errors] = [watch(page), new Playground(page), [] as string[]];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await playground.open();
  await expect(pane(page)).toHaveCount(0);
  await playground.paste(weights("mlir"));
  await expect(pane(page)).toContainText("simulate the GPU in your browser");
  await expect(playground.button("Run on GPU")).toHaveCount(0);
  await playground.paste(weights("cuf"));
  await expect(playground.problems).toContainText("flang -fc1 -emit-hlfir prog.cuf");
  expect([...asked, ...errors]).toEqual([]);
});

test("a link's Fortran goes to the runner only when the visitor asks", async ({ page, serve }) => {
  const asked = watch(page);
  const playground = await visit(page, `${await serve()}${linkOf(giving(TWICE))}`);
  await expect(playground.button("Compile it on the runner")).toBeVisible();
  await playground.settled();
  expect(asked).toEqual(["api/health"]);
  await playground.button("Compile it on the runner").click();
  await expect(playground.output).toContainText("@twice");
});

test("finds its own runner, and takes Fortran without losing the source", async ({ page, serve }) => {
  const playground = await visit(page, await serve());
  await expect(pane(page)).toContainText("has Flang 22.1.0, but no GPU");
  const asked = watch(page);
  await playground.paste(giving(TWICE));
  await expect(playground.output).toContainText("@twice");
  await playground.button("-O2").click();
  await playground.settled();
  expect(asked).toEqual(["api/fortran"]);

  await playground.paste("program p\nuse absent\nend");
  await expect(playground.problems).toContainText("line 2:1 use:");
  await expect(playground.input.locator(".cm-lintRange-error")).toHaveText("use");
  await page.reload();
  await expect(playground.problems).toContainText("line 2:1 use:");
  await expect(playground.input).toHaveText("program puse absentend");

  await playground.paste(giving('func.func @f() {\n  return %x : i32 loc("/prog.f90":3:5)\n}'));
  await expect(playground.problems).toContainText("line 3:5");

  await page.route("**/api/fortran", (route) => route.abort(), { times: 1 });
  await playground.paste(giving(TWICE));
  await expect(playground.problems).toContainText("The runner did not answer. Your text is unchanged.");
  await playground.problems.getByRole("button", { name: "Try again" }).click();
  await expect(playground.problems).toHaveText("No problems");
  await expect(playground.input).toContainText("program given");
});

test("with the real Flang, errors and faults lead to the source's line", async ({ page, serve }) => {
  test.skip(spawnSync("flang-22", ["--version"]).status !== 0, "needs flang-22");
  const playground = await visit(page, await serve([], { FIRLAB_FLANG: "flang-22" }));
  await playground.paste("implicit none\nprint *, 'é', unknown\nend");
  await expect(playground.input.locator(".cm-lintRange-error")).toHaveText("unknown");
  await playground.run("integer :: a(3), i\na = 7\ni = 4\nprint *, a(1)\nprint *, a(i)\nend");
  await expect(playground.printed).toContainText("out-of-bounds");
  await playground.printed.getByRole("button", { name: "prog.f90:5" }).click();
  expect(await page.evaluate(() => getSelection()?.anchorNode?.parentElement?.closest(".cm-line")?.textContent)).toBe("print *, a(i)");
  await playground.paste(weights("cuf"));
  await expect(playground.pass("cuf-device-global")).toBeVisible();
  await expect(pane(page)).toContainText("simulate the GPU");
  await check(page, "source");
});

test("a runner elsewhere hears nothing until it is asked, and wants its token", async ({ playground, page, serve, origin }) => {
  const [address, closed] = [await serve(["--allow-origin", origin], { FIRLAB_TOKEN: TOKEN }), await serve()];
  await playground.paste(giving(TWICE));
  await playground.button("Connection").click();
  await connect(page, closed, "");
  await expect(pane(page).getByRole("alert")).toContainText(`--allow-origin ${origin}`);
  await connect(page, address, "not the token");
  await expect(pane(page).getByRole("alert")).toContainText("the token is wrong");
  await connect(page, new URL(address).host, TOKEN);
  await expect(playground.output).toContainText("@twice");
  await expect(page.getByRole("banner")).not.toContainText("Nothing is uploaded");

  const asked = watch(page);
  await playground.open();
  await expect(playground.problems).toContainText("this is Fortran source");
  await playground.button("Connection").click();
  await expect(page.getByLabel("Address", { exact: true })).toHaveValue(address);
  expect(asked).toEqual([]);
});

test("its own runner's token lasts until the visitor disconnects", async ({ page, serve }) => {
  const [address, playground] = [await serve([], { FIRLAB_TOKEN: TOKEN }), new Playground(page)];
  await page.goto(address);
  await page.getByLabel("Token").fill(TOKEN);
  await page.keyboard.press("Enter");
  await expect(pane(page)).toContainText("The runner at");
  await visit(page, address);
  await playground.button("Disconnect").click();
  await page.reload();
  await expect(page.getByLabel("Token")).toHaveValue("");
});

test("runs on the GPU when asked, and never simulates in its place", async ({ page, serve }) => {
  await claimGpu(page);
  const playground = await visit(page, await serve());
  const [asked, run] = [watch(page), playground.region("GPU run")];
  await playground.paste(weights("mlir"));
  await playground.button("Standard input").click();
  await page.getByRole("textbox", { name: "Standard input" }).fill("3");
  await expect(playground.button("Run on GPU")).toBeEnabled();
  expect(asked).toEqual([]);
  await playground.button("Run on GPU").click();
  await expect(run).toContainText("this runner has no GPU");

  await page.route("**/api/run", (route) => route.fulfill({ json: RAN }));
  const request = page.waitForRequest("**/api/run");
  await playground.button("Run on GPU").click();
  expect((await request).postDataJSON()).toMatchObject({ device: "gpu", ir: weights("mlir"), input: "3" });
  await expect(run).toContainText("Ended with status 0 on Mock GPU 80GB");
  await expect(run).toContainText("2.5  4.5  6.5  8.5");
  await expect(run.getByRole("row").last().locator("> *")).toHaveText(["weights::weigh", "1,200", "3.042 ms"]);
  await expect(run.getByRole("group")).toContainText(["<b>not markup</b>", ".target sm_90"]);
  await playground.paste(TWICE);
  await expect(run).toHaveClass(/stale/);
});

for (const colorScheme of LOOKS.schemes) {
  for (const width of LOOKS.widths) {
    test(`${width} ${colorScheme} with a runner fits and is accessible`, async ({ playground, page, serve }) => {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme });
      await playground.paste(pasted("fortran"));
      await playground.button("Connection").click();
      await connect(page, "no address", "");
      await expect(pane(page).getByRole("alert")).toContainText("That is no address");
      await check(page, "connection", ".stale");

      await claimGpu(page);
      await page.route("**/api/run", (route) => route.fulfill({ json: RAN }));
      await visit(page, await serve());
      await playground.run(weights("mlir"), { button: "Run on GPU" });
      await playground.region("GPU run").getByText("CUDA C").click();
      await playground.button("Host and device").click();
      await expect(playground.region("Host and device")).toContainText("is referred to by");
      await expect(page.locator(".stale")).toHaveCount(0);
      await check(page, "gpu");
    });
  }
}
