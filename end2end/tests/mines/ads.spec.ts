import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, hydrated, open, test } from "../support/fixtures";
import {
  OPENING,
  button,
  cell,
  chrono,
  controlTime,
  dialog,
  dig,
  fixSeed,
  hit,
  lose,
  openEasy,
  openKnownGame,
  showing,
} from "../support/mines";

const ad = (page: Page) => dialog(page, "Advertisement");
const hinted = (page: Page) => page.locator('.subject:not([data-cell="hidden"])');

test("a hint costs five seconds of the club's announcement, which stop the clock, and teaches", async ({ page }) => {
  const stopTime = await controlTime(page);
  await openKnownGame(page);
  await stopTime();
  await page.keyboard.press("h");
  await expect(page.getByText("Reveal a cell first")).toBeVisible();
  await dig(page, OPENING);

  await hit(button(page, "Hint"));
  await expect(ad(page)).toContainText("Your hint in 5 s");
  await expect(cell(page, 4, 4)).toBeHidden();
  await page.clock.runFor(4500);
  await hit(button(page, "Skip"));
  await expect(showing(page, "hidden")).toHaveCount(30);

  await hit(button(page, "Hint"));
  await expect(ad(page)).toContainText("Your hint in 5 s");
  await page.clock.runFor(5200);
  await expect(ad(page)).toContainText("Your hint is ready");
  await expect(chrono(page)).toContainText("00:00");

  await page.clock.resume();
  await page.reload();
  await hydrated(page);
  await expect(hinted(page)).toHaveCount(1);
  await expect(page.locator(".evidence")).toHaveCount(2);
  await expect(page.locator(".mines-message")).toHaveText(/^Row \d, column \d is safe\. The /);
  await expect(button(page, "Hint")).toBeDisabled();
});

test("going home shows an ad, three times a visit, and restarting none", { tag: "@phone" }, async ({ page }) => {
  await openKnownGame(page);
  for (const ads of [1, 1, 1, 0]) {
    await lose(page);
    await hit(button(page, "Play again"));
    await lose(page);
    await hit(page.getByRole("link", { name: "Menu", exact: true }));
    if (ads) {
      await expect(ad(page)).toBeVisible();
      await expectAccessible(page);
      await hit(ad(page).getByRole("button", { name: "Continue" }));
    }
    await hit(page.getByRole("link", { name: /^Play$/i }));
    await hit(page.getByRole("link", { name: "Easy" }));
  }
  expect(await page.evaluate(() => sessionStorage.getItem("taverne.v1.site.interstitials-shown"))).toBe("3");
});

test("with the club's ads alone, Google is not spoken of, nor agreed to", async ({ page, server }) => {
  await open(page, "/minesweeper");
  await expect(dialog(page, "About ads")).toContainText("the club’s own announcements");
  await expect(dialog(page, "About ads")).not.toContainText("Google");
  await openKnownGame(page, "Refuse");
  await lose(page);
  await hit(page.getByRole("link", { name: "Menu", exact: true }));
  await hit(page.getByRole("link", { name: "Settings" }));
  const announcements = page.getByRole("switch", { name: "Announcements" });
  await expect(announcements).not.toBeChecked();
  await expect(page.getByRole("main")).not.toContainText("Google");
  await hit(announcements);
  await expect(announcements).toBeChecked();

  await server.useSite("[ads]\nprovider = 'google-h5'\npublisher_id = 'ca-pub-42'");
  await open(page, "/minesweeper");
  await expect(dialog(page, "About ads")).toContainText("Google");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test.describe("with ads off", () => {
  test.use({ site: "[ads]\nprovider = 'off'" });

  test("nothing is asked, and the hint is free and sees through wrong flags", async ({ page }) => {
    await fixSeed(page);
    await openEasy(page);
    await dig(page, OPENING);
    await hit(button(page, "Flag"));
    for (const square of await showing(page, "hidden").elementHandles()) await square.click();
    await hit(button(page, "Hint"));
    await expect(hinted(page)).toHaveCount(1);
    await expect(page.locator(".mines-message")).toContainText("Your flag there was wrong.");
  });
});

test.describe("with Google's ads", () => {
  test.use({ site: "[ads]\nprovider = 'google-h5'\npublisher_id = 'ca-pub-42'", expectedErrors: /ERR_FAILED/ });

  /** Stands in for Google's script: the calls of its Ad Placement API, in their documented order. */
  const STAND_IN = `
    const handle = (asked) => {
      asked.onReady?.();
      const show = () => {
        asked.beforeAd();
        const shown = document.body.appendChild(document.createElement("div"));
        for (const ending of ["adViewed", "adDismissed"]) {
          const choice = shown.appendChild(Object.assign(document.createElement("button"), { textContent: ending }));
          choice.onclick = () => (shown.remove(), asked[ending]?.(), asked.afterAd?.(), asked.adBreakDone({}));
        }
      };
      if (asked.type === "reward") asked.beforeReward(show);
      if (asked.type === "next") show();
    };
    const early = adsbygoogle.splice(0);
    adsbygoogle.push = handle;
    early.forEach(handle);`;

  async function google(page: Page, script: string | undefined) {
    const requests: string[] = [];
    await page.context().route(/^https:/, (route) => {
      requests.push(route.request().url());
      const headers = { "access-control-allow-origin": "*" };
      return script === undefined
        ? route.abort()
        : route.fulfill({ body: script, contentType: "text/javascript", headers });
    });
    return requests;
  }

  const inFrame = (page: Page, name: string) => page.frameLocator("iframe").getByRole("button", { name });

  test("refusing is one tap, loads nothing of Google's, and can be changed", { tag: "@phone" }, async ({ page }) => {
    const requests = await google(page, STAND_IN);
    await open(page, "/minesweeper");
    await expect(dialog(page, "About ads").getByRole("button")).toHaveClass(["pixel-button", "pixel-button"]);
    await expectAccessible(page);
    await openKnownGame(page, "Refuse");
    await dig(page, OPENING);
    await hit(button(page, "Hint"));
    await expect(ad(page)).toContainText("From the club");
    await hit(button(page, "Skip"));
    expect(requests).toEqual([]);

    await open(page, "/minesweeper/settings");
    await hit(page.getByRole("switch", { name: "Ads from Google" }));
    await openEasy(page);
    await hit(button(page, "Hint"));
    await expect(inFrame(page, "Watch the ad")).toBeVisible();
    expect(requests).toEqual(["https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js?client=ca-pub-42"]);
  });

  test("Google's frame does not follow the player out of the game", async ({ page }) => {
    await google(page, STAND_IN);
    await open(page, "/");
    const enter = () => page.getByRole("navigation", { name: "Main menu" }).getByText("Minesweeper").click();
    await enter();
    await button(page, "Accept").click();
    await expect(page.locator("iframe")).toBeAttached();
    await page.goBack();
    await expect(page.locator("iframe")).toHaveCount(0);
    await enter();
    await expect(page.locator("iframe")).toBeAttached();
    await page.locator('main a[href="/"]').click();
    await expect(page.locator("iframe")).toHaveCount(0);
  });

  test("a dismissed ad gives nothing, a viewed one the hint, and one runs on the way home", async ({ page }) => {
    const requests = await google(page, STAND_IN);
    await openKnownGame(page, "Accept");
    await expect(page.locator("iframe")).toBeAttached();
    await expect.poll(() => page.evaluate("frames[0]?.adsbygoogle?.push.name")).toBe("handle");
    requests.length = 0;
    await dig(page, OPENING);
    for (const [ending, hints] of [
      ["adDismissed", 0],
      ["adViewed", 1],
    ] as const) {
      await hit(button(page, "Hint"));
      await hit(inFrame(page, "Watch the ad"));
      await hit(inFrame(page, ending));
      await expect(ad(page)).toBeHidden();
      await expect(hinted(page)).toHaveCount(hints);
    }
    await dig(page, [6, 2]);
    await hit(page.getByRole("link", { name: "Menu", exact: true }));
    await hit(inFrame(page, "adViewed"));
    await expect(ad(page)).toBeHidden();
    expect(requests, "the script was loaded ahead of every break").toEqual([]);
  });

  for (const [fault, script] of [
    ["blocked", undefined],
    ["silent", ""],
  ] as const) {
    test(`a ${fault} provider gives way to the club's announcement`, async ({ page }) => {
      await google(page, script);
      await openKnownGame(page, "Accept");
      await dig(page, OPENING);
      await hit(button(page, "Hint"));
      await expect(ad(page)).toContainText("From the club");
      await hit(button(page, "See the hint"));
      await expect(hinted(page)).toHaveCount(1);
    });
  }
});
