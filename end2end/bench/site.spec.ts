// `make bench-site`: requests a second, beside the binary that BEFORE names if any, then Lighthouse and an edit to a
// deck, on a whole catalogue.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { deckRow, openSheet } from "../tests/support/decks";
import { expect, open, signUp, test } from "../tests/support/fixtures";
import { importCatalogue, Server } from "../tests/support/server";
import { spread } from "./support";

const RUNS = 3;

const run = async (program: string, words: string[]): Promise<string> =>
  (
    await promisify(execFile)(program, words, {
      maxBuffer: 1 << 28,
      env: { ...process.env, CHROME_PATH: process.env.CHROMIUM },
    })
  ).stdout;

test.beforeAll(async ({ server }) => {
  await importCatalogue(server);
  await server.restart();
});

async function load(url: string): Promise<{ rate: number; slowest?: string }> {
  const report = await run("wrk", ["-t1", "-c8", "-d4s", "--latency", "-H", "Accept-Encoding: br", url]);
  expect(report).not.toMatch(/Non-2xx|Socket errors/);
  return { rate: Number(/Requests\/sec:\s+(\d+)/.exec(report)?.[1]), slowest: /99%\s+(\S+)/.exec(report)?.[1] };
}

test("requests a second", async ({ server }) => {
  const before = process.env.BEFORE ? [new Server({}, "serve", process.env.BEFORE)] : [];
  try {
    for (const other of before) {
      await other.start();
      await importCatalogue(other);
      await other.restart();
    }
    const sides = [server, ...before];
    for (const path of ["/healthz", "/", "/search?q=t:goblin", "/api/search/quick?q=ligh"]) {
      const runs = sides.map(() => [] as Awaited<ReturnType<typeof load>>[]);
      // In turn, so that a slow spell of the machine falls on both.
      for (let round = 0; round < RUNS; round++)
        for (const [side, { url }] of sides.entries()) runs[side].push(await load(url + path));
      const [ours, ...others] = runs.map((side) => side.sort((one, other) => one.rate - other.rate)[RUNS >> 1]);
      const ratio = others.map(({ rate }) => `; ${(ours.rate / rate).toFixed(1)} times the ${rate} before`).join();
      console.log(`${path}: ${ours.rate} a second, 99% within ${ours.slowest}${ratio}`);
    }
  } finally {
    for (const other of before) await other.dispose();
  }
});

test("an edit to a deck of a hundred cards, with the processor slowed four times", async ({ page }) => {
  await signUp(page, "Ada");
  const found = await page.request.get("/api/cards/search?q=f:commander+id:wubg+order:edhrec&page_size=99");
  const names = ((await found.json()) as { cards: { name: string }[] }).cards.map(({ name }) => `1 ${name}`);
  const data = ["Commander", "1 Atraxa, Praetors' Voice", "Deck", ...names].join("\n");
  const { id } = (await (await page.request.post("/api/decks/import", { data })).json()) as { id: number };
  await open(page, `/decks/${id}`);
  const more = (await openSheet(page, "Sol Ring")).getByRole("button", { name: "One more" });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const elements = [more, deckRow(page, "Sol Ring"), page.locator(".deck-facts")];
  const handles = await Promise.all(elements.map((element) => element.elementHandle()));
  // From the click until the end of the frames that show the row's quantity, and the totals that the server gives.
  const edit = () =>
    page.evaluate(([button, ...shown]) => {
      const start = performance.now();
      const painted = (element: Element) =>
        new Promise<number>((resolve) => {
          const afterFrame = () => setTimeout(() => resolve(performance.now() - start));
          const changes = new MutationObserver(() => requestAnimationFrame(afterFrame));
          changes.observe(element, { subtree: true, characterData: true });
        });
      const times = Promise.all(shown.map(painted));
      (button as HTMLElement).click();
      return times;
    }, handles);
  const times: number[][] = [];
  while (times.length < 21) times.push(await edit());
  await expect(page.locator(".deck-facts")).toContainText("121 cards");
  const [row, totals] = [0, 1].map((part) => times.map((each) => each[part]));
  console.log(`An edit to a deck, in its row: ${spread(row)}. In its totals: ${spread(totals)}`);
  expect(row[row.length >> 1]).toBeLessThan(100);
});

test("Lighthouse", async ({ server, request, launchOptions }) => {
  const { cards } = (await (await request.get("/api/search/quick?q=cultivate")).json()) as {
    cards: { oracle_id: string }[];
  };
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const isolation = (launchOptions.args ?? []).map((flag) => flag.replace(/=(.*)/, '="$1"'));
  const flags = `--chrome-flags=${["--headless", ...sandbox, ...isolation].join(" ")}`;
  for (const path of ["/", "/search?q=t:goblin", `/cards/${cards[0].oracle_id}`, "/battles", "/minesweeper"]) {
    const words = ["--yes", "lighthouse@12", server.url + path, "--output=json", "--no-enable-error-reporting", flags];
    // One run can be ten points off, so Lighthouse advises the median of several.
    const runs: Record<string, Record<string, { score: number | null }>>[] = [];
    while (runs.length < RUNS) runs.push(JSON.parse(await run("npx", words)) as (typeof runs)[number]);
    runs.sort((one, other) => Number(one.categories.performance.score) - Number(other.categories.performance.score));
    const { categories, audits } = runs[RUNS >> 1];
    const scores = Object.entries(categories).map(([name, { score }]) => `${name} ${Math.round(100 * Number(score))}`);
    const weak = Object.keys(audits).filter((name) => (audits[name].score ?? 1) < 0.9);
    console.log(`${path}: ${scores.join(", ")}\n  weak: ${weak.join(" ")}`);
    for (const [name, { score }] of Object.entries(categories))
      expect.soft(score, `${path}: ${name}`).toBeGreaterThanOrEqual(name === "performance" ? 0.9 : 0.95);
  }
});
