import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { button, enter, heading, lobby, member, post, running } from "./support/battles";
import { popup, spot, tally } from "./support/eggs";
import { PASSWORD, expect, holdWasm, hydrated, open, signUp, test, uniqueName } from "./support/fixtures";
import * as mines from "./support/mines";

test.use({ expectedErrors: /status of 40[19]|WebSocket/ });

const ended = (page: Page) => page.getByRole("dialog", { name: "Your session has ended" });

/** As a change of password on another device does. */
async function endSession(name: string, elsewhere: Page): Promise<void> {
  await post(elsewhere, "accounts/sign-in", { name, password: PASSWORD });
  await post(elsewhere, "accounts/change-password", { password: PASSWORD, new_password: PASSWORD });
}

async function signInAgain(page: Page, name: string): Promise<void> {
  await ended(page).getByRole("link", { name: "Sign in" }).click();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page.getByRole("main"), "Sign in").click();
}

test("every kind of page follows a sign-in and a sign-out in another tab", async ({ page, context }) => {
  const tabs: Page[] = [];
  for (const path of ["/", "/eggs", "/search", "/decks", "/collection", "/battles?link=1", "/dashboard", "/links"]) {
    tabs.push(await context.newPage());
    await open(tabs[tabs.length - 1], path);
  }
  for (const name of [uniqueName("Ada"), uniqueName("Marco")]) {
    await signUp(page, name);
    await open(page, "/settings");
    for (const tab of tabs) await expect(tab.getByRole("banner")).toContainText(name);
    for (const tab of tabs) await hydrated(tab);
    await button(page.getByRole("main"), "Sign out").click();
    for (const tab of tabs) {
      await expect(tab.getByRole("banner").getByRole("link", { name: "Sign in" })).toBeVisible();
      await hydrated(tab);
      expect(await tab.content()).not.toContain(name);
      await expect(ended(tab)).toBeHidden();
    }
  }
});

test.describe("with a page that is refused", () => {
  test.use({ expectedErrors: /status of 40[139]|WebSocket/ });

  test("the game, a battle's room and the owner's page follow too", async ({ page, context, newVisitor }) => {
    const { battle_id } = await lobby([await member(await newVisitor(), "Noor")]);
    const tabs: Page[] = [];
    for (const path of ["/minesweeper/play?level=easy", `/battles?watch=${battle_id}`, "/admin"]) {
      tabs.push(await context.newPage());
      await open(tabs[tabs.length - 1], path);
    }
    const name = uniqueName("Ada");
    for (const isSignedIn of [true, false]) {
      const reloads = tabs.map((tab) => tab.waitForEvent("load"));
      if (isSignedIn) await signUp(page, name).then(() => open(page, "/settings"));
      else await button(page.getByRole("main"), "Sign out").click();
      await Promise.all(reloads);
      for (const tab of tabs) await hydrated(tab);
      for (const tab of tabs) expect((await tab.content()).includes(name)).toBe(isSignedIn);
    }
  });
});

test("a page that was made for someone else does not sign the member out", async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/settings");
  const marco = await member(page, "Marco");
  await button(page.getByRole("main"), "Sign out").click();
  await expect(page.getByText("Your last action did not go through")).toBeVisible();
  await expect(page.getByRole("banner")).toContainText(marco.name);
});

test("a game won in a tab that was opened as a guest goes to the member", async ({ page, context }) => {
  await mines.fixSeed(page);
  await open(page, "/");
  const other = await context.newPage();
  const name = uniqueName("Ada");
  await signUp(other, name);
  await mines.answerConsent(other);
  await expect(page.getByRole("banner")).toContainText(name);
  await hydrated(page);
  await page.getByRole("navigation", { name: "Main menu" }).getByRole("link", { name: "Minesweeper" }).click();
  await page.getByRole("link", { name: /^Play$/i }).click();
  await page.getByRole("link", { name: "Easy" }).click();
  await mines.win(page);
  await mines.expectGamesPlayed(other, 1);
});

test("a write from a page that was made for someone else is refused aloud", async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/decks/new");
  const marco = await member(page, "Marco");
  await page.getByLabel("Name of the deck").fill("Ada's own");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your last action did not go through")).toBeVisible();
  await expect(page.getByRole("banner")).toContainText(marco.name);
  expect(await (await page.request.get("/api/decks/list")).json()).toEqual([]);
});

test(
  "a player whose session ends is told, and comes back to their chrono",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
    await enter(await running([ada, marco]), page);
    await endSession(ada.name, await newVisitor());
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(ended(page)).toBeVisible();
    await expect(page.getByText("no longer in that lobby")).toBeHidden();
    await expectAccessible(page);
    await signInAgain(page, ada.name);
    await expect(button(page, "I’m done")).toBeVisible();
  },
);

test("an egg found as the session ends waits for its member", async ({ page, newVisitor }) => {
  const ada = await member(page, "Ada");
  await open(page, "/eggs");
  await endSession(ada.name, await newVisitor());
  await spot(page, "spider").click();
  await expect(ended(page)).toContainText("did not go through");
  await expect(tally(page)).toContainText("0 / 8");
  await signInAgain(page, ada.name);
  await expect(popup(page)).toContainText("1 / 8 discovered");
});

test("a daily move made as the session ends is played at the member's return", async ({ page, newVisitor }) => {
  const ada = await member(page, "Ada");
  await mines.answerConsent(page);
  await open(page, "/minesweeper/daily/play?level=medium");
  await expect(mines.showing(page, "0")).not.toHaveCount(0);
  await endSession(ada.name, await newVisitor());
  await mines.showing(page, "hidden").first().click({ button: "right" });
  await expect(ended(page)).toBeVisible();
  const sent = page.waitForResponse((reply) => reply.url().endsWith("/mines/moves") && reply.ok());
  await signInAgain(page, ada.name);
  await sent;
  await expect(mines.showing(page, "flag")).toHaveCount(1);
});

test("signing up before the wasm has loaded takes the guest's games", async ({ page }) => {
  await mines.openKnownGame(page);
  await mines.win(page);
  const release = await holdWasm(page);
  await page.goto("/sign-up", { waitUntil: "domcontentloaded" });
  await page.getByLabel("Name").fill(uniqueName("Ada"));
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByLabel("Take the minesweeper games").check();
  await button(page.getByRole("main"), "Create an account").click();
  await expect(heading(page, "Pull up a chair")).toBeHidden();
  release();
  await mines.expectGamesPlayed(page, 1);
});

test("signing out says that it would lose a game under way", async ({ page }) => {
  await member(page, "Ada");
  await mines.openKnownGame(page);
  await mines.dig(page, mines.OPENING);
  await open(page, "/settings");
  await expect(page.getByRole("main").getByText(/game under way.*would lose them/)).toBeVisible();
});
