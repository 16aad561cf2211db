// `make soak`: ten minutes of mixed load, with aborted requests and dropped sockets.

import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocket } from "ws";
import { member, running } from "../tests/support/battles";
import { expect, test } from "../tests/support/fixtures";
import { importCatalogue } from "../tests/support/server";

const MINUTES = Number(process.env.MINUTES ?? 10);
const PAGES = [
  "/",
  "/search?q=t:elf",
  "/battles",
  "/minesweeper",
  "/dashboard",
  "/collection",
  "/decks",
  "/links",
  "/nowhere",
];

test.use({ settings: { TAVERNE_METRICS_ADDR: "127.0.0.1:0", RUST_LOG: "warn" } });

test("memory levels off, and nothing answers 500", async ({ page, server, newVisitor }) => {
  test.setTimeout((MINUTES + 3) * 60_000);
  await importCatalogue(server);
  await server.restart();
  const battle = await running([await member(page, "Ada"), await member(await newVisitor(), "Marco")]);
  const headers = { cookie: (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ") };
  const send = async (path: string, options: RequestInit = {}): Promise<unknown> =>
    (await fetch(server.url + path, { headers, ...options })).arrayBuffer();
  const kinds: ((turn: number) => Promise<unknown>)[] = [
    (turn) => send(PAGES[turn % PAGES.length]),
    (turn) => send(PAGES[turn % PAGES.length], { signal: AbortSignal.timeout(turn % 7) }).catch(() => undefined),
    (turn) => send(`/api/search/quick?q=${turn.toString(36)}`),
    (turn) => send(`/api/cards/search?q=o:/draws? ${turn % 97}|fly/`),
    () =>
      send("/api/battle/public-spectator-react", {
        method: "POST",
        body: new URLSearchParams({ battle_id: `${battle.battle_id}`, emoji: "🔥" }),
      }),
    (turn) =>
      send("/api/collection/import?mode=replace&again=true", {
        method: "POST",
        body: `Name,Qty\nSol Ring,${1 + (turn % 9)}`,
      }),
    async () => {
      const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/battle/live?battle_id=${battle.battle_id}`);
      await once(socket, "message");
      socket.terminate();
    },
  ];
  const address = [...server.said.matchAll(/Metrics: (\S+)/g)].at(-1)?.[1] ?? "";
  const [metrics, megabytes] = [async (): Promise<string> => (await fetch(address)).text(), [] as number[]];
  const load = kinds.map(async (kind) => {
    for (let turn = 0; megabytes.length < MINUTES; turn++) await Promise.all([kind(turn), pause(20)]);
  });
  const watch = async (): Promise<void> => {
    while (megabytes.length < MINUTES) {
      await pause(60_000);
      megabytes.push(Math.round(Number(/^taverne_resident_memory_bytes (\d+)/m.exec(await metrics())?.[1]) / 1e6));
    }
  };
  await Promise.all([watch(), ...load]);
  const answers = (await metrics()).match(/^taverne_requests_total.*/gm) ?? [];
  console.log(`MB, minute by minute: ${megabytes.join(" ")}\n${answers.join("\n")}`);
  expect(answers.filter((line) => line.includes('"5'))).toEqual([]);
  expect(megabytes.at(-1)).toBeLessThanOrEqual(1.1 * Math.max(...megabytes.slice(0, MINUTES / 2)));
  await expect.poll(metrics).toContain("taverne_sockets 0");
});
