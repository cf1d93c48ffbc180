// Running a step, and moving through the run.

import { program, TWICE } from "./modules";
import { expect, type Playground, test } from "./site";

const state = (playground: Playground) => playground.page.locator(".run-state");
const steps = async (playground: Playground) =>
  Number(/[\d,]+(?= steps)/.exec(await state(playground).innerText())?.[0].replaceAll(",", ""));
const innermost = (playground: Playground) => playground.page.getByRole("list", { name: "Calls" }).getByRole("button").first();
const variable = (playground: Playground, name: string) =>
  playground.region("Variables").getByRole("row").filter({ has: playground.page.getByRole("rowheader", { name, exact: true }) });

test("the example runs, from its first step and from its last", async ({ playground }) => {
  for (const step of ["input", "llvm-ir"]) {
    await playground.pass(step).click();
    await playground.button("Run").click();
    await expect(state(playground)).toHaveText(new RegExp(`^Ended with status 0 .* ${step === "input" ? step : "reconcile"}`));
    await expect(playground.printed).toContainText("10.5  22.0  11.5  24.0  12.5");
  }
});

test("a fault is reported with places that lead to their ops", async ({ playground }) => {
  await playground.run(program("shapes"), { input: "6" });
  const report = playground.printed.getByRole("alert");
  await expect(playground.printed).toContainText("forget 35");
  await expect(report).toContainText(/use-after-free shapes.f90:47.*shapes.f90:32.*allocated here.*shapes.f90:46.*freed here/);
  await playground.button("shapes.f90:46").click();
  await expect(playground.output.locator("[aria-current]")).toContainText("fir.freemem");

  await playground.showTemporaries();
  await expect(playground.temporaries).toContainText("In the run: 1 allocation, 12 bytes");
});

test("only a checked run minds an undefined value", async ({ playground, page }) => {
  await playground.run(program("shapes"), { input: "/" });
  await expect(playground.printed.getByRole("alert")).toContainText("uninitialized shapes.f90:34");
  await page.getByRole("checkbox", { name: "Checked" }).uncheck();
  await playground.button("Run").click();
  await expect(playground.printed).toContainText("forget");
});

test("what firlab cannot run is not called the program's fault", async ({ playground }) => {
  await playground.run(TWICE);
  await expect(playground.printed).toContainText("has no main program");
  await playground.run("func.func private @elsewhere()\nfunc.func @main() {\n  fir.call @elsewhere() : () -> ()\n  return\n}");
  await expect(playground.printed).toContainText("firlab cannot go on.");
  await expect(playground.printed.locator(".error")).toHaveCount(0);
});

test("an endless final procedure is stopped and resumed", async ({ playground }) => {
  await playground.run(program("final_loop"), { input: "-1" });
  await expect.poll(() => steps(playground)).toBeGreaterThan(20e6);
  await playground.button("Stop").click();
  await expect(state(playground)).toContainText("Paused");
  const first = await steps(playground);
  await playground.button("Resume").click();
  await expect.poll(() => steps(playground)).toBeGreaterThan(first);
});

test("an endless loop is stopped and resumed, and an edit ends it", async ({ playground }) => {
  await playground.run(program("endless"));
  await expect(playground.printed).toHaveText("started");
  await playground.button("Stop").click();
  await expect(state(playground)).toContainText("Paused");
  const first = await steps(playground);
  await playground.button("Resume").click();
  await expect.poll(() => steps(playground)).toBeGreaterThan(first);
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("@twice");
  await expect(playground.button("Stop")).toHaveCount(0);
});

test("a recording steps forwards and back, by button, key and slider", async ({ playground, page }) => {
  await playground.button("Debug").click();
  await expect(innermost(playground)).toHaveText("sample section.f90:3");
  await playground.breakAt(13);
  await playground.button("Continue").click();
  await expect(innermost(playground)).toHaveText("halve section.f90:13");
  await expect(playground.output.locator("[aria-current]")).toBeInViewport();
  await expect(variable(playground, "x")).toContainText("[21.0, 51.0, 81.0,");
  await playground.button("Step").click();
  await expect(variable(playground, "x")).toContainText("[10.5, 25.5, 40.5,");
  await page.keyboard.press("Shift+S");
  await expect(variable(playground, "x")).toContainText("[21.0, 51.0, 81.0,");

  await page.getByRole("slider", { name: "Time" }).press("End");
  await expect(playground.printed).toContainText("10.5");
  await page.keyboard.press("Home");
  await expect(playground.printed).not.toContainText("10.5");
});

test("a click on a line's number sets a breakpoint", async ({ playground }) => {
  const row = playground.output.locator(".row:not(del)", { hasText: "arith.muli" });
  await row.locator(".gutter").click();
  await playground.button("Debug").click();
  await expect(row).toHaveAttribute("aria-current", "location");
  await playground.button("Continue").click();
  await expect(variable(playground, "i")).toContainText(/^i2 /);
});

test("an element leads to its last write", async ({ playground }) => {
  await playground.run(program("shapes"), { input: "5", button: "Debug" });
  await playground.breakAt(45);
  await playground.button("Continue").click();
  await playground.button("Draw row").click();
  const memory = playground.region("Memory");
  await expect(memory).toContainText("grid(1:40, 1:20)");
  await expect(memory.locator(".undefined").first()).toBeVisible();
  await memory.locator(".content", { hasText: "26" }).click();
  await expect(innermost(playground)).toContainText("shapes.f90:43");
  await playground.button("row").click();
  await playground.button("Last write of row(2)").click();
  await expect(innermost(playground)).toContainText("shapes.f90:38");
});
