import { readFile } from "node:fs/promises";
import { large, record, TWICE } from "./modules";
import { expect, test } from "./site";

test("opens on a worked example, with a pass at work", async ({ playground }) => {
  await expect(playground.input).toContainText("call halve(a(2:8:3, 1:5:2))");
  await expect(playground.pass("inline-elementals")).toHaveAttribute("aria-current", "step");
  await expect(playground.output.getByRole("insertion").first()).toContainText("arith.constant");
  await expect(playground.problems).toHaveText("No problems");
});

test("steps through pasted IR, and marks only what each pass changed", async ({ playground }) => {
  const { output } = playground;
  await playground.paste(TWICE);
  await expect(output).toContainText("@twice");
  await playground.pass("cse").click();
  await expect(output.getByRole("deletion")).toHaveText(["%1 = arith.muli %arg0, %arg0 : i32"]);
  await expect(output.getByRole("insertion")).toHaveCount(0);

  await playground.button("Result").click();
  await expect(output.getByRole("deletion")).toHaveCount(0);
  await expect(output).toContainText("%1 = arith.addi %0, %0 : i32");

  await expect(playground.pass("cfg-conversion")).toHaveAccessibleName("cfg-conversion idle");
  await playground.button("Hide idle").click();
  await expect(playground.pass("cfg-conversion")).toHaveCount(0);
});

test("steps by keyboard, and Tab leaves the editor", async ({ playground, page }) => {
  await playground.input.press("Tab");
  await expect(playground.input).not.toBeFocused();
  await playground.pass("canonicalize").press("Home");
  await expect(playground.pass("input")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(playground.pass("inline-elementals")).toBeFocused();
  await expect(playground.output.getByRole("heading")).toHaveText("After inline-elementals");
});

test("puts an error on its line, and keeps the last result as stale", async ({ playground, page }) => {
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("@twice");
  await playground.paste(TWICE.replace("%a, %b", "%a, %missing"));
  await expect(playground.problems).toContainText("use of undeclared SSA value name");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("%missing");
  await expect(playground.output.locator(".listing")).toHaveClass(/stale/);
  await expect(playground.output).toContainText("@twice");

  await playground.button("line 4:25").click();
  for (let i = 0; i < "%missing".length; i++) await page.keyboard.press("Delete");
  await page.keyboard.type("%b");
  await expect(playground.problems).toHaveText("No problems");
  await expect(playground.output.locator(".listing")).not.toHaveClass(/stale/);
});

test("shows markup as text", async ({ playground, page }) => {
  await playground.paste(`func.func private @"<img src=x>"()`);
  await expect(playground.output).toContainText("<img src=x>");

  // The example prints by a format, and this one is as long as its own.
  const section = await readFile(new URL("../../static/examples/section.mlir", import.meta.url), "utf8");
  await playground.paste(section.replace("(5f6.1)", "('<i>')").replaceAll("section.f90", "<img src=x>"));
  await playground.button("Compare").click();
  await page.getByLabel("Find in this step").fill("<i>");
  await expect(playground.output).toContainText("1 found");
  await playground.current();
  await playground.output.getByText(`"('<i>')"`).click();
  await expect(playground.region("History")).toContainText("<img src=x>:9");
  await playground.button("Run").click();
  await expect(playground.printed).toContainText("<i>");
  await expect(page.locator("main i")).toHaveCount(0);
  await expect(page.locator("main img[src]")).toHaveCount(0);
});

test("folds record types, and downloads them whole", async ({ playground, page }) => {
  await playground.paste(`func.func private @area(!fir.ref<${record(5)}>)`);
  await expect(playground.input).toHaveText("func.func private @area(!fir.ref<!fir.type<polygon{…}>>)");
  await expect(playground.output).toContainText("@area(!fir.ref<!fir.type<polygon{…}>>)");

  const download = page.waitForEvent("download");
  await playground.button("Download").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(record(5));

  await playground.input.getByText("polygon{…}").click();
  await expect(playground.input).toContainText(record(5));
});

test("opens, steps and scrolls a 40 MB module", async ({ playground, page }) => {
  const buffer = Buffer.from(large(800));
  expect(buffer.length).toBeGreaterThan(39e6);
  await page.getByLabel("Open file").setInputFiles({ name: "large.mlir", mimeType: "text/plain", buffer });
  await expect(playground.output).toContainText("@f0(", { timeout: 60_000 });
  await expect(playground.output).toContainText("−800");
  await playground.output.getByRole("group", { name: "Lines" }).press("End");
  await expect(playground.output.getByText("@f799")).toBeInViewport();
  expect(await playground.output.locator(".row").count()).toBeLessThanOrEqual(400);
  await expect(playground.pass("llvm-ir")).toBeAttached();

  await playground.input.press("ControlOrMeta+End");
  await expect(playground.input).toContainText("@f799(%p: !fir.ref<!fir.type<polygon{…}>>)");
});

test("a large text keeps every character on its way to the worker and the draft", async ({ playground, page }) => {
  // Pieces of 2 MB part a character, and then a line's end.
  const comment = (bytes: number) => `//${"x".repeat(bytes - 2)}`;
  const text = `${comment(1_999_999)}é\r\n${comment(1_999_996)}\r\n${comment(500_000)}\r\nfunc.func private @"é"()\r\n`;
  await page.getByLabel("Open file").setInputFiles({ name: "large.mlir", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(playground.output).toContainText(String.raw`@"\C3\A9"`);
  await playground.input.press("ControlOrMeta+End");
  await page.keyboard.insertText("%lost");
  await expect(playground.problems).toContainText(/line 5:\d+/);
  await expect.poll(() => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(true);
  await page.reload();
  await expect(playground.problems).toContainText(/line 5:\d+/);
});
