import type { Page } from "@playwright/test";

/** Two of each card, into the collection or a new deck. It gives the address of that list's page. */
export async function importList(page: Page, kind: string, names: string[]): Promise<string> {
  const lines =
    kind === "decks" ? names.map((name) => `2 ${name}`) : ["Quantity;Name", ...names.map((name) => `2;${name}`)];
  const reply = await page.request.post(`/api/${kind}/import`, { data: lines.join("\n") });
  return kind === "decks" ? `/decks/${((await reply.json()) as { id: number }).id}` : "/collection";
}
