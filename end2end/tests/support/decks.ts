import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

export const deckRows = (within: Page | Locator): Locator => within.locator(".deck-card");
export const deckRow = (within: Page | Locator, card: string): Locator =>
  deckRows(within).filter({ has: ("page" in within ? within.page() : within).getByText(card, { exact: true }) });
export const sheet = (page: Page): Locator => page.getByRole("dialog", { name: "Card details" });
export const group = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
export const tab = (page: Page, name: string): Locator =>
  page.locator(".page-tabs").getByRole("button", { name, exact: true });

/** Opens the sheet of the first row of that card. */
export async function openSheet(page: Page, card: string): Promise<Locator> {
  await deckRow(page, card).first().click();
  await expect(sheet(page)).toBeVisible();
  return sheet(page);
}

export async function showPictures(page: Page): Promise<void> {
  await page.getByRole("button", { name: "View options" }).click();
  const saved = page.waitForResponse("**/api/decks/choose-view");
  await page.getByRole("button", { name: "Pictures" }).click();
  await saved;
}
