import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import * as battles from "../support/battles";
import { expect, open, test, uniqueName } from "../support/fixtures";
import { cell, hit } from "../support/mines";
import { type Square, readBoard, safeCells } from "../support/solver";

const { button, choose, enter, finish, heading, lobby, masked, member } = battles;
const { outlast, post, running, seats, skipSlides, standings } = battles;

test.slow();

test.describe("with a server that restarts", () => {
  test.use({ expectedErrors: /WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE/ });

  test(
    "two members battle from lobby to rematch while a visitor watches",
    { tag: "@phone" },
    async ({ page, newVisitor, server }) => {
      const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
      const [visitor, title] = [await skipSlides(await newVisitor()), uniqueName("Plank")];
      await open(page, "/battles");
      await page.getByLabel("Title").fill(title);
      await button(page, "Open the lobby").click();
      await expect(button(page, "Start the battle")).toBeDisabled();
      await expect(page.getByText("Time is on trust")).toBeVisible();
      const code = await page.locator(".battle-code").innerText();

      await open(visitor, "/battle-gooning");
      await visitor.getByRole("link", { name: title }).click();
      await expect(seats(visitor)).toContainText(masked(ada.name));

      await button(page, "New code").focus();
      await open(marco.page, `/battles?code=${code}`);
      await expect(marco.page.getByLabel("Join code")).toHaveValue(code);
      await button(marco.page, "Join").click();
      await expect(seats(page)).toContainText(marco.name);
      await expect(button(page, "New code")).toBeFocused();

      await button(page, "Start the battle").click();
      await button(marco.page, "Start my chrono").click();
      await button(page, "Start my chrono").dblclick();
      await expect(standings(visitor)).toContainText(["Chrono running", "Chrono running"]);
      await expectAccessible(page);

      await server.restart();
      await finish(page);
      await expect(standings(visitor).filter({ hasText: masked(ada.name) })).toContainText("Done");
      await visitor.getByRole("button", { name: "🔥" }).click();
      await expect(page.getByRole("button", { name: "🔥" })).toContainText("1");
      await outlast(marco.page);

      await expect(heading(marco.page, "You win!")).toBeVisible();
      await expect(heading(page, `${marco.name} wins`)).toBeVisible();
      await expect(heading(visitor, `${masked(marco.name)} wins`)).toBeVisible();
      expect(await visitor.content()).not.toContain(marco.name);
      await expectAccessible(marco.page);

      await button(page, "Add as friend").click();
      await expect(page.getByText("Request sent")).toBeVisible();
      await button(page, "Offer a rematch").click();
      await button(marco.page, "Join the rematch").click();
      await expect(seats(page)).toContainText(marco.name);
      await open(marco.page, "/record");
      await expect(marco.page.getByRole("list", { name: "Past battles" })).toContainText(`against ${ada.name}Won`);
    },
  );
});

test("a battle on a link of the register never shows it to spectators", async ({ page, newVisitor, server }) => {
  await member(page, "Ada");
  const marco = await member(await newVisitor(), "Marco");
  const [visitor, title] = [await newVisitor(), uniqueName("Puzzle")];
  const url = `${server.url}/healthz?${title}`;
  const { id } = await post<{ id: number }>(page, "links/add", { title, url });
  await open(page, `/links/${id}`);
  await page.getByRole("link", { name: "Battle on this link" }).click();
  await button(page, "Open the lobby").click();
  await expect(page).toHaveURL(/battle_id=/);

  await Promise.all([open(marco.page, page.url()), open(visitor, page.url())]);
  await button(marco.page, "Take a seat").click();
  await button(page, "Start the battle").click();
  await button(marco.page, "Start my chrono").click();
  await button(page, "Start my chrono").click();
  await expect(marco.page.getByRole("link", { name: title }).first()).toHaveAttribute("href", url);
  await expect(visitor.getByText("Hidden link · Register content hidden")).toBeVisible();
  await finish(page);
  await outlast(marco.page);
  await expect(heading(visitor, `${masked(marco.name)} wins`)).toBeVisible();
  await expect(heading(page, `${marco.name} wins`)).toBeVisible();
  expect(await visitor.content()).not.toContain(title);
  expect(await (await visitor.request.get(visitor.url())).text()).not.toContain(title);
});

test("links opened from the register score once, under its banner", async ({ page, newVisitor, server }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  const [visitor, title] = [await newVisitor(), uniqueName("Puzzle")];
  await post(page, "links/add", { title, url: `${server.url}/settings?${title}` });
  const battle = await running([ada, marco], { criterion: "links", hide_scores: true });
  await enter(battle, marco.page, visitor);
  await open(page, `/links?q=${title}`);
  for (let click = 0; click < 2; click++) {
    const opened = page.waitForEvent("popup");
    await page.getByRole("link", { name: `Open ${title}` }).click();
    await (await opened).waitForURL(/settings/);
    await (await opened).close();
  }
  const banner = page.locator("#gbRegistreBanner .gb-banner");
  await expect(banner).toContainText(`${ada.name} leads: 1 link`);
  await expect(standings(visitor)).toContainText(["Anonymous", "Anonymous"]);
  await expect(visitor.getByText("1 link")).toHaveCount(0);

  await finish(marco.page);
  await button(page.getByRole("dialog", { name: "The others have finished" }), "I’m done").click();
  await expect(banner).toBeHidden();
  await expect(heading(marco.page, `${ada.name} wins`)).toBeVisible();
  await expect(standings(visitor).first()).toContainText(/Anonymous.*1 link/);
});

test("the host ends a battle early, and it counts in nobody's record", async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  await enter(await running([ada, marco]), page, marco.page);
  await button(page, "End the battle").click();
  await button(page.getByRole("dialog", { name: "End the battle for everyone?" }), "End the battle").click();
  await expect(marco.page.getByText(/Ended by the host.*nobody’s record/)).toBeVisible();
});

/** Opens every cell that can be proved safe, until there is no board left. */
async function clearBoard(page: Page): Promise<void> {
  for (let board = await readBoard(page); board.length > 0; board = await readBoard(page)) {
    const [safe] = safeCells(board, 10);
    if (!safe) return;
    await hit(cell(page, ...safe));
    // Only its number shows that the server has answered, and that answer may end the race.
    const isUnanswered = ({ x, y, number }: Square): boolean => x === safe[0] && y === safe[1] && number === null;
    await expect.poll(async () => (await readBoard(page)).some(isUnanswered)).toBe(false);
  }
}

test(
  "two members race on one board, and then everyone can review their games",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    const [marco, visitor] = [await member(await newVisitor(), "Marco"), await newVisitor()];
    const ada = await member(page, "Ada");
    await open(page, "/battles");
    await choose(page, "Mines race");
    await button(page, "Open the lobby").click();
    await expect(page).toHaveURL(/battle_id=/);
    await Promise.all([open(marco.page, page.url()), open(visitor, page.url())]);
    await button(marco.page, "Take a seat").click();
    await button(page, "Start the battle").click();

    for (const racer of [page, marco.page]) await expect(racer.locator('[data-cell="0"]').first()).toBeAttached();
    expect(await readBoard(marco.page)).toEqual(await readBoard(page));
    await expect(standings(visitor).first()).toContainText(/\d+ of 71 cells/);
    await expect(visitor.getByRole("gridcell")).toHaveCount(0);

    await clearBoard(page);
    await expect(heading(page, "You win!")).toBeVisible();
    await expect(heading(marco.page, `${ada.name} wins`)).toBeVisible();
    await expect(standings(visitor).first()).toContainText("71 of 71 cells");
    await visitor.getByRole("link", { name: "Review the games" }).click();
    await expect(visitor.getByRole("gridcell")).toHaveCount(81);
    await expect(heading(visitor, "Won by logic alone")).toBeVisible();
    await visitor.getByRole("link", { name: masked(marco.name) }).click();
    await expect(heading(visitor, "Not finished")).toBeVisible();
    await expect(visitor.getByRole("gridcell")).toHaveCount(81);
  },
);

test("a battle follows its players where WebSockets do not get through", async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  await page.routeWebSocket(/live/, (socket) => socket.close());
  const battle = await lobby([ada]);
  await enter(battle, page);
  await post(marco.page, "battle/battle-join", battle);
  await expect(seats(page)).toContainText(marco.name);
});
