// `make bench-import`: a large collection is imported while a battle goes on, then browsed.

import type { Page } from "@playwright/test";
import { member, post, running } from "../tests/support/battles";
import { expect, test } from "../tests/support/fixtures";
import { importCatalogue } from "../tests/support/server";

const CONDITIONS = ["NM", "LP", "MP", "HP", "DMG"];

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function spread(times: number[]): string {
  times.sort((one, other) => one - other);
  return `median ${times[times.length >> 1].toFixed(0)} ms, worst ${times[times.length - 1].toFixed(0)} ms`;
}

/** Every row makes an entry of its own. */
async function rows(page: Page, count: number): Promise<string[]> {
  const lines: string[] = [];
  for (let number = 1; lines.length < count; number++) {
    const reply = await page.request.get(`/api/cards/search?q=cmc>=0&page_size=500&page=${number}`);
    const { cards } = (await reply.json()) as { cards: { id: string; name: string }[] };
    expect(cards.length).toBeGreaterThan(0);
    for (const { id, name } of cards) {
      lines.push(...CONDITIONS.map((condition) => `2,"${name.replaceAll('"', '""')}",${id},${condition}`));
    }
  }
  return lines.slice(0, count);
}

test("importing during a battle", async ({ page, server, newVisitor }) => {
  await importCatalogue(server);
  await server.restart();
  const players = [await member(await newVisitor(), "Ada"), await member(await newVisitor(), "Marco")];
  const [battle, lines] = [await running(players), await rows(page, 100_000)];
  for (const count of [25_000, 50_000, 100_000]) {
    await member(page, "Collector");
    const data = ["Quantity,Name,Scryfall ID,Condition", ...lines.slice(0, count)].join("\n");
    const writes: number[] = [];
    const state = { isDone: false };
    const importing = timed(async () => {
      const reply = await page.request.post("/api/collection/import", { data }).finally(() => (state.isDone = true));
      expect(await reply.json()).toMatchObject({ rows: count, quantity: 2 * count });
    });
    const react = (): Promise<unknown> =>
      post(players[0].page, "battle/public-spectator-react", { ...battle, emoji: "🔥" });
    while (!state.isDone) {
      writes.push(await timed(react));
      await new Promise((paced) => setTimeout(paced, 50));
    }
    console.log(`${count} rows: ${((await importing) / 1000).toFixed(1)} s; a battle's write: ${spread(writes)}`);
  }
  for (const query of ["page=900", "sort=price", "q=t:goblin"]) {
    const times: number[] = [];
    const list = async (): Promise<void> => expect(await page.request.get(`/api/collection/list?${query}`)).toBeOK();
    while (times.length < 11) times.push(await timed(list));
    console.log(`The collection at ${query}: ${spread(times)}`);
  }
});
