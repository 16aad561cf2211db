import type { Locator, Page } from "@playwright/test";
import { sheet } from "./decks";
import { expect } from "./fixtures";

/** The rows of the collection, or those of one card. */
export const entries = (page: Page, card?: string): Locator => page.locator(".entry", { hasText: card });

export async function openEntry(page: Page, card: string): Promise<Locator> {
  await entries(page, card).first().getByRole("button").click();
  await expect(sheet(page)).toBeVisible();
  return sheet(page);
}

/** Two of each card, into the collection or a new deck. It gives the address of that list's page. */
export async function importList(page: Page, kind: string, names: string[]): Promise<string> {
  const lines =
    kind === "decks" ? names.map((name) => `2 ${name}`) : ["Quantity;Name", ...names.map((name) => `2;${name}`)];
  const reply = await page.request.post(`/api/${kind}/import`, { data: lines.join("\n") });
  return kind === "decks" ? `/decks/${((await reply.json()) as { id: number }).id}` : "/collection";
}
