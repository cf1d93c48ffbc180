// `cargo xtask test browser` builds dist/, finds a browser and runs these tests.

import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] },
  },
  projects: [
    // Chromium can hang in a screenshot. A test that only passes the second time is listed as flaky.
    { name: "page", testMatch: "*.spec.ts", retries: 1 },
    { name: "bench", testMatch: "*.bench.ts", timeout: 0 },
    { name: "screenshot", testMatch: "*.shot.ts" },
  ],
});
