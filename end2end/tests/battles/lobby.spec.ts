import { expectAccessible } from "../support/axe";
import * as battles from "../support/battles";
import { PASSWORD, expect, open, test, uniqueName } from "../support/fixtures";

const { befriend, button, choose, enter, heading, lobby, masked, member, seats } = battles;

test("the slides introduce battles once, and come back on request", { tag: "@phone" }, async ({ page }) => {
  const slides = page.getByRole("dialog", { name: "How it works" });
  await open(page, "/battles");
  for (let slide = 1; slide < 4; slide++) await button(slides, "Next").click();
  await button(slides, "Got it").click();
  await open(page, "/battles");
  await button(page, "How it works").click();
  await expect(slides).toContainText("1 / 4");
  await expectAccessible(page);
});

test.describe("with a refused form", () => {
  test.use({ expectedErrors: /status of 400/ });

  test("a host draws the timer from a range, copies the link and leaves", { tag: "@phone" }, async ({ page }) => {
    await member(page, "Ada");
    await open(page, "/battles");
    await expectAccessible(page);
    await expect(page.getByLabel("Up to")).toBeHidden();
    await choose(page, "Range");
    await page.getByLabel("Minutes").fill("40");
    await button(page, "Open the lobby").click();
    await expect(page.getByRole("alert")).toContainText("minimum is above its maximum");
    await page.getByLabel("Minutes").fill("0.5");
    await button(page, "Open the lobby").click();
    await expect(page.getByText("30 s – 30 min")).toBeVisible();

    await expect(page.getByLabel("Invitation link")).toHaveValue(/^http.+\/battles\?code=\w{6}$/);
    await expect(page.getByText("A phone cannot use this code")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Copy link").click();
    await expect(page.getByText("Link copied.")).toBeVisible();
    await button(page, "Leave the lobby").click();
    await expect(heading(page, "Host a battle")).toBeVisible();
  });
});

test("a friend with no account follows the link, picks a name and is seated", async ({ page, newVisitor }) => {
  const [ada, newcomer, name] = [await member(page, "Ada"), await newVisitor(), uniqueName("Noor")];
  await enter(await lobby([ada], { visibility: "private" }), page);
  await expect(page.getByLabel("Invitation link")).toHaveValue(/^http/);
  await open(newcomer, await page.getByLabel("Invitation link").inputValue());
  await expect(newcomer.getByRole("link", { name: "Sign in to play" })).toHaveAttribute("href", /next=.*code%3D\w{6}/);
  await newcomer.getByLabel("Name", { exact: true }).fill(name);
  await newcomer.getByLabel("Password").fill(PASSWORD);
  await button(newcomer, "Take a seat").click();
  await expect(seats(newcomer)).toContainText(ada.name);
  await expect(seats(page)).toContainText(name);
});

test("a member picks a waiting battle, and shows their name to its spectators", async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(await newVisitor(), "Ada"), await member(page, "Marco")];
  const [battle, visitor] = [await lobby([ada]), await newVisitor()];
  await open(page, "/battles");
  await page.getByLabel("Or pick a waiting battle").selectOption(String(battle.battle_id));
  await button(page, "Take a seat").click();
  await enter(battle, visitor);
  await expect(seats(visitor)).toContainText(masked(marco.name));
  await page.getByLabel("Show my name to battle spectators").check();
  await expect(seats(visitor)).toContainText(marco.name);
  await expect(seats(visitor)).toContainText(masked(ada.name));
});

test("an invitation reaches a friend's dashboard, to ignore or accept", async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  const banner = marco.page.locator(".dashboard-battle-invite-banner");
  await befriend(ada, marco);
  await enter(await lobby([ada], { visibility: "private" }), page);
  await open(marco.page, "/dashboard");

  await button(page, `Invite ${marco.name}`).click();
  await expect(banner).toContainText(`${ada.name} invites you`);
  await button(banner, "Ignore").click();
  await expect(banner).toBeHidden();

  await button(page, `Invite ${marco.name}`).click();
  await button(banner, "Join").click();
  await expect(seats(page)).toContainText(marco.name);
});

test.describe("with a refused join", () => {
  test.use({ expectedErrors: /status of 403/ });

  test("a player whom the host removes is told, and comes back only when invited", async ({ page, newVisitor }) => {
    const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
    await enter(await lobby([ada, marco]), page, marco.page);
    await button(page, `Remove ${marco.name}`).click();
    await button(page.getByRole("dialog"), "Remove").click();
    await expect(marco.page.getByText("You are no longer in that lobby.")).toBeVisible();
    await button(marco.page, "Take a seat").click();
    await expect(marco.page.getByRole("alert").filter({ hasText: "You need an invitation" })).toBeVisible();
    await button(page.getByRole("list", { name: "Removed from this lobby" }), `Invite ${marco.name}`).click();
    await expect(page.getByText("Invited")).toBeVisible();
    await button(marco.page, "Take a seat").click();
    await expect(seats(page)).toContainText(marco.name);
  });
});
