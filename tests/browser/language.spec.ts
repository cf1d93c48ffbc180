// The editor explains words, finds names and completes, and so does a step's IR where it can.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { checkLooks } from "./looks";
import { expect, type Playground, test } from "./site";

const MARKUP = "<img src=x onerror=alert(1)>";
const TEXT = `func.func @_QMshapesParea(%arg0: !fir.ref<f32>) -> f32 {
  %side = fir.load %arg0 : !fir.ref<f32>
  %area = arith.mulf %side, %side : f32
  fir.call @"${MARKUP}"() : () -> ()
  return %area : f32
}
func.func private @"${MARKUP}"()
func.func @other(%side: f32) -> f32 {
  return %side : f32
}
`;
/** More than the editor sends with a question, or searches at a time. */
const PADDING = `// ${"x".repeat(100)}\n`.repeat(2000);

const word = (within: Locator, text: string) => within.getByText(text, { exact: true }).first();

async function show(playground: Playground, text: string) {
  await playground.paste(text);
  await expect(playground.output).toContainText("_QMshapesParea");
  await playground.settled();
  await expect(playground.page.locator(".stale:visible")).toHaveCount(0);
}

async function goTo(page: Page, line: number, column: number) {
  await page.keyboard.press("ControlOrMeta+Home");
  for (const key of [...Array<string>(line - 1).fill("ArrowDown"), ...Array<string>(column - 1).fill("ArrowRight")]) {
    await page.keyboard.press(key);
  }
}

test("a word is explained under the pointer and at the cursor, and markup stays text", async ({ page, playground }) => {
  const hint = page.getByRole("tooltip");
  await show(playground, TEXT);
  await word(playground.input, "fir.load").hover();
  await expect(hint).toContainText("Memory effects: Reads %arg0.");
  await word(playground.output, "@_QMshapesParea").hover();
  await expect(hint.filter({ hasText: "shapes::area procedure" })).toBeVisible();
  await word(playground.output, "!fir.ref").hover();
  await expect(hint.filter({ hasText: "In Fortran: real(4)" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(hint).toHaveCount(0);
  await page.mouse.move(0, 0);

  await playground.output.getByRole("group", { name: "Lines" }).press("F1");
  await expect(hint).toContainText(" op ");
  await playground.input.focus();
  await goTo(page, 4, 16);
  await page.keyboard.press("ControlOrMeta+i");
  await expect(hint).toContainText(`Line 7: func.func private @"${MARKUP}"()`);
  await expect(hint.locator("img")).toHaveCount(0);

  await goTo(page, 2, 13);
  await page.keyboard.press("F1");
  await expect(hint).toContainText("Reads the value at an address.");
  await checkLooks(page, "hint");
});

test("keys and a click go to a definition and through its uses, in broken text too", async ({ page, playground }) => {
  const hint = page.getByRole("tooltip");
  await playground.paste(TEXT.replace("-> f32 {\n", "-> f32 { fir.oops <\n"));
  await goTo(page, 3, 24);
  await expect(playground.input.locator(".name-use")).toHaveText(["%side", "%side"]);
  await page.keyboard.press("F12");
  await expect(hint).toHaveText("Definition of %side, with 2 uses");
  await page.keyboard.press("Control+,");
  await expect(hint).toHaveText("Use 2 of 2");
  await page.keyboard.press("Control+.");
  await expect(hint).toHaveText("Definition of %side, with 2 uses");

  await playground.input.getByText("%side").last().click({ modifiers: ["ControlOrMeta"] });
  await expect(hint).toHaveText("Definition of %side, with 1 use");
  await page.keyboard.type("!");
  await expect(playground.input).toContainText("@other(!%side");
});

test("a definition is found beyond the lines that are sent", async ({ page, playground }) => {
  await show(playground, TEXT.replace("func.func private", `${PADDING}func.func private`));
  await goTo(page, 4, 16);
  await page.keyboard.press("ControlOrMeta+b");
  await expect(playground.input.locator(".cm-line", { has: page.locator(".name-definition") })).toContainText("private");
});

test("completion offers words, and leaves Enter and Tab to someone who just types", async ({ page, playground }) => {
  const options = page.getByRole("listbox", { name: "Completions" }).getByRole("option");
  const choose = async (start: string) => {
    await expect(page.locator(".cm-tooltip-autocomplete-disabled")).toHaveCount(0);
    await expect(options.first()).toContainText(start);
    await options.first().click();
  };
  await show(playground, TEXT);
  await goTo(page, 3, 1);
  await page.keyboard.insertText("%new = arith.neg");
  await choose("arith.negfFlips the sign.");
  await page.keyboard.insertText(" %s");
  await choose("%sidefir.load %arg0");
  await page.keyboard.insertText(" : f3");
  await expect(options).toHaveText([/^f32/]);
  await page.keyboard.press("Enter");
  const lines = playground.input.locator(".cm-line");
  await expect(lines.nth(2)).toHaveText("%new = arith.negf %side : f3");
  await expect(lines.nth(3)).toContainText("%area = ");

  await page.keyboard.insertText("fir.box_t");
  await expect(options.first()).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(playground.input).not.toBeFocused();
});

test("search takes text as it is, goes round both ways, and replaces", async ({ page, playground }) => {
  const [find, status] = [page.getByLabel("Find in the input"), page.locator(".search-panel").getByRole("status")];
  await show(playground, TEXT.replace("func.func @other", `${PADDING}func.func @other`));
  await page.keyboard.press("ControlOrMeta+f");
  await find.fill(") -> F32 {");
  for (const [key, line] of [["Enter", 1], ["Enter", 2008], ["Shift+Enter", 1], ["Shift+Enter", 2008]] as const) {
    await find.press(key);
    await expect(status).toHaveText(`Line ${line}`);
  }
  await find.fill("%s.de");
  await find.press("Enter");
  await expect(status).toHaveText("No match");
  await find.fill("@other");
  await page.getByLabel("Replace with").fill("@a$$b");
  await playground.button("Replace all").click();
  await expect(playground.input).toContainText("@a$$b(");
  await find.press("Escape");
  await expect(playground.input).toBeFocused();
});

test("a dropped file is opened, its steps can be downloaded, and undo brings the text back", async ({
  page,
  playground,
}) => {
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "area.mlir"));
    return transfer;
  }, [...Buffer.from(`\ufeff${TEXT}`, "utf16le")]);
  await playground.input.dispatchEvent("dragover", { dataTransfer });
  await expect(page.locator("body")).toHaveClass("dropping");
  await playground.input.dispatchEvent("drop", { dataTransfer });
  await expect(playground.output).toContainText("_QMshapesParea");
  await expect(playground.input).not.toContainText("_QQmain");
  await expect(page.locator("body")).not.toHaveClass("dropping");

  await playground.settled();
  const download = page.waitForEvent("download");
  await playground.button("Download").click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("arith.mulf");

  await playground.input.press("ControlOrMeta+z");
  await expect(playground.output).toContainText("_QQmain");
});
