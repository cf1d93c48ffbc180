// What every view must pass, and where it is looked at.

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./site";

export const LOOKS = { schemes: ["light", "dark"], widths: [390, 800, 1440] } as const;

export async function check(page: Page, view: string, ignored?: string) {
  await page.screenshot({ path: test.info().outputPath(`${view}.png`), fullPage: true, animations: "disabled" });
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
  const axe = new AxeBuilder({ page });
  const { violations } = await (ignored ? axe.exclude(ignored) : axe).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}
