import { readFileSync } from "node:fs";
import { pasted, TWICE } from "./modules";
import { expect, test } from "./site";

const EXAMPLE = readFileSync(new URL("../../static/examples/temporaries.mlir", import.meta.url), "utf8");

test.beforeEach(({ playground }) => playground.showTemporaries());

test("lists what is left at each level, by procedure and line", async ({ playground }) => {
  const { temporaries } = playground;
  const lines = temporaries.getByRole("button", { name: /^temporaries\.f90:/ });
  await playground.paste(TWICE);
  await expect(temporaries).toContainText("No temporaries");
  await playground.example("temporaries");
  await expect(temporaries.getByRole("heading", { level: 3 })).toHaveText(["costs"]);
  await expect(lines).toHaveText([/:5$/, /:6$/, /:7$/, /:8$/, /:9$/]);
  await expect(playground.button("Temporaries 8")).toBeVisible();

  await playground.button("-O2").click();
  await expect(lines).toHaveText([/:6$/, /:7$/, /:8$/, /:9$/]);
  await expect(temporaries.getByRole("listitem")).toHaveText([
    /^temporary \(n-1\) × 4 bytes .* opt-bufferization kept it, because a\(2:n\) and a\(1:n-1\) may overlap/,
    /^runtime call .* p and q are both pointers/,
    /^saved mask n × 4 bytes the mask a > 0.0/,
    /^saved value/,
    /^copy-in .* b\(1:n:2\)/,
  ]);
});

test("a click goes to the step that decided, and marks the op", async ({ playground, page }) => {
  const marked = playground.output.locator(".row[aria-current]");
  await playground.example("temporaries");
  for (const [cost, pass, op] of [
    [/^copy-in/, "convert-hlfir-to-fir", "@_FortranACopyInAssign"],
    [/^temporary.*a\(2:n\)/, "bufferize-hlfir", "fir.allocmem"],
    [/^saved mask/, "lower-hlfir-ordered-assignments", "hlfir.associate"],
  ] as const) {
    await playground.temporaries.getByRole("button", { name: cost }).click();
    await expect(playground.pass(pass)).toHaveAttribute("aria-current", "step");
    await expect(marked).toContainText(op);
    await expect(marked).toBeInViewport();
  }
  await playground.pass("cse").click();
  await expect(marked).toHaveCount(0);

  await playground.button("temporaries.f90:7").click();
  await expect(page.locator(".cm-line", { hasText: /hlfir.assign.*f90":7:/ })).toBeInViewport();
});

test("without locations it gives the IR's lines, and tells how to get the Fortran's", async ({ playground }) => {
  const text = EXAMPLE.replaceAll(/ loc\([^()]*\)/g, "");
  const line = text.split("\n").findIndex((line) => line.includes("hlfir.copy_in")) + 1;
  await playground.paste(text);
  await expect(playground.button(`IR line ${line}`)).toBeVisible();
  await expect(playground.temporaries).toContainText("-mmlir --mlir-print-debuginfo");
  await playground.paste(pasted("log"));
  await expect(playground.temporaries).toContainText("A log records no reasons");
});

test("a long list comes in parts", async ({ playground }) => {
  const type = "!fir.box<!fir.array<?xf32>>";
  await playground.paste(`func.func @f(%a: ${type}, %b: ${type}) {\n${`hlfir.assign %a to %b : ${type}, ${type}\n`.repeat(80)}return\n}`);
  await expect(playground.temporaries).toContainText("50 of 80");
  await playground.button("Show more").click();
  await expect(playground.temporaries.getByRole("listitem")).toHaveCount(80);
});
