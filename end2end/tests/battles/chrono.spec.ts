import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import * as battles from "../support/battles";
import { expect, open, test } from "../support/fixtures";
import { Server } from "../support/server";

const { button, enter, finish, heading, lobby, member, post, running, seats } = battles;
const widget = (page: Page) => page.locator(".chrono-widget");
const modal = (page: Page) => page.getByRole("dialog", { name: "Chrono", exact: true });

test(
  "a solo chrono follows its member to other tabs, and its QR code stops it",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    await member(page, "Ada");
    await open(page, "/dashboard");
    await expectAccessible(page);
    await button(page, "Start the chrono").click();
    await modal(page).getByLabel("Title").fill("Reading");
    await expectAccessible(page);
    await button(modal(page), "Start my chrono").click();
    await modal(page).getByText("Stop it from a phone").click();
    const picture = await page.getByAltText("QR code that stops this chrono").getAttribute("src");

    const tab = await page.context().newPage();
    await open(tab, "/search");
    await expect(widget(tab)).toContainText(/0:\d\d/);

    const phone = await newVisitor();
    await open(phone, new URL(picture ?? "", page.url()).searchParams.get("path") ?? "");
    await expect(heading(phone, "Stop this chrono?")).toBeVisible();
    await expect(widget(tab)).toBeVisible();
    await button(phone, "I’m done").click();
    await expect(heading(phone, "This chrono has stopped")).toBeVisible();
    await expect(widget(tab)).toBeHidden();
    await open(page, "/record");
    await expect(page.getByRole("list", { name: "Solo chronos" })).toContainText(/Reading.*Done/);
  },
);

test("the dashboard teaches battles, and its modal opens a lobby", async ({ page }) => {
  const ada = await member(page, "Ada");
  await open(page, "/dashboard");
  await button(page, "Tutorial").click();
  await button(page.getByRole("dialog", { name: "How it works" }), "Close").click();
  await button(page, "Start the chrono").click();
  await button(modal(page), "Battle").click();
  await button(modal(page), "Open the lobby").click();
  await expect(seats(page)).toContainText(ada.name);
  await expect(modal(page)).toBeHidden();
});

test(
  "a player on another page hears of the launch, and plays from the widget",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    const [ada, marco] = [await member(await newVisitor(), "Ada"), await member(page, "Marco")];
    const battle = await lobby([ada, marco]);
    await open(page, "/search");
    await expect(widget(page)).toContainText("Lobby 2/2");
    await page.evaluate(() => (document.hasFocus = () => false));
    await post(ada.page, "battle/battle-start", battle);
    await expect(page.locator(".battle-popup")).toContainText("The battle has started");
    await expect(page).toHaveTitle(/^🔔 The battle has started/);
    await button(widget(page), "Go!").click();
    await button(modal(page), "Start my chrono").click();
    await finish(page);
    await expect(widget(page)).toBeHidden();
  },
);

test("the last minute and a rival's finish are each told once", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  const noor = await member(await newVisitor(), "Noor");
  const battle = await running([ada, marco, noor], { max_players: 3, timer_min_seconds: 63 });
  await open(page, "/search");
  await expect(page.getByText("One minute left!")).toBeVisible();
  await expect(page.getByText("One minute left!").locator("use")).toHaveAttribute("href", /#info$/);
  await post(marco.page, "battle/chrono-stop", battle);
  await expect(page.locator(".battle-popup")).toContainText(`${marco.name} has finished.`);

  await open(page, "/search");
  await post(noor.page, "battle/chrono-stop", battle);
  await expect(page.getByRole("dialog", { name: "The others have finished" })).toBeVisible();
  await expectAccessible(page);
  expect(await page.locator("body").innerText()).not.toMatch(new RegExp(`One minute left|${marco.name} has finished`));
});

test("a device whose clock is an hour off shows the right time", async ({ page, newVisitor }) => {
  const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  await page.addInitScript(() => {
    const now = Date.now.bind(Date);
    Date.now = () => now() + 3_600_000;
  });
  await enter(await running([ada, marco]), page);
  const first = await page.getByRole("timer").innerText();
  await expect(page.getByRole("timer")).not.toHaveText(first);
  await expect(page.getByRole("timer")).toHaveText(/^0?0:\d\d$/);
});

test("in the demo, one person goes from lobby to recap with the practice bot", async ({ page }) => {
  const demo = new Server({}, "demo");
  await demo.start();
  try {
    await open(page, demo.url);
    await expect(page.getByText("Demo club.")).toBeVisible();
    await button(page, "Enter in one click").click();
    await expect(page.getByRole("link", { name: "Red rush" })).toBeVisible();
    await open(await battles.skipSlides(page), `${demo.url}/battles`);
    await button(page, "Open the lobby").click();
    await expect(seats(page)).toContainText("Practice bot");
    await button(page, "Start the battle").click();
    await button(page, "Start my chrono").click();
    await finish(page);
    await expect(heading(page, "Practice bot wins")).toBeVisible({ timeout: 45_000 });
    expect(demo.takeFaults()).toEqual([]);
  } finally {
    await page.close();
    await demo.dispose();
  }
});
