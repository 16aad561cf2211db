import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import * as battles from "../support/battles";
import { expect, hydrated, open, test } from "../support/fixtures";
import { doubleTapUntil } from "../support/taps";

const { button, enter, heading, lobby, member, post, running, standings } = battles;
const widget = (page: Page) => page.locator(".chrono-widget");

test("the host is told whether an early end will count", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  const battle = await lobby([ada, marco]);
  for (const action of ["battle-start", "chrono-start", "chrono-stop"]) await post(page, `battle/${action}`, battle);
  await enter(battle, page);
  await button(page, "End the battle").click();
  await expect(page.getByRole("dialog")).toContainText("it will count in nobody’s record");
  await post(marco.page, "battle/chrono-start", battle);
  await expect(page.getByRole("dialog")).toContainText("can no longer change, so it counts");
  await button(page.getByRole("dialog"), "End the battle").click();
  await expect(heading(page, `${marco.name} wins`)).toBeVisible();
  await open(marco.page, "/record");
  await expect(marco.page.getByRole("list", { name: "Past battles" })).toContainText("Won");
});

test("a racer gives up, and ranks last", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  const battle = await lobby([ada, marco], { mode: "mines_race" });
  await post(page, "battle/battle-start", battle);
  await enter(battle, page);
  await expect(page.getByRole("grid")).toBeVisible();
  const confirm = button(page.getByRole("dialog"), "Give up");
  expect(await doubleTapUntil(button(page, "Give up"), confirm)).toEqual([]);
  await expectAccessible(page);
  expect(await doubleTapUntil(confirm, button(page, "End the battle"))).toHaveLength(1);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(standings(page).last()).toContainText(new RegExp(`${ada.name}.*Gave up`));
});

test(
  "the widget and its dialog both stop a chrono, and show the time",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    await running([await member(page, "Ada"), await member(await newVisitor(), "Marco")]);
    await post(page, "battle/solo-start", {});
    await open(page, "/search");
    await expectAccessible(page);
    await widget(page).getByTitle("Your battle").click();
    await battles.finish(page.getByRole("dialog"));
    await expect(page.getByText(/Chrono stopped at 00:\d\d/)).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
    await button(widget(page), "I’m done").click();
    await expect(widget(page)).toBeHidden();
  },
);

test("a slow reply does not put the page's clock back", async ({ page, newVisitor }) => {
  const battle = await lobby([await member(page, "Ada"), await member(await newVisitor(), "Marco")]);
  await post(page, "battle/battle-start", battle);
  await enter(battle, page);
  await page.route("**/chrono-start", async (route) => {
    const state = (await (await route.fetch()).json()) as { now: number };
    await expect(button(page, "I’m done")).toBeVisible();
    await route.fulfill({ json: { ...state, now: state.now - 60_000 } });
  });
  const replied = page.waitForResponse("**/chrono-start");
  await button(page, "Start my chrono").click();
  await replied;
  const stop = page.waitForRequest("**/chrono-stop");
  await battles.finish(page);
  expect(((await stop).postDataJSON() as { pressed_at: number }).pressed_at).toBeGreaterThan(Date.now() - 50_000);
});

test("quick reactions all count", async ({ page, newVisitor }) => {
  await enter(await lobby([await member(await newVisitor(), "Ada")]), page);
  const reactions = page.getByRole("group", { name: "Reactions" }).getByRole("button");
  await reactions.evaluateAll((all: HTMLElement[]) => [...all, all[0]].forEach((one) => one.click()));
  await expect(reactions.locator("small")).toHaveText(["0", "1", "1", "1", "1", "1"]);
});

test.describe("with a network that is cut", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a stop is kept with its time, across a reload", { tag: "@phone" }, async ({ page, newVisitor }) => {
    const battle = await running([await member(page, "Ada"), await member(await newVisitor(), "Marco")]);
    await enter(battle, page);
    await page.route("**/chrono-stop", (route) => route.abort());
    await expect(button(page, "I’m done")).toHaveAttribute("aria-disabled", "false");
    const seconds = async () => Number((await page.getByRole("timer").innerText()).slice(-2));
    await button(page, "I’m done").click();
    const pressedAt = await seconds();
    const notice = page.getByText("has not reached the server yet");
    await expect(notice).toBeVisible();
    await page.reload();
    await hydrated(page);
    await expect(notice).toBeVisible();
    await expect.poll(seconds).toBeGreaterThan(pressedAt + 4);
    await page.unrouteAll();
    await expect(standings(page).filter({ hasText: "You" })).toContainText("Done");
    await expect(notice).toBeHidden();
    expect(await seconds()).toBeLessThanOrEqual(pressedAt + 1);
  });
});

test("a tap starts the sound, and a service worker gives the notification", async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(await newVisitor(), "Ada"), await member(page, "Marco")];
  const battle = await lobby([ada, marco]);
  const calls: string[] = [];
  await page.exposeFunction("note", (call: string) => calls.push(call));
  await page.addInitScript(() => {
    const { note } = window as unknown as { note: (call: string) => Promise<void> };
    const showNotification = (title: string) => note(title);
    Object.assign(navigator.serviceWorker, {
      register: (script: string) => note(script).then(() => ({ showNotification })),
    });
    Object.assign(window, { Notification: { requestPermission: () => Promise.resolve("granted") } });
    AudioContext.prototype.resume = () => note(`resume in ${window.event?.type}`);
    document.hasFocus = () => false;
  });
  await enter(battle, page);
  await page.getByLabel("Notify me").check();
  await expect.poll(() => calls).toEqual(expect.arrayContaining(["resume in click", "/notifications/worker.js"]));
  await post(ada.page, "battle/battle-start", battle);
  await expect.poll(() => calls.join()).toContain("The battle has started");
});
