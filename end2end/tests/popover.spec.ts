import type { Page, Route } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { skipSlides } from "./support/battles";
import { expect, open, openHeaderSearch, signUp, test, uniqueName } from "./support/fixtures";

const CULTIVATE = "46419c85-c476-42b8-979f-143b45c6819b";

const options = (page: Page) => page.getByRole("listbox").getByRole("option");

for (const typed of ["cultiv", "culture"]) {
  test(`typing “${typed}” in the header leads to Cultivate`, { tag: "@phone" }, async ({ page }) => {
    await open(page, "/");
    await (await openHeaderSearch(page)).pressSequentially(typed);
    const option = page.getByRole("option", { name: /^Cultivate/ });
    await expect(option).toContainText("€0.32");
    await expect(option.getByRole("img", { name: "green mana" })).toBeVisible();
    await option.click();
    await expect(page).toHaveURL(/\/cards\/8b755881-/);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cultivate");
    await expect(page.getByRole("main")).toContainText("taverne cards import");
  });
}

for (const [shortcut, path] of [
  ["/", "/"],
  ["Control+k", "/battles"],
  ["Meta+k", "/search"],
] as const) {
  test(`${shortcut} opens the popover on ${path}, and Escape closes it`, { tag: "@phone" }, async ({ page }) => {
    await open(await skipSlides(page), path);
    const field = page.getByRole("banner").getByRole("combobox");
    await page.keyboard.press(shortcut);
    await expect(field).toBeFocused();
    await expect(field).toHaveAttribute("aria-expanded", "true");
    await expect(field).toHaveValue("");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Escape");
    await expect(field).toHaveAttribute("aria-expanded", "false");
    await expect(field).toBeFocused();
  });
}

test("a slash typed in a field stays there", async ({ page }) => {
  await open(page, "/search");
  const field = page.getByRole("main").getByRole("searchbox");
  await field.pressSequentially("fire // ice");
  await expect(field).toHaveValue("fire // ice");
});

test("arrows choose an option, and Enter follows it", { tag: "@phone" }, async ({ page }) => {
  await open(page, "/");
  const field = await openHeaderSearch(page);
  await field.fill("lightning");
  await expect(options(page)).toHaveCount(5);
  await field.press("ArrowUp");
  await expect(options(page).last()).toHaveAttribute("aria-selected", "true");
  await expectAccessible(page);
  for (let step = 0; step < 3; step++) await field.press("ArrowDown");
  await expect(page.getByRole("option", { selected: true })).toHaveId("quick-option-1");
  await expect(field).toHaveAttribute("aria-activedescendant", "quick-option-1");
  const name = await options(page).nth(1).locator(".card-name").innerText();
  await field.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(field).toHaveAttribute("aria-expanded", "false");
});

test("Enter alone and “see all” both lead to the search page", async ({ page }) => {
  await open(page, "/");
  const field = await openHeaderSearch(page);
  await field.fill("t:goblin");
  await expect(page.getByText("Press Enter to run this search.")).toBeVisible();
  await field.press("Enter");
  await expect(page.getByText("2 results for “t:goblin”")).toBeVisible();
  await (await openHeaderSearch(page)).fill("lightning");
  await page.getByRole("option", { name: "See all card results" }).click();
  await expect(page.getByText("4 results for “lightning”")).toBeVisible();
  await expect(page.getByRole("main").getByRole("searchbox")).toHaveValue("lightning");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("“see all” is shorter on a phone", { tag: "@phone" }, async ({ page, isMobile }) => {
    await open(page, "/");
    await page.keyboard.press("/");
    await page.keyboard.type("foudre");
    const name = isMobile ? "Voir tous les résultats" : "Voir tous les résultats de cartes";
    await expect(options(page).first()).toContainText("Foudre");
    await page.getByRole("option", { name, exact: true }).click();
    await expect(page).toHaveURL(/\/search\?q=f/);
  });
});

test("a click outside closes the popover @mouse", async ({ page }) => {
  await open(page, "/");
  await (await openHeaderSearch(page)).fill("bolt");
  await expect(options(page).first()).toBeVisible();
  await page.mouse.click(1200, 700);
  await expect(page.getByRole("listbox")).toBeHidden();
});

test("the popover fills a phone's screen until it is closed @touch", async ({ page }) => {
  await open(page, "/");
  const field = await openHeaderSearch(page);
  await expect.poll(() => page.locator(".quick").boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await page.getByRole("banner").getByRole("button", { name: "Close" }).tap();
  await expect(field).toHaveAttribute("aria-expanded", "false");
});

test("a typo gets a suggestion", async ({ page }) => {
  await open(page, "/");
  await (await openHeaderSearch(page)).fill("lightnig bolt");
  await expect(page.getByRole("group", { name: "Did you mean" })).toContainText("Lightning Bolt");
});

test("a slow old reply does not replace a newer one", async ({ page }) => {
  await open(page, "/");
  const field = await openHeaderSearch(page);
  const routes: Route[] = [];
  await page.route(/quick\?q=bolt\b/, (route) => void routes.push(route));
  await field.fill("bolt");
  await expect.poll(() => routes.length).toBe(1);
  await field.fill("cultivate");
  await expect(options(page).first()).toContainText("Cultivate");
  const late = page.waitForResponse(/quick\?q=bolt\b/);
  await routes[0]?.continue();
  await (await late).finished();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(options(page).first()).toContainText("Cultivate");
});

test("a member also finds their decks and their collection", async ({ page }) => {
  await signUp(page, uniqueName("Ada"));
  const created = await page.request.post("/api/decks/create", { data: { name: "Cult Ramp", format: "commander" } });
  const { id } = (await created.json()) as { id: number };
  for (const [path, data] of [
    ["/api/decks/add", { key: "deck", deck_id: id, printing_id: CULTIVATE }],
    ["/api/collection/add", { key: "collection", printing_id: CULTIVATE, quantity: 4 }],
  ] as const) {
    await expect(await page.request.post(path, { data })).toBeOK();
  }
  await open(page, "/");
  const field = await openHeaderSearch(page);
  await field.fill("cult");
  const line = (name: string) => page.getByRole("listbox").getByRole("group", { name }).getByRole("option");
  await expect(line("Decks")).toHaveText(/Cult Ramp.*Commander/);
  await expect(line("Decks").getByRole("img", { name: "green mana" })).toBeVisible();
  await expect(line("Collection")).toHaveText(/Cultivate.*×4.*NM · A25/);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await field.press(key);
  await expect(page).toHaveURL(`/decks/${id}`);
  await (await openHeaderSearch(page)).fill("cult");
  await line("Collection").click();
  await expect(page).toHaveURL("/collection?q=Cultivate");
});

test("the popover says that it is loading until its results have come", async ({ page }) => {
  await open(page, "/sign-in");
  const results = new Promise<Route>((resolve) => void page.route(/\/api\/search\/quick\?q=cultiv&?$/, resolve));
  await (await openHeaderSearch(page)).fill("cultiv");
  const route = await results;
  await expect(page.locator(".quick-panel")).toContainText("Loading");
  await route.continue();
  await expect(page.getByRole("option", { name: /Cultivate/ })).toBeVisible();
});
