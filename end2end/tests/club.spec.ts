import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { type Player, button, member, post } from "./support/battles";
import { deckRow, group, openSheet, tab } from "./support/decks";
import { expect, open, test } from "./support/fixtures";
import { entries, importList } from "./support/lists";

const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true });

async function lender(page: Page, name: string, rows: string): Promise<Player> {
  const player = await member(page, name);
  await page.request.post("/api/collection/import", { data: `Qty,Name,Binder,Kind\n${rows}` });
  await open(page, "/loans");
  await expect(page.getByText("Anyone can create an account")).toBeVisible();
  await button(page, "The whole club").click();
  await expect(button(page, "The whole club")).toHaveAttribute("aria-pressed", "true");
  return player;
}

/** Later tests share this server, and must not find these cards on offer. */
const close = ({ page }: Player) => post(page, "collection/open", { is_open: false });

test(
  "a deck's missing cards are borrowed from two lenders, and returned",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    const marco = await lender(await newVisitor(), "Marco", "2,Shock,Red,\n2,Cultivate,Attic,");
    const noor = await lender(await newVisitor(), "Noor", "2,Sol Ring,,\n2,Counterspell,,\n1,Shock,,");
    const ada = await member(page, "Ada");
    await importList(page, "collection", ["Forest"]);
    await open(page, await importList(page, "decks", ["Shock", "Cultivate", "Sol Ring", "Counterspell", "Forest"]));
    await tab(page, "To get").click();
    await button(page, "Ask to borrow 8 cards").click();
    await expect(page.getByRole("link", { name: "Awaiting an answer: 8 cards" })).toBeVisible();
    await expectAccessible(page);

    await open(marco.page, "/loans");
    await expect(list(marco.page, "Asked of you")).toContainText(/Cultivate\s*Attic.*Shock\s*Red/s);
    await expectAccessible(marco.page);
    await marco.page.getByLabel("Return by").fill("2020-03-01");
    await button(marco.page, "Lend all").click();
    await expect(list(marco.page, "You have lent")).toContainText(`4 cardsLent to ${ada.name}`);
    await open(noor.page, "/loans");
    await button(noor.page, "Lend").first().click();
    await expect(list(noor.page, "You have lent")).toContainText("2 × ");
    await button(list(noor.page, "Asked of you"), "Lend").click();
    await expect(list(noor.page, "You have lent")).toContainText("4 cards");

    await page.reload();
    await expect(page.locator(".deck-panel").getByText("You have every card.")).toBeVisible();
    await tab(page, "Pull list").click();
    await expect(group(page, "Borrowed").getByRole("listitem")).toHaveCount(4);
    await group(page, "In no binder").getByRole("checkbox").check();
    await expectAccessible(page);
    const deck = page.url();
    for (const { page } of [ada, marco]) {
      await open(page, "/dashboard");
      await expect(page.getByText("Late: due on 1 March 2020")).toBeVisible();
    }

    for (const each of [marco, noor]) {
      await open(each.page, "/loans");
      await button(each.page, "All are back").click();
      await expect(list(each.page, "Past loans")).toContainText(`4 cardsLent to ${ada.name}, returned`);
    }
    await open(page, deck);
    await expect(group(page, "Missing").getByRole("listitem")).toHaveCount(4);
    await Promise.all([marco, noor].map(close));
  },
);

test("a built deck's cards are shown in it from another deck", { tag: "@phone" }, async ({ page }) => {
  await member(page, "Ada");
  await importList(page, "collection", ["Blood Moon"]);
  const [first, second] = [
    await importList(page, "decks", ["Blood Moon"]),
    await importList(page, "decks", ["Blood Moon"]),
  ];
  await post(page, "decks/describe", { deck_id: Number(first.split("/")[2]), name: "Atraxa" });
  await open(page, first);
  await page.getByLabel("Built").check();
  await expect(button(page, "Undo: marking it as built")).toBeAttached();

  await open(page, second);
  await expect(deckRow(page, "Blood Moon").getByRole("img", { name: "In your Atraxa deck" })).toBeVisible();
  await expect((await openSheet(page, "Blood Moon")).getByRole("link", { name: "In your Atraxa deck" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByLabel("Built").check();
  await expect(button(page, "Built, but you are short of 2 cards")).toBeVisible();
  await open(page, "/decks");
  await page.getByText("Your built decks need more copies than you have, for 1 card").click();
  await expect(page.locator(".to-check")).toContainText("You have 2");
  await expectAccessible(page);
});

test(
  "a member is found, seen and befriended, and wishes meet spare cards",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    const zoe = await lender(await newVisitor(), "Zoé", "3,Wurmcoil Engine,,");
    await open(zoe.page, await importList(zoe.page, "decks", ["Forest"]));
    await button(zoe.page, "Share and export").click();
    await zoe.page.getByLabel("Who can see and copy it").selectOption("The whole club");
    await expect(zoe.page.getByText("Anyone can create an account")).toBeVisible();
    await expect(button(zoe.page, "Undo: the change of who sees it")).toBeAttached();
    await open(zoe.page, `/members/${zoe.id}`);
    const shown = button(zoe.page.getByRole("group", { name: "Who sees my battle record" }), "The whole club");
    await shown.click();
    await expect(shown).toHaveAttribute("aria-pressed", "true");
    await expectAccessible(zoe.page);

    const ada = await member(page, "Ada");
    await page.request.post("/api/collection/import", { data: "Name,Kind\nWurmcoil Engine,wishlist" });
    await open(page, "/members");
    await page.getByLabel("Find a member").fill(zoe.name.replace("Zoé", "ZOE"));
    await expect(list(page, "Members").getByRole("listitem")).toHaveCount(1);
    await button(page, "Add as friend").click();
    await expect(page.getByText("Request sent")).toBeVisible();
    await page.getByRole("link", { name: zoe.name }).click();
    await expect(list(page, "Decks")).toContainText("Imported deck");
    await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText(["Decks", "Battle record"]);

    await open(page, "/collection");
    await expect(entries(page)).toContainText([`${zoe.name} can lend it`]);
    await page.getByRole("link", { name: "Wishes" }).click();
    await expect(button(page, `Ask ${zoe.name} (has 3)`)).toBeVisible();
    const wishes = button(page.getByRole("group", { name: "Who sees" }), "The whole club");
    await wishes.click();
    await expect(wishes).toHaveAttribute("aria-pressed", "true");
    await open(zoe.page, "/collection/wishes");
    await expect(list(zoe.page, "Your spare cards that others wish for")).toContainText(`${ada.name} (1)`);
    await close(zoe);
  },
);
