// The browser's columns of the table of runs in `cargo xtask bench`: a plain run, a recording, and
// steps back from places all over that recording.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "./site";
import { type Connection, openBlank, startWorker } from "./worker";

const { BENCH_DIR: dir = "", BENCH_FILE: file = "", BENCH_INPUT: input = "", BENCH_RUNS: runs = "1" } = process.env;

interface Status {
  is_moving: boolean;
  furthest: bigint;
}

async function measure({ ask }: Connection, { text, input, runs }: { text: string; input: string; runs: number }) {
  const PLACES = 100n;
  const go = async (motion: unknown): Promise<[Status, number]> => {
    const answer = await ask<Status>({ Go: { motion, breakpoints: [] } });
    return answer[0].is_moving ? go("proceed") : answer;
  };
  const whole = async (is_recorded: boolean) => {
    let least = Infinity;
    for (let run = 0; run < runs; run++) {
      await ask({ Start: { step: 0, is_checked: true, is_recorded, input } });
      const start = performance.now();
      await go("proceed");
      least = Math.min(least, performance.now() - start);
    }
    return least;
  };

  await ask({ Open: { pipeline: "-O0" } }, text);
  const [plain, recorded] = [await whole(false), await whole(true)];
  const [{ furthest }] = await go("halt");
  const backs = Array.from({ length: Number(PLACES) }, () => Infinity);
  // Each visit comes from far away, so that the checkpoint left by the one before is of no use.
  for (let run = 0; run < runs; run++) {
    for (let place = 0n; place < PLACES; place++) {
      await go({ to: (furthest * (place + 1n)) / PLACES });
      const start = performance.now();
      await go({ backwards: ["into", "line"] });
      backs[Number(place)] = Math.min(backs[Number(place)]!, performance.now() - start);
    }
  }
  backs.sort((a, b) => a - b);
  const [, bytes] = await go("halt");
  return [Number(furthest), plain / 1000, recorded / 1000, backs[backs.length / 2], backs.at(-1), bytes].join(" ");
}

test("a run in Chromium", async ({ page }) => {
  await openBlank(page);
  const job = { text: readFileSync(file, "utf8"), input, runs: Number(runs) };
  writeFileSync(join(dir, "result"), await (await startWorker(page)).evaluate(measure, job));
});
