// The browser's column of `cargo xtask bench`: the page's own worker opens each file and prints its
// last step. The time includes handing the text to the worker and getting the result back.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "./site";

const { BENCH_DIR: dir = "", BENCH_PIPELINE: pipeline = "", BENCH_RUNS: runs = "1" } = process.env;

interface Timeline {
  steps: unknown[];
  problems: { severity: string; message: string }[];
}

async function measure({ pipeline, runs }: { pipeline: string; runs: number }) {
  const text = await document.querySelector("input")!.files![0]!.text();
  const worker = new Worker("firlab-worker_loader.js", { type: "module" });
  const reply = <T>() =>
    new Promise<[T, number]>((resolve, reject) => {
      worker.onmessage = (event: MessageEvent<[T, number]>) => resolve(event.data);
      worker.onerror = (event) => reject(new Error(event.message));
    });
  await reply();
  let [seconds, bytes] = [Infinity, 0];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    worker.postMessage([{ Open: { pipeline } }, text]);
    const [{ steps, problems }] = await reply<Timeline>();
    const error = problems.find(({ severity }) => severity === "error");
    if (error) throw new Error(error.message);
    worker.postMessage([{ PrintStep: { step: steps.length - 1 } }]);
    const [, memory] = await reply();
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
    bytes ||= memory;
  }
  worker.terminate();
  return { seconds, bytes };
}

test("the job in Chromium", async ({ page }) => {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<input type=file>" }));
  await page.goto("blank");
  let [total, peak] = [0, 0];
  for (const file of readFileSync(join(dir, "files"), "utf8").split("\n")) {
    await page.locator("input").setInputFiles(file);
    const { seconds, bytes } = await page.evaluate(measure, { pipeline, runs: Number(runs) });
    total += seconds;
    peak = Math.max(peak, bytes);
  }
  writeFileSync(join(dir, "result"), `${total} ${peak}`);
});
