// Host and device side by side.

import { TWICE, weights } from "./modules";
import { expect, test } from "./site";

test("pairs the symbols of both sides, and gives the chain behind each copy", async ({ playground }) => {
  const sides = playground.region("Host and device");
  const cells = (name: string) =>
    sides.getByRole("row").filter({ has: playground.page.getByRole("button", { name }) }).getByRole("cell");
  await expect(playground.button("Host and device")).toHaveCount(0);
  await playground.paste(weights("mlir"));
  await playground.button("Host and device").click();
  await expect(sides).toContainText("After cuf-transform-device-func");
  await expect(cells("weights::weigh ")).toHaveText([/stub of a kernel$/, /weigh kernel$/, ""]);
  await expect(cells("weights::offset")).toHaveText([/constant data/, /constant data/, /has a CUDA data attribute/]);
  const chain = /factor.* is referred to by .*, which is referred to by .*weights::chosen, which has a CUDA data attribute/;
  await expect(sides.getByRole("cell", { name: chain })).toBeVisible();

  await cells("weights::weigh ").nth(1).getByRole("button").click();
  await expect(playground.output.locator("[aria-current]")).toContainText("gpu.func @_QMweightsPweigh");

  await playground.pass("input").click();
  await expect(cells("weights::offset")).toHaveText([/constant data/, "", ""]);
  await playground.button("Go to cuf-device-global").click();
  await expect(cells("weights::weigh ")).toHaveText([/weigh kernel$/, "", ""]);
  // The reasons outlast the passes that replace and rename the copies.
  await playground.pass("fir-to-llvm-ir").click();
  await expect(sides).toContainText("After fir-to-llvm-ir");
  await expect(sides.getByRole("cell", { name: chain })).toBeVisible();

  await playground.paste(TWICE);
  await expect(playground.region("Descriptor")).toBeVisible();
});
