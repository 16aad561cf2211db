import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

export const ARROWS = ["Up", "Up", "Down", "Down", "Left", "Right", "Left", "Right"].map((way) => `Arrow${way}`);

export const popup = (page: Page): Locator => page.getByRole("dialog", { name: "Easter Egg found!" });
export const carryOn = (page: Page): Locator => popup(page).getByRole("button", { name: "Continue" });
export const spot = (page: Page, name: string): Locator => page.locator(`[data-spot="${name}"]`);
export const tally = (page: Page): Locator => page.locator(".egg-tally");
export const narratorOverlay = (page: Page): Locator => page.getByRole("complementary", { name: "Le Bug" });

export async function konami(page: Page, keys = [...ARROWS, "b", "a"]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** A find made earlier would come up before the spider's. */
export async function expectNoFindYet(page: Page): Promise<void> {
  await spot(page, "spider").click();
  await expect(popup(page)).toContainText("The first actual bug");
  await expect(popup(page)).toContainText("1 / 8 discovered");
}
