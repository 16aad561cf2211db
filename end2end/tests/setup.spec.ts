import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { button, choose, heading, member, post } from "./support/battles";
import { enter, test } from "./support/club";
import { expect, hydrated, open } from "./support/fixtures";
import { OPENING, dig, hit, openKnownGame } from "./support/mines";
import type { Server } from "./support/server";

const NAME = "Les Joyeux <Planeswalkers> & Compagnie de Saint-Rémy";
const LOGO = {
  name: "logo.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'),
};
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function owner(page: Page, server: Server): Promise<void> {
  await server.run("user", "make-owner", (await member(page, "Ada")).name);
}

async function reach(page: Page, title: string): Promise<void> {
  await expect(heading(page, title)).toBeVisible();
  await hydrated(page);
  await expectAccessible(page);
}

test.use({ timezoneId: "America/Toronto", expectedErrors: /status of 400/ });

test("a bare site becomes a named club with a second member", { tag: "@phone" }, async ({ page, club, newVisitor }) => {
  await expect.poll(() => club.server.said).toContain("claim=");
  await open(page, /http\S+claim=\S+/.exec(club.server.said)?.[0] ?? "");
  await page.getByRole("main").getByRole("link", { name: "Create an account" }).click();
  await enter(page, "Ada", "Create an account");
  await button(page, "Become the owner").click();

  await reach(page, "What is your club called?");
  await page.getByLabel("Name of the club").fill(NAME);
  await page.getByLabel("Choose a picture").setInputFiles(LOGO);
  await expect(page.getByRole("img", { name: "The club’s logo" })).toBeVisible();
  await expect(page.getByRole("banner").locator("img")).toBeVisible();
  await button(page, "Continue").click();
  await reach(page, "Where does it meet?");
  await expect(page.getByLabel("Time zone")).toHaveValue("America/Toronto");
  await button(page, "Continue").click();
  await reach(page, "Who may join?");
  await choose(page, "Only with an invitation");
  await button(page, "Continue").click();

  await reach(page, "Fetch the cards");
  await button(page, "Download from Scryfall").click();
  await expect(page.getByRole("progressbar", { name: "Card catalogue" })).toBeVisible();
  await page.getByLabel("Keep the cards and their prices fresh").check();
  club.finishDownload();
  await expect(page.getByText("The last download is in place.")).toBeVisible();
  await link(page, "Continue").click();
  await expect(page.getByRole("img", { name: "QR code of the invitation" })).toBeVisible();
  await reach(page, "Invite your members");
  const invitation = await page.getByLabel("Invitation link").inputValue();

  const guest = await newVisitor();
  await open(guest, "/sign-up");
  await expect(guest.getByText("takes an invitation link")).toBeVisible();
  await expect(button(guest, "Create an account")).toBeHidden();
  await open(guest, invitation);
  await expect(guest.getByText(`You are invited to join ${NAME}.`)).toBeVisible();
  await enter(guest, "Marco", "Create an account");
  await expect(guest).toHaveURL("/");
  await expect(guest).toHaveTitle(NAME);
  await expect(guest.getByRole("banner").locator("img")).not.toHaveJSProperty("naturalWidth", 0);

  await link(page, "See your club’s site").click();
  await reach(page, NAME);
  await link(page, "Run the club").click();
  await expect(page.getByRole("list", { name: "Invitations" })).toContainText("Used 1 of 30");
  await expect(page.getByText("1 card, last updated less than an hour ago.")).toBeVisible();
  expect(await (await page.request.get("/api/admin/settings")).json()).toMatchObject({
    time_zone: { value: "America/Toronto" },
    card_refresh: { value: true },
  });
});

test("every step can be skipped, and set later", async ({ page, club }) => {
  await owner(page, club.server);
  await open(page, "/admin/setup");
  for (const name of ["Skip", "Skip", "Skip", "Continue", "See your club’s site"]) {
    await Promise.all([page.waitForEvent("load"), link(page, name).click()]);
  }
  await expect(page).toHaveTitle("Taverne");
  await open(page, "/admin/club");
  await page.getByLabel("Name of the club").fill("The Cellar");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await expect(page.getByRole("banner")).toContainText("The Cellar");

  const saved = page.waitForResponse("**/change-settings");
  await hydrated(page);
  await choose(page, "Only with an invitation");
  await saved;
  await button(page, "Use this device’s: America/Toronto").click();
  await expect(page.getByLabel("Time zone")).toHaveValue("America/Toronto");
  await club.server.useSite("name = 'Filed'");
  await open(page, "/admin/club");
  await expect(page.getByLabel("Name of the club")).toBeDisabled();
  await expect(page.getByLabel("Only with an invitation")).toBeChecked();
  await page.getByLabel("Tagline, in English").fill("Thursdays");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
});

test("a page's edit outlasts a reload, is previewed, then saved", { tag: "@phone" }, async ({ page, club }) => {
  await owner(page, club.server);
  await open(page, "/admin/pages");
  await page.getByRole("list", { name: "Pages" }).getByRole("link", { name: "Journey" }).click();
  const text = page.getByLabel("Text, in English", { exact: true });
  await text.fill("Since **1999** </textarea><i>");
  await button(page, "Add a section").click();
  await page.getByLabel("Section’s title, in French").fill("Première soirée");
  await button(page, "Move up").click();
  await expect(button(page, "Move up")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "8. Première soirée")).toBeVisible();
  await button(page, "Move down").press("Enter");
  await expect(button(page, "9. Première soirée")).toHaveAttribute("aria-expanded", "true");
  await expectAccessible(page);
  await page.reload();
  await expect(text).toHaveValue("Since **1999** </textarea><i>");

  await button(page, "Preview").click();
  await expect(page.getByRole("dialog").locator(".prose").first()).toHaveText("Since 1999 </textarea><i>");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await open(page, "/journey");
  await expect(page.getByRole("heading", { level: 2 }).nth(8)).toHaveText("Première soirée");
});

test("the owner's announcement is shown in the minesweeper, as text", async ({ page, club }) => {
  await owner(page, club.server);
  await post(page, "admin/save-announcements", { announcements: [{ title: { en: "Draft" } }] });
  await open(page, "/admin/announcements");
  await button(page, "1. Draft").click();
  await page.getByLabel("Text, in French").fill("<b>Jeudi</b>");
  await page.getByLabel("Link (optional)").fill("nights");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("No. 1 of the list: The link “nights” must start with");
  await page.getByLabel("Link (optional)").fill("/nights");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await hydrated(page);
  await openKnownGame(page);
  await dig(page, OPENING);
  await hit(page.getByRole("button", { name: "Hint" }));
  await expect(page.getByRole("dialog", { name: "Advertisement" })).toContainText("<b>Jeudi</b>");
});

test("an organiser pins a notice, and invites then revokes", { tag: "@phone" }, async ({ page, club, newVisitor }) => {
  const [keeper, noor] = [await newVisitor(), await member(page, "Noor")];
  await owner(keeper, club.server);
  await open(keeper, "/admin/members");
  await button(keeper, "Make organiser").click();
  await button(keeper, "End the role").click();
  await expect(keeper.getByRole("dialog")).toContainText(`${noor.name} can no longer run nights`);
  await open(page, "/");
  await link(page, "Run the club").click();
  await button(page, "New invitation").click();
  await page.getByLabel("Number of uses").fill("2");
  await page.getByLabel("Note (optional)").fill("<i>Poster");
  await expectAccessible(page);
  await button(page, "Create the invitation").click();
  await expect(page.getByRole("dialog")).toContainText(/<i>Poster.*Used 0 of 2/s);
  await page.keyboard.press("Escape");
  await button(page, "Revoke").click();
  await button(page.getByRole("dialog"), "Revoke").click();
  await expect(page.getByRole("list", { name: "Invitations" })).toBeHidden();

  await page.getByLabel("Notice, in English").fill("Back door <b>tonight</b>");
  await button(page, "Pin it").click();
  await expect(button(page, "Take it down")).toBeVisible();
  await open(keeper, "/dashboard");
  await expect(keeper.getByRole("complementary", { name: "Pinned notice" })).toHaveText("Back door <b>tonight</b>");
});

test.describe("with a refused save", () => {
  test.use({ expectedErrors: /status of 409/ });

  test("a draft does not replace, unseen, what was saved elsewhere", async ({ page, club }) => {
    await owner(page, club.server);
    await open(page, "/admin");
    const field = page.getByLabel("Notice, in English");
    await field.fill("Bring sleeves");
    await post(page, "admin/post-notice", { text: { en: "Night cancelled" } });
    await button(page, "Pin it").click();
    await expect(page.getByRole("alert")).toContainText("nothing was saved");
    await page.reload();
    await expect(field).toHaveValue("Bring sleeves");
    await expect(page.getByRole("alert")).toContainText("Saving replaces that version");
    await button(page, "Discard the changes").click();
    await expect(field).toHaveValue("Night cancelled");
    await expect(page.getByRole("alert")).toBeHidden();
    await button(page, "Take it down").click();
    await button(page.getByRole("dialog"), "Take it down").click();
    await expect(field).toHaveValue("");
  });
});

test(
  "the header shows all of a long name, and leads to the account and to /admin",
  { tag: "@phone" },
  async ({ page, club }) => {
    await owner(page, club.server);
    await page.request.post("/api/admin/logo", { data: LOGO.buffer });
    for (const name of ["Taverne", "Mythicraft", "Le Cercle des Arpenteurs", NAME]) {
      await post(page, "admin/change-settings", { name });
      await open(page, "/legal");
      const overflow = await page.locator(".logo span").evaluate((words) => {
        const range = document.createRange();
        range.selectNodeContents(words);
        const [text, room] = [range, words.closest(".header-start") ?? words].map((each) =>
          each.getBoundingClientRect(),
        );
        return [text.right - room.right, text.bottom - room.bottom, room.height - 64];
      });
      expect(Math.max(...overflow), name).toBeLessThanOrEqual(0);
    }
    await page.getByRole("banner").getByRole("link", { name: "my account" }).click();
    await expect(heading(page, "My account")).toBeVisible();
    await link(page, "Run the club").click();
    await expect(heading(page, "Run the club")).toBeVisible();
  },
);
