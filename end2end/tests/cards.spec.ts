// These have a server of their own, with images on and a made-up catalogue.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, open, test } from "./support/fixtures";

// No other file may have the same settings, or it could share this server.
test.use({ settings: { TAVERNE_CARD_IMAGES: "on", RUST_LOG: "warn" }, expectedErrors: /status of 404/ });

const CARDS = 600;
const SCAN = '<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680"/>';

const id = (number: number) => `ab000000-0000-4000-8000-${String(number).padStart(12, "0")}`;
const image = (number: number) => `https://cards.scryfall.io/normal/front/a/b/${id(number)}.jpg`;

function printing(card: number, changes: object = {}): string {
  return JSON.stringify({
    object: "card",
    id: id(card),
    oracle_id: id(10_000 + card),
    name: `Squire ${String(card).padStart(3, "0")}`,
    lang: "en",
    layout: "normal",
    mana_cost: "{W}",
    cmc: 1,
    type_line: "Creature — Human",
    oracle_text: "{T}: Polish a shield.",
    colors: ["W"],
    color_identity: ["W"],
    set: "new",
    set_name: "New Set",
    set_type: "expansion",
    collector_number: String(card),
    released_at: "2020-01-01",
    rarity: "common",
    games: ["paper"],
    legalities: { modern: "legal" },
    prices: { eur: "1.00" },
    image_uris: { normal: "https://img.scryfall.com/retired.jpg" },
    ...changes,
  });
}

test.beforeAll(async ({ server }) => {
  const lines = Array.from({ length: CARDS }, (_, card) => printing(card));
  lines.push(printing(0, { id: id(CARDS), set: "old", set_name: "Old Set", released_at: "1999-01-01" }));
  const folder = mkdtempSync(join(tmpdir(), "taverne-cards-"));
  writeFileSync(join(folder, "cards.json"), lines.join("\n"));
  await server.run("cards", "import", join(folder, "cards.json"));
  rmSync(folder, { recursive: true });
  const found = async () => (await fetch(`${server.url}/api/search/quick?q=squire`)).text();
  await expect.poll(found, { timeout: 60_000 }).toContain("Squire 0");
});

test.beforeEach(async ({ page }) => {
  await page.route("https://cards.scryfall.io/**", (route) =>
    route.fulfill(route.request().url() === image(1) ? { status: 404 } : { contentType: "image/svg+xml", body: SCAN }),
  );
});

test(
  "scans load lazily from the current host, and a drawn card stands in for one that fails",
  { tag: "@phone" },
  async ({ page }) => {
    const asked: string[] = [];
    page.on("request", (request) => {
      if (request.resourceType() === "image" && request.url().includes("scryfall")) asked.push(request.url());
    });
    await open(page, "/search?pages=2");
    const [sound, broken] = [page.locator(".tile").nth(0), page.locator(".tile").nth(1)];
    await expect(sound.locator("img")).toHaveAttribute("src", image(0));
    await expect(sound.locator("img")).toHaveJSProperty("naturalWidth", 488);
    await expect(broken.locator("img")).toBeHidden();
    await expect(broken.locator(".drawn-card")).toContainText("Polish a shield");
    const height = (await sound.locator("img").boundingBox())?.height ?? 0;
    expect((await broken.locator(".card-picture").boundingBox())?.height).toBeCloseTo(height, 0);

    expect(asked).not.toContain(image(119));
    await page.locator(".tile").last().scrollIntoViewIfNeeded();
    await expect.poll(() => asked).toContain(image(119));
    expect(asked.filter((address) => !address.startsWith("https://cards.scryfall.io/"))).toEqual([]);
  },
);

test("cards are drawn whether the server or the browser brought them", async ({ page }) => {
  await open(page, "/search");
  await page.getByRole("link", { name: "Load more" }).click();
  await expect(page.locator(".tile .drawn-card .drawn-title")).toHaveCount(120);
});

test(
  "a card has one tile, its newest printing, until all are asked for",
  { tag: "@phone" },
  async ({ page, isMobile }) => {
    await open(page, "/search?q=squire+000");
    await expect(page.locator(".tile")).toHaveText([/NEW 2020/]);
    if (isMobile) await page.getByRole("button", { name: "Filters" }).tap();
    await page.getByRole("checkbox", { name: "All printings" }).check();
    await expect(page.locator(".tile")).toHaveCount(2);
    await expect(page).toHaveURL(/prints=1/);
  },
);

test("more pages than one request brings are restored, and more can be loaded", async ({ page }) => {
  await open(page, "/search?pages=9");
  await expect(page.locator(".tile")).toHaveCount(540);
  await page.getByRole("link", { name: "Load more" }).click();
  await expect(page.locator(".tile")).toHaveCount(CARDS);
  await expect(page).toHaveURL("/search?pages=10");
});
