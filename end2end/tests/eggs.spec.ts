import type { Page } from "@playwright/test";
import { test, expect, open, hydrated } from "./support/fixtures";

const ARROWS = ["Up", "Up", "Down", "Down", "Left", "Right", "Left", "Right"].map((way) => `Arrow${way}`);

const popup = (page: Page) => page.getByRole("dialog", { name: "Easter Egg found!" });
const carryOn = (page: Page) => popup(page).getByRole("button", { name: "Continue" });
const spot = (page: Page, name: string) => page.locator(`[data-spot="${name}"]:visible`);
const tally = (page: Page) => page.locator(".egg-tally");

async function konami(page: Page, keys = [...ARROWS, "b", "a"]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Finds are sent in order, so one made earlier would come up before the spider's. */
async function expectNoFindYet(page: Page) {
  await spot(page, "spider").click();
  await expect(popup(page)).toContainText("The first actual bug");
  await expect(popup(page)).toContainText("1 / 3 discovered");
}

test("the Konami code brings the popup, the toast and the narrator, and the egg is kept", async ({ page }) => {
  await open(page, "/");
  await konami(page);

  await expect(page.getByText("Easter egg found! (1/3)")).toBeVisible();
  await expect(popup(page)).toContainText("Gradius");
  await expect(popup(page).getByRole("img", { name: "Difficulty: 3 out of 5" })).toBeVisible();
  await expect(carryOn(page)).toBeFocused();

  const narrator = page.locator(".narrator");
  await expect(narrator).toBeVisible();
  await expect(narrator).toContainText("Ooh, code!");
  await expect(narrator.locator(".narrator-untyped")).toBeEmpty();
  const [bubble, button] = [await narrator.boundingBox(), await carryOn(page).boundingBox()];
  expect(bubble && button && bubble.y >= button.y + button.height).toBe(true);
  await page.getByRole("button", { name: "Dismiss Le Bug" }).click();
  await expect(narrator).toBeHidden();

  await carryOn(page).click();
  await expect(popup(page)).toBeHidden();

  await open(page, "/eggs");
  await page.reload();
  await hydrated(page);
  await expect(tally(page)).toContainText("1 / 3 discovered");
  await expect(tally(page)).toContainText("Keep exploring");
  await expect(page.getByText("Still hidden")).toHaveCount(2);
  await page.getByText("Thirty lives").click();
  await expect(page.getByText("Born in Gradius")).toBeVisible();
});

test("an egg is celebrated only once", async ({ page }) => {
  await open(page, "/");
  await konami(page, ["ArrowUp", ...ARROWS, "Shift+B", "Shift+A"]);
  await carryOn(page).click();

  await open(page, "/");
  await konami(page);
  await spot(page, "spider").click();
  await expect(popup(page)).toContainText("2 / 3 discovered");
});

test("the Konami code does nothing in a field", async ({ page }) => {
  await open(page, "/");
  const field = page.getByRole("textbox", { name: "Card name" });
  await field.focus();
  await konami(page);
  await expect(field).toHaveValue("ba");
  await expectNoFindYet(page);
});

test("the Konami code does nothing in the minesweeper", async ({ page }) => {
  await open(page, "/minesweeper");
  await konami(page);
  await open(page, "/");
  await expectNoFindYet(page);
});

test("the logo leads home, and five clicks running find its egg", async ({ page }) => {
  await open(page, "/eggs");
  await spot(page, "logo").click({ clickCount: 5 });
  await expect(popup(page)).toContainText("Order of the Tankard");
  await expect(page).toHaveURL((url) => url.pathname === "/");
});

test("finds queue, and the last one brings the badge without a reload", async ({ page }) => {
  await open(page, "/eggs");
  await page.request.post(new URL("/api/eggs/find", page.url()).href, { data: { slug: "secret-knock" } });

  await spot(page, "spider").click();
  await expect(popup(page)).toContainText("2 / 3 discovered");
  await konami(page);
  await expect(page.getByText("Easter egg found! (3/3)")).toBeVisible();
  await expect(popup(page)).toContainText("moth");

  await carryOn(page).click();
  await expect(popup(page)).toContainText("Thirty lives");
  await page.keyboard.press("Escape");
  await expect(popup(page)).toBeHidden();
  await expect(tally(page)).toContainText("3 / 3 discovered");
  await expect(tally(page)).toContainText("Collection complete!");
});

test.describe("with the server out of reach", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a find fails with a toast, and can be made again", async ({ page }) => {
    await open(page, "/");
    await page.route("**/api/eggs/find", (route) => route.abort(), { times: 1 });
    await konami(page);
    await expect(page.getByText("could not be saved")).toBeVisible();
    await expect(popup(page)).toBeHidden();

    await konami(page);
    await expect(popup(page)).toContainText("1 / 3 discovered");
  });
});
