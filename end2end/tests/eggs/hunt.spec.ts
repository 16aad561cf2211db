import type { Locator, Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { carryOn, konami, popup, spot, tally } from "../support/eggs";
import { expect, open, test } from "../support/fixtures";
import { button, cell, centre, openEasy } from "../support/mines";

/** One way to use the site. `rest` lasts until `lift`. */
interface InputMethod {
  press(target: Locator): Promise<void>;
  rest(target: Locator): Promise<void>;
  lift?(): Promise<void>;
  scrollDown(): Promise<void>;
  konami(): Promise<void>;
  flag(x: number, y: number): Promise<void>;
}

async function findAllEight(page: Page, input: InputMethod): Promise<void> {
  let found = 0;
  async function expectFind(name: string, symbol: string) {
    await expect(popup(page).getByRole("heading", { name })).toBeVisible();
    await input.lift?.();
    await expect(popup(page).locator(".egg-symbol")).toHaveText(symbol);
    await expect(popup(page)).toContainText(`${++found} / 8 discovered`);
    await expectAccessible(page);
    await input.press(carryOn(page));
    await expect(popup(page)).toBeHidden();
  }

  await open(page, "/");
  await input.press(spot(page, "spider"));
  await expectFind("The first actual bug", "📖");
  await input.konami();
  await expectFind("Thirty lives", "💻");

  await open(page, "/projects");
  await input.rest(spot(page, "comment"));
  await expectFind("Read the comments", "💻");
  for (let knock = 0; knock < 5; knock++) await input.press(spot(page, "logo"));
  await expectFind("Knock, knock", "🏆");
  await expect(page).toHaveURL("/");

  await open(page, "/journey");
  await input.rest(page.getByText("1980"));
  await expectFind("The grey dot", "📖");
  await expect(async () => {
    if (await popup(page).isHidden()) await input.scrollDown();
    await expect(popup(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  await expect(popup(page).locator("img")).toHaveJSProperty("complete", true);
  await expect(popup(page).locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await expectFind("Down in the cellar", "🖼️");

  await open(page, "/skills");
  for (const name of ["leptos", "rust", "leptos", "axum"]) await input.press(spot(page, name));
  await expect(page.getByRole("main").getByRole("button", { pressed: true })).toHaveText(["Leptos", "axum"]);
  for (const name of ["sqlx", "sqlite"]) await input.press(spot(page, name));
  await expectFind("Full stack", "🏆");

  await open(page, "/minesweeper");
  await input.press(button(page, "Refuse"));
  await openEasy(page);
  for (const x of [0, 8]) for (const y of [0, 8]) await input.flag(x, y);
  await expectFind("Xyzzy", "📖");

  await open(page, "/eggs");
  await expect(tally(page)).toContainText("8 / 8 discovered");
  await expect(tally(page)).toContainText("Collection complete!");
  await expect(page.locator(".egg-card .egg-symbol")).toHaveText([..."👆🎮👆👀📜👀🔢🔢"]);
  await input.press(page.getByRole("button", { name: "Down in the cellar" }));
  await expect(page.getByRole("dialog", { name: "Reward" })).toContainText(/Found on .*20\d\d/);
  await expectAccessible(page);
}

test.slow();

test("all eight are found by mouse", { tag: "@mouse" }, async ({ page }) => {
  async function drag(right: number, down: number) {
    await page.mouse.move(700, 450);
    await page.mouse.down();
    await page.mouse.move(700 + right, 450 + down, { steps: 2 });
    await page.mouse.up();
  }
  await findAllEight(page, {
    press: (target) => target.click(),
    rest: (target) => target.hover(),
    scrollDown: () => page.mouse.wheel(0, 600),
    konami: () => trace(drag),
    flag: (x, y) => cell(page, x, y).click({ button: "right" }),
  });
});

/** The arrows, then two strokes that go nowhere. */
async function trace(stroke: (right: number, down: number) => Promise<void>): Promise<void> {
  for (const down of [-70, -70, 70, 70]) await stroke(0, down);
  for (const right of [-70, 70, -70, 70, 0, 0]) await stroke(right, 0);
}

test("all eight are found by touch alone", { tag: "@touch" }, async ({ page }) => {
  await page.emulateMedia({ colorScheme: "light" });
  const session = await page.context().newCDPSession(page);
  let isDown = false;
  async function touch(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: { x: number; y: number }[]) {
    isDown = type !== "touchEnd";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  async function swipe(right: number, down: number) {
    await touch("touchStart", { x: 195, y: 500 });
    for (const part of right || down ? [0.5, 1] : [])
      await touch("touchMove", { x: 195 + right * part, y: 500 + down * part });
    await touch("touchEnd");
  }
  async function rest(target: Locator) {
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await touch("touchStart", await centre(target));
  }
  await findAllEight(page, {
    press: (target) => target.tap(),
    rest,
    lift: async () => (isDown ? touch("touchEnd") : undefined),
    scrollDown: () => swipe(0, -400),
    konami: () => trace(swipe),
    async flag(x, y) {
      await rest(cell(page, x, y));
      await expect(cell(page, x, y)).toHaveAttribute("data-cell", "flag");
      await touch("touchEnd");
    },
  });
});

test("all eight are found by keyboard alone", { tag: "@mouse" }, async ({ page }) => {
  await page.emulateMedia({ colorScheme: "light" });
  async function tabTo(target: Locator) {
    const wayTo = (element: Element) => {
      const position = document.activeElement?.compareDocumentPosition(element) ?? 0;
      return position === 0 ? "" : position & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    };
    for (let key = await target.evaluate(wayTo); key; key = await target.evaluate(wayTo))
      await page.keyboard.press(key);
  }
  await findAllEight(page, {
    press: (target) => tabTo(target).then(() => page.keyboard.press("Enter")),
    rest: tabTo,
    scrollDown: () => page.keyboard.press("End"),
    konami: () => konami(page),
    async flag(x, y) {
      await expect(page.locator('[role="gridcell"]:focus')).toBeAttached();
      for (const key of [x ? "End" : "Home", y ? "PageDown" : "PageUp", "f"]) await page.keyboard.press(key);
    },
  });
});
