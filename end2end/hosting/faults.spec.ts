import { rmSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { Server } from "../tests/support/server";
import { Caller, expect, onNewPostgres, pgCtl, test } from "./support";

const KILLS = Number(process.env.KILLS ?? 100);
const CARDS = ["cultivate", "sol ring", "lightning bolt"];

/** Adds one copy after another until the server dies, and gives how many it acknowledged. */
async function addUntilKilled(ada: Caller, server: Server, printing_id: string, prefix: string): Promise<number> {
  for (let count = 0; ; count++) {
    const data = { key: `${prefix}-${count}`, printing_id };
    const reply = await ada.http.post(`${server.url}/api/collection/add`, { data }).catch(() => undefined);
    if (!reply) return count;
    expect(reply.status()).toBe(200);
  }
}

for (const [database, settings] of Object.entries({ SQLite: () => ({}), PostgreSQL: onNewPostgres })) {
  test(`${database} keeps every acknowledged write through ${KILLS} kills`, async ({ newServer }) => {
    const server = newServer(settings());
    await server.start();
    const ada = await Caller.signUp(server, "Ada");
    const find = (name: string) => ada.get<{ cards: { id: string }[] }>(server, `search/quick?q=${name}`);
    const printings = (await Promise.all(CARDS.map(find))).map((found) => found.cards[0].id);
    const copies = async () => (await ada.get<{ quantity: number }>(server, "collection/list")).quantity;
    let expected = 0;
    for (let round = 0; round < KILLS; round++) {
      const writers = printings.map((printing, place) => addUntilKilled(ada, server, printing, `${round}-${place}`));
      // Scattered over 200 ms, and the same from run to run.
      await pause(20 + ((round * 7919) % 200));
      await server.stop("SIGKILL");
      const counts = await Promise.all(writers);
      await server.start();
      expected += counts.reduce((sum, count) => sum + count);
      expect(await copies()).toBeGreaterThanOrEqual(expected);
      // A write that was cut off may have been made or not. Sent again under its key, it counts once.
      for (const [place, printing_id] of printings.entries()) {
        await ada.post(server, "collection/add", { key: `${round}-${place}-${counts[place]}`, printing_id });
      }
      expected += printings.length;
      expect(await copies()).toBe(expected);
    }
    expect(expected).toBeGreaterThan(2 * KILLS * printings.length);
    console.log(`${database}: ${expected} writes, none lost or doubled`);
  });
}

async function expectRefusal(ada: Caller, server: Server): Promise<void> {
  const reply = await ada.http.post(`${server.url}/api/decks/create`, { data: { name: "During" } });
  expect([reply.status(), await reply.json()]).toMatchObject([
    503,
    { error: "unavailable", message: expect.stringMatching(/database/) },
  ]);
}

test("while PostgreSQL is down the answer is 503, and the site comes back with it", async ({ newServer }) => {
  const server = newServer(onNewPostgres());
  await server.start();
  const ada = await Caller.signUp(server, "Ada");
  await ada.post(server, "decks/create", { name: "Before" });
  pgCtl("stop -m immediate");
  await expectRefusal(ada, server).finally(() => pgCtl("restart -w"));
  await ada.post(server, "decks/create", { name: "After" });
  expect((await ada.deckNames(server)).sort()).toEqual(["After", "Before"]);
});

test("while SQLite's disk is full the answer is 503, and writes go on once there is room", async ({ newServer }) => {
  const server = newServer({ TAVERNE_DATABASE_URL: "sqlite://disk/club.db" });
  // A disk of 16 MB that only this server sees.
  server.launcher = [
    "unshare",
    "-rm",
    "sh",
    "-c",
    'mkdir disk && mount -t tmpfs -o size=16m none disk && exec "$@"',
    "-",
  ];
  await server.start();
  const [ada, ballast] = [await Caller.signUp(server, "Ada"), `/proc/${server.pid}/cwd/disk/ballast`];
  await ada.post(server, "decks/create", { name: "Before" });
  expect(() => writeFileSync(ballast, Buffer.alloc(16 << 20))).toThrow("ENOSPC");
  await expectRefusal(ada, server);
  expect(await ada.deckNames(server)).toEqual(["Before"]);
  rmSync(ballast);
  await ada.post(server, "decks/create", { name: "After" });
  expect((await ada.deckNames(server)).sort()).toEqual(["After", "Before"]);
});
