import type { APIRequestContext, CDPSession, Page } from "@playwright/test";
import { expect } from "../tests/support/fixtures";

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs `work` with the page's processor slowed four times. */
export async function slowed<T>(page: Page, work: (browser: CDPSession) => Promise<T>): Promise<T> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await work(browser);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await browser.detach();
  return result;
}

export function spread(times: number[]): string {
  times.sort((one, other) => one - other);
  return `median ${times[times.length >> 1].toFixed(0)} ms, worst ${times[times.length - 1].toFixed(0)} ms`;
}

export async function repeated(work: () => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  while (times.length < 11) times.push(await timed(work));
  return spread(times);
}

/** Times `probe` again and again, for as long as `job` runs. */
export async function meanwhile(job: Promise<unknown>, probe: () => Promise<unknown>): Promise<string> {
  const state = { isDone: false };
  const ended = job.finally(() => (state.isDone = true));
  const times: number[] = [];
  do {
    times.push(await timed(probe));
    await new Promise((paced) => setTimeout(paced, 50));
  } while (!state.isDone);
  await ended;
  return spread(times);
}

export interface Card {
  id: string;
  name: string;
}

export async function cards(http: APIRequestContext, url: string, count: number): Promise<Card[]> {
  const found: Card[] = [];
  for (let page = 1; found.length < count; page++) {
    const reply = await http.get(`${url}/api/cards/search?q=cmc>=0&page_size=500&page=${page}`);
    const { cards } = (await reply.json()) as { cards: Card[] };
    expect(cards.length).toBeGreaterThan(0);
    found.push(...cards);
  }
  return found.slice(0, count);
}

/** Two copies of each card in each condition and language: every row makes an entry of its own. */
export function collectionFile(cards: Card[], conditions: string[], languages: string[]): string {
  const rows = cards.flatMap(({ id, name }) =>
    conditions.flatMap((condition) =>
      languages.map((language) => `2,"${name.replaceAll('"', '""')}",${id},${condition},${language}`),
    ),
  );
  return ["Quantity,Name,Scryfall ID,Condition,Language", ...rows].join("\n");
}

export const CONDITIONS = ["NM", "LP", "MP", "HP", "DMG"];
