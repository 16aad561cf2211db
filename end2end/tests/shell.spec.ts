import { expectAccessible } from "./support/axe";
import { member, skipSlides } from "./support/battles";
import { expect, open, test } from "./support/fixtures";

const MINES = ["play", "settings", "how-to-play", "history", "statistics", "achievements", "daily"];
// prettier-ignore
const PAGES = [
  "/", "/projects", "/journey", "/skills", "/legal", "/privacy", "/search?q=lightning", "/search/syntax", "/battles", "/links",
  "/minesweeper", ...MINES.map((page) => `/minesweeper/${page}`), "/eggs", "/settings", "/sign-up", "/sign-in", "/decks",
];
// prettier-ignore
const MEMBERS_PAGES = [
  "/dashboard", "/decks", "/decks/new", "/decks/import", "/collection", "/collection/import", "/loans", "/friends", "/record", "/battles",
  "/settings", "/account", "/minesweeper/daily", "/collection/binders", "/collection/sets", "/collection/wishes", "/members",
];

test("the menu leads to every feature without loading a new page", { tag: "@phone" }, async ({ page }) => {
  await open(await skipSlides(page), "/");
  await page.evaluate(() => (document.documentElement.dataset.first = "yes"));
  for (const [name, title] of [
    ["Cards", /^Card search/],
    ["Battles", /^Battles/],
    ["Home", /^Taverne$/],
    ["Minesweeper", /Minesweeper/],
  ] as const) {
    await page.getByRole("navigation", { name: "Main menu" }).getByRole("link", { name }).click();
    await expect(page).toHaveTitle(title);
  }
  await expect(page.locator("html")).toHaveAttribute("data-first", "yes");
});

test("settings are a drawer on a phone and a menu on a wide screen", { tag: "@phone" }, async ({ page, isMobile }) => {
  await open(page, "/");
  await page.getByRole("button", { name: "Settings" }).click();
  const settings = page.getByRole("dialog", { name: "Settings" });
  expect((await settings.boundingBox())?.height === page.viewportSize()?.height).toBe(isMobile);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(settings).toBeHidden();
});

test.describe("a missing page", () => {
  test.use({ expectedErrors: /status of 404/ });

  test("is a designed 404 that leads home", { tag: "@phone" }, async ({ page }) => {
    expect((await page.goto("/cards/nothing"))?.status()).toBe(404);
    await open(page, "/nowhere");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nothing behind this door");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Back to the tavern" }).click();
    await expect(page).toHaveURL("/");
  });
});

for (const [visitor, paths] of Object.entries({ guest: PAGES, member: MEMBERS_PAGES })) {
  for (const path of paths) {
    test(`${path} is accessible to a ${visitor}, and fits 320 px`, { tag: "@phone" }, async ({ page, isMobile }) => {
      // Between them, the two sizes cover both themes.
      await page.emulateMedia({ colorScheme: isMobile ? "light" : "dark", reducedMotion: "reduce" });
      if (visitor === "member") await member(page, "Ada");
      await open(page, path);
      await expectAccessible(page);
      await page.setViewportSize({ width: 320, height: 640 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
    });
  }
}
