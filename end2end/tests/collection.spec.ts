import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./support/axe";
import { button, member } from "./support/battles";
import { expect, open, test } from "./support/fixtures";
import { entries, importList, openEntry } from "./support/lists";

const STARTER = readFileSync(join(import.meta.dirname, "../../src/cards/rules/starter.tsv"), "utf8").split("\n");
const FILE = "Binder,Name,Qty,Price paid\nRed,Shock,4,0.10\nRed,Mountain,9,\nGreen,Cultivate,2,\n,Sol Ring,1,";
const binderRows = (page: Page) => page.getByRole("list", { name: "Binders" }).getByRole("listitem");

async function openCollection(page: Page, path = "/collection"): Promise<void> {
  await member(page, "Ada");
  await page.request.post("/api/collection/import", { data: FILE });
  await open(page, path);
}

test("the first screen shows cards, and a selection spans pages", { tag: "@phone" }, async ({ page }) => {
  await member(page, "Ada");
  const names = STARTER.slice(10, 70).map((line) => line.split("\t")[0]);
  await open(page, await importList(page, "collection", names));
  await expect(entries(page).nth(6)).toBeInViewport({ ratio: 1 });
  await entries(page).first().getByRole("checkbox").check();
  await page.getByRole("link", { name: "Next" }).click();
  await expect(entries(page)).toHaveCount(10);
  await entries(page).first().getByRole("checkbox").check();
  const bar = page.getByRole("group", { name: "Selection" });
  await expect(bar).toContainText("4 cards");
  await expectAccessible(page);

  await page.getByLabel("Select all that is found").check();
  await entries(page).first().getByRole("checkbox").uncheck();
  await expect(bar).toContainText("118 cards");
  await button(bar, "Remove").click();
  await expect(entries(page)).toHaveCount(1);
  await button(page.locator(".toast"), "Undo").click();
  await expect(page.getByText("120 cards ·")).toBeVisible();

  await entries(page).first().getByRole("checkbox").check();
  await page.getByRole("searchbox", { name: "Find a card in my collection" }).fill("t:land");
  await expect(bar).toBeHidden();
});

test.describe("with a refusal on the way", () => {
  test.use({ expectedErrors: /status of 400/ });

  test("all that a search finds moves to a new binder", { tag: "@phone" }, async ({ page }) => {
    await openCollection(page, "/collection?q=binder:red");
    await page.getByLabel("Select all that is found").check();
    await button(page, "Move or change").click();
    const dialog = page.getByRole("dialog", { name: "Move or change" });
    await dialog.getByRole("combobox", { name: "Binder" }).selectOption("New binder…");
    await dialog.getByLabel("Name of the binder").fill("Burn box");
    await dialog.getByLabel("Price paid").fill("a gift");
    await expectAccessible(page);
    await button(dialog, "Apply").click();
    await expect(page.getByText("“a gift” is not a price")).toBeVisible();
    await dialog.getByLabel("Price paid").clear();
    await button(dialog, "Apply").click();
    await expect(page.getByText("13 cards changed.")).toBeVisible();
    await page.getByRole("searchbox", { name: "Find a card in my collection" }).fill("binder:burn");
    await expect(entries(page)).toHaveText([/Mountain.*Burn box/, /Shock.*Burn box · paid 0\.10/]);
  });
});

test("some of an entry's copies go to another binder, with a note", { tag: "@phone" }, async ({ page }) => {
  await openCollection(page);
  const sheet = await openEntry(page, "Shock");
  await sheet.getByRole("combobox", { name: "Binder" }).selectOption("Green");
  await sheet.getByLabel("Note").fill("Signed");
  await sheet.getByLabel("Copies to change").fill("1");
  await expectAccessible(page);
  await button(sheet, "Save").click();
  await expect(entries(page, "Shock")).toHaveText([/^3 .*Red/, /^1 .*Green.*Signed/]);

  await (await openEntry(page, "Shock")).getByRole("link", { name: "Open the card’s page" }).click();
  const places = page.getByRole("region", { name: "Where yours are" }).getByRole("listitem");
  await expect(places).toHaveText([/^1Green/, /^3Red/]);
  await places.getByRole("link", { name: "Green" }).click();
  await expect(entries(page)).toHaveText([/Shock.*Signed/]);
});

test("a stack is added to the binder in sight, by set and number or by name", async ({ page }) => {
  await openCollection(page, "/collection?binder=Green");
  type Found = { cards: { printing: { set: string; number: string } }[] };
  const { printing } = ((await (await page.request.get("/api/cards/search?q=!forest")).json()) as Found).cards[0];
  await button(page, "Add cards").click();
  const picker = page.getByRole("dialog", { name: "Add to my collection" });
  await picker.getByText("Condition, language, price…").click();
  await picker.getByRole("combobox", { name: "Language" }).selectOption("French");
  await picker.getByRole("combobox", { name: "Card to add" }).focus();
  for (const typed of [`12 ${printing.set} ${printing.number}`, "zzz 9999", "llanowar"]) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
  }
  await expect(entries(page)).toHaveText([/^2 Cultivate/, /^12 Forest.*FR Green/, /^1 Llanowar Elves.*FR Green/]);
  await expect(page.getByText("Nothing was added for “zzz 9999”.")).toBeVisible();
});

test("a binder is valued, merged, marked and emptied", { tag: "@phone" }, async ({ page }) => {
  await openCollection(page, "/collection/binders");
  await expect(binderRows(page)).toHaveText([/16 cards/, /^In no binder/, /^Green/, /^Red13 cards.*Paid €0\.40 for 4/]);
  await button(page, "Edit Green").click();
  await page.getByLabel("Name of the binder").fill("red");
  await expectAccessible(page);
  await button(page, "Merge into “Red”").click();
  await expect(binderRows(page).last()).toHaveText(/^Red15 cards/);
  await button(page, "Edit Red").click();
  await page.getByRole("combobox", { name: "Its cards are" }).selectOption("Not for lending");
  await expect(binderRows(page).last()).toContainText("15 cards · Not for lending");
  await button(page, "Edit Red").click();
  await button(page, "Empty it").click();
  await expect(binderRows(page)).toHaveText([/16 cards/, /^In no binder16 cards/]);
  await button(page.locator(".toast"), "Undo").click();
  await binderRows(page).getByRole("link", { name: "Red" }).click();
  await expect(entries(page)).toHaveCount(3);
  await page.getByRole("link", { name: "Take off the filter Red" }).click();
  await expect(entries(page)).toHaveCount(4);
});

test("the collection's pages are accessible and fit 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openCollection(page);
  for (const path of ["?view=pictures", "/binders", "/sets", "/wishes"]) {
    await open(page, `/collection${path}`);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(320);
  }
});
