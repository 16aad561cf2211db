// `make bench-import`: what small and large jobs cost at the stated limits, on a server that may allocate 1 GB.

import { readFileSync, writeFileSync } from "node:fs";
import { type IncomingMessage, get } from "node:http";
import { Caller, expect, test as base } from "../hosting/support";
import { PASSWORD } from "../tests/support/fixtures";
import { type Server, importCatalogue } from "../tests/support/server";
import { CONDITIONS, cards, collectionFile, meanwhile, repeated, timed } from "./support";

/** The cap counts what is reserved, which mimalloc would do a gigabyte at a time. */
const CAPPED = ["prlimit", "--data=1000000000", "env", "MIMALLOC_ARENA_RESERVE=32MiB"];

const test = base.extend<{ site: Server }>({
  site: async ({ newServer }, use) => {
    const site = newServer();
    await importCatalogue(site);
    site.launcher = CAPPED;
    await site.start();
    await use(site);
  },
});

function megabytes(site: Server, field: "VmHWM" | "VmRSS"): number {
  const status = readFileSync(`/proc/${site.pid}/status`, "utf8");
  return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1000);
}

async function measure(site: Server, name: string, job: () => Promise<unknown>): Promise<void> {
  // This resets the peak.
  writeFileSync(`/proc/${site.pid}/clear_refs`, "5");
  const before = megabytes(site, "VmRSS");
  const seconds = ((await timed(job)) / 1000).toFixed(1);
  console.log(`${name}: ${seconds} s, from ${before} MB to a peak of ${megabytes(site, "VmHWM")} MB`);
}

async function send(caller: Caller, site: Server, route: string, data: string): Promise<number> {
  return (await caller.http.post(`${site.url}/api/${route}`, { data, timeout: 0 })).status();
}

async function importFile(caller: Caller, site: Server, data: string, options = ""): Promise<void> {
  expect(await send(caller, site, `collection/import?again=true&${options}`, data)).toBe(200);
}

async function unreadExport(caller: Caller, site: Server): Promise<IncomingMessage> {
  const cookie = (await caller.http.storageState()).cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
  return new Promise((resolve) =>
    get(`${site.url}/api/collection/export`, { headers: { cookie }, agent: false }, resolve),
  );
}

test("a collection of 250,000 entries", async ({ site }) => {
  const ada = await Caller.signUp(site, "Ada");
  const marco = await Caller.signUp(site, "Marco");
  const known = await cards(ada.http, site.url, 25_000);
  const file = collectionFile(known, CONDITIONS, ["en", "fr"]);
  await measure(site, "Its import", () => importFile(ada, site, file));
  const line = collectionFile(known.slice(0, 1), ["NM"], ["en"]);
  console.log(`One more line: ${await repeated(() => importFile(ada, site, line))}`);

  site.launcher = [...CAPPED, "TAVERNE_RATE_LIMITS=on"];
  await site.restart();
  await importFile(marco, site, line);
  const exports = Promise.all(Array.from({ length: 16 }, () => unreadExport(ada, site)));
  await measure(site, "Sixteen exports, unread", async () => {
    const small = () => marco.http.get(`${site.url}/api/collection/export`);
    console.log(`Another member's export meanwhile: ${await meanwhile(exports, small)}`);
  });
  expect((await exports).filter((reply) => reply.statusCode === 200)).toHaveLength(2);
  const retry = async () => (await unreadExport(ada, site)).destroy().statusCode;
  await measure(site, "Until those two are dropped", () => expect.poll(retry, { timeout: 60_000 }).toBe(200));

  site.launcher = CAPPED;
  await site.restart();
  await measure(site, "Replacing it by as many", () =>
    importFile(ada, site, collectionFile(known, CONDITIONS, ["de", "ja"]), "mode=replace"),
  );
  await measure(site, "Four undos at once", async () => {
    const statuses = await Promise.all([1, 2, 3, 4].map(() => send(ada, site, "collection/undo-import", "")));
    expect(statuses.sort()).toEqual([200, 409, 409, 409]);
  });
});

test("49 MB of empty columns", async ({ site }) => {
  const ada = await Caller.signUp(site, "Ada");
  for (const [rows, columns] of [
    [245_000, 195],
    [1, 49_000_000],
  ]) {
    await site.restart();
    const file = `Name\r\n${`Opt${",".repeat(columns)}\r\n`.repeat(rows)}`;
    await measure(site, `${rows} rows of ${columns}`, () => importFile(ada, site, file, "dry_run=true"));
  }
});

test("200 friends of 5,000 cards, and 1,000 decks of 2,000 lines", async ({ site }) => {
  const ada = await Caller.signUp(site, "Ada");
  const marco = await Caller.signUp(site, "Marco");
  const known = await cards(ada.http, site.url, 7000);
  for (let number = 0; number < 200; number++) {
    const friend = await Caller.signUp(site, `Friend ${number}`);
    await importFile(friend, site, collectionFile(known.slice(10 * number, 10 * number + 5000), ["NM"], ["en"]));
    await friend.post(site, "collection/open", { is_open: true });
    await friend.post(site, "friends/request", { name: "Ada" });
    await ada.post(site, "friends/request", { name: `Friend ${number}` });
  }
  const search = () => ada.get<{ total: number }>(site, "cards/search?q=is:borrowable");
  expect((await search()).total).toBe(6990);
  console.log(`is:borrowable: ${await repeated(search)}`);
  const flood = Promise.all(Array.from({ length: 100 }, search));
  console.log(`Another member's read, during 100 at once: ${await meanwhile(flood, () => marco.deckNames(site))}`);

  const wanted = known.filter((_, place) => place % 70 === 0).map(({ name }) => `1 ${name}`);
  const imported = await ada.http.post(`${site.url}/api/decks/import`, { data: wanted.join("\n") });
  const request = { deck_id: ((await imported.json()) as { id: number }).id, key: "all" };
  const asking = await timed(() => ada.post(site, "loans/ask-for-deck", request));
  console.log(`Asking them for a deck of 100: ${asking.toFixed(0)} ms`);
  await ada.post(site, "decks/delete", request);

  const data = known
    .slice(0, 2000)
    .map(({ name }) => `1 ${name}`)
    .join("\n");
  const { id } = (await (await ada.http.post(`${site.url}/api/decks/import`, { data })).json()) as { id: number };
  for (let copies = 1; copies < 1000; copies++) await ada.post(site, "decks/copy", { deck_id: id });
  for (const path of ["/decks", `/decks/${id}`]) {
    await measure(site, path, async () => {
      const reply = await ada.http.get(site.url + path, { headers: { accept: "text/html" } });
      await expect(reply).toBeOK();
      console.log(`${path} weighs ${((await reply.body()).length / 1e6).toFixed(1)} MB before compression`);
    });
  }
  await measure(site, "Deleting that account", async () => {
    const deletion = send(ada, site, "accounts/delete", JSON.stringify({ password: PASSWORD }));
    const write = () => marco.post(site, "collection/open", { is_open: true });
    console.log(`Another member's write meanwhile: ${await meanwhile(deletion, write)}`);
    expect(await deletion).toBe(200);
  });
});
