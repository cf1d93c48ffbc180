import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { expect, type Playground, test } from "./site";

const fixture = (name: string) => readFile(new URL(`../descriptors/${name}`, import.meta.url), "utf8");
const field = (within: Locator, name: string) =>
  within.getByRole("row").filter({ has: within.page().getByRole("rowheader", { name, exact: true }) });

async function openLab(playground: Playground, part = "Build a section") {
  await playground.button("Descriptor lab").click();
  await playground.button(part).click();
  return playground.region("Descriptor lab").locator(".lab-part:visible");
}

test("the first descriptor is shown without a click", async ({ playground }) => {
  const region = playground.region("Descriptor");
  await expect(region.getByRole("heading", { level: 3 })).toHaveText("a(2:8:3, 1:5:2)");
  await expect(region).toContainText("type code 27 (CFI_type_float); element length 4; byte strides 12, 64");
  await expect(region.locator("rect.lit")).toHaveCount(9);
});

test("the other descriptors of pasted IR can be picked", async ({ playground }) => {
  const region = playground.region("Descriptor");
  await playground.paste(await fixture("hlfir.mlir"));
  await expect(region).toContainText("type code 7 ");
  await playground.button("Next descriptor").click();
  await expect(region.getByRole("heading", { level: 3 })).toHaveText("a(2:9:3)");
  const picker = region.getByRole("combobox", { name: "Which descriptor" });
  const label = await picker.getByRole("option", { name: /^a\(2:8:3, :\)%x in case50/ }).first().innerText();
  await picker.selectOption({ label });
  await expect(region).toContainText("byte strides 72, 240");
  await expect(field(region, "base_addr")).toContainText("&a + 32");
});

test("picture, fields and bytes light each other", async ({ playground, page }) => {
  const lab = await openLab(playground);
  await field(lab, "dim[1].sm").hover();
  await expect(lab.locator(".bytes .on")).toHaveText("50 00 00 00 00 00 00 00");
  await expect(lab.locator(".arrow.on")).toHaveText("80");
  await expect(lab.locator(".arithmetic")).toContainText("base_addr + 0×24 + 1×80 = 0x10058");

  await lab.getByRole("group", { name: "Described elements" }).focus();
  await page.keyboard.press("ArrowDown");
  await expect(lab.locator(".arithmetic")).toContainText("(2, 1) is a(5, 1)");
  await expect(lab.locator(".fields .on th")).toHaveText(["base_addr", "dim[0].sm"]);

  await lab.getByTitle("dim[1].extent").hover();
  await expect(lab.locator(".cell.on")).toHaveCount(4);
});

test("the lab follows what is chosen and typed", async ({ playground }) => {
  const lab = await openLab(playground);
  await lab.getByLabel(/^Type/).selectOption("complex");
  await lab.getByLabel(/^Kind/).selectOption("10");
  const section = lab.getByRole("textbox", { name: "Section" });
  await section.fill("a(9:1:-4, 2)");
  await expect(lab).toContainText("type code 36 (CFI_type_extended_double_Complex); element length 32; byte stride -128");

  await section.fill("a(1:2)");
  await expect(lab.getByRole("alert")).toHaveText("a has rank 2, but one subscript is given.");
  await expect(section).toHaveAttribute("aria-invalid", "true");
  await expect(lab.locator(".stale")).toContainText("a(9:1:-4, 2)");

  await playground.button("Substring").click();
  await expect(lab.getByLabel(/^Type/)).toHaveValue("character");
  await expect(lab.getByLabel(/^Kind/)).toHaveValue("1");
  await expect(lab.locator(".parts .lit")).toContainText("(3:6)");
});

test("pasted bytes are decoded, with what is wrong in them", async ({ playground }) => {
  const lab = await openLab(playground, "Decode bytes");
  await expect(lab).toContainText("counts bytes, not elements");
  await lab.getByRole("textbox").fill(await fixture("dumps/xxd.txt"));
  await expect(lab).toContainText("real(8), dimension(1:3, 1:4), pointer");
  await expect(lab.locator(".problem")).toHaveCount(0);
  await lab.getByRole("textbox").fill("00 <b>x</b>");
  await expect(lab.getByRole("alert")).toContainText("Line 1:4: `<b>x</b>`");
});

test("what is typed in the lab outlasts a reload", async ({ playground, page }) => {
  const lab = await openLab(playground);
  await lab.getByRole("textbox", { name: "Section" }).fill("a(3, 2:)");
  await expect(lab).toContainText("byte stride 80");
  await page.reload();
  await expect(await openLab(playground)).toContainText("a(3, 2:4)");
});

test("every type code is listed", async ({ playground }) => {
  const lab = await openLab(playground, "Type codes");
  await expect(lab.getByRole("rowheader")).toHaveCount(50);
  await expect(field(lab, "30")).toContainText("kind 10");
});
