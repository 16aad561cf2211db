import type { Locator, Page, Route } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { expect, holdWasm, hydrated, open, test } from "./support/fixtures";

const STARTER_CARDS = 98;

const box = (page: Page) => page.getByRole("main").getByRole("searchbox");
const count = (page: Page) => page.locator(".result-count");
const tiles = (page: Page) => page.locator(".tile");
const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** The sidebar, or on a phone the sheet. */
async function openFilters(page: Page, isMobile: boolean): Promise<Locator> {
  if (isMobile) await page.getByRole("button", { name: /^Filters/ }).tap();
  return page.getByRole(isMobile ? "dialog" : "complementary", { name: "Filters" });
}

async function expectSearch(page: Page, query: string, results: number): Promise<void> {
  await expect(page).toHaveURL(`/search${query}`);
  await expect(count(page)).toHaveText(new RegExp(`^${results} result`));
}

test("the search page follows the typing, whatever is typed", async ({ page }) => {
  await open(page, "/search");
  const entries = await page.evaluate(() => history.length);
  await box(page).pressSequentially("foudre");
  await expect(count(page)).toHaveText("1 result for “foudre”");
  await expect(tiles(page)).toHaveText(/Lightning Bolt.*A25 2018.*€1\.41/);
  await box(page).fill("+%41 & #b");
  await expect(page.getByText("Nothing found for “+%41 & #b”")).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await hydrated(page);
  await expect(box(page)).toHaveValue("+%41 & #b");
  await page.getByRole("button", { name: "Clear" }).click();
  await expectSearch(page, "", STARTER_CARDS);
});

test("a search typed before the wasm has loaded is answered", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("/search", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("link", { name: "Load more" })).toHaveAttribute("href", "/search?pages=2");
  await box(page).fill("sol ring");
  release();
  await expect(count(page)).toHaveText("1 result for “sol ring”");
});

test("a typo gets a suggestion", async ({ page }) => {
  await open(page, "/search?q=lightnig+bolt");
  await page.getByRole("link", { name: "Lightning Bolt" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lightning Bolt");
});

test("colours include, or exclude all others", { tag: "@phone" }, async ({ page, isMobile }) => {
  await open(page, "/search");
  const filters = await openFilters(page, isMobile);
  const color = (name: string) => filters.getByRole("button", { name: `${name} mana` });
  await expect(color("red").getByRole("img")).toHaveCSS("filter", "grayscale(1)");
  await color("red").click();
  await expectSearch(page, "?c=r", 19);
  await expect(color("red")).toHaveAttribute("aria-pressed", "true");
  await expect(color("red").getByRole("img")).toHaveCSS("filter", "none");
  await color("green").click();
  await expectSearch(page, "?c=rg", 2);
  await filters.getByLabel("Only these colours").check();
  await expectSearch(page, "?c=rg&only=1", 30);
  await color("colourless").click();
  await expectSearch(page, "?c=rgc&only=1", 50);
});

test(
  "mana value, rarity and format narrow the results, survive a reload, and reset",
  { tag: "@phone" },
  async ({ page, isMobile }) => {
    await open(page, "/search");
    const filters = await openFilters(page, isMobile);
    const [lowest, highest] = [filters.getByLabel("Lowest mana value"), filters.getByLabel("Highest mana value")];
    await lowest.press("End");
    await expectSearch(page, "?mv=7-7", 8);
    await expect(lowest).toHaveAttribute("aria-valuetext", "7+");
    await highest.press("ArrowLeft");
    await expectSearch(page, "?mv=6-6", 6);
    await filters.getByRole("button", { name: "Mythic" }).click();
    await expectSearch(page, "?mv=6-6&r=m", 4);
    await filters.getByLabel("Legal in").selectOption("Commander");
    await expectSearch(page, "?mv=6-6&r=m&f=commander", 3);

    await page.reload();
    await hydrated(page);
    await expectSearch(page, "?mv=6-6&r=m&f=commander", 3);
    await openFilters(page, isMobile);
    await expect(lowest).toHaveValue("6");
    await expect(filters.getByLabel("Legal in")).toHaveValue("commander");
    await filters.getByRole("button", { name: "Reset" }).click();
    await expectSearch(page, "", STARTER_CARDS);
    await expect(highest).toHaveValue("7");
    await expect(filters.getByLabel("Legal in")).toHaveValue("");
  },
);

test("a thumb of the slider can be dragged @mouse", async ({ page }) => {
  await open(page, "/search");
  const range = await page.getByLabel("Lowest mana value").boundingBox();
  if (!range) throw new Error("the slider is not shown");
  const middle = range.y + range.height / 2;
  await page.mouse.move(range.x + 16, middle);
  await page.mouse.down();
  await page.mouse.move(range.x + range.width, middle, { steps: 4 });
  await page.mouse.up();
  await expectSearch(page, "?mv=7-7", 8);
});

test("a phone has two columns, a colour bar, chips and a bottom sheet @touch", async ({ page }) => {
  await open(page, "/search");
  const tops = await tiles(page).evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().top));
  expect(tops.filter((top) => top === tops[0])).toHaveLength(2);
  await page.getByRole("button", { name: "red mana" }).tap();
  await expectSearch(page, "?c=r", 19);
  await page.getByRole("button", { name: "Rarity" }).tap();
  const sheet = page.getByRole("dialog", { name: "Filters" });
  await expect.poll(() => sheet.evaluate((dialog) => Math.round(dialog.getBoundingClientRect().bottom))).toBe(844);
  await sheet.getByRole("button", { name: "Mythic" }).tap();
  await expectAccessible(page);
  await sheet.getByRole("button", { name: "Show 2 results" }).tap();
  await expect(sheet).toBeHidden();
  await expect(tiles(page)).toHaveCount(2);
  await expect(page.getByRole("button", { name: /^Filters\s*2/ })).toBeVisible();
});

for (const [locale, rarity, filters, names] of [
  ["en-GB", "Rarity", "Filters", ["Common", "Uncommon", "Rare", "Mythic"]],
  ["fr-FR", "Rareté", "Filtres", ["Commune", "Peu commune", "Rare", "Mythique"]],
] as const) {
  test.describe(`the filters in ${locale}`, () => {
    test.use({ locale });

    test(
      "the slider is labelled CMC, and the rarities are in one row",
      { tag: "@phone" },
      async ({ page, isMobile }) => {
        await open(page, "/search");
        if (isMobile) await page.getByRole("button", { name: filters }).tap();
        const panel = page.getByRole(isMobile ? "dialog" : "complementary", { name: filters });
        await expect(panel.getByRole("group", { name: "CMC" }).getByRole("slider")).toHaveCount(2);
        const rarities = panel.getByRole("group", { name: rarity }).getByRole("button");
        for (const [place, name] of names.entries()) await expect(rarities.nth(place)).toHaveAccessibleName(name);
        const drawn = await rarities.evaluateAll((all) =>
          all.map((button) => ({
            top: button.getBoundingClientRect().top,
            letter: getComputedStyle(button, "::before").content[1],
          })),
        );
        expect(drawn).toEqual([..."CURM"].map((letter) => ({ top: drawn[0]?.top, letter })));
      },
    );

    test("the chips have their arrows, and fit the narrowest phone @touch", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      await open(page, "/search");
      const chips = page.locator(".filter-chips").getByRole("button");
      await expect(chips).toHaveText(["CMC", rarity, filters]);
      const arrows = await chips.evaluateAll((all) => all.map((chip) => getComputedStyle(chip, "::after").content));
      expect(arrows).toEqual(['""', '""', "none"]);
      await expect(chips.last()).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await chips.first().tap();
      await expect(page.getByRole("dialog").getByRole("group", { name: "CMC" })).toBeVisible();
    });
  });
}

test("results sort either way", async ({ page }) => {
  await open(page, "/search");
  await page.getByLabel("Sort by").selectOption("Price");
  await expect(tiles(page).first()).toContainText("Black Lotus");
  await page.getByRole("button", { name: "Descending order" }).click();
  await expect(tiles(page).first()).toContainText("€0.03");
  await expect(page).toHaveURL("/search?order=eur&dir=asc");
});

test("load more appends a page, and hands the focus to its first card", async ({ page }) => {
  await open(page, "/search");
  await expect(tiles(page)).toHaveCount(60);
  const first = await tiles(page).first().elementHandle();
  const more = page.getByRole("link", { name: "Load more" });
  await more.press("Enter");
  await expect(tiles(page)).toHaveCount(STARTER_CARDS);
  await expect(tiles(page).nth(60)).toBeFocused();
  await expect(more).toBeHidden();
  expect(await first?.evaluate((tile) => tile.isConnected)).toBe(true);
  await page.reload();
  await expect(tiles(page)).toHaveCount(STARTER_CARDS);
});

test("back from a card restores the results and the scroll position", { tag: "@phone" }, async ({ page }) => {
  await open(page, "/search");
  await page.getByRole("link", { name: "Load more" }).click();
  await expect(tiles(page).nth(60)).toBeFocused();
  const tile = tiles(page).nth(80);
  await tile.evaluate((tile) => tile.scrollIntoView({ block: "center" }));
  await nextFrame(page);
  await tile.click({ trial: true });
  const scrolled = await page.evaluate(() => scrollY);
  await tile.click();
  await expect(page.locator(".card-page")).toBeVisible();
  await expect(page).toHaveURL(/\/cards\//);
  // The results come from memory: a request would never be answered.
  await page.route("**/api/cards/search?*", () => undefined);
  await page.goBack();
  await expect(tiles(page)).toHaveCount(STARTER_CARDS);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeCloseTo(scrolled, -1);
});

test("a slow old reply neither holds up nor replaces a newer one", async ({ page }) => {
  await open(page, "/search");
  const routes: Route[] = [];
  await page.route(/cards\/search\?q=bolt&/, (route) => void routes.push(route));
  await box(page).fill("bolt");
  await expect.poll(() => routes.length).toBe(1);
  await expect(page.locator(".results-body")).toHaveCSS("opacity", "0.45");
  await expect(tiles(page)).toHaveCount(60);
  await box(page).fill("lightning");
  await expect(count(page)).toHaveText("4 results for “lightning”");
  const late = page.waitForResponse(/cards\/search\?q=bolt&/);
  await routes[0]?.continue();
  await (await late).finished();
  await nextFrame(page);
  await expect(count(page)).toHaveText("4 results for “lightning”");
  await expect(page.locator(".results-body")).toHaveCSS("opacity", "1");
});

test("half-typed input raises no complaint, but an unknown term is named", async ({ page }) => {
  await open(page, "/search");
  const warnings = page.locator(".search-warnings");
  for (const typed of ["t:", "r:my", '"sol', "(t:goblin", "t:goblin or", "o:/dra"]) {
    await box(page).fill(typed);
    await expect(count(page)).toContainText(`for “${typed}”`);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(warnings).toBeEmpty();
  }
  await box(page).fill("bolt taste:salty");
  await expect(warnings).toContainText("taste:salty");
  await expect(tiles(page)).toHaveCount(1);
});

test.describe("when a request fails", () => {
  test.use({ expectedErrors: /status of 400|ERR_FAILED/ });

  test("a query that cannot be read shows where and why", async ({ page }) => {
    await open(page, "/search");
    const alert = page.getByRole("alert");
    await box(page).fill("c:r (t:goblin");
    await expect(count(page)).toContainText("2 results");
    await box(page).press("Enter");
    await expect(alert).toContainText("never closed");
    await expect(alert.locator("pre")).toHaveText("c:r (t:goblin");
    await expect(alert.locator("mark")).toHaveText("(");
    await page.reload();
    await hydrated(page);
    await expect(alert.locator("mark")).toHaveText("(");
    await box(page).fill("o:/(?=draw)/ c:u");
    await expect(alert).toContainText("lookaround");
    await box(page).fill("bolt");
    await expect(alert).toBeHidden();
    await expect(tiles(page)).toHaveCount(1);
  });

  test("a page that did not load can be asked for again", async ({ page }) => {
    await open(page, "/search");
    await page.route("**/api/cards/search?*", (route) => route.abort(), { times: 1 });
    await page.getByRole("link", { name: "Load more" }).click();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(tiles(page)).toHaveCount(STARTER_CARDS);
  });
});

test("the help page's examples are links", async ({ page }) => {
  await open(page, "/search");
  await page.getByRole("link", { name: "Search syntax" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Search syntax");
  await page.getByRole("link", { name: "is:fetchland" }).click();
  await expect(box(page)).toHaveValue("is:fetchland");
  await expect(tiles(page)).toHaveText(/Flooded Strand/);
});
