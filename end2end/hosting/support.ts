import { type APIRequestContext, test as base, expect, request } from "@playwright/test";
import { execFileSync, execSync } from "node:child_process";
import { PASSWORD, uniqueName } from "../tests/support/fixtures";
import { Server } from "../tests/support/server";
import { WebSocket } from "ws";

export { expect };

/** Its servers are made by the test itself, not yet started, and ended after it. */
export const test = base.extend<{ newServer: (settings?: Record<string, string>) => Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  newServer: async ({}, use) => {
    const servers: Server[] = [];
    await use((settings) => servers[servers.push(new Server(settings)) - 1]);
    const panics = servers.flatMap((server) => server.takeFaults()).filter((fault) => fault.includes("panicked"));
    await Promise.all(servers.map((server) => server.dispose()));
    expect(panics).toEqual([]);
  },
});

function fromWithPostgres(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error("run these tests with `make hosting`, which starts a PostgreSQL for them");
  return value;
}

export function psql(query: string, url = fromWithPostgres("TAVERNE_TEST_POSTGRES")): string {
  return execFileSync("psql", ["-XAtc", query, url], { encoding: "utf8" }).trim();
}

export function pgCtl(action: string): void {
  execSync(`${fromWithPostgres("TAVERNE_TEST_PG_CTL")} ${action}`, { stdio: "ignore" });
}

export function onNewPostgres(): { TAVERNE_DATABASE_URL: string } {
  const name = uniqueName("club");
  psql(`CREATE DATABASE ${name}`);
  return { TAVERNE_DATABASE_URL: fromWithPostgres("TAVERNE_TEST_POSTGRES").replace("/postgres?", `/${name}?`) };
}

/** A program that calls the API. Cookies ignore ports, so its session goes to every node. */
export class Caller {
  private constructor(readonly http: APIRequestContext) {}

  static async signUp(site: { url: string }, name: string): Promise<Caller> {
    const caller = new Caller(await request.newContext());
    await caller.post(site, "accounts/sign-up", { name, password: PASSWORD });
    return caller;
  }

  async get<Reply>(site: { url: string }, route: string): Promise<Reply> {
    const reply = await this.http.get(`${site.url}/api/${route}`);
    await expect(reply).toBeOK();
    return (await reply.json()) as Reply;
  }

  async post<Reply>(site: { url: string }, route: string, data: object): Promise<Reply> {
    const reply = await this.http.post(`${site.url}/api/${route}`, { data });
    await expect(reply).toBeOK();
    return (await reply.json()) as Reply;
  }

  async deckNames(site: { url: string }): Promise<string[]> {
    return (await this.get<{ name: string }[]>(site, "decks/list")).map((deck) => deck.name);
  }
}

export interface Battle {
  battle_id: number;
}

export interface State {
  status: string;
  version: number;
  closed_at: number | null;
  participants: { run: string }[];
}

export function createLobby(host: Caller, site: { url: string }, settings: object = {}): Promise<Battle> {
  return host.post(site, "battle/battle-create", {
    mode: "standalone",
    max_players: 2,
    visibility: "public",
    ...settings,
  });
}

/** The states that a spectator receives, once the first has come. */
export async function spectate(site: { url: string }, battle: Battle): Promise<State[]> {
  const socket = new WebSocket(`${site.url.replace("http", "ws")}/api/battle/live?battle_id=${battle.battle_id}`);
  const states: State[] = [];
  socket.on("message", (message: Buffer) => states.push(JSON.parse(message.toString()) as State));
  // Its server may be killed.
  socket.on("error", () => undefined);
  await expect.poll(() => states.length).toBeGreaterThan(0);
  return states;
}
