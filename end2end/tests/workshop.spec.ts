import type { Locator, Page } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { expectAccessible } from "./support/axe";
import { button, member, post } from "./support/battles";
import { deckRow, deckRows, group, openSheet, sheet, showPictures, tab } from "./support/decks";
import { expect, hydrated, open, test } from "./support/fixtures";

const id = (number: number): string => `${String(number).padStart(8, "0")}-0000-4000-8000-000000000000`;
const SPELLS = Array.from({ length: 99 }, (_, place) => `Spell ${String(place + 1).padStart(2, "0")}`);
const TYPES = ["Creature — Elf", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Land"];
const CLUE = { id: id(999), component: "token", name: "Clue", type_line: "Token Artifact — Clue" };
const CARDS = [
  { name: "Elder Oak", type_line: "Legendary Creature — Treefolk", oracle_text: "Oaks stand tall.", edhrec_rank: 500 },
  { name: "Forest", type_line: "Basic Land — Forest", mana_cost: "", cmc: 0, colors: [], produced_mana: ["G"] },
  { name: "Big Wish", game_changer: true, all_parts: [CLUE], oracle_text: "Investigate twice.", cardmarket_id: 77 },
  { name: "Red Bolt", mana_cost: "{R}", cmc: 1, colors: ["R"], color_identity: ["R"], prices: { eur: "9.00" } },
  ...SPELLS.map((name, place) => ({ name, type_line: TYPES[place % 7], edhrec_rank: 100 - place })),
].map((own, place) => ({
  object: "card",
  id: id(1000 + place),
  oracle_id: id(place + 1),
  lang: "en",
  layout: "normal",
  mana_cost: "{2}{G}",
  cmc: 3,
  type_line: "Sorcery",
  oracle_text: `Rules of ${own.name}.`,
  colors: ["G"],
  color_identity: ["G"],
  legalities: { commander: "legal" },
  set: "tst",
  set_name: "Test Set",
  collector_number: String(place + 1),
  released_at: "2020-07-03",
  rarity: "common",
  games: ["paper"],
  prices: { eur: "1.00" },
  ...own,
}));
const FRENCH_WISH = { ...CARDS[2], id: id(2000), lang: "fr", printed_name: "Grand souhait", printed_text: "Enquête." };
const SMALL = "Commander\n1 Elder Oak\nDeck\n1 Big Wish #Draw\n1 Spell 01\n1 Spell 02\n37 Forest";

// Settings of its own give this file a server of its own, whose catalogue it may replace.
test.use({ settings: { TAVERNE_CARD_IMAGES: "off", RUST_LOG: "warn,taverne=warn" } });

test.beforeAll(async ({ server }) => {
  const file = test.info().outputPath("cards.json");
  writeFileSync(file, JSON.stringify([...CARDS, FRENCH_WISH]));
  await server.run("cards", "import", file);
  await server.restart();
});

async function importDeck(page: Page, list: string, name = "Grove"): Promise<string> {
  const reply = await page.request.post(`/api/decks/import?name=${name}`, { data: list });
  return `/decks/${((await reply.json()) as { id: number }).id}`;
}

async function openDeck(page: Page, list: string): Promise<void> {
  await member(page, "Ada");
  await open(page, await importDeck(page, list));
}

/** As a keyboard player does, so that a control which Tab cannot reach fails the test. */
async function tabTo(target: Locator, key = "Tab"): Promise<void> {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

const height = (page: Page): Promise<number> => page.evaluate(() => document.documentElement.scrollHeight);

test("a hundred different cards fit two screens, or six of a phone", { tag: "@phone" }, async ({ page, isMobile }) => {
  await openDeck(page, `Commander\n1 Elder Oak\nDeck\n${SPELLS.map((name) => `1 ${name}`).join("\n")}`);
  await expect(deckRows(page)).toHaveCount(100);
  expect(await height(page)).toBeLessThanOrEqual((isMobile ? 6 : 2) * 800);
  await expect(deckRows(page).nth(5)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".deck-head")).toContainText("Elder Oak");
  if (!isMobile) {
    await deckRow(page, "Spell 50").hover();
    await expect(page.locator(".deck-preview .card-face")).toContainText("Rules of Spell 50.");
  }
  await expectAccessible(page);
});

test("a deck is tuned by keyboard alone @mouse", async ({ page }) => {
  await openDeck(page, SMALL);
  const { keyboard } = page;
  await tabTo(deckRow(page, "Elder Oak"));
  await keyboard.press("ArrowDown");
  await expect(page.locator(".deck-preview .card-face")).toContainText("Rules of Spell 01.");
  await keyboard.press("Enter");
  await tabTo(button(sheet(page), "One more Spell 01"));
  await keyboard.press("Enter");
  await tabTo(sheet(page).getByLabel("New tag"));
  await keyboard.type("draw, Ramp\n");
  await expect(sheet(page).getByRole("button", { pressed: true })).toHaveText(["Draw", "Ramp"]);
  await expect(sheet(page).getByLabel("New tag")).toHaveValue("");
  await expectAccessible(page);
  await expect(sheet(page)).toContainText("Spell 01: 2 copies, of 1 at most.");
  await keyboard.press("Escape");
  await expect(deckRow(page, "Spell 01")).toBeFocused();
  for (const [key, quantity] of [
    ["+", 3],
    ["-", 2],
  ] as const) {
    await keyboard.press(key);
    await expect(deckRow(page, "Spell 01")).toHaveText(new RegExp(`^${quantity} Spell 01`));
  }

  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await tabTo(button(sheet(page), "Remove Spell 02"));
  await keyboard.press("Enter");
  await expect(deckRow(page, "Big Wish")).toBeFocused();

  await tabTo(button(page, "View options"), "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo(page.getByLabel("Group by"));
  await keyboard.press("End");
  await expect(deckRows(group(page, "Draw"))).toHaveText([/Big Wish/, /Spell 01/]);
  await tabTo(page.getByRole("searchbox", { name: "Narrow the deck" }), "Shift+Tab");
  await keyboard.type("o:investigate");
  await expect(deckRows(page)).toHaveText([/Big Wish/]);

  await tabTo(tab(page, "Tuning"), "Shift+Tab");
  await keyboard.press("Enter");
  await tabTo(page.getByLabel("Among"));
  await keyboard.type("#D");
  // Three of the forty, in ten cards: 120 hands of 9,880.
  await expect(group(page, "Odds").getByRole("status")).toContainText("1.2%");
  await tabTo(button(page, "Draw a hand"));
  await keyboard.press("Enter");
  await expect(page.locator(".deck-hand li")).toHaveCount(7);
  await expectAccessible(page);
});

test("a Commander deck is built from nothing and tuned by touch @touch", async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/decks");
  await page.getByRole("link", { name: "New deck" }).tap();
  await page.getByLabel("Name of the deck").fill("Grove");
  await page.getByLabel("Format").selectOption("Commander");
  await button(page, "Create the deck").tap();
  await button(page, "Choose a commander").tap();
  const options = page.getByRole("listbox", { name: "Cards found" }).getByRole("option");
  await expect(options).toHaveText([/Elder Oak.*Oaks stand tall/]);
  await options.tap();
  await expect(options.first()).toContainText("Spell 99");
  await expect(options).toHaveCount(30);
  await button(page, "Load more").tap();
  await options.nth(59).tap();
  await expect(options.nth(59)).toHaveText(/Spell 40.*1 in the deck/);
  await page.getByRole("dialog").getByLabel("Sort by").selectOption("Name");
  const wish = options.filter({ hasText: "Big Wish" });
  for (const label of [/1 in the deck/, /2 in the deck · Not allowed/]) {
    await wish.tap();
    await expect(wish).toContainText(label);
  }
  await button(page.getByRole("dialog"), "Undo: adding 1 × Big Wish").tap();
  await page.getByRole("combobox", { name: "Card to add" }).fill("33 forest");
  await expect(options).toHaveText([/^Forest/]);
  await options.tap();
  await expect(page.locator(".picker-foot")).toContainText("36 cards · 33 lands");
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Close").tap();

  await deckRow(page, "Forest").tap();
  await sheet(page).getByRole("spinbutton").fill("96");
  await button(sheet(page), "One more Forest").tap();
  await expect(page.locator(".deck-head")).toContainText("Legal in Commander");
  await button(sheet(page), "Close").tap();
  await deckRow(page, "Big Wish").tap();
  await expect(sheet(page)).toContainText("Investigate twice.");
  await page.goBack();
  await expect(sheet(page)).toBeHidden();

  await tab(page, "Tuning").tap();
  await expect(group(page, "Mana").locator(".figures")).toHaveText("Lands97Average mana value3.00");
  await expect(group(page, "Game Changers")).toContainText(/bracket 3 or above.*Big Wish.*not judged/);
  await expect(group(page, "Tokens").getByRole("link")).toHaveText([/^Clue/]);
  await button(page, "Draw a hand").tap();
  for (const status of ["In hand: 7.", "Choose 1 card to put under"]) {
    await button(page, "Mulligan").tap();
    await expect(group(page, "Sample hand").getByRole("status")).toContainText(status);
  }
  await page.locator(".deck-hand button").first().tap();
  await button(page, "Draw a card").tap();
  await expect(group(page, "Sample hand").getByRole("status")).toHaveText("In hand: 7. In the library: 92.");
  await page.locator(".deck-hand button").first().tap();
  await expect(sheet(page)).toBeVisible();
  await expectAccessible(page);
});

test("the text is previewed, kept when closed, applied and undone", { tag: "@phone" }, async ({ page }) => {
  await openDeck(page, SMALL);
  await button(page, "Edit as text").click();
  const list = page.getByLabel("Decklist");
  await expect(list).toHaveValue(/1 Big Wish \(TST\) 3 #Draw/);
  await button(page, "See the changes").click();
  await expect(page.getByText("Nothing changes.")).toBeVisible();
  await button(page, "Back to the text").click();
  await list.fill((await list.inputValue()).replace("1 Spell 01", "2 Spel 01\n1 Red Bolt\n//"));
  await page.keyboard.press("Escape");
  await deckRow(page, "Spell 02").press("Delete");
  await expect(page.getByText("Spell 02 is out of the deck.")).toBeVisible();
  await button(page, "Edit as text").click();
  await expect(page.getByText("You began this text before")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Undo: removing 1 × Spell 02").click();
  await expect(deckRow(page, "Spell 02")).toBeVisible();
  await button(page, "Edit as text").click();
  await expect(list).toHaveValue(/Red Bolt/);
  await button(page, "See the changes").click();
  await expect(group(page, "Added").getByRole("listitem")).toHaveText(["+1 Red Bolt"]);
  await expect(group(page, "Removed").getByRole("listitem")).toHaveText(["−1 Spell 01"]);
  await expect(page.getByText("2 × Spel 01")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Apply the changes").click();
  await expect(deckRow(page, "Red Bolt").getByRole("img", { name: "Not allowed" })).toBeVisible();
  await expect(page.locator(".unmatched-lines summary")).toHaveText("Not matched: 1 line");
  await button(page, "Undo: the new list").click();
  await expect(deckRow(page, "Spell 01")).toBeVisible();
  await expect(page.locator(".unmatched-lines")).toBeHidden();

  await button(page, "Edit as text").click();
  await expect(list).toHaveValue(/Spell 01/);
  const file = { name: "deck.txt", mimeType: "text/plain", buffer: Buffer.from("1 Elder Oak\r\n1 Big Wish\r\n") };
  await page.locator("input[type=file]").setInputFiles(file);
  await button(page, "Apply the changes").click();
  await expect(deckRows(page)).toHaveCount(2);
  await expect(deckRows(group(page, "Commander"))).toHaveText([/Elder Oak/]);
  await expect(button(await openSheet(page, "Big Wish"), "Draw")).toHaveAttribute("aria-pressed", "true");
});

test("the view is remembered, and so are notes that are left in a hurry", { tag: "@phone" }, async ({ page }) => {
  await member(page, "Ada");
  await importDeck(page, SMALL);
  await open(page, "/decks");
  const tile = page.getByRole("link", { name: /Grove/ });
  await expect(tile).toContainText(/Commander.*41 cards.*Elder Oak.*1 problem.*You have 0 of 41/);
  await tile.click();
  await showPictures(page);
  await expectAccessible(page);
  await tab(page, "Notes").click();
  await page.getByRole("textbox", { name: "Notes" }).fill("<b>More</b>\nlands");
  await page.goBack();
  await expect(page.getByText("The notes are saved.")).toBeVisible();
  await open(page, `${await tile.getAttribute("href")}`);
  await expect(page.locator(".deck-card .card-picture")).toHaveCount(5);
  await tab(page, "Notes").click();
  await expect(page).toHaveURL(/tab=notes/);
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole("textbox", { name: "Notes" })).toHaveValue("<b>More</b>\nlands");
});

test("what is lacking is copied, and two decks are compared", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const marco = await member(await newVisitor(), "Marco");
  const his = await importDeck(marco.page, "30 Forest\n1 Red Bolt", "Burn");
  await post(marco.page, "decks/share", { deck_id: Number(his.split("/")[2]), audience: "link" });
  const { share_token } = (await (
    await marco.page.request.get(`/api/decks/deck?deck_id=${his.split("/")[2]}`)
  ).json()) as { share_token: string };
  await member(page, "Ada");
  await page.request.post("/api/collection/import", { data: "Count,Name\n35,Forest\n1,Elder Oak\n1,Spell 02" });
  await importDeck(page, "37 Forest", "Lands");
  await open(page, await importDeck(page, SMALL));
  await expect(deckRow(page, "Spell 02").getByRole("img", { name: "You have it" })).toBeVisible();
  await button(page, "You have 37 of 41.").click();
  await page.evaluate(() => {
    addEventListener("copy", ({ target }) => (document.body.dataset.copied = (target as HTMLTextAreaElement).value));
  });
  await button(page, "Copy for Cardmarket").click();
  await expect(page.locator("body")).toHaveAttribute("data-copied", "1 Big Wish\n2 Forest\n1 Spell 01\n");
  await expectAccessible(page);

  await button(page, "Compare with another deck").click();
  await page.getByLabel("The other deck").selectOption("Lands");
  await expect(page.getByText("37 cards in common")).toBeVisible();
  await page.getByLabel("Or paste a deck’s link").fill(`${new URL(page.url()).origin}${his}?share=${share_token}`);
  await expect(group(page, "Only in “Burn”").getByRole("listitem")).toHaveText(["1 Red Bolt"]);
  await expectAccessible(page);
});

test("a result is read, added to a deck and to the collection", { tag: "@phone" }, async ({ page }) => {
  await member(page, "Ada");
  await importDeck(page, SMALL);
  await open(page, "/search?q=wish+t:land");
  await expect(page.getByText("It is “t:land” that leaves nothing.")).toBeVisible();
  await page.getByRole("link", { name: "Search without “t:land”: 1 result" }).click();
  await button(page, "List").click();
  await expect(page).toHaveURL("/search?q=wish&view=list");
  await expect(page.locator(".listed-card")).toContainText("Investigate twice.");
  for (const [quantity, action] of [
    ["3", "Add to the deck"],
    ["2", "Add to my collection"],
  ]) {
    await button(page, "Add Big Wish").click();
    await page.getByLabel("Quantity").fill(quantity);
    await expectAccessible(page);
    await button(page, action).click();
  }
  await expect(page.getByText("2 owned")).toBeVisible();
  await expectAccessible(page);

  await page.locator(".listed-card").click();
  await expect(page.locator(".card-decks").getByRole("link")).toHaveText([/Grove.×.4/]);
  await expect(page.getByRole("link", { name: "Rulings" })).toHaveAttribute("href", /card\/tst\/3#rulings$/);
  await expect(page.getByRole("link", { name: "Buy on Cardmarket" })).toHaveAttribute("href", /idProduct=77$/);
  await expect(page.getByRole("link", { name: /^Clue/ })).toBeVisible();
  await expect(page.getByText("Oracle text")).toHaveCount(0);
  await post(page, "settings/choose", { lang: "fr" });
  await page.reload();
  await expect(page.locator(".card-faces")).toHaveText([/Enquête\./, /Investigate twice\./]);
});
