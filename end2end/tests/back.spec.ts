import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, heading, member } from "./support/battles";
import { deckRows, sheet, showPictures } from "./support/decks";
import { expect, open, test } from "./support/fixtures";
import { entries, importList } from "./support/lists";

const STARTER = readFileSync(join(import.meta.dirname, "../../src/cards/rules/starter.tsv"), "utf8").split("\n");
const LIST = STARTER.slice(10, 70).map((line) => line.split("\t")[0]);
const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

async function openList(page: Page, kind: string): Promise<void> {
  await member(page, "Ada");
  await open(page, await importList(page, kind, LIST));
}

for (const kind of ["collection", "decks", "pictures"]) {
  test(`Back from a card returns to its place in ${kind}`, { tag: "@phone" }, async ({ page }) => {
    await openList(page, kind === "collection" ? kind : "decks");
    if (kind === "pictures") await showPictures(page);
    const cards = kind === "collection" ? entries(page).getByRole("button") : deckRows(page);
    await expect(cards).toHaveCount(kind === "collection" ? 50 : 60);
    const card = cards.nth(40);
    // In columns, that card may be near the top.
    await page.setViewportSize({ width: page.viewportSize()?.width ?? 0, height: 500 });
    await card.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await card.click({ trial: true });
    const place = await scrolled(page);
    expect(place).toBeGreaterThan(kind === "collection" ? 500 : 100);
    await card.click();
    await sheet(page).getByRole("link").click();
    await expect(page.locator(".card-page")).toBeVisible();
    await expect(page).toHaveURL(/cards/);
    await page.goBack();
    await expect(card).toBeInViewport();
    await expect.poll(() => scrolled(page)).toBe(place);
  });
}

test("Back closes a dialog, and then leaves the page in one step", { tag: "@phone" }, async ({ page }) => {
  await openList(page, "decks");
  await open(page, "/decks");
  await page.locator(".deck-tile").click();
  const picker = page.getByRole("dialog", { name: "Add cards" });
  await button(page, "Add cards").click();
  await expect(picker).toBeVisible();
  await page.goBack();
  await expect(picker).toBeHidden();
  await button(page, "Add cards").click();
  await button(picker, "Close").click();
  await expect(picker).toBeHidden();
  await page.goBack();
  await expect(heading(page, "My decks")).toBeVisible();
});

test("choosing a printing on a card's page keeps the place", { tag: "@touch" }, async ({ page }) => {
  await open(page, "/search?q=cultivate");
  await page.locator("main a[href^='/cards/']").first().click();
  await expect(page.locator(".card-page")).toBeVisible();
  const printing = page.locator(".printings a").last();
  await printing.evaluate((link: HTMLAnchorElement) => (link.href += "&again"));
  await printing.click({ trial: true });
  const place = await scrolled(page);
  expect(place).toBeGreaterThan(200);
  await printing.click();
  await expect(page).toHaveURL(/again/);
  expect(await scrolled(page)).toBe(place);
});
