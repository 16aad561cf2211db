import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { carryOn, narratorOverlay, popup, spot } from "../support/eggs";
import { expect, open, test } from "../support/fixtures";
import { answerConsent, button, cell, fixSeed } from "../support/mines";
import { expectCoversNoControl } from "../support/taps";

test("he greets a newcomer, over no control, and can be silenced for good", { tag: "@phone" }, async ({ page }) => {
  await open(page, "/");
  await narratorOverlay(page).getByRole("button", { name: "Dismiss Le Bug" }).focus();
  await expect(narratorOverlay(page).locator("[aria-live=polite]")).toContainText("I’m Le Bug");
  await expectCoversNoControl(narratorOverlay(page));
  await expectAccessible(page);
  await page.evaluate(() => scrollTo(0, 1e5));
  await expectCoversNoControl(narratorOverlay(page));

  await button(page, "Silence Le Bug for good").click();
  await expect(narratorOverlay(page)).toBeHidden();
  await open(page, "/settings");
  await spot(page, "spider").click();
  await expect(popup(page)).toContainText("moth");
  await expect(page.locator(".narrator")).toHaveCount(0);
  await carryOn(page).click();
  await page.getByRole("main").getByLabel("Let Le Bug, the spider, speak").check();
  await spot(page, "spider").click();
  await expect(narratorOverlay(page)).toContainText("Few people hear a story out.");
});

test("his hints are vague first, and plainer each time", { tag: "@phone" }, async ({ page }) => {
  await open(page, "/eggs");
  const card = page.locator(".egg-card").first();
  for (const hint of ["I am never far away.", "Look up.", "hangs beside the logo", "hangs beside the logo"]) {
    await card.getByRole("button", { name: "hint" }).click();
    await expect(card.locator("[aria-live=polite]")).toContainText(hint);
  }
  await expectAccessible(page);
});

async function flagCorners(page: Page, level: string, x: number, y: number): Promise<void> {
  await fixSeed(page);
  await answerConsent(page);
  await open(page, `/minesweeper/play?level=${level}`);
  await cell(page, x, y).press("Enter");
  for (const key of ["Home", "PageUp", "f", "End", "f", "PageDown", "f", "Home", "f"]) await page.keyboard.press(key);
}

test("he finds room beside a hard board", async ({ page }) => {
  await flagCorners(page, "hard", 8, 8);
  await expectCoversNoControl(narratorOverlay(page));
});

test("during a game he and the toast come at once, and the popup waits", { tag: "@phone" }, async ({ page }) => {
  await flagCorners(page, "medium", 6, 6);
  await expect(page.getByText("Easter egg found! (1/8)")).toBeVisible();
  await expect(narratorOverlay(page)).toContainText("What a find!");
  await expectCoversNoControl(narratorOverlay(page));
  await expect(popup(page)).toBeHidden();

  await page.keyboard.press("F2");
  await expect(popup(page)).toContainText("xyzzy");
});
