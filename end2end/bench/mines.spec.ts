// The browser's half of `make bench-mines`: from a finger lifting to the frame that shows what it opened.

import type { Page } from "@playwright/test";
import { expect, open, test } from "../tests/support/fixtures";
import { answerConsent, cell, centre, fixSeed, showing } from "../tests/support/mines";
import { slowed } from "./support";

/** On a page just loaded, so that no code is warm. */
async function timeFirstTap(page: Page, level: string): Promise<number> {
  await open(page, `/minesweeper/play?level=${level}`);
  await expect(cell(page, 8, 8)).toBeVisible();
  const timing = await page.evaluateHandle(() => ({
    painted: new Promise<number>((resolve) => {
      const untilPainted = (lifted: number): void => {
        requestAnimationFrame(() => {
          if (!document.querySelector('[data-cell="0"]')) return untilPainted(lifted);
          // A message posted from a frame's callback is handled once that frame is painted.
          const channel = new MessageChannel();
          channel.port1.onmessage = () => resolve(performance.now() - lifted);
          channel.port2.postMessage(null);
        });
      };
      addEventListener("pointerup", (event) => untilPainted(event.timeStamp), { capture: true, once: true });
    }),
  }));
  const spot = await centre(cell(page, 8, 8));
  return slowed(page, async (browser) => {
    // As a finger does, it rests a moment before it lifts.
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot] });
    await page.evaluate(() => new Promise((rested) => setTimeout(rested, 80)));
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return timing.evaluate(({ painted }) => painted);
  });
}

async function measure(page: Page, level: string, runs: number, target: number): Promise<string> {
  const times: number[] = [];
  let hidden = 0;
  while (times.length < runs) {
    times.push(await timeFirstTap(page, level));
    hidden = await showing(page, "hidden").count();
    await page.keyboard.press("F2");
  }
  times.sort((one, other) => one - other);
  const [median, worst] = [times[runs >> 1] ?? NaN, times[runs - 1] ?? NaN];
  const within = times.filter((time) => time < target).length;
  return `median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms; ${within} of ${runs} under ${target} ms (${hidden} cells left hidden in the last)`;
}

test.beforeEach(async ({ page }) => answerConsent(page));

test("the largest flood on Hard", async ({ page }) => {
  await fixSeed(page, [...Buffer.from(process.env.FLOOD_SEED ?? "", "hex")]);
  console.log(`Largest flood on Hard, tap to paint: ${await measure(page, "hard", 21, 50)}`);
});

test("dealing a no-guess Expert board", async ({ page }) => {
  console.log(`No-guess Expert, tap to paint: ${await measure(page, "expert-no-guess", 21, 100)}`);
});
