// What a browser with an empty cache transfers, until the page is hydrated and the network quiet.

import type { Browser, BrowserContextOptions } from "@playwright/test";
import { hydrated } from "../tests/support/fixtures";
import { importCatalogue } from "../tests/support/server";
import { Caller, createLobby, expect, test } from "./support";

const BYTES_MAX = 350_000;
/** A member has signed in, so their cache is only empty after a release. */
const MEMBERS_BYTES_MAX = 500_000;

const PAGES = `/ /projects /journey /skills /legal /privacy /eggs /search /search?q=t:planeswalker /search/syntax
  /decks /decks/import /collection /collection/import /loans /battles /dashboard /links /links/1 /friends /record /stop
  /settings /account /reset-password /admin /sign-in /sign-up /minesweeper /minesweeper/play /minesweeper/settings
  /minesweeper/how-to-play /minesweeper/history /minesweeper/replay /minesweeper/statistics /minesweeper/achievements
  /minesweeper/daily /minesweeper/daily/play`.split(/\s+/);

async function firstVisit(browser: Browser, address: string, visitor?: BrowserContextOptions): Promise<number> {
  const page = await browser.newPage(visitor);
  const sizes: Promise<number>[] = [];
  page.on("requestfinished", (request) => {
    sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize));
  });
  await page.goto(address);
  await hydrated(page);
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  await page.close();
  return bytes;
}

/** The pages that exist only once a member has made something. */
async function madePages(site: { url: string }, member: Caller): Promise<string[]> {
  type Hits = { cards: { oracle_id: string; id: string }[] };
  const [card] = (await member.get<Hits>(site, "search/quick?q=cultivate")).cards;
  const { id: deck_id } = await member.post<{ id: number }>(site, "decks/create", { name: "Ramp" });
  await member.post(site, "decks/add", { key: "first", deck_id, printing_id: card.id });
  await member.post(site, "decks/share", { deck_id, audience: "link" });
  const { share_token } = await member.get<{ share_token: string }>(site, `decks/deck?deck_id=${deck_id}`);
  const room = `/battles?watch=${(await createLobby(member, site)).battle_id}`;
  return [`/cards/${card.oracle_id}`, `/decks/${deck_id}?share=${share_token}`, room, `${room}&replay=1`];
}

test("a first visit to any page stays within its weight", async ({ newServer, browser }) => {
  const server = newServer();
  // A whole catalogue fills the search page with longer cards.
  if (process.env.CARDS) await importCatalogue(server);
  await server.start();
  const member = await Caller.signUp(server, "Ada");
  const storageState = await member.http.storageState();
  for (const path of [...PAGES, ...(await madePages(server, member))]) {
    const address = server.url + path;
    const bytes = await Promise.all([firstVisit(browser, address), firstVisit(browser, address, { storageState })]);
    console.log(`guest ${Math.round(bytes[0] / 1000)} kB, member ${Math.round(bytes[1] / 1000)} kB  ${path}`);
    expect.soft(bytes[0], path).toBeLessThanOrEqual(BYTES_MAX);
    expect.soft(bytes[1], `${path} for a member`).toBeLessThanOrEqual(MEMBERS_BYTES_MAX);
  }
});
