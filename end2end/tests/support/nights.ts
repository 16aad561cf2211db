import type { Page } from "@playwright/test";
import { expect, signUp, uniqueName } from "./fixtures";
import type { Server } from "./server";

export const PHONE = { width: 390, height: 844 };

export interface Table {
  table_id: number;
  players: number[];
}

export async function post<T>(page: Page, action: string, data: object): Promise<T> {
  const reply = await page.request.post(`/api/nights/${action}`, { data });
  await expect(reply).toBeOK();
  return (await reply.json()) as T;
}

export async function signUpOrganiser(page: Page, server: Server): Promise<void> {
  const name = uniqueName("Olga");
  await signUp(page, name);
  await server.run("user", "make-owner", name);
}

/** A night that starts now, with these walk-ins. */
export async function planNight(page: Page, names: string[], plan: object = {}): Promise<number> {
  const usual = { title: "Thursday", starts_at: new Date().toISOString(), kind: "swiss" };
  const { night_id } = await post<{ night_id: number }>(page, "create", { ...usual, ...plan });
  for (const name of names) await post(page, "add-player", { night_id, name });
  return night_id;
}

export async function screenPath(page: Page, night: number): Promise<string> {
  const links = await page.request.get(`/api/nights/links?night_id=${night}`);
  return `/nights/screen?token=${((await links.json()) as { screen_token: string }).screen_token}`;
}
