import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe";
import { button, heading, lobby, member, post } from "./support/battles";
import { PASSWORD, expect, hydrated, open, test as base } from "./support/fixtures";
import { standIn } from "./support/scryfall";
import { doubleTap, doubleTapUntil } from "./support/taps";
import { Server } from "./support/server";

/** Each test here changes a whole site, so it has one of its own. */
const test = base.extend<{ club: { server: Server; finishDownload: () => void } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  club: async ({}, use) => {
    const scryfall = await standIn();
    const server = new Server({ TAVERNE_SCRYFALL_URL: scryfall.url });
    await server.start();
    await use({ server, finishDownload: scryfall.finish });
    await server.dispose();
    expect(server.takeFaults()).toEqual([]);
  },
  baseURL: ({ club }, use) => use(club.server.url),
});

async function enter(page: Page, name: string, action: string): Promise<void> {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(page.getByRole("main"), action).click();
}

test(
  "the first start's link makes an owner, who downloads the cards and invites a member",
  { tag: "@phone" },
  async ({ page, club, newVisitor }) => {
    await expect.poll(() => club.server.said).toContain("claim=");
    await open(page, /http\S+claim=\S+/.exec(club.server.said)?.[0] ?? "");
    await page.getByRole("main").getByRole("link", { name: "Create an account" }).click();
    await enter(page, "Ada", "Create an account");
    await button(page, "Become the owner").click();
    await expect(heading(page, "Run the club")).toBeVisible();
    await hydrated(page);

    await button(page, "Download from Scryfall").click();
    await expect(page.getByRole("progressbar", { name: "Card catalogue" })).toBeVisible();
    club.finishDownload();
    await expect(page.getByText("The last download is in place.")).toBeVisible();

    const closed = page.waitForResponse("**/api/admin/invitation-only");
    await page.getByLabel("Only with an invitation").check();
    await closed;
    await button(page, "Create an invitation link").click();
    const invitation = await page.getByLabel("Invitation link").inputValue();
    const guest = await newVisitor();
    await expectAccessible(page);
    await open(guest, "/sign-up");
    await expect(guest.getByText("takes an invitation link")).toBeVisible();
    await expect(button(guest, "Create an account")).toBeHidden();
    await open(guest, invitation);
    await enter(guest, "Marco", "Create an account");
    await expect(guest).toHaveURL("/");
  },
);

test(
  "the owner sends a password link, closes a lobby, removes a link and suspends a member",
  { tag: "@phone" },
  async ({ page, club, newVisitor }) => {
    const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
    await club.server.run("user", "make-owner", ada.name);
    await post(marco.page, "links/add", { title: "Cheap boosters", url: "boosters.example" });
    await lobby([marco]);
    await open(page, "/admin");
    await button(page, "Password link").click();
    await open(marco.page, await page.getByLabel("Link to choose a new password").inputValue());
    await expectAccessible(marco.page);
    await marco.page.getByLabel("Password", { exact: true }).fill("another horse");
    await button(marco.page, "Save and sign in").click();
    await expect(marco.page).toHaveURL("/");
    await marco.page.goto("about:blank");

    for (const action of ["Close the lobby", "Remove", "Suspend"]) {
      const confirm = button(page.getByRole("dialog"), action);
      expect(await doubleTapUntil(button(page, action), confirm)).toEqual([]);
      await expectAccessible(page);
      expect(await doubleTap(confirm, () => expect(button(page, action)).toHaveCount(0))).toHaveLength(1);
    }
    await expect(button(page, "Restore")).toBeVisible();
    await expect(page.getByText("Cheap boosters")).toHaveCount(0);
    expect((await marco.page.request.get("/api/decks/list")).status()).toBe(401);
    expect(await doubleTapUntil(button(page, "Restore"), button(page, "Suspend"))).toHaveLength(1);
    await expect(page.getByRole("dialog")).toBeHidden();
  },
);

test("a member changes their password, takes their data and leaves", { tag: "@phone" }, async ({ page }) => {
  const ada = await member(page, "Ada");
  await post(page, "decks/create", { name: "Ramp" });
  await open(page, "/account");
  await page.getByLabel("Current password", { exact: true }).first().fill(PASSWORD);
  await page.getByLabel("New password", { exact: true }).fill("another horse");
  await button(page, "Change my password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toMatchObject({
    decks: [{ name: "Ramp" }],
  });

  await button(page, "Delete my account").click();
  await page.getByRole("dialog").locator("[name=password]").fill("another horse");
  await expectAccessible(page);
  await button(page, "Delete for good").click();
  await expect(page).toHaveURL("/");
  const again = await page.request.post("/api/accounts/sign-in", {
    data: { name: ada.name, password: "another horse" },
  });
  expect(again.status()).toBe(401);
});

test("a locked-out owner gets a password link from the command line", async ({ page, club, newVisitor }) => {
  const ada = await member(await newVisitor(), "Ada");
  await club.server.run("user", "make-owner", ada.name);
  const link = /\/reset-password\S+/.exec(await club.server.run("user", "reset-password", ada.name))?.[0] ?? "";
  await open(page, link);
  await page.getByLabel("Password", { exact: true }).fill("another horse");
  await button(page, "Save and sign in").click();
  await expect(page).toHaveURL("/");
  await open(page, "/admin");
  await expect(heading(page, "Run the club")).toBeVisible();
});
