// What people paste: messy text, fragments, logs, and input at and beyond the limits.

import { readFileSync } from "node:fs";
import { pasted } from "./modules";
import { expect, test } from "./site";

test("mends a messy paste, lists each repair, and keeps the text", async ({ playground }) => {
  const { input, problems, output } = playground;
  await playground.paste(pasted("bug-report"));
  const error = problems.locator(".error");
  await expect(error).toContainText("line 12:5 'fir.store' op store value type must match");
  await expect(problems.getByRole("listitem")).toHaveText([
    /^dropped text outside the fenced IR: lines 1–2 lines 5–6 line 17$/,
    /^dropped mail's quote marks: lines 2–15$/,
    /^dropped a Markdown fence/,
    /^wrote !fir.complex<4> as complex<f32>: line 10$/,
  ]);
  await expect(input.locator(".cm-lintRange-error")).toHaveText('"fir.store');
  await expect(input).toContainText("On Monday, Ada wrote:");

  await playground.paste(pasted("bug-report").replace("(i32, ", "(f32, ").replace("1 : i32", "1.0 : f32"));
  await expect(output).toContainText("@bug(%arg0: !fir.ref<f32>, %arg1: complex<f32>)");
  await expect(error).toHaveCount(0);
});

test("wraps a fragment, and tells how to make IR of Fortran", async ({ playground }) => {
  await playground.paste(pasted("fragment"));
  await expect(playground.output).toContainText("func.func @fragment(%arg0: !fir.ref<i32>");
  await expect(playground.problems).toContainText("made the undefined %3#1 an argument: line 4");
  await playground.paste(pasted("fortran"));
  await expect(playground.problems).toContainText("flang -fc1 -emit-hlfir prog.f90");
  await expect(playground.problems.getByRole("listitem")).toHaveCount(0);
});

test("steps through a log that holds ops of other dialects", async ({ playground }) => {
  await playground.paste(pasted("log"));
  await expect(playground.passes.getByRole("button")).toHaveText([
    "VerifierPass 9 ops",
    "character-conversion idle",
    "cse −2 ops",
    "symbol-dce −5 ops",
  ]);
  await playground.pass("cse").click();
  await expect(playground.output.getByRole("deletion")).toHaveText([/%c1 = /, /%c2 = /]);
  await expect(playground.output).toContainText("omp.parallel");
  await expect(playground.region("Descriptor")).toContainText("cannot parse this step");
});

test("opens a log that PowerShell saved as UTF-16", async ({ playground, page }) => {
  const buffer = Buffer.from(`\ufeff${pasted("log")}`, "utf16le");
  await page.getByLabel("Open file").setInputFiles({ name: "log.txt", mimeType: "text/plain", buffer });
  await expect(playground.pass("symbol-dce")).toBeVisible();
});

const times = (count: number, line: (index: number) => string) => Array.from({ length: count }, (_, i) => line(i)).join("");
const inFunction = (body: string) => `func.func @deep(%c: i1, %n: index) {\n${body}return\n}\nfunc.func private @g()\n`;
const CALL = "fir.call @g() : () -> ()\n";
const boxed = (type: string) =>
  inFunction(`%0 = fir.alloca ${type}\n%1 = fir.embox %0 : (!fir.ref<${type}>) -> !fir.box<${type}>\n`);

const [REGIONS, TYPES] = [400, 100];

/** Each makes an input that nests about `depth` deep. */
const NESTINGS: Record<string, [limit: number, make: (depth: number) => string]> = {
  "else if": [REGIONS, (depth) => inFunction(`fir.if %c {\n${CALL}} else {\n`.repeat(depth) + "}\n".repeat(depth))],
  loops: [REGIONS, (depth) => inFunction(times(depth, (i) => `fir.do_loop %i${i} = %n to %n step %n {\n`) + CALL + "}\n".repeat(depth))],
  types: [TYPES, (depth) => boxed(`${"tuple<".repeat(depth)}i32${">".repeat(depth)}`)],
  records: [TYPES, (depth) => boxed(`${times(depth, (i) => `!fir.type<r${i}{a:`)}i32${"}>".repeat(depth)}`)],
  "named records": [TYPES, (depth) => times(depth, (i) => `!t${i} = !fir.type<r${i}{a:!fir.type<r${i + 1}>}>\n`) + boxed("!t0")],
  attributes: [TYPES, (depth) => `func.func private @deep() attributes {a = ${"{a = ".repeat(depth)}1${"}".repeat(depth)}}\n`],
};

for (const [name, [limit, make]] of Object.entries(NESTINGS)) {
  test(`${name} nest up to their limit, and get an error beyond it`, async ({ playground }) => {
    await playground.paste(make(limit - 5));
    await expect(playground.output).toContainText("@deep");
    await playground.pass("cfg-conversion").click();
    await expect(playground.page.locator(".stale")).toHaveCount(0);
    await expect(playground.problems).toHaveText("No problems");
    await playground.paste(make(20 * limit));
    await expect(playground.problems).toContainText(`nest more than ${limit} deep`);
  });
}

test("the deepest type fits inside the deepest region", async ({ playground }) => {
  const type = `${times(TYPES - 5, (i) => `!fir.type<r${i}{a:`)}i32${"}>".repeat(TYPES - 5)}`;
  const made = `!fir.ref<${type}>`;
  const [open, close] = ["fir.if %c {\n} else {\n".repeat(REGIONS - 2), "}\n".repeat(REGIONS - 2)];
  await playground.paste(`${inFunction(`${open}%0 = fir.call @h() : () -> ${made}\n${close}`)}func.func private @h() -> ${made}`);
  await expect(playground.output).toContainText("@deep");
  await expect(playground.problems).toHaveText("No problems");
  const download = playground.page.waitForEvent("download");
  await playground.button("Download").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(type);
});

test("types that multiply or have no size get an error", async ({ playground }) => {
  const doubling = (type: (half: string, index: number) => string) =>
    `!t0 = i32\n${times(80, (i) => `!t${i + 1} = ${type(`!t${i}`, i)}\n`)}${boxed("!t80")}`;
  for (const [text, message] of [
    [doubling((half) => `tuple<${half}, ${half}>`), "expand to more than"],
    [boxed("!fir.type<t{a:!fir.type<t>}>"), "contains itself"],
    [doubling((half, i) => `!fir.type<r${i}{a:${half},b:${half}}>`), "expand to more than"],
    [boxed("!fir.array<4294967296x4294967296xi8>"), "extents multiply"],
  ] as const) {
    await playground.paste(text);
    await expect(playground.problems).toContainText(message);
  }
});
