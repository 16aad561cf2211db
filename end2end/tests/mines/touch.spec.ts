import type { Locator, Page } from "@playwright/test";
import { expect, open, test } from "../support/fixtures";
import {
  OPENING,
  answerConsent,
  button,
  cell,
  centre,
  controlTime,
  dig,
  lose,
  openKnownGame,
  showing,
} from "../support/mines";

test.describe("under a finger", { tag: "@touch" }, () => {
  async function touchScreen(page: Page) {
    const stopTime = await controlTime(page);
    await openKnownGame(page);
    await stopTime();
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

  test("Hard zooms under a pinch and pans under a finger, which digs nothing", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await answerConsent(page);
    await open(page, "/minesweeper/play?level=hard");
    const session = await page.context().newCDPSession(page);
    const { x, y } = await centre(cell(page, 8, 8));
    const glide = async (...frames: { x: number; y: number }[][]) => {
      for (const [index, fingers] of frames.entries()) {
        const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
        await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const side = () => cell(page, 8, 8).evaluate((square) => square.getBoundingClientRect().width);
    await glide(
      ...[30, 45, 60, 75].map((spread) => [
        { x: x - spread, y },
        { x: x + spread, y },
      ]),
    );
    await expect.poll(side).toBeGreaterThan(44);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);

    const scroller = page.locator(".mines-scroller");
    await scroller.evaluate((element) => {
      element.addEventListener("scroll", () => element.setAttribute("data-scrolling", ""));
      element.addEventListener("scrollend", () => element.removeAttribute("data-scrolling"));
    });
    const panned = () => scroller.evaluate((element) => element.scrollLeft);
    const before = await panned();
    await glide(...[0, 30, 60, 90].map((distance) => [{ x: x - distance, y }]));
    await expect.poll(panned).toBeGreaterThan(before + 40);
    await expect(showing(page, "hidden")).toHaveCount(256);

    // A tap while the board still glides would only stop it.
    await expect(scroller).not.toHaveAttribute("data-scrolling");
    await button(page, "Zoom").tap();
    await expect.poll(side).toBeLessThan(23);
  });

  test("the board allows no selection, callout or double-tap zoom", async ({ page }) => {
    await openKnownGame(page);
    await expect(cell(page, 2, 2)).toHaveCSS("user-select", "none");
    await expect(cell(page, 2, 2)).toHaveCSS("touch-action", "pan-x pan-y");
    await dig(page, OPENING, OPENING, OPENING);
    expect(await page.evaluate(() => [visualViewport?.scale, String(getSelection())])).toEqual([1, ""]);
    // Only Safari knows the property, so Chromium cannot be asked for it.
    const stylesheet = await page.request.get((await page.locator("link#leptos").getAttribute("href")) ?? "");
    expect(await stylesheet.text()).toMatch(/-webkit-touch-callout: ?none/);
  });

  test("a browser with no vibration and no sound plays on", async ({ page }) => {
    await page.addInitScript(() => {
      Reflect.deleteProperty(Navigator.prototype, "vibrate");
      Reflect.deleteProperty(window, "AudioContext");
    });
    await openKnownGame(page);
    await lose(page);
  });
});
