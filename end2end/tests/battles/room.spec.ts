import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { button, choose, enter, heading, lobby, member, post, seats, standings } from "../support/battles";
import { expect, open, signUp, test, uniqueName } from "../support/fixtures";
import { cell, hit, showing } from "../support/mines";
import { readBoard, safeCells } from "../support/solver";

test.slow();
test.use({ expectedErrors: /WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE/ });

/** All 32 names are whole, large and in view, with nothing to scroll. */
async function expectReadable(projector: Page): Promise<void> {
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
  ]) {
    await projector.setViewportSize({ width, height });
    await expect(projector.getByRole("listitem")).toHaveCount(32);
    const faults = (): Promise<string[]> =>
      projector.evaluate(() => {
        const isFaulty = (item: Element): boolean => {
          const { right, bottom } = item.getBoundingClientRect();
          const isSmall = parseFloat(getComputedStyle(item).fontSize) < innerHeight / 30;
          return isSmall || right > innerWidth || bottom > innerHeight || item.scrollWidth > item.clientWidth;
        };
        const faulty = [...document.querySelectorAll("main li, main bdi")]
          .filter(isFaulty)
          .map((item) => item.innerHTML);
        return document.documentElement.scrollHeight > innerHeight ? [...faulty, "the page scrolls"] : faulty;
      });
    await expect.poll(faults).toEqual([]);
  }
  await expectAccessible(projector);
}

test("a host who does not play runs a race of 32 on the projector", async ({ page, newVisitor, server }) => {
  test.setTimeout(240_000);
  await member(page, "Hana");
  await open(page, "/battles");
  await choose(page, "Mines race");
  await choose(page, "32");
  await page.getByLabel("I host without playing").check();
  await button(page, "Open the lobby").click();
  await expect(heading(page, "0 of 32 seats taken")).toBeVisible();
  const battle = { battle_id: Number(new URL(page.url()).searchParams.get("battle_id")) };
  const join_code = await page.locator(".battle-code").innerText();

  const projector = await newVisitor();
  await open(projector, await page.getByLabel("Link to the projector view").inputValue());
  await expect(projector.getByText(join_code)).toBeVisible();
  await expect(projector.getByRole("img", { name: "QR code" })).toBeVisible();
  const [ada, crowd] = [await member(await newVisitor(), "Ada"), await newVisitor()];
  await post(ada.page, "battle/battle-join", { join_code });
  for (let seat = 2; seat <= 32; seat++) {
    await crowd.context().clearCookies();
    await signUp(crowd, uniqueName("Zoe"));
    await post(crowd, "battle/battle-join", { join_code });
  }
  await expect(seats(page).getByRole("listitem")).toHaveCount(32);
  await expect(seats(projector)).toContainText(ada.name);
  await expectReadable(projector);
  await expectAccessible(page);

  await enter(battle, ada.page);
  await button(page, "Start the battle").click();
  await expect(projector.getByText("Get ready!")).toBeVisible();
  await expect(ada.page.locator('[data-cell="0"]').first()).toBeAttached({ timeout: 15_000 });
  await expect(standings(ada.page)).toHaveCount(4);
  await expect(page.getByRole("link", { name: "Open the projector view" })).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(0);

  await server.restart();
  await post(crowd, "battle/battle-give-up", battle);
  await expect(projector.getByText("31 of 32 still racing")).toBeVisible({ timeout: 15_000 });
  await cell(ada.page, ...safeCells(await readBoard(ada.page), 10)[0]).click();
  await expect(standings(projector).nth(1).locator("b")).toHaveText("2");
  await expect(standings(projector).first()).toContainText(ada.name);
  await expect(projector.getByRole("timer", { name: "Time left" })).toContainText(/^0\d:/);
  await expectReadable(projector);

  await button(page, "End the battle").click();
  await button(page.getByRole("dialog"), "End the battle").click();
  await expect(heading(projector, `${ada.name} wins`)).toBeVisible();
  await expect(ada.page.getByText("Your place: 1 of 32")).toBeVisible();
  await expectAccessible(ada.page);

  await button(page, "Offer a rematch").click();
  await button(ada.page, "Join the rematch").click();
  await expect(seats(projector)).toHaveText(ada.name);
});

test("an Expert race is played zoomed in, up to its far corner", { tag: "@phone" }, async ({ page, newVisitor }) => {
  const players = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
  await enter(await lobby(players, { mode: "mines_race", level: "expert" }), page);
  await expect(page.getByText("Expert · 20 min")).toBeVisible();
  await button(page, "Start the battle").click();
  await expect(page.getByRole("gridcell")).toHaveCount(480, { timeout: 15_000 });
  await expect(page.getByRole("link", { name: "Screen" })).toHaveAttribute("href", /^\/battles\/screen\?token=/);
  for (const x of [10, 20]) await expect(cell(page, x, 8)).toBeInViewport();
  await button(page, "Zoom").click();
  await button(page, "Flag").click();
  const saved = page.waitForResponse("**/race-moves");
  await hit(showing(page, "hidden").last());
  await saved;
  await page.reload();
  await expect(showing(page, "flag")).toHaveCount(1);
});
