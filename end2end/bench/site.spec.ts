// `make bench-site`: requests a second beside /healthz, then Lighthouse, on a whole catalogue.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "../tests/support/fixtures";
import { importCatalogue } from "../tests/support/server";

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

test("requests a second", async ({ server }) => {
  for (const path of ["/healthz", "/", "/search?q=t:goblin", "/api/search/quick?q=ligh"]) {
    const report = await run("wrk", [
      "-t1",
      "-c8",
      "-d8s",
      "--latency",
      "-H",
      "Accept-Encoding: br",
      server.url + path,
    ]);
    expect(report).not.toMatch(/Non-2xx|Socket errors/);
    console.log(
      `${path}: ${/Requests\/sec:\s+(\d+)/.exec(report)?.[1]} a second, 99% within ${/99%\s+(\S+)/.exec(report)?.[1]}`,
    );
  }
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
