import type { Locator, Page } from "@playwright/test";
import { expect, open } from "./fixtures";

export type Spot = readonly [x: number, y: number];

export const cell = (page: Page, x: number, y: number): Locator => page.locator(`[data-x="${x}"][data-y="${y}"]`);
export const showing = (page: Page, kind: string): Locator => page.locator(`[role="gridcell"][data-cell="${kind}"]`);
export const minesLeft = (page: Page): Locator => page.getByRole("group", { name: "Mines left" });
export const chrono = (page: Page): Locator => page.getByRole("timer", { name: "Time" });
export const button = (page: Page, name: string): Locator => page.getByRole("button", { name });
export const link = (page: Page, name: string | RegExp): Locator => page.getByRole("link", { name });
export const dialog = (page: Page, name: string): Locator => page.getByRole("dialog", { name });

/** The value beside a name, in a result or in the statistics. */
export const figure = (page: Page, name: string): Locator =>
  page.locator("dt").getByText(name, { exact: true }).locator("+ dd");

export function spotsShowing(page: Page, kind: string): Promise<Spot[]> {
  return showing(page, kind).evaluateAll((cells) =>
    cells.map(({ dataset }): Spot => [Number(dataset.x), Number(dataset.y)]),
  );
}

export interface Log {
  variant: string;
  seed: string;
  steps: unknown[];
}

/** Stores a guest's finished game under the id `kept`, and opens its review. */
export async function keepGame(page: Page, log: Log): Promise<void> {
  const stored = JSON.stringify({ ...log, id: "kept", millis: 0, at: 0 });
  await page.evaluate((text) => localStorage.setItem("taverne.v1.guest.mines.replay.kept", text), stored);
  await open(page, "/minesweeper/review?id=kept");
}

/** A tap on a phone, a click elsewhere. */
export async function hit(target: Locator): Promise<void> {
  await ((target.page().viewportSize()?.width ?? 0) < 800 ? target.tap() : target.click());
}

export async function dig(page: Page, ...spots: Spot[]): Promise<void> {
  for (const [x, y] of spots) await hit(cell(page, x, y));
}

export async function centre(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error("the element is not on screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function answerConsent(page: Page, answer = "Accept"): Promise<void> {
  await open(page, "/minesweeper");
  await button(page, answer).click();
  await expect(dialog(page, "About ads")).toBeHidden();
}

export async function fixSeed(page: Page, seed: number[] = Array<number>(32).fill(7)): Promise<void> {
  await page.context().addInitScript((bytes) => {
    Object.defineProperty(crypto, "getRandomValues", {
      value: (into: Uint8Array) => (into.set(bytes.slice(0, into.length)), into),
    });
  }, seed);
}

/**
 * Opens an easy game whose seed is always the same. Revealing (4, 4) first gives:
 *
 *     .........
 *     .....1221
 *     111..1**#
 *     #*1..13##
 *     ##21..2*#
 *     *#*1..2*#
 *     *#11..1##
 *     ##1.111##
 *     #*1.1*###
 */
export async function openKnownGame(page: Page, answer = "Accept"): Promise<void> {
  await fixSeed(page);
  await answerConsent(page, answer);
  await openEasy(page);
}

export async function openEasy(page: Page): Promise<void> {
  await open(page, "/minesweeper/play?level=easy");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
}

export const OPENING: Spot = [4, 4];
export const MINE: Spot = [6, 2];
// prettier-ignore
export const SAFE: Spot[] = [[8, 2], [0, 3], [7, 3], [8, 3], [0, 4], [1, 4], [8, 4], [1, 5], [8, 5], [0, 7], [0, 8], [1, 6], [1, 7], [8, 8]];

export async function lose(page: Page): Promise<void> {
  await dig(page, OPENING, MINE);
  await expect(dialog(page, "Game over")).toBeVisible();
}

export async function win(page: Page): Promise<void> {
  await dig(page, OPENING, ...SAFE);
  await expect(dialog(page, "You win!")).toBeVisible();
}

export async function expectGamesPlayed(page: Page, count: number): Promise<void> {
  await open(page, "/minesweeper/statistics");
  await expect(figure(page, "Games played")).toHaveText(String(count));
}

/** Call it before opening a page. The second function stops its time, so that only the test moves it. */
export async function controlTime(page: Page): Promise<() => Promise<void>> {
  await page.clock.install({ time: new Date("2030-01-01T10:00:00Z") });
  // Playwright numbers its timers from 10¹², which the wasm's 32-bit handles could never cancel.
  await page.addInitScript(() => {
    const whole = new Map<number, number>();
    for (const kind of ["Timeout", "Interval"] as const) {
      const [set, clear] = [
        window[`set${kind}`].bind(window) as Window["setTimeout"],
        window[`clear${kind}`].bind(window),
      ];
      const narrowed = (...timer: Parameters<typeof set>): number => whole.set(whole.size + 1, set(...timer)).size;
      Object.assign(window, { [`set${kind}`]: narrowed, [`clear${kind}`]: (id: number) => clear(whole.get(id)) });
    }
  });
  return () => page.clock.pauseAt(new Date("2030-01-01T11:00:00Z"));
}
