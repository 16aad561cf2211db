import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, open, signUp, test, uniqueName } from "../support/fixtures";
import {
  type Spot,
  answerConsent,
  button,
  cell,
  dialog,
  dig,
  hit,
  link,
  showing,
  spotsShowing,
} from "../support/mines";

interface View {
  game_id: number;
  status: string;
  exploded: { x: number; y: number }[];
}

async function start(page: Page, level: string) {
  await answerConsent(page);
  await hit(page.getByRole("link", { name: "Daily boards" }));
  await hit(page.getByRole("region", { name: level }).getByRole("link", { name: "Start" }));
  await expect(showing(page, "0")).not.toHaveCount(0);
}

/** Throwaway members each step on one mine, until there is none left to find. */
async function scoutMines(scout: Page, spots: Spot[]) {
  const mines: Spot[] = [];
  const view = async () =>
    (await (await scout.request.post("/api/mines/daily-start", { data: { level: "easy" } })).json()) as View;
  await signUp(scout, uniqueName("Scout"));
  for (const [x, y] of spots) {
    await scout.request.post("/api/mines/move", { data: { game_id: (await view()).game_id, action: "reveal", x, y } });
    if ((await view()).status === "playing") continue;
    if ((await view()).status === "lost") mines.push([x, y]);
    await signUp(scout, uniqueName("Scout"));
  }
  return mines;
}

test("a guest is invited to sign in", async ({ page }) => {
  await answerConsent(page);
  await open(page, "/minesweeper/daily/play?level=easy");
  await expect(page.getByRole("link", { name: "Sign in" })).toHaveAttribute("href", /^\/sign-in\?next=/);
});

test("a member wins the day's board and is ranked, and another's loss shows one mine", async ({ page, newVisitor }) => {
  const name = uniqueName("<b>Ada");
  await signUp(page, name);
  await start(page, "Easy");
  await expect(page.getByRole("button", { name: /Hint|Pause|New game/ })).toHaveCount(0);
  const spots = await spotsShowing(page, "hidden");
  const mines = await scoutMines(await newVisitor(), spots);

  const loser = await newVisitor();
  await signUp(loser, uniqueName("Bob"));
  await start(loser, "Easy");
  await dig(loser, ...mines.slice(0, 1));
  await expect(dialog(loser, "Game over")).toContainText("stay hidden");
  await expect(loser.locator('[data-cell="mine"], [data-cell="exploded"]')).toHaveCount(1);

  await page.reload();
  for (const spot of spots.filter(([x, y]) => !mines.some((mine) => mine[0] === x && mine[1] === y)))
    await dig(page, spot);
  await expect(dialog(page, "You win!")).toContainText(/New record.*3BV.*Efficiency/);
  await hit(dialog(page, "You win!").getByRole("link", { name: "Leaderboard" }));
  await expect(page.getByRole("region", { name: "Easy" }).locator(".own")).toContainText(name);
  await expect(page.getByText("Streak: 1 day.")).toBeVisible();
  await hit(link(page, "The month’s table"));
  await expect(page.locator("tr.own")).toContainText(name);
  await expect(page.getByText("Easy 1, Medium 2, Hard 3, Expert 5. Its three fastest get 3, 2 and 1")).toBeVisible();
  await expectAccessible(page);
});

test.describe("when the day turns", () => {
  test.use({ site: "time_zone = 'Etc/GMT+12'" });

  test("a board that was sealed can be played as practice", { tag: "@phone" }, async ({ page, server }) => {
    await signUp(page, uniqueName("Ada"));
    await start(page, "Expert");
    const day = new URL(page.url()).searchParams.get("day") ?? "";
    const hidden = await spotsShowing(page, "hidden");
    const { game_id } = (await (
      await page.request.post("/api/mines/daily-start", { data: { level: "expert" } })
    ).json()) as View;
    const moves = hidden.map(([x, y]) => ({ action: "reveal", at: { x, y } }));
    await page.request.post("/api/mines/moves", { data: { game_id, moves } });
    await page.reload();
    await expect(dialog(page, "Game over")).toContainText(/its review opens \d+ \w+ \d{4}, \d\d:\d\d/);
    await open(page, "/minesweeper/history");
    await expect(page.getByRole("listitem")).toContainText(/Daily board · Expert.*Review opens \d+/);
    await expect(page.getByRole("listitem").getByRole("link")).toHaveCount(0);
    await open(page, `/minesweeper/daily/month?day=${day}`);
    await expect(page.getByRole("heading", { name: "Past days" })).toBeVisible();
    await expect(link(page, "Expert")).toHaveCount(0);

    await server.useSite("time_zone = 'Pacific/Kiritimati'");
    await page.reload();
    await hit(link(page, "Expert"));
    await expect(showing(page, "hidden")).toHaveCount(hidden.length);
    expect(await spotsShowing(page, "hidden")).toEqual(hidden);
  });
});

test.describe("on a bad connection", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("cells answer at once, and moves arrive in order after a lost request", async ({ page }) => {
    await signUp(page, uniqueName("Ada"));
    await start(page, "Hard");
    const [first = [0, 0], second = [0, 0]] = await spotsShowing(page, "hidden");
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/api/mines/moves", (route) => released.then(() => route.abort()), { times: 1 });

    await hit(button(page, "Flag"));
    await dig(page, first, second, second);
    await hit(button(page, "Reveal"));
    await dig(page, second);
    await expect(cell(page, ...first)).toHaveAttribute("data-cell", "flag");
    await expect(cell(page, ...second)).toHaveAttribute("data-cell", "awaited");

    const arrived = page.waitForResponse("**/api/mines/moves");
    release();
    const { moves } = (await arrived).request().postDataJSON() as { moves: { action: string }[] };
    expect(moves.map(({ action }) => action)).toEqual(["flag", "flag", "unflag", "reveal"]);
    await expect(cell(page, ...second)).toHaveAttribute("data-cell", /^(\d|exploded)$/);
  });
});
