// The choice of passes: a level, or a list of one's own.

import { checkLooks } from "./looks";
import { TWICE } from "./modules";
import { expect, test } from "./site";

test("a level chooses the passes, and outlasts a reload", async ({ playground, page }) => {
  await expect(playground.button("-O0")).toHaveAttribute("aria-pressed", "true");
  await expect(playground.pass("opt-bufferization")).toHaveCount(0);
  await playground.pass("convert-hlfir-to-fir").click();
  await playground.button("-O2").click();
  await expect(playground.pass("opt-bufferization")).toBeVisible();
  await expect(playground.pass("convert-hlfir-to-fir")).toHaveAttribute("aria-current", "step");
  await expect(playground.pass("convert-hlfir-to-fir")).toBeInViewport();
  await page.reload();
  await expect(playground.button("-O2")).toHaveAttribute("aria-pressed", "true");
  await expect(playground.pass("opt-bufferization")).toBeVisible();
});

test("a level starts at the stage that the input is in", async ({ playground }) => {
  await expect(playground.pass("bufferize-hlfir")).toBeVisible();
  await playground.paste(TWICE);
  await expect(playground.passes.getByRole("button").nth(1)).toHaveText(/^cse/);
  await expect(playground.pass("bufferize-hlfir")).toHaveCount(0);
});

test("a pipeline of one's own starts from the level's, and is kept", async ({ playground, page }) => {
  const own = page.getByLabel("Your own pipeline");
  await playground.button("Custom").click();
  await expect(own).toHaveValue(/^inline-elementals,\n.*canonicalize\{region-simplify=disabled\}/s);
  await playground.settled();
  await expect(playground.problems).toHaveText("No problems");

  await own.fill("builtin.module(func.func(canonicalize{top-down=false}),cse,canonicalize)");
  const steps = playground.passes.getByRole("button");
  await expect(steps).toHaveText([/^input/, /^canonicalize .* \{top-down=false\}$/, /^cse/, /^canonicalize [^{]*$/]);
  await playground.button("-O2").click();
  await expect(playground.pass("opt-bufferization")).toBeVisible();
  await page.reload();
  await playground.button("Custom").click();
  await expect(steps).toHaveCount(4);
});

test("the editor adds, moves, drops and sets passes by keyboard, in step with the text", async ({ playground, page }) => {
  const [own, editor] = [page.getByLabel("Your own pipeline"), playground.region("Pipeline editor")];
  const rows = editor.getByRole("list", { name: "Your pipeline" }).locator("summary");
  await playground.runOwn("func.func(cse),stack-reclaim,cfg-conversion");
  await expect(rows).toHaveText(["cse in func.func", "stack-reclaim", "cfg-conversion"]);

  await playground.button("Move cfg-conversion up").press("Enter");
  await expect(playground.button("Move cfg-conversion up")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(own).toHaveValue("cfg-conversion,\nfunc.func(cse),\nstack-reclaim");
  await playground.button("Drop stack-reclaim").press("Enter");
  await expect(playground.button("Drop cse")).toBeFocused();

  await rows.first().focus();
  await page.getByLabel("Find a pass").fill("folds constants");
  await expect(editor.getByRole("list", { name: "Catalogue" }).getByRole("listitem")).toHaveText([/canonicalize/]);
  await page.keyboard.press("Enter");
  await expect(rows).toHaveText([/^cfg-conversion/, /^canonicalize/, /^cse/]);
  await rows.nth(1).press("Enter");
  await expect(editor.getByText("Default: 10.")).toBeVisible();
  await editor.getByLabel("top-down").selectOption("false");
  await editor.getByLabel("max-iterations").fill("many");
  await page.keyboard.press("Enter");
  await expect(editor.getByRole("status")).toContainText("takes a whole number");
  await editor.getByLabel("max-iterations").fill("3");
  await page.keyboard.press("Enter");
  await expect(own).toHaveValue("cfg-conversion,\ncanonicalize{top-down=false max-iterations=3},\nfunc.func(cse)");
  await expect(playground.passes.getByRole("button")).toHaveText([/^input/, /^cfg-conversion/, /^canonicalize/, /^cse/]);
  await playground.button("fir-opt command").click();
  await expect(page.getByLabel("The command")).toHaveValue(/'--pass-pipeline=builtin.module\(cfg-conversion,canonicalize\{top/);
  await playground.settled();
  await expect(page.locator(".stale")).toHaveCount(0);
  await checkLooks(page, "pipeline-editor");

  await own.fill("cse");
  await expect(rows).toHaveText(["cse"]);
  await playground.button("Drop cse").click();
  await expect(playground.passes.getByRole("button")).toHaveText([/^input/]);
});

test("a level's fir-opt command can be copied, and names what fir-opt lacks", async ({ playground, page }) => {
  await playground.button("-O2").click();
  await playground.button("fir-opt command").click();
  await expect(page.getByRole("list", { name: "Left out" })).toContainText("no such pass: reconcile-unrealized-casts");
  await playground.settled();
  await expect(page.locator(".stale")).toHaveCount(0);
  await playground.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^fir-opt input.mlir --hlfir-expression-simplification '--canonicalize=region-simplify=disabled' .*'--fir-to-llvm-ir=/,
  );
});

test("a mistake in a pipeline is shown beside it, with the nearest name", async ({ playground, page }) => {
  const own = page.getByLabel("Your own pipeline");
  await playground.runOwn("cse,canonicalise");
  await expect(own).toHaveAccessibleDescription(/'canonicalise' does not refer.*did you mean 'canonicalize'/);
  await expect(own).toHaveAttribute("aria-invalid", "true");
  await own.fill("cse,canonicalize");
  await expect(own).toHaveAttribute("aria-invalid", "false");
});

test("a pass that fails has a located error, and the steps before it stay", async ({ playground, page }) => {
  await playground.showTemporaries();
  await playground.example("temporaries");
  await playground.runOwn("cse,convert-hlfir-to-fir,canonicalize");
  await expect(playground.passes.getByRole("button")).toHaveText([/^input/, /^cse/, "convert-hlfir-to-fir failed"]);
  await expect(playground.problems).toContainText(/line \d+:\d+ convert-hlfir-to-fir cannot handle 'hlfir.elemental'/);
  await playground.problems.getByRole("button", { name: /^line/ }).click();
  await expect(page.locator(".cm-line:has(.cm-lintRange-error)")).toContainText("hlfir.elemental");
  await playground.pass("cse").click();
  await expect(playground.output.getByRole("deletion").first()).toBeVisible();
  await expect(page.locator(".stale")).toHaveCount(0);
  await expect(playground.temporaries).toContainText("more may be to come");
});

test("a level ends in LLVM IR, where a label lights its field of the descriptor", async ({ playground }) => {
  const lit = playground.region("Descriptor").locator(".fields .on th");
  await playground.pass("llvm-ir").click();
  await expect(playground.output.locator(".tok-op", { hasText: "define" }).first()).toBeVisible();
  await playground.output.getByRole("note", { name: "base_addr" }).first().focus();
  await expect(lit).toHaveText(["base_addr"]);
  await playground.pass("reconcile-unrealized-casts").click();
  await playground.output.getByRole("note", { name: "dim[1].sm" }).first().hover();
  await expect(lit).toHaveText(["dim[1].sm"]);
});

test("a label lights a field that the descriptor on show lacks", async ({ playground }) => {
  await playground.paste(`func.func @f(%a: !fir.ref<i32>, %b: !fir.box<!fir.array<?x?x?xi32>>) -> index {
  %c2 = arith.constant 2 : index
  %0 = fir.embox %a : (!fir.ref<i32>) -> !fir.box<i32>
  %1:3 = fir.box_dims %b, %c2 : (!fir.box<!fir.array<?x?x?xi32>>, index) -> (index, index, index)
  return %1#2 : index
}`);
  await playground.pass("llvm-ir").click();
  await playground.output.getByRole("note", { name: "dim[2].sm" }).first().focus();
  await expect(playground.region("Descriptor").locator(".fields .on th")).toHaveText(["dim[2].sm"]);
});

test("a fragment's last step is skipped, which is no problem", async ({ playground }) => {
  await playground.paste("func.func @f() {\n  fir.call @elsewhere() : () -> ()\n  return\n}");
  await playground.passes.getByRole("button", { name: /skipped$/ }).click();
  await expect(playground.output).toContainText("Line 2: 'elsewhere' does not reference a symbol");
  await expect(playground.problems).toHaveText("No problems");
});
