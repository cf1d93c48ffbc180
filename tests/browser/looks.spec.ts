// Every view at three widths, light and dark. The screenshots stay in test-results/ to be looked at.

import { check, LOOKS } from "./looks";
import { pasted, program } from "./modules";
import { expect, test } from "./site";

for (const colorScheme of LOOKS.schemes) {
  for (const width of LOOKS.widths) {
    test(`${width} ${colorScheme} fits and is accessible`, async ({ playground, page }) => {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme });
      await expect(playground.output).toContainText("fir.shape");
      await expect(page.locator(".stale")).toHaveCount(0);
      await check(page, "playground");

      await playground.button("Debug").click();
      await playground.breakAt(13);
      await playground.button("Continue").click();
      await expect(playground.region("Memory")).toContainText("(3, 3) is a(8, 5)");
      await expect(page.locator(".stale")).toHaveCount(0);
      await check(page, "debugger");

      await playground.run(program("shapes"), { input: "6" });
      await expect(playground.printed).toContainText("use-after-free");
      await expect(page.locator(".stale")).toHaveCount(0);
      await check(page, "fault");

      await playground.showTemporaries();
      await playground.example("temporaries");
      await playground.button("-O2").click();
      await playground.temporaries.getByRole("button", { name: /opt-bufferization kept it/ }).click();
      await expect(playground.output.locator("[aria-current]")).toBeInViewport();
      await expect(page.locator(".stale")).toHaveCount(0);
      await check(page, "temporaries");

      await playground.runOwn("cse,canonicalise");
      await expect(playground.problems).toContainText("did you mean");
      await check(page, "pipeline", ".stale");
      await playground.button("-O0").click();
      await playground.button("Descriptor").click();

      await playground.paste("func.func @f() {\n  fir.store %a to %b : !fir.ref<i32>\n  return\n}");
      await expect(playground.problems).toContainText("error");
      await check(page, "error", ".stale");

      await playground.paste(pasted("fragment"));
      await expect(playground.output).toContainText("@fragment");
      await expect(page.locator(".stale")).toHaveCount(0);
      await check(page, "repairs");

      await playground.paste(pasted("log"));
      await playground.pass("symbol-dce").click();
      await expect(page.locator(".stale")).toHaveCount(0);
      await check(page, "log");

      await playground.button("Descriptor lab").click();
      await expect(playground.region("Descriptor lab")).toBeVisible();
      await expect(playground.region("Descriptor lab").locator(".stale")).toHaveCount(0);
      await check(page, "lab");
    });
  }
}

test("the chosen theme outlasts a reload", async ({ playground, page }) => {
  await playground.button("Switch between light and dark").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
