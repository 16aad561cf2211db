import type { Locator, Page } from "@playwright/test";
import { expect, open, signUp, uniqueName } from "./fixtures";

export interface Player {
  page: Page;
  name: string;
  id: number;
}

export const button = (page: Page | Locator, name: string): Locator => page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string): Locator => page.getByRole("heading", { name, exact: true });
export const seats = (page: Page): Locator => page.getByRole("list", { name: "Players" });
export const masked = (name: string): string => `${name.slice(0, 1)}***${name.slice(-1)}`;
export const choose = (page: Page, option: string): Promise<void> => page.locator("label", { hasText: option }).click();

export const standings = (page: Page): Locator => page.getByRole("list", { name: "Standings" }).getByRole("listitem");

export async function skipSlides(page: Page): Promise<Page> {
  await page.context().addInitScript(() => {
    if (location.hostname === "127.0.0.1") localStorage.setItem("gb_public_intro_v1", "1");
  });
  return page;
}

export async function post<Reply>(page: Page, route: string, data: object): Promise<Reply> {
  const reply = await page.request.post(`/api/${route}`, { data });
  await expect(reply).toBeOK();
  return (await reply.json()) as Reply;
}

export async function member(page: Page, firstName: string): Promise<Player> {
  const name = uniqueName(firstName);
  return { page: await skipSlides(page), name, id: await signUp(page, name) };
}

export async function befriend(one: Player, other: Player): Promise<void> {
  await post(one.page, "friends/request", { name: other.name });
  await post(other.page, "friends/accept", { user_id: one.id });
}

/** A public lobby, hosted by the first player. */
export async function lobby([host, ...guests]: Player[], settings: object = {}): Promise<{ battle_id: number }> {
  const setup = { mode: "standalone", criterion: "duration", max_players: 2, visibility: "public", ...settings };
  const { battle_id } = await post<{ battle_id: number }>(host.page, "battle/battle-create", setup);
  for (const guest of guests) await post(guest.page, "battle/battle-join", { battle_id });
  return { battle_id };
}

/** A battle in which every chrono runs. */
export async function running(players: Player[], settings: object = {}): Promise<{ battle_id: number }> {
  const battle = await lobby(players, settings);
  await post(players[0].page, "battle/battle-start", battle);
  for (const player of players) await post(player.page, "battle/chrono-start", battle);
  return battle;
}

export async function enter(battle: { battle_id: number }, ...pages: Page[]): Promise<void> {
  await Promise.all(pages.map((page) => open(page, `/battles?battle_id=${battle.battle_id}`)));
}

export async function finish(page: Page | Locator): Promise<void> {
  await expect(button(page, "I’m done")).toHaveAttribute("aria-disabled", "false");
  await button(page, "I’m done").click();
  await expect(button(page, "I’m done")).toBeHidden();
}

/** The last one running is reminded, and holds on until alone in first place: scores are whole seconds. */
export async function outlast(page: Page): Promise<void> {
  await button(page.getByRole("dialog", { name: "The others have finished" }), "Keep going").click();
  await expect(standings(page).last().locator(".battle-disc")).toHaveText("2");
  await expect(standings(page).last()).toContainText("Done");
  await finish(page);
}
