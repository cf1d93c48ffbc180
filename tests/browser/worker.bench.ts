// The browser's column of `cargo xtask bench`: the page's own worker opens each file and prints its
// last step. The time includes handing the text to the worker and getting the result back.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "./site";
import { type Connection, openBlank, startWorker } from "./worker";

const { BENCH_DIR: dir = "", BENCH_PIPELINE: pipeline = "", BENCH_RUNS: runs = "1" } = process.env;

interface Timeline {
  steps: unknown[];
  problems: { severity: string; message: string }[];
}

async function measure({ ask, end }: Connection, { pipeline, runs }: { pipeline: string; runs: number }) {
  const text = await document.querySelector("input")!.files![0]!.text();
  let [seconds, bytes] = [Infinity, 0];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const [{ steps, problems }] = await ask<Timeline>({ Open: { pipeline } }, text);
    const error = problems.find(({ severity }) => severity === "error");
    if (error) throw new Error(error.message);
    const [, memory] = await ask({ PrintStep: { step: steps.length - 1 } });
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
    bytes ||= memory;
  }
  end();
  return { seconds, bytes };
}

test("the job in Chromium", async ({ page }) => {
  await openBlank(page);
  let [total, peak] = [0, 0];
  for (const file of readFileSync(join(dir, "files"), "utf8").split("\n")) {
    await page.locator("input").setInputFiles(file);
    const { seconds, bytes } = await (await startWorker(page)).evaluate(measure, { pipeline, runs: Number(runs) });
    total += seconds;
    peak = Math.max(peak, bytes);
  }
  writeFileSync(join(dir, "result"), `${total} ${peak}`);
});
