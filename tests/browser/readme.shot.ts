// `cargo xtask screenshot`: the README's picture of the page, as a visitor first finds it.

import { fileURLToPath } from "node:url";
import { expect, test } from "./site";

// Text without coloured fringes makes a smaller file, and scales better.
test.use({ launchOptions: ({ launchOptions }, use) => use({ ...launchOptions, args: [...(launchOptions.args ?? []), "--disable-lcd-text"] }) });

test("the first screen", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1440, height: 800 });
  await expect(playground.region("Descriptor")).toContainText("a(2:8:3, 1:5:2)");
  await expect(page.locator(".stale")).toHaveCount(0);
  await page.screenshot({ path: fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url)), fullPage: true, animations: "disabled" });
});
