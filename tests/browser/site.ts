// Serves dist/ from a sub-path, and names the parts of the page as a user would.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import express from "express";
import { EXAMPLES } from "./examples";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const SUB_PATH = "/some/sub/path/";

export class Playground {
  constructor(readonly page: Page) {}

  get input() {
    return this.page.getByRole("textbox", { name: "IR input" });
  }

  get passes() {
    return this.page.getByRole("list", { name: "Passes" });
  }

  get output() {
    return this.region("IR output");
  }

  get problems() {
    return this.region("Problems");
  }

  get temporaries() {
    return this.region("Temporaries");
  }

  get printed() {
    return this.region("Program output");
  }

  get gallery() {
    return this.page.getByRole("dialog", { name: "Examples" });
  }

  get hint() {
    return this.page.getByRole("note", { name: "What to look for" });
  }

  region(name: string) {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  pass(name: string) {
    return this.passes.getByRole("button", { name: new RegExp(`^${name} `) }).first();
  }

  async showTemporaries() {
    await this.page.getByRole("button", { name: /^Temporaries \d/ }).click();
  }

  /** Opens the example whose source has this name, less its extension. */
  async example(stem: string) {
    const { title } = EXAMPLES.find(({ file }) => file.startsWith(`${stem}.`))!;
    await this.button("Examples").click();
    await this.gallery.getByRole("button", { name: title, exact: true }).click();
    await expect(this.gallery).toBeHidden();
    await expect(this.hint).toContainText(title);
    await this.settled();
  }

  async runOwn(passes: string) {
    await this.button("Custom").click();
    await this.page.getByLabel("Your own pipeline").fill(passes);
  }

  async run(text: string, { input = "", button = "Run" } = {}) {
    await this.paste(text);
    if (input) {
      await this.button("Standard input").click();
      await this.page.getByRole("textbox", { name: "Standard input" }).fill(input);
    }
    await this.button(button).click();
  }

  async breakAt(fortranLine: number) {
    await this.page.getByLabel("Line of breakpoint").fill(String(fortranLine));
    await this.button("Break").click();
  }

  async open() {
    await this.page.goto("./");
    await expect(this.input).toBeVisible();
    await this.settled();
  }

  async settled() {
    await expect(this.problems).toHaveAttribute("aria-busy", "false");
  }

  /** Waits until every view has caught up. */
  async current() {
    await this.settled();
    await expect(this.page.locator(".stale:visible")).toHaveCount(0);
  }

  /** Replaces the input by way of the clipboard. */
  async paste(text: string) {
    await this.input.press("ControlOrMeta+a");
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.input.press("ControlOrMeta+v");
  }
}

export const test = base.extend<{ playground: Playground }, { origin: string }>({
  origin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find fixtures
    async ({}, use) => {
      const server = express().use(SUB_PATH, express.static(DIST)).listen(0, "127.0.0.1");
      await once(server, "listening");
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, use) => use(origin + SUB_PATH),
  playground: async ({ page }, use) => {
    const playground = new Playground(page);
    await playground.open();
    await use(playground);
  },
});

export { expect };
