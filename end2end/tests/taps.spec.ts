import type { Page } from "@playwright/test";
import * as battles from "./support/battles";
import { deckRows, openSheet } from "./support/decks";
import { expect, open, test } from "./support/fixtures";
import { importList, openEntry } from "./support/lists";
import * as mines from "./support/mines";
import { doubleTap, doubleTapUntil, expectCoversNoControl, tapAt, tapJustAfter } from "./support/taps";

const { befriend, button, enter, heading, lobby, member, post, running } = battles;
const CARDS = ["Cultivate", "Forest", "Mountain", "Shock", "Sol Ring", "Swamp", "Island"];
const rows = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");

for (const kind of ["collection", "decks"]) {
  test(`in ${kind}, a double tap acts on one row, but a stepper takes both`, { tag: "@phone" }, async ({ page }) => {
    await member(page, "Ada");
    await open(
      page,
      await importList(page, kind, ["Forest", "Island", "Mountain", "Swamp", "Zzz 1", "Zzz 2", "Zzz 3"]),
    );
    const entries = kind === "decks" ? deckRows(page) : page.locator(".entry");
    const lines = page.locator(".unmatched-lines li");
    const controls = kind === "decks" ? await openSheet(page, "Forest") : await openEntry(page, "Forest");
    const quantity = controls.getByRole("spinbutton", { name: "Quantity" });
    const more = controls.getByRole("button", { name: "One more" });
    expect(await doubleTap(more, () => expect(quantity).toHaveValue("3"))).toHaveLength(2);
    const bin = controls.getByRole("button", { name: "Remove" });
    expect(await doubleTap(bin, () => expect(entries).toHaveCount(3))).toHaveLength(1);

    await page.locator(".unmatched-lines summary").click();
    const discard = lines.first().getByRole("button", { name: "Discard" });
    expect(await doubleTap(discard, () => expect(lines).toHaveCount(2))).toHaveLength(1);
    for (const line of await lines.all()) await line.getByRole("textbox").fill("Shock");
    expect(await doubleTap(button(lines.first(), "Correct"), () => expect(lines).toHaveCount(1))).toHaveLength(1);
  });
}

test("a double tap settles one loan, and a return is undone", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  await befriend(ada, marco);
  for (const { page } of [ada, marco]) {
    await importList(page, "collection", CARDS);
    await post(page, "collection/open", { is_open: true });
  }
  type Owned = { entries: { card: { oracle_id: string } }[] };
  const [first, ...others] = ((await (await page.request.get("/api/collection/list")).json()) as Owned).entries;
  for (const { card } of others) {
    await post(marco.page, "loans/ask", { user_id: ada.id, oracle_id: card.oracle_id });
    await post(page, "loans/ask", { user_id: marco.id, oracle_id: card.oracle_id });
  }
  await open(page, `/cards/${first.card.oracle_id}`);
  await expect(page.getByRole("img", { name: "Requests to answer: 1" })).toBeVisible();
  const offer = page.locator(".offer");
  expect(await doubleTap(offer, () => expect(offer).toContainText("Withdraw"))).toEqual(["/api/loans/ask"]);

  await open(page, "/loans");
  const cards = (list: string) => rows(page, list).locator(".loan-cards li");
  for (const [list, action, left] of [
    ["Asked of you", "Lend", 5],
    ["Asked of you", "Lend", 4],
    ["Asked of you", "Lend", 3],
    ["Asked of you", "Decline", 2],
    ["You have asked for", "Withdraw", 6],
    ["You have lent", "Mark as returned", 2],
  ] as const) {
    if (list !== "Asked of you") await rows(page, list).getByText("Card by card").click();
    const changed = () => expect(cards(list)).toHaveCount(left);
    expect(await doubleTap(button(cards(list).first(), action), changed), action).toHaveLength(1);
  }
  const undone = () => expect(cards("You have lent")).toHaveCount(3);
  expect(await doubleTap(button(page.locator(".toast"), "Undo"), undone)).toEqual(["/api/loans/undo-return"]);
  const answered = () => expect(page.getByRole("img", { name: "Requests to answer" })).toHaveCount(0);
  expect(await doubleTap(button(page, "Lend all"), answered)).toHaveLength(1);
  const returned = () => expect(rows(page, "You have lent")).toHaveCount(0);
  expect(await doubleTap(button(page, "All are back"), returned)).toHaveLength(1);
  const reopened = () => expect(cards("You have lent")).toHaveCount(5);
  expect(await doubleTap(button(page, "Not returned").first(), reopened)).toHaveLength(1);
});

test("a double tap answers one person, and so does Enter twice", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, elsewhere] = [await member(page, "Ada"), await newVisitor()];
  for (let count = 0; count < 4; count++) {
    await post(page, "friends/request", { name: (await member(elsewhere, "Noor")).name });
    await member(elsewhere, "Marco");
    await post(elsewhere, "friends/request", { name: ada.name });
  }
  await open(page, "/friends");
  await expect(page.getByRole("img", { name: "Requests to answer: 4" }).first()).toBeVisible();
  for (const [list, action, left] of [
    ["Friend requests", "Accept", 3],
    ["Friend requests", "Decline", 2],
    ["Waiting for their answer", "Withdraw", 3],
  ] as const) {
    const changed = () => expect(rows(page, list)).toHaveCount(left);
    expect(await doubleTap(button(rows(page, list).first(), action), changed), action).toHaveLength(1);
  }
  await button(page, "Accept").first().press("Enter");
  await expect(rows(page, "Friend requests")).toHaveCount(1);
  await expect(button(page, "Accept")).not.toBeFocused();

  const dialog = page.getByRole("dialog");
  await doubleTap(button(page, "Remove").first(), () => expect(dialog).toBeVisible());
  await expect(dialog).toBeVisible();
  expect(
    await doubleTap(button(dialog, "Remove"), () => expect(rows(page, "Your friends")).toHaveCount(1)),
  ).toHaveLength(1);
  await expect(dialog).toBeHidden();
});

test("a double tap ignores one invitation", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const ada = await member(page, "Ada");
  for (const name of ["Marco", "Noor"]) {
    const host = await member(await newVisitor(), name);
    await befriend(host, ada);
    await post(host.page, "battle/battle-invite-friend", { ...(await lobby([host])), user_id: ada.id });
  }
  await open(page, "/dashboard");
  const ignore = button(page, "Ignore");
  expect(await doubleTap(ignore.first(), () => expect(ignore).toHaveCount(1))).toHaveLength(1);
});

test("a double tap invites or removes one player", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, elsewhere] = [await member(page, "Ada"), await newVisitor()];
  const battle = await lobby([ada], { max_players: 4 });
  for (const name of ["Abel", "Lise"]) await befriend(await member(elsewhere, name), ada);
  for (const name of ["Marco", "Noor"]) await post((await member(elsewhere, name)).page, "battle/battle-join", battle);
  await enter(battle, page);
  const [invite, remove] = [/^Invite /, /^Remove /].map((name) => page.getByRole("button", { name }));
  expect(await doubleTap(invite.first(), () => expect(invite).toHaveCount(1))).toHaveLength(1);
  await remove.first().click();
  const removed = () => expect(remove).toHaveCount(1);
  expect(await doubleTap(button(page.getByRole("dialog"), "Remove"), removed)).toHaveLength(1);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a double tap on the widget stops one chrono", { tag: "@phone" }, async ({ page, newVisitor }) => {
  await running([await member(page, "Ada"), await member(await newVisitor(), "Marco")]);
  await post(page, "battle/solo-start", {});
  await open(page, "/search");
  const [ofBattle, ofSolo] = ["Your battle", "Solo chrono"].map((title) => page.locator(`[title="${title}"] + button`));
  expect(await doubleTapUntil(ofBattle, ofSolo)).toEqual(["/api/battle/chrono-stop"]);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a double tap goes no further than one step of a battle", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  const battle = await lobby([ada, marco]);
  await enter(battle, page);
  for (const [action, next] of [
    ["Start the battle", "Start my chrono"],
    ["Start my chrono", "I’m done"],
  ]) {
    expect(await doubleTapUntil(button(page, action), button(page, next))).toHaveLength(1);
  }
  for (const action of ["start", "stop"]) await post(marco.page, `battle/chrono-${action}`, battle);
  await button(page, "Keep going").click();
  const rematch = button(page, "Offer a rematch");
  await expect(button(page, "I’m done")).toHaveAttribute("aria-disabled", "false");
  expect(await doubleTapUntil(button(page, "I’m done"), rematch)).toHaveLength(1);
  await expect(rematch).toBeVisible();
});

test("a late tap in a race does not offer a rematch", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(await newVisitor(), "Ada"), await member(page, "Marco")];
  const battle = await lobby([ada, marco], { mode: "mines_race" });
  await enter(battle, page);
  await post(ada.page, "battle/battle-start", battle);
  await expect(page.getByRole("grid")).toBeVisible();
  const rematch = button(page, "Offer a rematch");
  const writes = await tapJustAfter(page, async () => {
    await post(ada.page, "battle/battle-end", battle);
    await expect(rematch).toBeVisible();
    return mines.centre(rematch);
  });
  expect(writes).toEqual([]);
});

test("a double tap in the game's dialogs does not fall through", { tag: "@phone" }, async ({ page }) => {
  await mines.openKnownGame(page);
  await mines.dig(page, mines.OPENING);
  const paused = mines.dialog(page, "Paused");
  await doubleTap(button(page, "Pause"), () => expect(paused).toBeVisible());
  await doubleTap(button(paused, "Resume"), () => expect(paused).toBeHidden());
  const steps = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.includes(".saved."))?.[1] as string,
  );
  expect((JSON.parse(steps) as { steps: unknown[] }).steps).toHaveLength(1);
  await button(page, "Pause").click();
  const ad = mines.dialog(page, "Advertisement");
  await doubleTap(paused.getByRole("link", { name: "Give up" }), () => expect(ad).toBeVisible());
  await doubleTap(button(ad, "Continue"), () => expect(ad).toBeHidden());
  await expect(page).toHaveURL(/minesweeper$/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a mouse that slips opens the cell under its release", async ({ page }) => {
  await mines.openKnownGame(page);
  await mines.dig(page, mines.OPENING);
  await mines.cell(page, 7, 2).hover();
  await page.mouse.down();
  await mines.cell(page, 8, 2).hover();
  await page.mouse.up();
  await expect(mines.cell(page, 8, 2)).toHaveAttribute("data-cell", /\d/);
  await expect(mines.cell(page, 7, 2)).toHaveAttribute("data-cell", "hidden");
});

test.describe("on a short phone, in French", { tag: "@touch" }, () => {
  test.use({ viewport: { width: 390, height: 720 }, locale: "fr-FR" });

  test("a rival's finish covers no control", async ({ page, newVisitor }) => {
    const players = [await member(page, "Ada")];
    for (const name of ["Marco", "Noor"]) players.push(await member(await newVisitor(), name));
    const battle = await running(players, { max_players: 3 });
    await enter(battle, page);
    await post(players[1].page, "battle/chrono-stop", battle);
    await button(page.getByRole("dialog", { name: "Un adversaire a terminé" }), "Continuer").click();
    await expectCoversNoControl(page.locator(".battle-popup .notice"));
    await expectCoversNoControl(page.locator(".toast"));
    await button(page.getByRole("main"), "J’ai terminé").tap();
    await expect(heading(page, "Ton chrono").locator("..")).toContainText("Terminé");
  });
});

test.describe("on a narrow phone, in French", { tag: "@touch" }, () => {
  test.use({ viewport: { width: 320, height: 720 }, locale: "fr-FR" });

  test("two chronos fit, and cover nothing of the game", async ({ page, newVisitor }) => {
    await running([await member(page, "Ada"), await member(await newVisitor(), "Marco")]);
    await post(page, "battle/solo-start", {});
    await open(page, "/minesweeper");
    await button(page, "Refuser").click();
    const widget = page.locator(".chrono-widget");
    for (const path of ["/search", "/minesweeper", "/minesweeper/play?level=easy"]) {
      await open(page, path);
      await expect(widget.getByRole("button")).toHaveCount(3);
      for (const part of await widget.getByRole("button").all()) await expect(part).toBeInViewport({ ratio: 1 });
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await expectCoversNoControl(widget);
    }
  });

  test("among a list's rows, Undo goes over the header", async ({ page }) => {
    await member(page, "Ada");
    // Enough rows to fill the screen.
    const rows = ["A", "B", "C", "D"].flatMap((binder) => CARDS.map((name) => `2;${name};${binder}`));
    await page.request.post("/api/collection/import", { data: ["Quantity;Name;Binder", ...rows].join("\n") });
    await open(page, "/collection");
    const row = page.locator(".entry > button").nth(14);
    await row.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await row.tap();
    await page.getByRole("dialog").getByRole("button", { name: "Retirer" }).click();
    const top = async () => (await button(page.locator(".toast"), "Revenir en arrière").boundingBox())?.y;
    await expect.poll(top).toBeLessThan(50);
  });

  test("the reminder does not swallow a tap on « J’ai terminé »", async ({ page, newVisitor }) => {
    const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
    const battle = await running([ada, marco]);
    await enter(battle, page);
    const done = button(page.getByRole("main"), "J’ai terminé");
    await done.evaluate((element) => element.scrollIntoView({ block: "end" }));
    const place = await mines.centre(done);
    await post(marco.page, "battle/chrono-stop", battle);
    await expect(page.getByRole("dialog")).toBeVisible();
    await tapAt(page, place);
    await expect(button(page, "Proposer une revanche")).toBeVisible();
  });
});

test.describe("on a small phone", { tag: "@touch" }, () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("an achievement covers no control", async ({ page }) => {
    await mines.openKnownGame(page);
    await mines.win(page);
    await expectCoversNoControl(page.locator(".toast"));
  });

  test("an egg's hint opens above the bottom bar", async ({ page }) => {
    await open(page, "/eggs");
    const card = page.locator(".egg-card").nth(3);
    await card.getByRole("button").evaluate((opener: HTMLElement) => {
      opener.scrollIntoView({ block: "end" });
      opener.click();
    });
    await expectCoversNoControl(card.locator(".narrator"));
  });
});
