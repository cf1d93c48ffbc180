import { readFile } from "node:fs/promises";
import { checkLooks } from "./looks";
import { expect, test } from "./site";

const fixture = (name: string) => readFile(new URL(`../${name}`, import.meta.url), "utf8");

test("the control flow is drawn, and a block leads to its ops", async ({ playground, page }) => {
  await playground.paste(await fixture("pictures/shapes.mlir"));
  await playground.settled();
  await playground.button("Control flow").click();
  const flow = playground.region("Control flow");
  await expect(flow.locator(".when")).toContainText(["true", "false", "case 1, 3:5", "type is circle"]);
  await expect(flow.locator(".jump.back")).toHaveCount(2);
  await checkLooks(page, "flow");

  await flow.getByLabel("Which function").selectOption("shapes::move");
  const body = flow.getByRole("button", { name: /^body #3;.*back to #2$/ });
  await body.press("Enter");
  await expect(body).toHaveAttribute("aria-current", "true");
  await expect(playground.output.locator("[aria-current]")).toContainText("hlfir.designate");

  await playground.pass("cfg-conversion").click();
  await expect(flow.getByRole("button", { name: /^\^bb1 #2;.*true to #3; false to #4$/ })).toBeVisible();
});

test("an addendum leads to its type, and any type can be asked about", async ({ playground, page }) => {
  await playground.paste(await fixture("pictures/shapes.mlir"));
  await playground.settled();
  const picker = playground.region("Descriptor").getByLabel("Which descriptor");
  const label = await picker.getByRole("option", { name: /^s in shapes::circle_area/ }).first().innerText();
  await picker.selectOption({ label });
  await playground.button("Type descriptor of shapes::circle, the declared type").click();

  const types = playground.region("Types");
  await expect(types).toBeFocused();
  await expect(types).toContainText("size 136; alignment 8; padding 7");
  await expect(types.getByRole("row", { name: "35 5 padding" })).toBeVisible();
  await expect(types.getByRole("row", { name: /move shapes::move inherited from shapes::shape/ })).toBeVisible();
  await expect(types.getByRole("row", { name: "final, for rank 1 shapes::drop_many" })).toBeVisible();
  await checkLooks(page, "types");

  await playground.button("shapes::shape").click();
  await expect(types.getByRole("row", { name: /area shapes::area_of deferred/ })).toBeVisible();
  await types.getByLabel("Any type").fill("circle%samples");
  await expect(types.getByRole("row", { name: "allocatable yes" })).toBeVisible();
  await types.getByLabel("Any type").fill("real(5)");
  await expect(types.getByRole("alert")).toContainText("Flang has no real of kind 5");
  await playground.button("Descriptor").click();
  await expect(picker.getByRole("option", { selected: true })).toHaveText(label);
});

test("a live descriptor has planes, shares elements and names its dynamic type", async ({ playground }) => {
  await playground.paste(await fixture("debug/overlap.mlir"));
  await playground.settled();
  const built = playground.region("Descriptor");
  const picker = built.getByLabel("Which descriptor");
  await picker.selectOption({ label: await picker.getByRole("option", { name: /^x\(2:n\)/ }).first().innerText() });
  await built.getByLabel("Draw with").selectOption("x(1:n - 1)");
  await expect(built.locator(".shared")).toHaveText("x(2:n) and x(1:n - 1) share (n - 2) elements of x.");

  await playground.button("Debug").click();
  await playground.breakAt(19);
  await playground.button("Continue").click();
  await expect(playground.region("Variables")).toContainText("overlap.f90:19");
  await playground.button("Draw p").click();
  const memory = playground.region("Memory");
  await expect(memory.locator(".plane")).toHaveText(["a(:, :, 1)", "a(:, :, 2)", "a(:, :, 3)"]);
  await expect(memory.locator(".also")).toHaveCount(6);
  await expect(memory).toContainText("p and q share 2 elements of a.");

  await playground.button("Draw pet").click();
  await playground.button("Type descriptor of bird").click();
  await expect(playground.region("Types").getByRole("heading", { level: 3 })).toHaveText("bird");
  await playground.paste("func.func private @f(!fir.type<other{x:i8}>)");
  await expect(playground.region("Types").getByRole("heading", { level: 3 })).toHaveText("other");
});

test("the lab draws planes and a second section", async ({ playground, page }) => {
  await playground.button("Descriptor lab").click();
  const lab = playground.region("Descriptor lab").locator(".lab-part:visible");
  await playground.button("Rank 3").click();
  await expect(lab.locator(".legend")).toContainText("↷ 96 bytes");
  await lab.getByLabel("Draw with").fill("a(3:, :, 3:)");
  await expect(lab.locator(".shared")).toContainText("share 4 elements of a.");
  await lab.getByRole("group", { name: "Described elements" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(lab.locator(".arithmetic")).toContainText("(1, 1, 2) is a(1, 2, 3)");
  await checkLooks(page, "overlap");
});

test("a C programmer learns what is wrong in what gdb prints", async ({ playground }) => {
  const header = String.raw`(gdb) p *d
$1 = {base_addr = 0x55555562a4f8 <a>, elem_len = 8, version = 20240719, rank = 1 '\001', type = 28 '\034', attribute = 0 '\000', extra = 0 '\000', dim = 0x7fffffffe510}`;
  await playground.paste(header);
  await expect(playground.problems).toContainText("Decode bytes in the Descriptor lab");
  await playground.button("Descriptor lab").click();
  await playground.button("Decode bytes").click();
  const lab = playground.region("Descriptor lab").locator(".lab-part:visible");
  await lab.getByRole("textbox").fill(header);
  await expect(lab.getByRole("alert")).toContainText("p d->dim[0]@1");
  await lab.getByRole("textbox").fill(`${header}\n(gdb) p d->dim[0]@1\n$2 = {{lower_bound = 0, extent = 5, sm = 1}}`);
  await expect(lab).toContainText("real(8), dimension(0:4)");
  await expect(lab.locator(".problem.error")).toContainText("A stride counts bytes, not elements.");
});

test("markup in the name of a function or a type stays text", async ({ playground, page }) => {
  const markup = "<img src=x>";
  await playground.paste(`!t = !fir.type<_QTt{x:i32}>
fir.type_info @_QTt : !t dispatch_table { fir.dt_entry "${markup}", @"${markup}" }
func.func @"${markup}"(%x: !fir.ref<!t>) {
  fir.call @"${markup}"(%x) : (!fir.ref<!t>) -> ()
  return
}`);
  await playground.settled();
  await playground.button("Control flow").click();
  await expect(playground.region("Control flow").getByRole("option")).toHaveText(markup);
  await expect(playground.region("Control flow").locator("svg")).toContainText(`call ${markup}`);
  await expect(page.locator("main img")).toHaveCount(0);
  await playground.button("Types").click();
  await expect(playground.region("Types").getByRole("rowheader", { name: markup })).toBeVisible();
  await playground.region("Types").getByLabel("Any type").fill(`t%${markup}`);
  await expect(playground.region("Types").getByRole("alert")).toContainText(`no component ${markup}`);
  await expect(page.locator("main img")).toHaveCount(0);
});
