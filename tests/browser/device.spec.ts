// The simulated GPU: transfers, launches, threads and what a warp touches.

import { readFileSync } from "node:fs";

import { checkLooks } from "./looks";
import { program } from "./modules";
import { expect, type Playground, test } from "./site";

const innermost = (playground: Playground) => playground.page.getByRole("list", { name: "Calls" }).getByRole("button").first();

async function enter(playground: Playground, kernel: string) {
  await playground.example("transpose");
  await playground.region("Device").getByRole("button", { name: new RegExp(`${kernel}<<<`) }).click();
  await expect(innermost(playground)).toContainText(kernel);
}

test("a click chooses the thread that steps follow", async ({ playground }) => {
  await enter(playground, "tiled");
  const device = playground.region("Device");
  await expect(device).toContainText("2 launches, and 2 transfers of 8,192 bytes");
  await device.getByTitle("Block (2,1)", { exact: true }).click();
  await expect(device.getByRole("img", { name: "Block (2,1) of (2,2)" })).toBeVisible();
  await device.getByTitle("Thread (5,3)", { exact: true }).click();
  await playground.breakAt(25);
  await playground.button("Continue").click();
  await expect(innermost(playground)).toContainText("transpose.cuf:25");
  await expect(device.getByRole("img", { name: "Thread (5,3) of (16,16)" })).toBeVisible();
  await expect(playground.region("Variables").getByRole("row", { name: /^left 16/ })).toBeVisible();

  await playground.button("Step back").click();
  await expect(innermost(playground)).toContainText("transpose.cuf:24");
  await expect(device.locator(".tiles .waiting")).toHaveCount(36);
});

test("scattered writes stand out from coalesced reads", async ({ playground }) => {
  await enter(playground, "naive");
  const accesses = playground.page.getByRole("list", { name: "Accesses" }).getByRole("listitem");
  await expect(accesses).toHaveText([/reads a\(i,j\) in device memory: coalesced: 4 sectors/, /writes b\(j,i\).* 16 sectors, where 4 would do/]);
});

test("a race names both threads, and leads to both lines", async ({ playground }) => {
  await playground.run(readFileSync(new URL("../cuda/faults/missing_barrier.mlir", import.meta.url), "utf8"));
  await expect(playground.printed.getByRole("alert")).toContainText(/data-race missing_barrier.cuf:9.*thread 33 .*thread 32 .*missing_barrier.cuf:10/);
  await expect(playground.region("Device").getByRole("img", { name: "Thread 33 of 64" })).toBeVisible();
});

test("a program without kernels shows no device", async ({ playground }) => {
  await playground.run(program("shapes"), { input: "5" });
  await expect(playground.printed).toContainText("forget");
  await expect(playground.region("Device")).toHaveCount(0);
});

test("the device fits and is accessible", async ({ playground, page }) => {
  await enter(playground, "naive");
  const device = playground.region("Device");
  await device.getByRole("button", { name: "Descriptors" }).first().click();
  await expect(device).toContainText(/From host memory · default allocator.*To device memory · device allocator/);
  await checkLooks(page, "device");
});

test("the last step shows the kernels as CUDA C", async ({ playground }) => {
  await playground.example("transpose");
  await playground.pass("cuda-c").click();
  await expect(playground.output.getByRole("heading", { name: "CUDA C" })).toBeVisible();
  await expect(playground.output).toContainText("__global__ void naive_(");
  await expect(playground.output.locator(".tok-comment")).toHaveCount(0);
});
