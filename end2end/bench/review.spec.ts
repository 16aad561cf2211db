// The browser's half of `make bench-review`: how long a review takes to open, and the longest that the page is held up.

import type { Page } from "@playwright/test";
import { expect, open, test } from "../tests/support/fixtures";
import { type Log, answerConsent, cell, keepGame } from "../tests/support/mines";
import { slowed, spread } from "./support";

const RUNS = 11;
const [longest, tangled] = JSON.parse(process.env.GAMES ?? "[]") as Log[];

/** On a page just loaded, so the review's code is fetched and compiled too. Then it goes through the mistakes. */
async function timeReview(page: Page): Promise<{ opened: number; frozen: number }> {
  await open(page, "/minesweeper/history");
  await expect(page.getByText("No game yet")).toBeVisible();
  return slowed(page, () =>
    page.evaluate(async () => {
      let frozen = 0;
      new PerformanceObserver((tasks) => {
        frozen = Math.max(frozen, ...tasks.getEntries().map((task) => task.duration));
      }).observe({ type: "longtask" });
      const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      document.body.appendChild(Object.assign(document.createElement("a"), { href: "review?id=kept" })).click();
      do await painted();
      while (!document.querySelector("[data-cell='0']"));
      const opened = performance.now() - start;
      for (const key of `c${"b".repeat(200)}`) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        await painted();
      }
      return { opened, frozen };
    }),
  );
}

for (const [name, log, count] of [
  ["The longest Expert game", longest, RUNS],
  ["The largest board, tangled on purpose", tangled, 3],
] as const) {
  test(name, async ({ page }) => {
    await answerConsent(page);
    await keepGame(page, log);
    const runs = [];
    while (runs.length < count) runs.push(await timeReview(page));
    console.log(`${name}, ${log.steps.length} moves. Opens in: ${spread(runs.map(({ opened }) => opened))}`);
    console.log(`  Longest task: ${spread(runs.map(({ frozen }) => frozen))}`);
  });
}

test("The last click of the longest Expert game, which counts its needless guesses", async ({ page }) => {
  await answerConsent(page);
  const [, x, y] = longest.steps.at(-1) as [string, number, number];
  const times = [];
  while (times.length < RUNS) {
    const id = `game${times.length}`;
    const saved = JSON.stringify({ ...longest, steps: longest.steps.slice(0, -1), id, millis: 0, at: 0 });
    await page.evaluate(
      ([key, text]) => localStorage.setItem(`taverne.v1.guest.mines.saved.${key}`, text),
      [id, saved],
    );
    await open(page, "/minesweeper/play?level=expert");
    await expect(cell(page, 15, 8)).toHaveAttribute("data-cell", "0");
    const click = async (last: HTMLElement) => {
      const start = performance.now();
      last.click();
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      while (!document.querySelector(".mines-result"));
      return performance.now() - start;
    };
    times.push(await slowed(page, () => cell(page, x, y).evaluate(click)));
  }
  console.log(`From the last click to the result: ${spread(times)}`);
});
