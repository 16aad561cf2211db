// What a browser with an empty cache transfers, until the page is hydrated and the network quiet.

import type { Browser, BrowserContextOptions } from "@playwright/test";
import { hydrated } from "../tests/support/fixtures";
import { routes } from "../tests/support/routes";
import { importCatalogue } from "../tests/support/server";
import { Caller, createLobby, expect, test } from "./support";

const BYTES_MAX = 600_000;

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

/** Gives its id. */
async function finishedRace(site: { url: string }): Promise<number> {
  const racers = [await Caller.signUp(site, "Ivo"), await Caller.signUp(site, "Jun")];
  const setup = { mode: "mines_race", max_players: 2, visibility: "public" };
  const { battle_id } = await racers[0].post<{ battle_id: number }>(site, "battle/battle-create", setup);
  await racers[1].post(site, "battle/battle-join", { battle_id });
  await racers[0].post(site, "battle/battle-start", { battle_id });
  const board = async () =>
    (await racers[0].get<{ board?: object }>(site, `battle/battle-status?battle_id=${battle_id}`)).board;
  await expect.poll(board, { timeout: 15_000 }).toBeTruthy();
  await racers[0].post(site, "battle/battle-end", { battle_id });
  await racers[0].get(site, `battle/race-replays?battle_id=${battle_id}`);
  return battle_id;
}

/** Addresses for the routes that take a parameter, or that show more with one. */
async function examples(site: { url: string }, member: Caller): Promise<Record<string, string[]>> {
  type Hits = { cards: { oracle_id: string; id: string }[] };
  const [card] = (await member.get<Hits>(site, "search/quick?q=cultivate")).cards;
  const { id: deck_id } = await member.post<{ id: number }>(site, "decks/create", { name: "Ramp" });
  await member.post(site, "decks/add", { key: "first", deck_id, printing_id: card.id });
  await member.post(site, "decks/share", { deck_id, audience: "link" });
  const { share_token } = await member.get<{ share_token: string }>(site, `decks/deck?deck_id=${deck_id}`);
  const room = `/battles?watch=${(await createLobby(member, site)).battle_id}`;
  const racer = await Caller.signUp(site, "Hana");
  const setup = { mode: "mines_race", max_players: 32, visibility: "private" };
  const race = await racer.post<{ battle_id: number }>(site, "battle/battle-create", setup);
  const status = `battle/battle-status?battle_id=${race.battle_id}`;
  const { screen_token } = await racer.get<{ screen_token: string }>(site, status);
  const plan = { title: "Thursday", starts_at: new Date().toISOString(), kind: "swiss" };
  const { night_id } = await member.post<{ night_id: number }>(site, "nights/create", plan);
  for (let player = 1; player <= 32; player++) {
    await member.post(site, "nights/add-player", { night_id, name: `Player ${player}` });
  }
  await member.post(site, "nights/pair", { night_id, round: 1 });
  const links = await member.get<{ screen_token: string }>(site, `nights/links?night_id=${night_id}`);
  return {
    "/search": ["/search", "/search?q=t:planeswalker"],
    "/cards/:oracle_id": [`/cards/${card.oracle_id}`],
    "/decks/:id": [`/decks/${deck_id}?share=${share_token}`],
    "/battles": ["/battles", room],
    "/battles/replay": [`/battles/replay?battle_id=${await finishedRace(site)}&seat=1`],
    "/battles/screen": [`/battles/screen?token=${screen_token}`],
    "/nights/:id": [`/nights/${night_id}`],
    "/nights/screen": [`/nights/screen?token=${links.screen_token}`],
    "/members/:id": ["/members/1"],
    "/links/:id": ["/links/1"],
  };
}

test("a first visit to any page stays within its weight", async ({ newServer, browser }) => {
  const server = newServer();
  // A whole catalogue fills the search page with longer cards.
  if (process.env.CARDS) await importCatalogue(server);
  await server.start();
  const member = await Caller.signUp(server, "Ada");
  await server.run("user", "make-owner", "Ada");
  const storageState = await member.http.storageState();
  const addresses = await examples(server, member);
  expect(routes()).toEqual(expect.arrayContaining(Object.keys(addresses)));
  for (const path of routes().flatMap((route) => addresses[route] ?? route)) {
    expect(path, "a route with a parameter needs an example").not.toContain("/:");
    const address = server.url + path;
    const bytes = await Promise.all([firstVisit(browser, address), firstVisit(browser, address, { storageState })]);
    console.log(`guest ${Math.round(bytes[0] / 1000)} kB, member ${Math.round(bytes[1] / 1000)} kB  ${path}`);
    expect.soft(bytes[0], path).toBeLessThanOrEqual(BYTES_MAX);
    expect.soft(bytes[1], `${path} for a member`).toBeLessThanOrEqual(BYTES_MAX);
  }
});
