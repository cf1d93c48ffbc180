// The page's own worker, with no page around it, for the benchmarks.

import type { Page } from "@playwright/test";

/** Gives the answer to a request, and the bytes of the worker's memory. */
type Ask = <T>(request: object, text?: string) => Promise<[T, number]>;

export async function openBlank(page: Page) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<input type=file>" }));
  await page.goto("blank");
}

export const startWorker = (page: Page) =>
  page.evaluateHandle(async (): Promise<Connection> => {
    const worker = new Worker("firlab-worker_loader.js", { type: "module" });
    const reply = <T>() =>
      new Promise<[T, number]>((resolve, reject) => {
        worker.onmessage = (event: MessageEvent<[T, number]>) => resolve(event.data);
        worker.onerror = (event) => reject(new Error(event.message));
      });
    await reply();
    const ask: Ask = (request, text) => {
      worker.postMessage([request, text]);
      return reply();
    };
    return { ask, end: () => worker.terminate() };
  });

export interface Connection {
  ask: Ask;
  end: () => void;
}
