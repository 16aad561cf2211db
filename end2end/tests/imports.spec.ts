import type { Page, Route } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe";
import { befriend, button, member } from "./support/battles";
import { deckRow, deckRows, openSheet, showPictures, tab } from "./support/decks";
import { expect, open, test } from "./support/fixtures";
import { entries, openEntry } from "./support/lists";

async function drop(page: Page, name: string, buffer: Buffer): Promise<void> {
  const field = page.getByLabel("Choose a file, or drop it here");
  await expect(field).toBeEnabled();
  await field.setInputFiles({ name, mimeType: "text/plain", buffer });
}

async function importCollection(page: Page, csv: string, cards: string): Promise<void> {
  await open(page, "/collection/import");
  await drop(page, "cartes.csv", Buffer.from(csv, "latin1"));
  await button(page, `Import ${cards}`).click();
  await expect(page).toHaveURL("/collection");
}

test(
  "a member imports a collection and a deck, and borrows the card that it lacks",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
    await befriend(ada, marco);
    await importCollection(page, "Quantité;Nom\r\n4;Cultivate\r\n", "4 cards");
    await importCollection(marco.page, "Name\nSol Ring\n", "1 card");
    await marco.page.getByRole("link", { name: "Lending: closed" }).click();
    await button(marco.page, "My friends").click();
    await expect(button(marco.page, "My friends")).toHaveAttribute("aria-pressed", "true");

    await open(page, "/decks/import");
    await page.getByLabel("Decklist").fill("4 Cultivate\n1 Sol Ring");
    await button(page, "See the preview").click();
    await page.getByLabel("Name of the deck").fill("Ramp");
    await expectAccessible(page);
    await button(page, "Create the deck").click();
    await expect(deckRow(page, "Sol Ring").getByRole("img", { name: "Someone can lend it" })).toBeVisible();
    await tab(page, "To get").click();
    await expect(page.locator(".deck-panel").getByText("You have 4 of 5.")).toBeVisible();
    await button(page, `Ask ${marco.name} (has 1)`).click();
    await expect(page.getByRole("button", { name: `Asked of ${marco.name}` })).toBeVisible();
    await expectAccessible(page);

    await open(marco.page, "/loans");
    await button(marco.page, "Lend").click();
    await expect(marco.page.getByRole("list", { name: "You have lent" })).toContainText(`Lent to ${ada.name}`);
    await expectAccessible(marco.page);
    await page.reload();
    await expect(page.locator(".deck-panel").getByText("You have every card.")).toBeVisible();
    await button(marco.page, "Mark as returned").click();
    await expect(marco.page.getByRole("list", { name: "Past loans" })).toContainText("returned");
  },
);

test("an unmatched line is shown, kept, exported and corrected", { tag: "@phone" }, async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/collection/import");
  await drop(page, "cards.csv", Buffer.from("Count,Name\n2,Sol Ring\n3,Cultivaet\n"));
  await expect(page.getByText("Perhaps Cultivate?")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Import 2 cards").click();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("Cultivaet");
  await page.getByText("Not matched: 1 line").click();
  await button(page, "Correct").click();
  await expect(entries(page)).toHaveText([/^3 Cultivate/, /^2 Sol Ring/]);
});

test("a replacement shows what it removes, and is undone after a restart", async ({ page, server }) => {
  await member(page, "Ada");
  await importCollection(page, "Count,Name\n2,Sol Ring\n", "2 cards");
  await open(page, "/collection/import");
  await drop(page, "cards.csv", Buffer.from("Name\nCultivate\n"));
  await button(page, "Replace my collection").click();
  await page.getByText("Replacing removes 2 cards").click();
  await expect(page.getByText(/^2 Sol Ring/)).toBeVisible();
  await button(page, "Import 1 card").click();
  await expect(page.locator(".entry")).toHaveText([/Cultivate/]);

  await page.goto("about:blank");
  await server.restart();
  await open(page, "/collection");
  await button(page, "Undo the last import").click();
  await button(page.getByRole("dialog"), "Undo the last import").click();
  await expect(page.locator(".entry")).toHaveText([/Sol Ring/]);
});

test(
  "a deck shared by link is seen by a guest, and an edit is undone",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    await member(page, "Ada");
    await open(page, "/decks/import");
    await drop(page, "Rocks.txt", Buffer.from("1 Sol Ring\n2 Cultivate"));
    await button(page, "Create the deck").click();
    await button(await openSheet(page, "Sol Ring"), "Remove Sol Ring").click();
    await expect(deckRows(page)).toHaveCount(1);
    await button(page, "Undo: removing 1 × Sol Ring").click();
    await expect(page.getByText("Undone: removing 1 × Sol Ring.")).toBeVisible();
    await expect(deckRows(page)).toHaveCount(2);
    await button(page, "Share and export").click();
    await page.getByLabel("Who can see and copy it").selectOption("Anyone with the link");
    const link = page.getByLabel("Link to the deck");
    await expect(link).toHaveValue(/^http.*share=/);
    await expectAccessible(page);

    const guest = await newVisitor();
    await open(guest, await link.inputValue());
    await expect(guest.getByRole("heading", { name: "Rocks" })).toBeVisible();
    await showPictures(guest);
    await expect((await openSheet(guest, "Cultivate")).getByText(/^2 × /)).toBeVisible();
    await expectAccessible(guest);
  },
);

test("a slow preview never replaces that of a later list", async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/decks/import");
  const slow = new Promise<Route>((resolve) => void page.route("**/api/decks/import?*", resolve, { times: 1 }));
  await page.getByLabel("Decklist").fill("41 Cultivate");
  await button(page, "See the preview").click();
  const held = await slow;
  await page.getByLabel("Decklist").fill("52 Forest");
  await button(page, "See the preview").click();
  await expect(page.locator(".preview")).toContainText("52");
  const answered = page.waitForEvent("requestfinished", (request) => request === held.request());
  await held.continue();
  await answered;
  await button(page, "Create the deck").click();
  await expect(page.locator(".deck-facts")).toContainText("52 cards");
});

test("a removal is undone from its toast, or later from the page", { tag: "@phone" }, async ({ page }) => {
  await member(page, "Ada");
  await importCollection(page, "Count,Name,Set,Number,Binder\n2,Sol Ring,znc,120,Red\n1,Cultivate,,,\n", "3 cards");
  const ring = page.locator(".entry", { hasText: "Sol Ring" });
  await expect(ring).toContainText(/ZNC #120.*Red.*≈/s);
  await button(await openEntry(page, "Sol Ring"), "Remove Sol Ring").click();
  await expect(ring).toBeHidden();
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(ring).toHaveText(/^2 /);

  await button(await openEntry(page, "Sol Ring"), "Remove Sol Ring").click();
  await expect(ring).toBeHidden();
  await open(page, "/collection");
  await button(page, "Undo: removing 2 × Sol Ring").click();
  await expect(ring).toContainText("ZNC #120");
});

test("the last of many unmatched lines is reached and corrected", async ({ page }) => {
  await member(page, "Ada");
  const rows = Array.from({ length: 110 }, (_, number) => `Riddle ${number},1,x`);
  await open(page, "/collection/import");
  await drop(page, "cards.csv", Buffer.from(["Name,Count,Lent to", ...rows, "Cultivaet,3,"].join("\n")));
  await expect(page.getByText("Columns ignored: Lent to.")).toBeVisible();
  await button(page, "Import 0 cards").click();
  await page.getByText("Not matched: 111 lines").click();
  await button(page, "Next").click();
  await expect(page.getByText("1 × Riddle 50")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Find a line").fill("cultiv");
  await expect(page.locator(".unmatched-lines li")).toHaveCount(1);
  await button(page, "Correct").click();
  await expect(entries(page)).toHaveText([/^3 Cultivate/]);
  await expect(page.getByText("No line matches.")).toBeVisible();
});

test("a block is moved to the sideboard in the preview", async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/decks/import");
  await drop(page, "Ramp.txt", Buffer.from("36 Cultivate\n\n24 Forest"));
  await expect(page.locator(".figures")).toHaveText("Main60");
  await page.getByLabel("24 cards, from “Forest”").selectOption("Sideboard");
  await expect(page.locator(".figures")).toHaveText("Main36Sideboard24");
  await button(page, "Create the deck").click();
  await expect(page.getByRole("region", { name: "Sideboard" })).toContainText("Forest");
});

test("Enter adds no other card for a name that the deck's filter hides", async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/decks/import");
  await drop(page, "Ramp.txt", Buffer.from("Commander\n1 Krenko, Mob Boss"));
  await button(page, "Create the deck").click();
  await button(page, "Add cards").click();
  const field = page.getByRole("combobox", { name: "Card to add" });
  await field.fill("island");
  await expect(page.getByText("Island is outside your colours.")).toBeVisible();
  await expect(field).not.toHaveAttribute("aria-activedescendant");
  await field.press("Enter");
  await field.fill("mountain");
  await field.press("Enter");
  await expect(deckRows(page)).toHaveText([/Krenko/, /Mountain/]);
});

test("the preview proposes a kind for each binder, and takes the member's", { tag: "@phone" }, async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/collection/import");
  await drop(page, "cards.csv", Buffer.from("Binder,Name\nProxies,Sol Ring\nR&D,Cultivate\nTrade,Forest"));
  await expect(page.locator(".found-binders option:checked")).toHaveText(["Proxy", "Paper", "Paper"]);
  await page.getByLabel("Kind of the cards in R&D").selectOption("Not for lending");
  await expectAccessible(page);
  await button(page, "Import 3 cards").click();
  await expect(entries(page)).toHaveText([/Not for lending R&D/, /EN Trade/, /Proxy Proxies/]);
});
