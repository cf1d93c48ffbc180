// Starts real runners on loopback. Their Flang is the stand-in, unless a test asks for the real one.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { test as base, DIST } from "./site";

const path = (relative: string) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

export const TOKEN = "0123456789abcdef";

/** A source for which the stand-in gives this IR. */
export const giving = (ir: string) => `program given\n${ir.replace(/^/gm, "!ir ")}\nend\n`;

/** Resolves to the runner's address. */
type Serve = (options?: string[], variables?: Record<string, string>) => Promise<string>;

export const test = base.extend<{ serve: Serve }, { standIn: string }>({
  standIn: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find fixtures
    async ({}, use, { workerIndex }) => {
      const folder = path(`target/tmp/stand-in-${workerIndex}`);
      execFileSync("rustc", ["--edition=2024", "--out-dir", folder, path("crate/cli/tests/stand_in/flang.rs")]);
      await use(`${folder}/flang`);
    },
    { scope: "worker" },
  ],
  serve: async ({ standIn }, use) => {
    test.skip(process.platform !== "linux", "a runner only runs jobs on Linux");
    const started: ChildProcess[] = [];
    await use(async (options = [], variables = {}) => {
      const env = { PATH: process.env.PATH, CUDA_VISIBLE_DEVICES: "-1", FIRLAB_FLANG: standIn, ...variables };
      const words = ["serve", "--port", "0", "--site", DIST, ...options];
      const runner = spawn(path("target/debug/firlab"), words, { env, stdio: ["ignore", "pipe", "ignore"] });
      started.push(runner);
      const [line] = (await once(createInterface(runner.stdout), "line")) as [string];
      return line.replace("Listening on ", "");
    });
    for (const runner of started) runner.kill();
  },
});

export const RAN = {
  device: "Mock GPU 80GB",
  status: 0,
  output: "  2.5  4.5  6.5  8.5\n",
  errors: "",
  fault: null,
  kernels: [{ name: "weights::weigh", launches: 1200, milliseconds: 3.0421 }],
  cuda_c: 'extern "C" __global__ void weigh(float *x) {\n  x[threadIdx.x] = 1.0f; // <b>not markup</b>\n}\n',
  ptx: ".version 8.8\n.target sm_90\n.visible .entry weigh(.param .u64 x)\n",
};

/** Makes a real runner claim a GPU. The test answers for that GPU itself. */
export async function claimGpu(page: Page) {
  await page.route("**/api/health", async (route) => {
    const health = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...health, gpu: { available: true, detail: RAN.device } } });
  });
}
