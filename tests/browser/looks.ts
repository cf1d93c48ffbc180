// What every view must pass, and where it is looked at.

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./site";

export const LOOKS = { schemes: ["light", "dark"], widths: [390, 800, 1440] } as const;

export async function check(page: Page, view: string, ignored?: string) {
  // A new size must be drawn before Chromium is asked for another, that of the whole page.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.screenshot({ path: test.info().outputPath(`${view}.png`), fullPage: true, animations: "disabled" });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
  const axe = new AxeBuilder({ page });
  const { violations } = await (ignored ? axe.exclude(ignored) : axe).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

/** Checks the view that is open at every width, light and dark. */
export async function checkLooks(page: Page, view: string, ignored?: string) {
  const size = page.viewportSize()!;
  for (const colorScheme of LOOKS.schemes) {
    for (const width of LOOKS.widths) {
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme });
      if (!ignored) await expect(page.locator(".stale:visible")).toHaveCount(0);
      await check(page, `${view}-${width}-${colorScheme}`, ignored);
    }
  }
  await page.setViewportSize(size);
}
