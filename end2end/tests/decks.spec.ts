import type { Locator, Page, Route } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { expectAccessible } from "./support/axe";
import { deckRow, deckRows, group, openSheet, sheet } from "./support/decks";
import { expect, hydrated, open, PASSWORD, signUp, test, uniqueName } from "./support/fixtures";
import { openEntry } from "./support/lists";

const id = (number: number): string => `${String(number).padStart(8, "0")}-0000-4000-8000-000000000000`;
const CULTIVATE = `/cards/${id(1)}`;
const PRINTINGS = [
  { oracle_id: id(1), name: "Cultivate", set: "m21", set_name: "Core Set 2021", prices: { eur: "0.50" } },
  { oracle_id: id(1), name: "Cultivate", set: "m11", set_name: "Magic 2011", released_at: "2010-07-16" },
  { oracle_id: id(1), name: "Cultivate", set: "m11", released_at: "2010-07-16", lang: "fr", printed_name: "Culture" },
  { oracle_id: id(2), name: "Shock" },
  { oracle_id: id(3), name: "Aftershock" },
].map((own, place) => ({
  object: "card",
  id: id(100 + place),
  lang: "en",
  layout: "normal",
  mana_cost: "{2}{G}",
  cmc: 3,
  type_line: "Sorcery",
  colors: ["G"],
  color_identity: ["G"],
  set: "tst",
  set_name: "Test Set",
  set_type: "expansion",
  collector_number: "1",
  released_at: "2020-07-03",
  rarity: "common",
  games: ["paper"],
  prices: { eur: "1.00" },
  ...own,
}));

// Settings of its own give this file a server of its own, whose catalogue it may replace.
test.use({ settings: { TAVERNE_CARD_IMAGES: "off" } });

test.beforeAll(async ({ server }) => {
  const file = test.info().outputPath("cards.json");
  writeFileSync(file, JSON.stringify(PRINTINGS));
  await server.run("cards", "import", file);
  await server.restart();
});

/** Signs up, and opens a new deck that holds one copy of each of `printings`, by their place in the catalogue. */
async function openDeck(page: Page, printings: number[] = []): Promise<void> {
  await signUp(page, uniqueName("Ada"));
  const created = await page.request.post("/api/decks/create", { data: { name: "Ramp" } });
  const deck = ((await created.json()) as { id: number }).id;
  for (const place of printings) {
    const data = { key: `add-${place}`, deck_id: deck, printing_id: PRINTINGS[place].id };
    await expect(await page.request.post("/api/decks/add", { data })).toBeOK();
  }
  await open(page, `/decks/${deck}`);
}

async function openPicker(page: Page): Promise<Locator> {
  await page.getByRole("button", { name: "Add cards" }).click();
  const field = page.getByRole("combobox", { name: "Card to add" });
  await expect(field).toBeFocused();
  return field;
}

const picks = (page: Page): Locator => page.getByRole("listbox", { name: "Cards found" }).getByRole("option");
const quantity = (within: Page | Locator, card: string): Locator =>
  within.getByRole("spinbutton", { name: `Quantity of ${card}` });

test("a deck is created, renamed, given a format and deleted", { tag: "@phone" }, async ({ page }) => {
  await signUp(page, uniqueName("Ada"));
  await open(page, "/decks");
  await page.getByRole("link", { name: "New deck" }).click();
  await page.getByRole("textbox", { name: "Name of the deck" }).fill("Ramp");
  await page.getByRole("button", { name: "Create the deck" }).click();
  await expect(page.getByText("This deck is empty")).toBeVisible();

  const saved = page.waitForResponse("**/api/decks/describe");
  await page.getByRole("combobox", { name: "Format" }).selectOption({ label: "Modern" });
  await saved;
  await page.getByRole("button", { name: "Rename the deck" }).click();
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Name of the deck" }).fill("Ramp Tribal");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/^Ramp Tribal/);
  await page.getByRole("link", { name: "Decks", exact: true }).click();
  await page.getByRole("link", { name: /Ramp Tribal\s*Modern/ }).click();

  await page.getByRole("button", { name: "Delete the deck" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("No deck yet")).toBeVisible();
});

test("the slide-over adds cards without leaving the deck", { tag: "@phone" }, async ({ page, isMobile }) => {
  await openDeck(page);
  const address = page.url();
  const field = await openPicker(page);
  const picker = page.getByRole("dialog", { name: "Add cards" });
  expect(Math.round((await picker.boundingBox())?.width ?? 0) === page.viewportSize()?.width).toBe(isMobile);

  await field.pressSequentially("culture");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(picks(page)).toHaveText([/2 in the deck/]);
  await page.keyboard.type("shock");
  await expect(picks(page)).toHaveText([/^Shock/, /^Aftershock/]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await picker.getByRole("radio", { name: "Sideboard" }).check();
  await field.focus();
  await picks(page).first().click();
  await expect(picks(page)).toHaveText([/1 in the deck/, /1 in the deck/]);
  await expect(field).toBeFocused();

  await page.keyboard.press("Escape");
  await expect(deckRows(group(page, "Sorceries"))).toHaveText([/^1 Aftershock/, /^2 Cultivate/]);
  await expect(deckRows(group(page, "Sideboard"))).toHaveText([/^1 Shock/]);
  await expect(page.locator(".deck-facts")).toContainText(/3 cards\s*€3\.00/);
  await expect(page).toHaveURL(address);
});

test("an entry is changed in its sheet, and merges", { tag: "@phone" }, async ({ page }) => {
  await openDeck(page, [1, 0]);
  await openSheet(page, "Cultivate");
  await page.getByRole("button", { name: "One more Cultivate" }).click({ clickCount: 3 });
  await expect(quantity(page, "Cultivate")).toHaveValue("4");
  await page.getByRole("button", { name: "Printing of Cultivate: M11" }).click();
  await expect(page.getByRole("button", { name: /Core Set 2021/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: /Core Set 2021/ }).click();
  await expect(deckRows(page)).toHaveCount(1);
  await expect(quantity(page, "Cultivate")).toHaveValue("5");
  await page.getByRole("combobox", { name: "Zone of Cultivate" }).selectOption({ label: "Maybe" });
  await quantity(page, "Cultivate").fill("12");
  await page.keyboard.press("Enter");
  await expect(group(page, "Maybe").getByRole("heading", { level: 2 })).toContainText("12");
  await page.getByRole("button", { name: "Remove Cultivate" }).click();
  await expect(page.getByText("This deck is empty")).toBeVisible();
});

test("the focus follows a row moved by keyboard @mouse", async ({ page }) => {
  await openDeck(page, [0]);
  await (await openSheet(page, "Cultivate")).getByRole("combobox", { name: "Zone of Cultivate" }).focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(deckRows(group(page, "Maybe"))).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(deckRow(page, "Cultivate")).toBeFocused();
});

test("two tabs on one deck keep each other's edits", async ({ page, context }) => {
  await openDeck(page, [0]);
  const other = await context.newPage();
  await open(other, page.url());
  for (const tab of [page, other]) await openSheet(tab, "Cultivate");
  await other.getByRole("button", { name: "One more Cultivate" }).click();
  await expect(other.locator(".deck-facts")).toContainText("2 cards");
  await page.getByRole("button", { name: "One more Cultivate" }).click();
  await expect(quantity(page, "Cultivate")).toHaveValue("3");
});

test("the collection is filled, changed and narrowed", { tag: "@phone" }, async ({ page }) => {
  await signUp(page, uniqueName("Ada"));
  await open(page, "/collection");
  await expect(page.getByText("Your collection is empty")).toBeVisible();
  const field = await openPicker(page);
  for (const typed of ["aftershock", "cultivate"]) {
    await field.fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("option", { name: new RegExp(`${typed}.*1 owned`, "i") })).toBeVisible();
  }
  await page.keyboard.press("Escape");

  await openEntry(page, "Cultivate");
  await page.getByRole("button", { name: "One more Cultivate" }).click();
  await expect(page.getByText("3 cards ·")).toBeVisible();
  await sheet(page).getByRole("combobox", { name: "Condition" }).selectOption({ index: 1 });
  await sheet(page).getByRole("combobox", { name: "Language" }).selectOption({ label: "German" });
  await sheet(page).getByRole("combobox", { name: "Finish" }).selectOption({ label: "Foil" });
  await page.getByRole("button", { name: "Save" }).click();
  await expect(sheet(page)).toBeHidden();
  await page.getByRole("searchbox", { name: "Find a card in my collection" }).pressSequentially("culture");
  await expect(page).toHaveURL("/collection?q=culture");
  await expect(page.locator(".entry")).toHaveCount(1);
  // What the form sends before the wasm has loaded.
  await open(page, "/collection?q=culture&sort=name&kind=");
  await expect(page.locator(".entry")).toHaveText(/^2 Cultivate.*LP · DE · Foil/);
  const chosen = (await openEntry(page, "Cultivate")).locator("option:checked");
  await expect(chosen).toHaveText(["In no binder", "Paper", /^LP/, "German", "Foil"]);
  await page.getByRole("button", { name: "Remove Cultivate" }).click();
  await expect(page.getByText("No card of yours matches “culture”")).toBeVisible();
});

test(
  "a guest signs in from a card's page, and adds the shown printing to a first deck",
  { tag: "@phone" },
  async ({ page, context }) => {
    const name = uniqueName("Ada");
    await signUp(page, name);
    await context.clearCookies();
    await open(page, `${CULTIVATE}?printing=${PRINTINGS[1].id}`);
    await page.getByRole("link", { name: /^Sign in to add it/ }).click();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Add to a deck" })).toBeVisible();
    await hydrated(page);

    await page.getByRole("button", { name: "Add to a deck" }).click();
    await page.getByRole("textbox", { name: "Name of the deck" }).fill("Ramp");
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(page.getByText("Cultivate is in “Ramp”.")).toBeVisible();
    await open(page, "/decks");
    await page.getByRole("link", { name: /Ramp/ }).click();
    await openSheet(page, "Cultivate");
    await expect(sheet(page).getByRole("button", { name: "Printing of Cultivate: M11 #1" })).toBeVisible();
  },
);

test.describe("when a reply is lost", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a quantity shows before its write is answered, and goes back when that fails", async ({ page }) => {
    await openDeck(page, [0]);
    await openSheet(page, "Cultivate");
    const held = new Promise<Route>((resolve) => void page.route("**/api/decks/change", resolve));
    await page.route("**/api/decks/deck?*", (route) => route.abort());
    await page.getByRole("button", { name: "One more Cultivate" }).click();
    await expect(deckRow(page, "Cultivate")).toHaveText(/^2 /);
    await (await held).abort();
    await expect(page.getByText("The server cannot be reached")).toBeVisible();
    await expect(deckRow(page, "Cultivate")).toHaveText(/^1 /);
    await expect(quantity(page, "Cultivate")).toHaveValue("1");
  });

  test("trying again adds the card once", async ({ page }) => {
    await signUp(page, uniqueName("Ada"));
    await open(page, CULTIVATE);
    await page.route(
      "**/api/collection/add",
      async (route) => {
        await route.fetch();
        await route.abort();
      },
      { times: 1 },
    );
    const add = page.getByRole("button", { name: "Add to my collection" });
    await add.click();
    await expect(page.getByText("The server cannot be reached")).toBeVisible();
    await add.click();
    await expect(page.getByText("Cultivate is in your collection.")).toBeVisible();
    expect(await (await page.request.get("/api/collection/list")).json()).toMatchObject({ quantity: 1 });
    await add.click();
    await expect(page.getByText("2 owned")).toBeVisible();
  });
});

test("a guest is invited to sign in", { tag: "@phone" }, async ({ page }) => {
  await open(page, "/search");
  for (const name of ["Decks", "Collection"]) {
    await page.getByRole("link", { name, exact: true }).click();
    const link = page.getByRole("main").getByRole("link", { name: "Sign in" });
    await expect(link).toHaveAttribute("href", `/sign-in?next=%2F${name.toLowerCase()}`);
  }
});

test("a member's pages are accessible and fit 320 px", { tag: "@phone" }, async ({ page, isMobile }) => {
  await page.emulateMedia({ colorScheme: isMobile ? "light" : "dark", reducedMotion: "reduce" });
  await openDeck(page, [0, 2, 3]);
  await page.request.post("/api/collection/add", { data: { key: "own", printing_id: PRINTINGS[0].id } });
  await (await openPicker(page)).fill("shock");
  await expect(picks(page)).toHaveCount(2);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of [
    page.url(),
    ...["tuning", "shopping", "notes"].map((tab) => `${page.url()}?tab=${tab}`),
    "/decks",
    "/search?view=list",
    "/collection",
    CULTIVATE,
  ]) {
    await open(page, path);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  }
});
