// Links and files of work. Those in tests/links were made by releases, and must always open.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { checkLooks } from "./looks";
import { linkOf } from "./modules";
import { expect, Playground, test } from "./site";

const sample = (name: string) => fileURLToPath(new URL(`../links/${name}`, import.meta.url));
const MINE = "func.func @mine() {\n  return\n}";
const sharing = ({ page }: Playground) => page.getByRole("status", { name: "Sharing" });

async function expectTheSample(playground: Playground) {
  await expect(playground.button("-O2")).toHaveAttribute("aria-pressed", "true");
  await expect(playground.output).toContainText("Compared with -O0 after bufferize-hlfir");
  await expect(playground.page.getByLabel("Side by side")).toBeChecked();
  await expect(playground.region("History")).toContainText(/Following fir.box_dims/);
  await expect(playground.temporaries).toBeVisible();
  await expect(playground.page.locator(".standard-input textarea")).toHaveValue("é <b>");
}

test("a link brings the input, pipeline, step, view and selection to a fresh profile", async ({ playground, page, browser }) => {
  await playground.button("-O2").click();
  await expect(playground.pass("opt-bufferization")).toBeVisible();
  await playground.pass("bufferize-hlfir").click();
  await playground.button("Compare").click();
  await page.getByLabel("Against").selectOption("-O0");
  await page.getByLabel("Function", { exact: true }).selectOption(await page.getByRole("option", { name: /halve/ }).first().innerText());
  await page.getByLabel("Side by side").check();
  await playground.current();
  await page.getByRole("group", { name: "Lines", exact: true }).getByText("fir.box_dims").first().click();
  await playground.showTemporaries();
  await playground.button("Standard input").click();
  await page.getByRole("textbox", { name: "Standard input" }).fill("é <b>");
  await expectTheSample(playground);
  await playground.button("Share").click();
  await expect(sharing(playground)).toContainText("The link is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  await expectTheSample(new Playground(fresh));
  await checkLooks(page, "shared");
  await fresh.close();
});

test("the link and the file of each released format open whole", async ({ playground, page }) => {
  await page.locator("input[type=file]").setInputFiles(sample("v1.firlab"));
  await expectTheSample(playground);
  await playground.paste(MINE);
  await playground.button("-O0").click();
  await playground.current();
  await page.goto("about:blank");
  await page.goto(`./#${readFileSync(sample("v1.txt"), "utf8").trim()}`);
  await expectTheSample(playground);
});

test("a link, even when edited, leaves the visitor's draft alone", async ({ playground, page, context }) => {
  await playground.paste(MINE);
  await expect(playground.output).toContainText("@mine");
  await page.evaluate((link) => (location.hash = link), linkOf(MINE.replace("mine", "theirs")));
  await expect(playground.output).toContainText("@theirs");
  await playground.paste(MINE.replace("mine", "edited"));
  await expect(playground.output).toContainText("@edited");
  await page.reload();
  await expect(playground.output).toContainText("@edited");

  const other = new Playground(await context.newPage());
  await other.open();
  await expect(other.output).toContainText("@mine");
  await page.getByRole("link", { name: "Open my draft" }).click();
  await expect(playground.output).toContainText("@mine");
  await page.goBack();
  await expect(playground.output).toContainText("@edited");
});

test("a damaged link says so, and one that mail has wrapped opens", async ({ playground, page }) => {
  const link = linkOf(MINE);
  const cases = [
    [link.slice(0, -6), "is damaged"],
    [`${link.slice(0, 40)}${link[40] === "A" ? "B" : "A"}${link.slice(41)}`, "is damaged"],
    [`#v1.${gzipSync("[]\n").toString("base64url")}`, "is damaged"],
    ["#v2.abc", "a later release"],
    ["#firlab-draft-1-2", "not a link"],
    [`${link.slice(0, 40)}%0A%3E%20${link.slice(40)}).`, "came by a link"],
  ] as const;
  for (const [fragment, message] of cases) {
    await page.goto("about:blank");
    await page.goto(`./${fragment}`);
    await expect(sharing(playground)).toContainText(message);
    await expect(playground.output).toContainText(message.startsWith("came") ? "@mine" : "fir.");
  }
});

test("work that is too large for a link goes as a file", async ({ playground, page }) => {
  await playground.paste(`${MINE}\n${randomBytes(90_000).toString("hex").replace(/.{1,90}/g, "// $&\n")}`);
  await expect(playground.output).toContainText("@mine");
  await playground.button("Share").click();
  await expect(sharing(playground)).toContainText("too large for a link");
  const [download] = await Promise.all([page.waitForEvent("download"), playground.button("Save as a file").click()]);
  const file = { name: download.suggestedFilename(), mimeType: "", buffer: readFileSync(await download.path()) };
  await playground.paste(MINE.replace("mine", "other"));
  await page.locator("input[type=file]").setInputFiles({ ...file, buffer: file.buffer.subarray(0, 999) });
  await expect(sharing(playground)).toContainText("This file is damaged");
  await expect(playground.output).toContainText("@other");
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(playground.output).toContainText("@mine");
});
