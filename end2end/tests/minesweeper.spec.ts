import type { Locator, Page } from "@playwright/test";
import { test, expect, open } from "./support/fixtures";

const cell = (page: Page, x: number, y: number) => page.locator(`[data-x="${x}"][data-y="${y}"]`);
const showing = (page: Page, kind: string) => page.locator(`[role="gridcell"][data-cell="${kind}"]`);
const minesLeft = (page: Page) => page.getByRole("group", { name: "Mines left" });
const hit = (target: Locator, isMobile: boolean) => (isMobile ? target.tap() : target.click());

/**
 * Opens an easy game whose seed is always the same. Revealing (4, 4) first gives:
 *
 *     .........
 *     .....1221
 *     111..1**#
 *     #*1..13##
 *     ##21..2*#
 *     *#*1..2*#
 *     *311..111
 *     #21.111..
 *     #*1.1*1..
 */
async function openKnownGame(page: Page) {
  await page.addInitScript(() => {
    Object.defineProperty(crypto, "getRandomValues", { value: (bytes: Uint8Array) => bytes.fill(7) });
  });
  await open(page, "/minesweeper/play?level=easy");
}

/** Stops the page's time, so that only the test moves it. */
async function openWithTimeStopped(page: Page) {
  await page.clock.install({ time: new Date("2030-01-01T10:00:00Z") });
  await openKnownGame(page);
  await page.clock.pauseAt(new Date("2030-01-01T11:00:00Z"));
}

async function centre(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error("the element is not on screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("the home leads to the lessons, to a game and back to the site", async ({ page }) => {
  await open(page, "/minesweeper");
  await expect(page.getByRole("link", { name: "Back to the tavern" })).toHaveAttribute("href", "/");
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Numbers", "Flags", "Modes", "Shortcuts"]);
  await page.getByRole("link", { name: "Back to the menu" }).click();
  await page.getByRole("link", { name: /^Play$/i }).click();
  await page.getByRole("dialog", { name: "Difficulty" }).getByRole("link", { name: "Medium" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(144);
  await expect(minesLeft(page)).toContainText("020");
});

test("a loss shows the mines, and knowing them wins the same board", async ({ page, isMobile }) => {
  await openKnownGame(page);
  await hit(cell(page, 4, 4), isMobile);
  await hit(cell(page, 6, 2), isMobile);
  await expect(page.getByRole("dialog", { name: "Game over" })).toBeVisible();
  await expect(showing(page, "exploded")).toHaveCount(1);
  await expect(showing(page, "mine")).toHaveCount(9);
  const safe = await showing(page, "hidden").evaluateAll((cells) =>
    cells.map((safe) => ({ x: Number(safe.getAttribute("data-x")), y: Number(safe.getAttribute("data-y")) })),
  );

  await hit(page.getByRole("button", { name: "Play again" }), isMobile);
  await expect(showing(page, "hidden")).toHaveCount(81);
  for (const { x, y } of [{ x: 4, y: 4 }, ...safe]) await hit(cell(page, x, y), isMobile);
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
  await expect(showing(page, "flag")).toHaveCount(10);
  await expect(minesLeft(page)).toContainText("000");
});

test("flags protect their cell, return from a flood and allow a chord", async ({ page, isMobile }) => {
  await openKnownGame(page);
  await hit(page.getByRole("button", { name: "Flag" }), isMobile);
  await hit(cell(page, 0, 0), isMobile);
  await hit(cell(page, 1, 3), isMobile);
  await expect(minesLeft(page)).toContainText("008");

  await hit(page.getByRole("button", { name: "Reveal" }), isMobile);
  await hit(cell(page, 1, 3), isMobile);
  await hit(cell(page, 4, 4), isMobile);
  await expect(cell(page, 0, 0)).toHaveAttribute("data-cell", "0");
  await expect(cell(page, 1, 3)).toHaveAttribute("data-cell", "flag");
  await expect(minesLeft(page)).toContainText("009");

  await hit(cell(page, 0, 2), isMobile);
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

test("the keyboard moves, reveals, flags, loses and restarts", async ({ page }) => {
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await openKnownGame(page);
  await page.getByRole("button", { name: "New game" }).focus();
  await type("Tab", "ArrowUp");
  await expect(cell(page, 0, 0)).toBeFocused();
  for (let step = 0; step < 4; step++) await type("ArrowRight", "ArrowDown");
  await type("Enter");
  await expect(cell(page, 4, 4)).toHaveAccessibleName("Empty, row 5, column 5");
  await type("End", "ArrowLeft", "f", "Space");
  await expect(cell(page, 7, 4)).toHaveAttribute("data-cell", "flag");
  await type("f", "Space");
  await expect(page.getByRole("dialog", { name: "Game over" })).toBeVisible();
  await type("F2");
  await expect(showing(page, "hidden")).toHaveCount(81);
  await expect(cell(page, 7, 4)).toBeFocused();
});

test("the chrono runs from the first reveal to the end, even while the tab sleeps", async ({ page, isMobile }) => {
  await openWithTimeStopped(page);
  const chrono = page.getByRole("timer", { name: "Time" });
  await expect(chrono).toContainText("00:00");
  await hit(cell(page, 4, 4), isMobile);
  await page.clock.fastForward(65_500);
  await expect(chrono).toContainText("01:05");
  await hit(cell(page, 6, 2), isMobile);
  await page.clock.fastForward(30_000);
  await expect(page.getByRole("dialog", { name: "Game over" })).toContainText("01:05");
});

test("the hard board is square, centred and whole, with no scrolling", async ({ page, isMobile }) => {
  const screen = isMobile ? { width: 360, height: 640 } : { width: 1280, height: 720 };
  await page.setViewportSize(screen);
  await open(page, "/minesweeper/play?level=hard");
  const board = page.getByRole("grid");
  await expect(board).toBeInViewport({ ratio: 1 });
  const box = await board.boundingBox();
  expect(box?.width).toBeGreaterThan(340);
  expect(box?.width).toBeCloseTo(box?.height ?? 0, 0);
  expect((await centre(board)).x).toBeCloseTo(screen.width / 2, 0);
  const size = await page.locator("html").evaluate((html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
  expect(size).toEqual(screen);
});

test.describe("under a finger", { tag: "@touch" }, () => {
  async function touchScreen(page: Page) {
    await openWithTimeStopped(page);
    const session = await page.context().newCDPSession(page);
    return async (type: "touchStart" | "touchMove" | "touchEnd", ...targets: Locator[]) => {
      const touchPoints = await Promise.all(targets.map(async (target, id) => ({ ...(await centre(target)), id })));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
  }

  for (const menu of ["never", "before the timer", "after the timer"]) {
    test(`a long press flags once when contextmenu comes ${menu}`, async ({ page }) => {
      const touch = await touchScreen(page);
      const target = cell(page, 2, 2);
      await touch("touchStart", target);
      await expect(target).toHaveClass(/sunk/);
      if (menu === "before the timer") await target.dispatchEvent("contextmenu");
      await page.clock.runFor(600);
      if (menu === "after the timer") await target.dispatchEvent("contextmenu");
      await touch("touchEnd");
      await expect(target).toHaveAttribute("data-cell", "flag");

      // With the flag gone, nothing but the press logic keeps the lifting finger from digging.
      await touch("touchStart", target);
      await page.clock.runFor(600);
      await expect(target).toHaveAttribute("data-cell", "hidden");
      await touch("touchEnd");
      await expect(showing(page, "hidden")).toHaveCount(81);
    });
  }

  for (const mishap of ["sliding off", "a second finger"]) {
    test(`${mishap} cancels the press`, async ({ page }) => {
      const touch = await touchScreen(page);
      const [target, other] = [cell(page, 2, 2), cell(page, 2, 5)];
      await touch("touchStart", target);
      await expect(target).toHaveClass(/sunk/);
      await (mishap === "sliding off" ? touch("touchMove", other) : touch("touchStart", target, other));
      await expect(target).not.toHaveClass(/sunk/);
      await page.clock.runFor(600);
      await touch("touchEnd");
      await expect(showing(page, "hidden")).toHaveCount(81);
    });
  }
});
