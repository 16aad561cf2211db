import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PASSWORD } from "../tests/support/fixtures";
import { LONE_CARD } from "../tests/support/scryfall";
import type { Server } from "../tests/support/server";
import { type Battle, Caller, type State, createLobby, expect, onNewPostgres, psql, spectate, test } from "./support";

/** They start at the same moment, on an empty database. */
async function nodes(count: number, newServer: (settings: Record<string, string>) => Server): Promise<Server[]> {
  const settings = { ...onNewPostgres(), TAVERNE_RATE_LIMITS: "on" };
  const servers = Array.from({ length: count }, () => newServer(settings));
  await Promise.all(servers.map((server) => server.start()));
  return servers;
}

async function launch(one: Server, other: Server, settings: object = {}): Promise<[Battle, Caller, Caller]> {
  const [ada, marco] = [await Caller.signUp(one, "Ada"), await Caller.signUp(other, "Marco")];
  const battle = await createLobby(ada, one, settings);
  await marco.post(other, "battle/battle-join", battle);
  await ada.post(one, "battle/battle-start", battle);
  await Promise.all([ada.post(one, "battle/chrono-start", battle), marco.post(other, "battle/chrono-start", battle)]);
  return [battle, ada, marco];
}

test("nodes that start together share one schema, their sessions and the daily board", async ({ newServer }) => {
  const servers = await nodes(4, newServer);
  expect(servers.flatMap((server) => server.takeFaults())).toEqual([]);
  const members = await Promise.all(servers.map((server, place) => Caller.signUp(server, `Member${place}`)));
  const start = (member: Caller, place: number) =>
    member.post<{ open: object[] }>(servers[(place + 1) % 4], "mines/daily-start", { level: "hard" });
  const boards = (await Promise.all(members.map(start))).map((board) => board.open);
  expect(boards[0].length).toBeGreaterThan(0);
  expect(boards).toEqual(Array(4).fill(boards[0]));
  await members[0].post(servers[2], "accounts/sign-out", {});
  expect((await members[0].http.get(`${servers[0].url}/api/decks/list`)).status()).toBe(401);
});

test("players on two nodes finish their battle when one is killed", async ({ newServer }) => {
  const [one, other] = await nodes(2, newServer);
  const [battle, ada, marco] = await launch(one, other);
  const states = await spectate(other, battle);
  await one.stop("SIGKILL");
  await Promise.all([ada, marco].map((player) => player.post(other, "battle/chrono-stop", battle)));
  await expect
    .poll(() => states.at(-1))
    .toMatchObject({ status: "finished", participants: [{ run: "finished" }, { run: "finished" }] });
});

test("a battle that runs out under three nodes closes once", async ({ newServer }) => {
  const servers = await nodes(3, newServer);
  const [battle, ada] = await launch(servers[0], servers[1], { timer_min_seconds: 10 });
  const seen = await Promise.all(servers.map((server) => spectate(server, battle)));
  await expect.poll(() => seen.map((states) => states.at(-1)?.status)).toEqual(Array(3).fill("finished"));
  const stored = await ada.get<State>(servers[2], `battle/battle-status?battle_id=${battle.battle_id}`);
  const closings = [...seen.flat(), stored].filter((state) => state.status === "finished");
  expect(new Set(closings.map((state) => `${state.version} ${state.closed_at}`)).size).toBe(1);
});

test("a node that loses its LISTEN connection catches up", async ({ newServer }) => {
  const [one, other] = await nodes(2, newServer);
  const [battle, ada] = await launch(one, other);
  const states = await spectate(other, battle);
  const listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'";
  await expect.poll(() => psql(`SELECT count(*) ${listeners}`)).toBe("2");
  // Frozen meanwhile, so that the change is surely made while it does not listen.
  process.kill(Number(other.pid), "SIGSTOP");
  psql(`SELECT pg_terminate_backend(pid, 5000) ${listeners}`);
  await ada.post(one, "battle/battle-end", battle).finally(() => process.kill(Number(other.pid), "SIGCONT"));
  await expect.poll(() => states.at(-1)?.status).toBe("finished");
});

test("failed sign-ins add up across nodes, and a new catalogue reaches them all", async ({ newServer }) => {
  const servers = await nodes(2, newServer);
  const ada = await Caller.signUp(servers[0], "Ada");
  const signIn = async (server: Server, password: string) =>
    (await ada.http.post(`${server.url}/api/accounts/sign-in`, { data: { name: "Ada", password } })).status();
  for (let attempt = 0; attempt < 10; attempt++) expect(await signIn(servers[attempt % 2], "not this one")).toBe(401);
  expect(await signIn(servers[0], PASSWORD)).toBe(429);

  writeFileSync(join(servers[0].folder, "cards.jsonl"), JSON.stringify(LONE_CARD));
  await servers[0].run("cards", "import", "cards.jsonl");
  for (const server of servers) {
    await expect
      .poll(() => ada.get(server, "cards/search?q=t:creature"))
      .toMatchObject({ cards: [{ name: LONE_CARD.name }] });
  }
});
