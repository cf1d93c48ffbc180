// The gallery: each example opens on its own view, and says what to look for.

import { EXAMPLES } from "./examples";
import { checkLooks } from "./looks";
import { TWICE } from "./modules";
import { expect, test } from "./site";

test("an example opens on its level, step and tab, and its sentence goes with its text", async ({ playground, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(/examples\/(.*)/.exec(request.url())?.slice(1) ?? [])));
  await playground.paste(TWICE);
  await playground.button("Examples").press("Enter");
  await expect(playground.gallery.getByRole("listitem")).toHaveCount(EXAMPLES.length);
  await checkLooks(page, "gallery");
  await playground.gallery.getByRole("button", { name: "An expression in place" }).press("Enter");
  await expect(playground.hint).toContainText("2 * a + b is computed straight into c");
  await expect(playground.button("-O2")).toHaveAttribute("aria-pressed", "true");
  await expect(playground.pass("opt-bufferization")).toHaveAttribute("aria-current", "step");
  await expect(playground.temporaries).toContainText("No temporaries");
  expect(fetched.sort()).toEqual(["in_place.f90", "in_place.mlir", "index.json"]);

  await page.keyboard.press("Enter");
  await playground.settled();
  await expect(playground.hint).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.input).toContainText("@twice");
  await expect(playground.hint).toHaveCount(0);
});

test("an example starts its run, or its debugger", async ({ playground, page }) => {
  await playground.example("use_after_free");
  await expect(playground.printed.getByRole("alert")).toContainText(/use-after-free use_after_free.f90:7/);
  await playground.example("kind16");
  await expect(playground.printed).toContainText("7.888609052210118E-31 113");
  await playground.example("moving");
  await expect(page.getByRole("list", { name: "Calls" })).toContainText("moving.f90");
});

test("a file that cannot be fetched is reported, and leaves the input alone", async ({ playground, page }) => {
  await page.route("**/reversed.mlir", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await playground.button("Examples").click();
  const backwards = playground.gallery.getByRole("button", { name: "Backwards" });
  await backwards.click();
  await expect(playground.gallery.getByRole("status")).toContainText("could not be fetched");
  await page.keyboard.press("Escape");
  await expect(playground.button("Examples")).toBeFocused();
  await expect(playground.input).toContainText("program sample");
  await playground.example("reversed");
  await expect(playground.region("Descriptor")).toContainText("a(9:1:-2)");
});

test("an example opens on its own descriptor, and at the top of its IR", async ({ playground }) => {
  await playground.pass("input").click();
  await expect(playground.output.getByRole("heading")).toHaveText("As read");
  await expect(playground.output.locator(".stale")).toHaveCount(0);
  await playground.output.getByRole("group", { name: "Lines" }).press("End");
  await playground.example("component");
  await expect(playground.region("Descriptor")).toContainText("element length 8; byte stride 16");
  await expect(playground.output.getByText("module", { exact: true })).toBeInViewport();
});
