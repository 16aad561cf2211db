import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { button, heading, member, post, skipSlides } from "./support/battles";
import { test } from "./support/club";
import { expect, open } from "./support/fixtures";
import { answerConsent } from "./support/mines";
import { routes } from "./support/routes";

test.use({ command: "demo" });

async function enterDemo(page: Page): Promise<void> {
  await open(await skipSlides(page), "/");
  await button(page, "Enter in one click").click();
  await expect(heading(page, "Hello, Visitor")).toBeVisible();
}

test("the banner fetches the full catalogue in one click", async ({ page, club }) => {
  await open(page, "/");
  await button(page, "Get all the cards").click();
  await expect(page.getByRole("progressbar", { name: "Card catalogue" })).toBeVisible();
  club.finishDownload();
  await expect(page.getByText("1 card, last updated")).toBeVisible();
  await open(page, "/");
  await expect(button(page, "Get all the cards")).toHaveCount(0);
});

test("a member reaches every area in two taps @touch", async ({ page }) => {
  await enterDemo(page);
  const areas = {
    Home: ["/dashboard", "/nights"],
    Cards: ["/search", "/decks", "/collection", "/loans"],
    Battles: ["/battles", "/links", "/friends", "/members", "/record"],
    Settings: ["/eggs", "/account", "/settings", "/admin"],
  };
  for (const [entry, paths] of Object.entries(areas)) {
    await page.getByRole("navigation", { name: "Main menu" }).getByText(entry).filter({ visible: true }).tap();
    const menu = page.locator(".section-tabs:not([hidden]), .settings-menu:popover-open");
    for (const path of paths) await expect(menu.locator(`a[href="${path}"]`)).toBeInViewport();
  }
});

// Between them, the two sizes cover both themes.
test("every page of a living club is accessible", { tag: "@phone" }, async ({ page, club, newVisitor }) => {
  test.setTimeout(400_000);
  await enterDemo(page);
  const claim = /claim=(\S+)/.exec(club.server.said)?.[1];
  await page.request.post("/api/admin/claim", { data: { token: claim } });
  await answerConsent(page);
  const get = async <Reply>(route: string) => (await (await page.request.get(`/api/${route}`)).json()) as Reply;
  const night = (await get<{ summary: { night_id: number } }>("nights/next")).summary.night_id;
  const { screen_token } = await get<{ screen_token: string }>(`nights/links?night_id=${night}`);
  const [card] = (await get<{ cards: { oracle_id: string }[] }>("search/quick?q=ezuri")).cards;
  const runner = await member(await newVisitor(), "Noor");
  const { stop_token } = await post<{ stop_token: string }>(runner.page, "battle/solo-start", {});
  const examples: Record<string, string[]> = {
    "/cards/:oracle_id": [`/cards/${card.oracle_id}`],
    "/decks/:id": ["/decks/1"],
    "/members/:id": ["/members/1"],
    "/links/:id": ["/links/1"],
    "/nights/:id": ["/nights/1", `/nights/${night}`],
    "/nights/screen": [`/nights/screen?token=${screen_token}`],
    "/battles": ["/battles", "/battles?watch=13"],
    "/stop": [`/stop?token=${stop_token}`],
    "/admin/pages": ["/admin/pages", "/admin/pages?page=home"],
    // With no race of the member's own these are refusals, as a missing page is. The battles' tests audit them.
    "/battles/replay": [],
    "/battles/screen": [],
    "/*missing": [],
  };
  for (const path of routes().flatMap((route) => examples[route] ?? route)) {
    await test.step(path, async () => {
      await open(page, path);
      await expect(page.locator(".loading:visible")).toHaveCount(0);
      await expectAccessible(page);
      const spill = await page.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
      expect(spill).toBe(0);
    });
  }
});
