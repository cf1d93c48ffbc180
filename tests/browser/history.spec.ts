// Following an op, comparing steps, and stepping through a pass's rewrites.

import { readFileSync } from "node:fs";

import { checkLooks } from "./looks";
import { expect, type Playground, test } from "./site";

const KINDS = readFileSync(new URL("../temporaries/kinds.mlir", import.meta.url), "utf8");
const TWICE = `func.func @"<b>f</b>"(%a: i32) -> i32 {
  %0 = arith.muli %a, %a : i32
  %1 = arith.muli %a, %a : i32
  %2 = arith.addi %0, %1 : i32
  return %2 : i32
}
func.func @g(%a: i32) {
  %0 = arith.addi %a, %a : i32
  return
}`;

const rows = (playground: Playground, kind = "") => playground.output.locator(`.row${kind}`);

test("a line of Fortran is followed to its instructions, and one of those back", async ({ playground, page }) => {
  const history = playground.region("History");
  await playground.input.locator(".cm-line", { hasText: /^\/\/ +8 / }).click({ position: { x: 40, y: 10 } });
  await expect(history).toContainText("line 8 of the Fortran");
  await history.getByRole("button", { name: /^convert-hlfir-to-fir/ }).click();
  await expect(history).toContainText("Spells out hlfir.designate");
  await expect(rows(playground, ".kin").filter({ hasText: "fir.embox" })).toBeInViewport();
  await checkLooks(page, "history");

  await playground.pass("llvm-ir").click();
  await playground.current();
  await rows(playground, ".kin").filter({ hasText: "store" }).first().locator(".tok-op").click();
  await expect(history.getByRole("button", { name: /^fir-to-llvm-ir made it/ })).toBeVisible();
  await expect(history).toContainText("section.f90:8");
  await expect(playground.input.locator(".cm-line.kin").first()).toContainText("call halve");
});

test("a click or a key tells which pass removed an op, and a value marks its uses", async ({ playground }) => {
  const history = playground.region("History");
  await playground.runOwn("canonicalize,cse");
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("<b>f</b>");
  await playground.pass("input").click();
  await playground.current();
  await rows(playground).filter({ hasText: "addi %0, %1" }).locator(".tok-value", { hasText: "%1" }).click();
  await expect(history).toContainText("Following %1 of arith.muli");
  await expect(rows(playground, ".user")).toHaveText([/addi %0, %1/]);
  await history.getByRole("button", { name: "Removed by cse" }).click();
  await expect(history).toContainText("repeated: An earlier op already computes this value");
  await expect(playground.output.locator("del.kin")).toHaveText([/muli/]);

  const lines = playground.output.getByRole("group", { name: "Lines" });
  await lines.press("Escape");
  await expect(history).toHaveCount(0);
  await playground.current();
  for (const key of ["Home", "ArrowDown", "Enter"]) await lines.press(key);
  await expect(history).toContainText("Following func.func");
  await playground.input.press("ControlOrMeta+Home");
  await playground.input.press("ArrowDown");
  await playground.input.press("F4");
  await expect(history).toContainText("Following arith.muli");
});

test("any two steps are compared, side by side, for one function, and searched", async ({ playground, page }) => {
  await playground.runOwn("cse,canonicalize");
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("<b>f</b>");
  await playground.pass("canonicalize").click();
  await playground.button("Compare").click();
  await page.getByLabel("Against").selectOption("0 input");
  await expect(playground.output.locator("del")).toHaveCount(2);
  await page.getByLabel("Function", { exact: true }).selectOption("<b>f</b>");
  await expect(playground.output.locator("del")).toHaveText([/muli/]);
  await page.getByLabel("Side by side").check();
  await expect(playground.output.getByRole("group", { name: "Old lines" }).locator("del")).toHaveText([/muli/]);
  await page.getByLabel("Find in this step").fill("RETURN");
  await expect(playground.output).toContainText("1 found");
  await playground.button("Compare").click();
  await expect(playground.output).toContainText("@g(");
});

test("-O2 is compared with -O0, and unchanged lines unfold", async ({ playground, page }) => {
  await playground.paste(KINDS);
  await playground.button("-O2").click();
  await expect(playground.pass("opt-bufferization")).toBeVisible();
  await playground.settled();
  await playground.pass("bufferize-hlfir").click();
  await playground.button("Compare").click();
  await page.getByLabel("Against").selectOption("-O0");
  await playground.button("Changes").click();
  await page.getByLabel("Side by side").check();
  await expect(playground.output).toContainText("Compared with -O0 after bufferize-hlfir");
  await checkLooks(page, "compare");
  await playground.output.getByRole("group", { name: "Lines", exact: true }).press("Home");
  await rows(playground, ".gap").first().click();
  await expect(playground.output).toContainText("module attributes");
});

test("a pass is stepped through one rewrite at a time", async ({ playground, page }) => {
  await playground.pass("convert-hlfir-to-fir").click();
  await playground.button("Rewrites").click();
  const stepper = page.getByRole("group", { name: "Rewrites" });
  await expect(stepper).toContainText(/1 of \d+/);
  await expect(playground.output).toContainText("lower hlfir.declare in");
  await expect(playground.output.locator("ins", { hasText: " fir.declare" })).toHaveCount(1);
  await playground.button("Next rewrite").click();
  await expect(stepper).toContainText(/2 of \d+/);
  await checkLooks(page, "rewrites");
  await stepper.getByRole("slider").press("End");
  await expect(playground.button("Next rewrite")).toHaveAttribute("aria-disabled", "true");
  await playground.pass("input").click();
  await expect(stepper).toHaveCount(0);
});
