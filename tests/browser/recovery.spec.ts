// The text is never lost: not to a reload, another tab, or a worker that dies or hangs.

import { TWICE } from "./modules";
import { expect, Playground, test } from "./site";

/**
 * Pastes a text that the compiler fails on, as if it had a bug, and waits until it has begun to.
 * Queries about the earlier text, which may still be on their way, are answered as usual.
 */
async function pasteFatal(playground: Playground, text: string, fault: "crash" | "hang") {
  const { page } = playground;
  await page.workers().at(-1)!.evaluate((fault) => {
    const answer = self.onmessage!.bind(self);
    self.onmessage = (event: MessageEvent<[object]>) => {
      if (!("Open" in event.data[0])) return void answer(event);
      console.log("fault");
      while (fault === "hang");
      throw new Error("crash");
    };
  }, fault);
  const begun = page.waitForEvent("console", (message) => message.text() === "fault");
  await playground.paste(text);
  await begun;
}

test("a reload keeps the text and the pipeline", async ({ playground, page }) => {
  await playground.runOwn("cse");
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("@twice");
  await page.reload();
  await expect(playground.input).toContainText("%sum = arith.addi");
  await expect(playground.passes.getByRole("button")).toHaveText([/^input/, /^cse/]);
});

test("a new tab starts from the latest text, and never overwrites it", async ({ playground, page, context }) => {
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("@twice");
  const other = new Playground(await context.newPage());
  await other.open();
  await expect(other.input).toContainText("@twice");
  await other.paste("func.func private @other()");
  await expect(other.output).toContainText("@other");
  await page.reload();
  await expect(playground.input).toContainText("@twice");
});

test("the example can be undone", async ({ playground, page }) => {
  await playground.paste(TWICE);
  await playground.example("section");
  await expect(playground.input).toContainText("program sample");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.input).toContainText("@twice");
});

test("a browser that will not store the text is reported", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const playground = new Playground(page);
  await playground.open();
  await playground.paste(TWICE);
  await expect(playground.problems).toContainText("a reload will lose it");
  await expect(playground.output).toContainText("@twice");
});

test("a worker that crashes is replaced", async ({ playground }) => {
  await pasteFatal(playground, TWICE, "crash");
  await expect(playground.problems).toContainText("The compiler crashed");
  await expect(playground.input).toContainText("@twice");
  await playground.button("Try again").click();
  await expect(playground.output).toContainText("@twice");
});

test("a worker that hangs is stopped, and an edit does not wait for it", async ({ page }) => {
  await page.clock.install();
  const playground = new Playground(page);
  await playground.open();
  await pasteFatal(playground, "func.func private @first()", "hang");
  await page.clock.runFor(2000);
  await expect(playground.output.locator(".listing")).toHaveClass(/stale/);
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("@twice");

  await pasteFatal(playground, "func.func private @last()", "hang");
  await page.clock.runFor(31_000);
  await expect(playground.problems).toContainText("stopped after 30 seconds");
  await playground.button("Try again").click();
  await expect(playground.output).toContainText("@last");
});

test("a worker that has grown large is replaced at the next edit", async ({ playground, page }) => {
  const [first] = page.workers();
  await first!.evaluate(() => {
    const post = self.postMessage.bind(self);
    self.postMessage = ([answer]: unknown[]) => post([answer, 2 ** 30]);
  });
  await playground.pass("cfg-conversion").click();
  await expect(playground.output).toContainText("cf.cond_br");
  await playground.paste(TWICE);
  await expect(playground.output).toContainText("@twice");
  await expect.poll(() => page.workers().includes(first!)).toBe(false);
});

test("a compiler that cannot be fetched is reported, and fetched again", async ({ page, context }) => {
  await context.route("**/firlab-worker_bg.wasm", (route) => route.abort());
  const playground = new Playground(page);
  await playground.open();
  await expect(playground.problems).toContainText("could not be loaded");
  await context.unrouteAll();
  await playground.button("Try again").click();
  await expect(playground.output).toContainText("@_QQmain");
});
