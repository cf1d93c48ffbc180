// The table of responsiveness in `cargo xtask bench`: the real page, used as a visitor would.
//
// Times are taken inside the page, from the event to the frame after the result. While long tasks are
// counted, parts are found by CSS: finding one by role is itself a long task of the main thread.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { JSHandle, Page } from "@playwright/test";
import { EXAMPLES } from "./examples";
import { Playground, test } from "./site";

const { BENCH_DIR: dir = "", BENCH_MODULES: modules = "", BENCH_RUNS: runs = "1" } = process.env;
const KEYSTROKES = 5;
/** Above this, the browser's own reading of the clipboard is a long task, so a module is only opened. */
const PASTED_BYTES = 5e6;

/** Runs in the page. */
function instruments() {
  const has = (selector: string) => document.querySelector(selector) !== null;
  const frame = () => new Promise<number>((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const until = (holds: () => boolean) =>
    new Promise<void>((done) => {
      const observer = new MutationObserver(() => holds() && (observer.disconnect(), done()));
      if (holds()) done();
      else observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    });
  const isBusy = () => has(".problems[aria-busy=true]");
  const isListed = () => !has(".passes.stale, .output-pane .stale");
  const rest = async () => {
    await frame();
    await until(() => !isBusy() && !has(".stale, [aria-busy=true]"));
    return frame();
  };
  const next = (name: string) =>
    new Promise<number>((done) => addEventListener(name, (event) => done(event.timeStamp), { capture: true, once: true }));

  let tasks: number[] = [];
  const collect = (entries: PerformanceEntry[]) => tasks.push(...entries.map(({ duration }) => duration));
  const observer = new PerformanceObserver((list) => collect(list.getEntries()));
  observer.observe({ type: "longtask" });

  return {
    rest,
    /** The durations of the long tasks since it was last called. */
    longTasks() {
      collect(observer.takeRecords());
      const found = tasks;
      tasks = [];
      return found;
    },
    /** From the next key to the new timeline, and to all the views. */
    async keystroke() {
      const start = await next("keydown");
      await until(isBusy);
      await until(() => !isBusy());
      const timeline = frame();
      await until(() => !has(".stale"));
      const views = await frame();
      return [(await timeline) - start, views - start];
    },
    /** From the choice of a file to its first step's IR, and to its last's. */
    async opening() {
      const start = await next("change");
      await until(isBusy);
      await until(isListed);
      const first = await frame();
      await until(() => !isBusy());
      document.querySelector<HTMLElement>(".passes > li:last-child [data-step]")!.click();
      await until(() => has(".passes > li:last-child [aria-current]") && isListed());
      return [first - start, (await frame()) - start];
    },
    /** Clicks each in turn, and waits for what it brings. */
    async click(selector: string, name = "") {
      const buttons = [...document.querySelectorAll<HTMLElement>(selector)].filter((it) => it.textContent.startsWith(name));
      if (buttons.length === 0) throw new Error(`the page has no ${selector} ${name}`);
      for (const button of buttons) {
        button.click();
        await rest();
      }
    },
    async scroll(selector: string) {
      const pane = document.querySelector(selector)!;
      for (const part of [0.001, 0.002, 0.003, 0.25, 0.5, 1, 0]) {
        pane.scrollTop = part * pane.scrollHeight;
        await frame();
        await rest();
      }
    },
  };
}

class Visitor {
  /** The long tasks of each activity. */
  readonly tasks = new Map<string, number[]>();

  private constructor(
    readonly page: Page,
    readonly tools: JSHandle<ReturnType<typeof instruments>>,
  ) {}

  static async arrive(page: Page) {
    await new Playground(page).open();
    const tools = await page.evaluateHandle(instruments);
    await tools.evaluate((tools) => tools.rest());
    return new Visitor(page, tools);
  }

  async during<T>(activity: string, act: () => Promise<T>): Promise<T> {
    await this.tools.evaluate((tools) => tools.longTasks());
    const result = await act();
    const found = await this.tools.evaluate((tools) => tools.rest().then(() => tools.longTasks()));
    this.tasks.set(activity, [...(this.tasks.get(activity) ?? []), ...found]);
    return result;
  }

  click(selector: string, name = "") {
    return this.tools.evaluate((tools, [selector, name]) => tools.click(selector, name), [selector, name] as const);
  }

  async timed(clock: "keystroke" | "opening", act: () => Promise<void>) {
    const started = await this.tools.evaluateHandle((tools, clock) => ({ times: tools[clock]() }), clock);
    await act();
    return started.evaluate(({ times }) => times);
  }

  /** Types spaces before the first line, where they change nothing but must all be compiled. */
  async type(count: number) {
    await this.page.evaluate(() => document.querySelector<HTMLElement>(".cm-content")!.focus());
    await this.page.keyboard.press("ControlOrMeta+Home");
    const times: number[][] = [];
    for (let key = 0; key < count; key++) {
      times.push(await this.during("typing", () => this.timed("keystroke", () => this.page.keyboard.press("Space"))));
    }
    return times;
  }

  async lookAround() {
    await this.during("stepping", () => this.click(".passes [data-step]:not(.idle)"));
    await this.click(".passes .changed[data-step]", "convert-hlfir-to-fir");
    for (const pane of [".listing", ".cm-scroller"]) {
      await this.during("scrolling", () => this.tools.evaluate((tools, pane) => tools.scroll(pane), pane));
    }
    await this.during("opening each view", async () => {
      await this.click("[aria-label=Show] button");
      await this.click("[aria-label=Details] button");
      await this.click("[aria-label=Details] button", "Descriptor");
      await this.click("[aria-label=Show] button", "Diff");
    });
  }

  async paste(text: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.locator(".cm-content").press("ControlOrMeta+a");
    await this.during("pasting", () => this.page.keyboard.press("ControlOrMeta+v"));
  }

  taskRows(subject: string) {
    const cell = (tasks: number[]) => (tasks.length ? `${tasks.length}, up to ${Math.max(...tasks).toFixed(0)} ms` : "none");
    return [...this.tasks].map(([activity, tasks]) => row(subject, `long tasks, ${activity}`, cell(tasks)));
  }
}

const row = (subject: string, what: string, value: string) => `${subject.padEnd(10)} ${what.padEnd(36)} ${value}`;
const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1]!;
const column = (times: number[][], index: number) => times.map((each) => each[index]!);

async function gallery(page: Page) {
  const visitor = await Visitor.arrive(page);
  const times: number[][] = [];
  for (const { title, file } of EXAMPLES) {
    await visitor.during("opening an example", async () => {
      await visitor.click("[aria-haspopup=dialog]", "Examples");
      await page.waitForSelector(".gallery li");
      await visitor.click(`[aria-describedby="about-${file}"]`);
      await page.waitForFunction((title) => document.querySelector("[role=note] strong")?.textContent === title, title);
    });
    const each = await visitor.type(KEYSTROKES);
    times.push([0, 1].map((index) => median(column(each, index))));
    if (!["section.f90", "dispatch.f90", "transpose.cuf"].includes(file)) continue;
    await visitor.lookAround();
    await visitor.during("running", async () => {
      for (const name of ["Run", "Debug", "Step"]) await visitor.click(".run-pane button", name);
    });
  }
  const keystroke = (what: string, index: number) => {
    const [all, worst] = [column(times, index), Math.max(...column(times, index))];
    const slowest = EXAMPLES[all.indexOf(worst)]!.file;
    return row("gallery", `keystroke to ${what}`, `median ${median(all).toFixed(0)} ms, slowest ${worst.toFixed(0)} ms (${slowest})`);
  };
  return [keystroke("the timeline", 0), keystroke("every view", 1), ...visitor.taskRows("gallery")];
}

/** Each run has a page and a worker of its own, so that nothing is warm. */
async function large(file: string, newPage: () => Promise<Page>) {
  const bytes = statSync(file).size;
  const times: number[][] = [];
  const subject = `${(bytes / 1e6).toFixed(1)} MB`;
  for (;;) {
    const page = await newPage();
    const visitor = await Visitor.arrive(page);
    const choose = () => page.locator(".input-pane [type=file]").setInputFiles(file);
    times.push(await visitor.during("opening the file", () => visitor.timed("opening", choose)));
    if (times.length < Number(runs)) {
      await page.context().close();
      continue;
    }
    await visitor.lookAround();
    const typed = await visitor.type(2);
    if (bytes < PASTED_BYTES) await visitor.paste(readFileSync(file, "utf8"));
    await page.context().close();
    const best = (what: string, all: number[]) => row(subject, what, `${(Math.min(...all) / 1000).toFixed(2)} s`);
    return [
      best("file to its first step", column(times, 0)),
      best("file to its last step", column(times, 1)),
      best("keystroke to the timeline", column(typed, 0)),
      ...visitor.taskRows(subject),
    ];
  }
}

test("the page's responsiveness", async ({ page, browser }) => {
  const rows = await gallery(page);
  await page.close();
  for (const file of modules.split("\n").filter(Boolean)) {
    rows.push(...(await large(file, async () => (await browser.newContext()).newPage())));
  }
  writeFileSync(join(dir, "result"), `${rows.join("\n")}\n`);
});
