import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { expect, open, signUp, test, uniqueName } from "./support/fixtures";
import { PHONE, type Table, planNight, post, screenPath, signUpOrganiser } from "./support/nights";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const buzzes = (page: Page) => page.evaluate(() => Number(sessionStorage.getItem("buzzes")));

async function phoneOf(page: Page, name: string): Promise<Page> {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => {
    navigator.vibrate = () => {
      sessionStorage.setItem("buzzes", String(Number(sessionStorage.getItem("buzzes")) + 1));
      return true;
    };
  });
  await signUp(page, name);
  return page;
}

async function secondsLeft(page: Page): Promise<number> {
  const [minutes, seconds] = (await page.getByRole("timer").locator("b").innerText()).split(":").map(Number);
  return minutes * 60 + seconds;
}

test.describe("through a restart", () => {
  test.use({ expectedErrors: /WebSocket|ERR_CONNECTION|status of 409/ });

  test("an organiser, two phones and the screen run a night", async ({ page, newVisitor, server }) => {
    test.slow();
    await page.setViewportSize(PHONE);
    await signUpOrganiser(page, server);
    await open(page, "/nights");
    await button(page, "Plan a night").click();
    await page.getByLabel("Title").fill("<b>Thursday</b>");
    await page.getByLabel("Date and time").fill(new Date().toISOString().slice(0, 16));
    await page.getByLabel("Rounds", { exact: true }).fill("2");
    await expectAccessible(page);
    await button(page, "Save").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Thursday</b>");

    await button(page, "The room’s screen").click();
    const screen = await newVisitor();
    await open(screen, await page.getByRole("textbox", { name: "The screen’s link" }).inputValue());
    await button(page, "Close").click();
    const source = await screen.getByRole("img", { name: "QR code to check in" }).getAttribute("src");
    const scanned = new URL(source ?? "", server.url).searchParams.get("path") ?? "";
    const names = [uniqueName("Ada"), uniqueName("Bob")];
    const [ada, bob] = [await phoneOf(await newVisitor(), names[0]), await phoneOf(await newVisitor(), names[1])];
    for (const phone of [ada, bob]) {
      await open(phone, scanned);
      await button(phone, "Check in").click();
      await expect(phone.getByText("You are checked in")).toBeVisible();
    }
    await button(page, "Add a player").click();
    for (const name of ["Yves", "Zoé"]) {
      await page.getByLabel("A member’s name, or a walk-in’s").fill(name);
      await page.keyboard.press("Enter");
      await expect(screen.getByRole("listitem").filter({ hasText: name })).toBeVisible();
      await expect(page.getByText(`${name} is checked in.`)).toBeVisible();
    }
    await button(page, "Close").click();

    await page.getByText("More actions").click();
    await button(page, "Pair by hand").click();
    for (const name of [...names, "Yves", "Zoé"]) await button(page, name).click();
    await expectAccessible(page);
    await button(page, "Save").click();
    await expect(ada.locator(".own-seat")).toHaveText(`Table 1against ${names[1]}`);
    await expect.poll(() => buzzes(bob)).toBe(1);
    await expect(screen.getByRole("listitem").last()).toHaveText(/Zoé\s*2\s*Yves/);
    await button(page, "Start").click();
    await button(page, "+5 min").click();
    await expect(screen.getByRole("timer")).toHaveText(/^54:5\d$/);

    await button(ada, "Report the result").click();
    await button(ada, `${names[0]} wins 2–0`).click();
    await expect(bob.getByText(`Reported by ${names[0]}`)).toBeVisible();
    const before = await secondsLeft(screen);
    await server.whileStopped(() => expect(screen.getByText("Connection lost")).toBeVisible());
    for (const device of [screen, page, ada, bob]) await expect(device.getByText("Connection lost")).toBeHidden();
    await expect.poll(() => secondsLeft(screen)).toBeLessThan(before);
    expect(await secondsLeft(bob)).toBeGreaterThan(53 * 60);

    await button(bob, "Contest").click();
    await button(bob, `${names[0]} wins 2–1`).click();
    await expect(ada.getByText("The reports differ")).toBeVisible();
    await button(page, "Pair round 2").click();
    await expect(page.getByText("Table 2 has no result.")).toBeVisible();
    for (const device of [screen, page, ada]) await expectAccessible(device);
    await button(page, /Contested/).click();
    await expect(page.getByText(`${names[1]} says: ${names[0]} wins 2–1`)).toBeVisible();
    await button(page, `${names[0]} wins 2–1`).click();
    await button(page, /Yves – Zoé/).click();
    await button(page, "Zoé wins 2–0").click();
    await expect(screen.getByRole("heading", { name: "Standings" })).toBeVisible();

    // This phone sleeps through the pairing.
    await bob.context().setOffline(true);
    await button(page, "Pair round 2").dblclick();
    await expect(ada.locator(".own-seat")).toHaveText("Table 1against Zoé");
    await bob.context().setOffline(false);
    await expect(bob.locator(".own-seat")).toHaveText("Table 2against Yves");
    await expect(screen.getByRole("timer")).toContainText("50:00");
    for (const [phone, result] of [
      [ada, `${names[0]} wins 2–0`],
      [bob, "Draw 1–1"],
    ] as const) {
      await button(phone, "Report the result").click();
      await button(phone, result).click();
    }
    await expect(page.getByText("Results: 2 of 2")).toBeVisible();
    await button(page, "Finish the night").click();
    await expect(screen.getByRole("heading", { name: "Final standings" })).toBeVisible();
    await expect(screen.getByRole("listitem").first()).toContainText(names[0]);
    await button(bob, names[1]).click();
    await expect(bob.getByRole("dialog")).toContainText("Ahead of Yves. Decided by: Opponents’ match-win rate");
    await expectAccessible(bob);
  });
});

test("a phone buzzes on any page at pairings and at time, and the clock runs into overtime", async ({
  page,
  newVisitor,
  server,
}) => {
  await signUpOrganiser(page, server);
  const night_id = await planNight(page, ["Zoé"], { round_minutes: 1 });
  const phone = await newVisitor();
  const name = uniqueName("Ada");
  await phoneOf(phone, name);
  const members = await page.request.get(`/api/nights/find-members?q=${name}`);
  await post(page, "add-player", { night_id, ...((await members.json()) as object[])[0] });
  await phone.clock.install();
  const following = () => phone.waitForEvent("websocket", (socket) => socket.url().includes("seat-live"));
  await Promise.all([following(), open(phone, "/decks")]);
  await post(page, "pair", { night_id, round: 1 });
  await expect(phone.getByText("Round 1 · Table 1")).toBeVisible();
  expect(await buzzes(phone)).toBe(1);
  await post(page, "clock", { night_id, is_running: true });
  await Promise.all([following(), button(phone, "See my table").click()]);
  await phone.clock.fastForward("01:05");
  await expect(phone.getByRole("timer")).toHaveText(/Overtime\+00:\d\d/);
  await expect.poll(() => buzzes(phone)).toBe(2);
});

test("the screen holds 32 players, takes turns by itself, and shows the race", async ({ page, newVisitor, server }) => {
  await signUpOrganiser(page, server);
  const names = Array.from({ length: 32 }, (_, number) => `Marie-Christine ${number + 10}`);
  const night_id = await planNight(page, names);
  const { tables } = await post<{ tables: Table[] }>(page, "pair", { night_id, round: 1 });
  await post(page, "result", { table_id: tables[0].table_id, wins: [2, 0] });
  await post(page, "clock", { night_id, is_running: true });
  const screen = await newVisitor();
  await screen.setViewportSize({ width: 1920, height: 1080 });
  await screen.clock.install();
  await open(screen, await screenPath(page, night_id));
  const lines = screen.getByRole("listitem");
  await expect(lines).toHaveCount(32);
  const isCut = (name: Element) => name.scrollWidth > name.clientWidth;
  expect(await lines.first().locator("bdi").first().evaluate(isCut)).toBe(false);
  for (const line of await lines.all()) await expect(line).toBeInViewport({ ratio: 1 });
  expect(await lines.first().evaluate((line) => parseFloat(getComputedStyle(line).fontSize))).toBeGreaterThanOrEqual(
    40,
  );
  await expect(async () => {
    await screen.clock.fastForward("01:00");
    await expect(screen.getByRole("heading", { name: "Standings" })).toBeVisible({ timeout: 200 });
  }).toPass();

  await open(page, `/nights/${night_id}`);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("rowheader")).toHaveText(names);
  await page.emulateMedia({ media: "screen" });
  await page.getByText("More actions").click();
  await button(page, "A race for the room").click();
  await button(page, "Open the lobby").click();
  await expect(page).toHaveURL(/battle_id=/);
  await expect(screen.locator(".race-screen-code")).toBeInViewport();
  await open(page, `/nights/${night_id}`);
  await page.getByText("More actions").click();
  await button(page, "Take the race off the screen").click();
  await expect(lines).toHaveCount(32);
});

test("members queue for seats, and a season adds up the night", async ({ page, newVisitor, server }) => {
  await signUpOrganiser(page, server);
  const night_id = await planNight(page, ["Zoé"], { seats: 2, title: "Queue" });
  const names = [uniqueName("Ada"), uniqueName("Bob")];
  const [ada, bob] = [await phoneOf(await newVisitor(), names[0]), await phoneOf(await newVisitor(), names[1])];
  for (const phone of [ada, bob]) {
    await open(phone, `/nights/${night_id}`);
    await button(phone, "Yes").click();
    await expect(button(phone, "Yes")).toHaveAttribute("aria-pressed", "true");
  }
  await expect(bob.getByText("Waiting list, no. 1")).toBeVisible();
  await expectAccessible(bob);
  await button(ada, "No").click();
  await expect(bob.getByRole("list", { name: "Coming", exact: true })).toHaveText(names[1]);

  await open(page, `/nights/${night_id}`);
  await button(page, `Check in ${names[1]}`).click();
  await button(page, "Manage Zoé").click();
  await page.getByLabel("Link to a member, or rename").fill(names[0].toLowerCase());
  await page.keyboard.press("Enter");
  await expect(ada.getByText("You are checked in")).toBeVisible();
  await button(page, "Pair round 1").click();
  await button(ada, "Report the result").click();
  await button(ada, `${names[0]} wins 2–1`).click();
  await button(bob, "Confirm").click();
  await expect(ada.locator(".own-result")).toContainText(names[1]);
  await post(page, "set-status", { night_id, status: "finished" });

  await open(page, "/nights/seasons");
  await button(page, "New season").click();
  await page.getByLabel("Title").fill("Always");
  await page.getByLabel("First day").fill("2000-01-01");
  await page.getByLabel("Last day").fill("2099-01-01");
  await button(page, "Save").click();
  await expect(page.getByRole("row", { name: names[0] }).getByRole("cell").last()).toHaveText("11");
  await expectAccessible(page);
});
