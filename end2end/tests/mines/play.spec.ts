import { expectAccessible } from "../support/axe";
import { expect, open, test } from "../support/fixtures";
import {
  MINE,
  OPENING,
  SAFE,
  answerConsent,
  button,
  cell,
  centre,
  chrono,
  controlTime,
  dialog,
  dig,
  expectGamesPlayed,
  figure,
  hit,
  lose,
  minesLeft,
  openKnownGame,
  showing,
  win,
} from "../support/mines";

test("a loss shows the mines, and knowing them wins the same board", { tag: "@phone" }, async ({ page }) => {
  await openKnownGame(page);
  await hit(cell(page, 4, 4));
  await hit(cell(page, 6, 2));
  await expect(page.getByRole("dialog", { name: "Game over" })).toBeVisible();
  await expect(showing(page, "exploded")).toHaveCount(1);
  await expect(showing(page, "mine")).toHaveCount(9);
  const safe = await showing(page, "hidden").evaluateAll((cells) =>
    cells.map((safe) => ({ x: Number(safe.getAttribute("data-x")), y: Number(safe.getAttribute("data-y")) })),
  );

  await hit(page.getByRole("button", { name: "Play again" }));
  await expect(showing(page, "hidden")).toHaveCount(81);
  for (const { x, y } of [{ x: 4, y: 4 }, ...safe]) await hit(cell(page, x, y));
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
  await expectAccessible(page);
  await expect(showing(page, "flag")).toHaveCount(10);
  await expect(minesLeft(page)).toContainText("000");
});

test("flags protect their cell, return from a flood and allow a chord", async ({ page }) => {
  await openKnownGame(page);
  await hit(page.getByRole("button", { name: "Flag" }));
  await hit(cell(page, 0, 0));
  await hit(cell(page, 1, 3));
  await expect(minesLeft(page)).toContainText("008");

  await hit(page.getByRole("button", { name: "Reveal" }));
  await hit(cell(page, 1, 3));
  await hit(cell(page, 4, 4));
  await expect(cell(page, 0, 0)).toHaveAttribute("data-cell", "0");
  await expect(cell(page, 1, 3)).toHaveAttribute("data-cell", "flag");
  await expect(minesLeft(page)).toContainText("009");

  await hit(cell(page, 0, 2));
  await expect(cell(page, 0, 3)).toHaveAttribute("data-cell", "1");
});

test("a right click plants and removes a flag, and a loss exposes a wrong one", { tag: "@mouse" }, async ({ page }) => {
  await openKnownGame(page);
  await cell(page, 4, 4).click();
  for (const expected of ["flag", "hidden", "flag"]) {
    await cell(page, 0, 3).click({ button: "right" });
    await expect(cell(page, 0, 3)).toHaveAttribute("data-cell", expected);
  }
  await cell(page, 0, 2).click();
  await expect(cell(page, 1, 3)).toHaveAttribute("data-cell", "exploded");
  await expect(cell(page, 0, 3)).toHaveAttribute("data-cell", "wrong-flag");
});

test("the picture follows the board, through a change of size", { tag: "@phone" }, async ({ page }) => {
  const colour = (x: number, y: number) =>
    page.locator("canvas").evaluate(
      (canvas: HTMLCanvasElement, [x = 0, y = 0]) => {
        const side = canvas.width / 9;
        return canvas
          .getContext("2d")
          ?.getImageData((x + 0.2) * side, (y + 0.2) * side, 1, 1)
          .data.join();
      },
      [x, y],
    );
  const [hidden, opened] = ["77,82,77,255", "20,20,20,255"];
  await openKnownGame(page);
  await expect.poll(() => colour(0, 0)).toBe(hidden);
  await dig(page, OPENING);
  await hit(button(page, "Zoom"));
  await expect.poll(() => Promise.all([colour(0, 0), colour(0, 8)])).toEqual([opened, hidden]);
});

test("the middle button and both buttons chord", { tag: "@mouse" }, async ({ page }) => {
  await openKnownGame(page);
  await dig(page, OPENING);
  await cell(page, 1, 3).click({ button: "right" });
  await cell(page, 0, 3).click({ button: "middle" });
  await expect(cell(page, 0, 3)).toHaveAttribute("data-cell", "hidden");
  await cell(page, 0, 2).click({ button: "middle" });
  await expect(cell(page, 0, 3)).toHaveAttribute("data-cell", "1");

  await cell(page, 0, 3).hover();
  await page.mouse.down({ button: "right" });
  await page.mouse.down({ button: "left" });
  await expect(page.locator(".sunk")).toHaveCount(2);
  await page.mouse.up({ button: "left" });
  await expect(cell(page, 0, 4)).toHaveAttribute("data-cell", "2");
  await page.mouse.up({ button: "right" });
  await expect(minesLeft(page)).toContainText("009");
});

test("the keyboard alone loses, restarts and wins, and each move is announced", async ({ page }) => {
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const announced = page.locator(".mines-board-area [aria-live]");
  await openKnownGame(page);
  await expect(cell(page, 4, 4)).toBeFocused();
  await type("Enter");
  await expect(cell(page, 4, 4)).toHaveAccessibleName("Empty, row 5, column 5");
  await expect(announced).toHaveText("51 cells opened");
  await type("End", "ArrowRight", "ArrowLeft", "f", "Space");
  await expect(announced).toHaveText("Flag, row 5, column 8");
  await type("m", "Space", "m", "Space");
  await expect(dialog(page, "Game over")).toBeVisible();
  await type("F2");
  await expect(showing(page, "hidden")).toHaveCount(81);
  await expect(cell(page, 7, 4)).toBeFocused();
  for (const [x, y] of [OPENING, ...SAFE]) {
    await type(
      "Home",
      "PageUp",
      ...Array<string>(x).fill("ArrowRight"),
      ...Array<string>(y).fill("ArrowDown"),
      "Enter",
    );
  }
  await expect(dialog(page, "You win!")).toBeVisible();
});

test("the chrono runs from the first reveal to the end, even while the tab sleeps", async ({ page }) => {
  const stopTime = await controlTime(page);
  await openKnownGame(page);
  await stopTime();
  await expect(chrono(page)).toContainText("00:00");
  await dig(page, OPENING);
  await page.clock.fastForward(65_500);
  await expect(chrono(page)).toContainText("01:05");
  await dig(page, MINE);
  await page.clock.fastForward(30_000);
  await expect(figure(page, "Time")).toHaveText("01:05.50");
});

test("a result gives its figures, and a badge only for a better time", async ({ page }) => {
  const stopTime = await controlTime(page);
  await openKnownGame(page);
  await stopTime();
  for (const [millis, best, badges] of [
    [4000, "00:04.00", 1],
    [6000, "00:04.00", 0],
    [2500, "00:02.50", 1],
  ] as const) {
    await hit(button(page, "New game"));
    await dig(page, OPENING);
    await page.clock.fastForward(millis);
    await dig(page, ...SAFE);
    await expect(figure(page, "Best time")).toHaveText(best);
    await expect(page.getByText("New record")).toHaveCount(badges);
  }
  await expect(dialog(page, "You win!").getByRole("definition")).toHaveText([
    "00:02.50",
    "00:02.50",
    "15",
    "6.00",
    "100%",
  ]);
});

test("a loss shows the move that was safe, beside a board that has not moved", { tag: "@phone" }, async ({ page }) => {
  await openKnownGame(page);
  const before = await page.getByRole("grid").evaluate((board: HTMLElement) => [board.offsetTop, board.offsetWidth]);
  await lose(page);
  await expect(dialog(page, "Game over")).toContainText(/There was a safe move: row \d, column \d\./);
  await expect(page.locator(".subject")).toHaveAttribute("data-cell", "hidden");
  await expect(page.locator(".evidence")).not.toHaveCount(0);
  expect(await page.getByRole("grid").evaluate((board: HTMLElement) => [board.offsetTop, board.offsetWidth])).toEqual(
    before,
  );
  await expect(dialog(page, "Game over")).toBeInViewport({ ratio: 1 });
  for (const corner of [cell(page, 0, 8), cell(page, 8, 8), cell(page, 8, 0)]) await corner.hover();
});

test("back pauses, hides the board and asks, and back again leaves", async ({ page }) => {
  const stopTime = await controlTime(page);
  await openKnownGame(page);
  await stopTime();
  await dig(page, OPENING);
  await hit(page.getByRole("link", { name: "Back to the menu" }));
  await expect(dialog(page, "Paused")).toBeVisible();
  await expect(cell(page, 4, 4)).toBeHidden();
  await page.clock.fastForward(20_000);
  await hit(button(page, "Resume"));
  await page.clock.fastForward(3000);
  await expect(chrono(page)).toContainText("00:03");

  await page.goBack();
  await expect(dialog(page, "Paused")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("/minesweeper");
});

test("a paused game stays paused through a reload, until P", { tag: "@phone" }, async ({ page }) => {
  await openKnownGame(page);
  await dig(page, OPENING);
  await page.keyboard.press("p");
  await page.reload();
  await expect(dialog(page, "Paused")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("p");
  await expect(cell(page, 4, 4)).toBeFocused();
});

test(
  "a short screen shows a loss with its buttons, and a flat one all of Hard",
  { tag: "@touch" },
  async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openKnownGame(page);
    await lose(page);
    for (const part of [button(page, "Play again"), page.getByRole("grid")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 640, height: 340 });
    await open(page, "/minesweeper/play?level=hard");
    await expect(cell(page, 15, 15)).toBeInViewport({ ratio: 1 });
  },
);

test("back leaves a finished game at once", async ({ page }) => {
  await openKnownGame(page);
  await win(page);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("/minesweeper");
});

test("giving up or restarting a started game is a loss, and an unstarted one is nothing", async ({ page }) => {
  await openKnownGame(page);
  await hit(button(page, "New game"));
  await dig(page, OPENING);
  await hit(button(page, "New game"));
  await expect(showing(page, "hidden")).toHaveCount(81);
  await dig(page, OPENING);
  await hit(button(page, "Pause"));
  await hit(page.getByRole("link", { name: "Give up" }));
  await expect(page).toHaveURL("/minesweeper");
  await expectGamesPlayed(page, 2);
  await expect(figure(page, "Losses")).toHaveText("2");
});

test("Hard is square, centred and whole, with no scrolling", { tag: "@phone" }, async ({ page, isMobile }) => {
  const screen = isMobile ? { width: 360, height: 640 } : { width: 1280, height: 720 };
  await page.setViewportSize(screen);
  await answerConsent(page);
  await open(page, "/minesweeper/play?level=hard");
  const board = page.getByRole("grid");
  await expect(page.getByRole("gridcell")).toHaveCount(256);
  await expect(board).toBeInViewport({ ratio: 1 });
  const box = await board.boundingBox();
  expect(box?.width).toBeGreaterThan(340);
  expect(box?.width).toBeCloseTo(box?.height ?? 0, 0);
  expect((await centre(board)).x).toBeCloseTo(screen.width / 2, 0);
  const size = await page.locator("html").evaluate((html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
  expect(size).toEqual(screen);
});
