import type { Page } from "@playwright/test";
import { button } from "./battles";
import { PASSWORD, expect, test as base } from "./fixtures";
import { standIn } from "./scryfall";
import { Server } from "./server";

/** For tests that change a whole site, and so have one of their own. */
export const test = base.extend<{ command: string; club: { server: Server; finishDownload: () => void } }>({
  command: ["serve", { option: true }],
  club: async ({ command }, use) => {
    const scryfall = await standIn();
    const server = new Server({ TAVERNE_SCRYFALL_URL: scryfall.url }, command);
    await server.start();
    await use({ server, finishDownload: scryfall.finish });
    await server.dispose();
    expect(server.takeFaults()).toEqual([]);
  },
  baseURL: ({ club }, use) => use(club.server.url),
});

export async function enter(page: Page, name: string, action: string): Promise<void> {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page.getByRole("main"), action).click();
}
