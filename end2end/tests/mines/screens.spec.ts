import { expectAccessible } from "../support/axe";
import { expect, open, test } from "../support/fixtures";
import {
  OPENING,
  answerConsent,
  button,
  controlTime,
  dialog,
  dig,
  figure,
  hit,
  link,
  lose,
  minesLeft,
  openEasy,
  openKnownGame,
  showing,
  win,
} from "../support/mines";

test("the home leads to pages with an address, a toolbar and a way back", { tag: "@phone" }, async ({ page }) => {
  await answerConsent(page);
  await expect(link(page, "Back to the tavern")).toHaveAttribute("href", "/");
  const names = ["Settings", "How to play", "History", "Statistics", "Achievements"];
  await expect(page.getByRole("navigation").getByRole("link")).toContainText(["Play", ...names]);
  for (const name of names) {
    await hit(link(page, name));
    await expect(page).toHaveURL(`/minesweeper/${name.toLowerCase().replaceAll(" ", "-")}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page.locator(".pixel-toolbar")).toHaveCSS("border-bottom", "4px solid rgb(0, 228, 54)");
    await expectAccessible(page);
    await hit(link(page, "Back to the menu"));
  }
  await hit(link(page, "How to play"));
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Numbers", "Flags", "Modes", "Hints"]);
});

test("a bevel flattens while it is pressed", { tag: "@mouse" }, async ({ page }) => {
  await answerConsent(page);
  const edges = () =>
    link(page, "History").evaluate((target) => getComputedStyle(target).borderColor.split(") ").length);
  await expect(link(page, "History")).toHaveCSS("border-radius", "0px");
  expect(await edges()).toBe(4);
  await link(page, "History").hover();
  await page.mouse.down();
  await expect.poll(edges).toBe(1);
});

test("the dialog offers the levels, no guess, and a checked custom board", { tag: "@phone" }, async ({ page }) => {
  await answerConsent(page);
  await hit(link(page, /^Play$/i));
  await expect(dialog(page, "Difficulty").getByRole("link")).toContainText(["Easy", "Medium", "Hard", "Expert"]);
  await hit(page.getByRole("switch", { name: "No guess" }));
  await hit(button(page, "Custom"));
  await page.getByRole("textbox", { name: "Mines" }).fill("51");
  await hit(button(page, "Play"));
  await expect(page.getByRole("alert")).toHaveText("With no guess, a board of this size takes 50 mines at most.");
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Mines" }).fill("50");
  await hit(button(page, "Play"));
  await expect(page).toHaveURL("/minesweeper/play?level=20x12x50-no-guess");
  await expect(page.getByRole("gridcell")).toHaveCount(240);

  await hit(link(page, "Back to the menu"));
  await hit(link(page, /^Play$/i));
  await hit(link(page, "Expert"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Expert · No guess");
  await dig(page, [15, 8]);
  await expect(showing(page, "0")).not.toHaveCount(0);
  await expect(minesLeft(page)).toContainText("099");

  await open(page, "/minesweeper/play?level=nightmare");
  await expect(page.getByRole("alert")).toContainText("There is no such level");
});

test("games fill the records, and clearing empties only the history", { tag: "@phone" }, async ({ page }) => {
  await openKnownGame(page);
  await lose(page);
  await expectAccessible(page);
  await hit(button(page, "Play again"));
  await win(page);
  await expect(page.getByText("Unlocked: First win, Speed demon, Perfectionist")).toBeVisible();

  await open(page, "/minesweeper/history");
  await expect(page.getByRole("listitem")).toContainText(["Win · Easy", "Loss · Easy"]);
  await expectAccessible(page);
  await hit(link(page, "Win"));
  await expect(showing(page, "flag")).toHaveCount(10);
  await hit(button(page, "Previous move"));
  await expect(showing(page, "hidden")).toHaveCount(17);
  await expectAccessible(page);
  await hit(link(page, "Back"));

  await hit(button(page, "Clear all"));
  await expectAccessible(page);
  await hit(button(page, "Cancel"));
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await hit(button(page, "Clear all"));
  await hit(dialog(page, "Clear the history?").getByRole("button", { name: "Clear all" }));
  await expect(page.getByText("No game yet")).toBeVisible();

  await open(page, "/minesweeper/statistics");
  const eleven = ["2", "1", "1", "50%", /^00:\d\d\.\d\d$/, "—", "—", "122", "0", "1", "1"];
  await expect(page.locator("dl").first().getByRole("definition")).toHaveText(eleven);
  await expect(figure(page, "Easy · No guess")).toHaveText("—");
  await open(page, "/minesweeper/achievements");
  await expect(page.getByRole("listitem")).toHaveCount(8);
  await expect(page.getByText("3 / 8 unlocked")).toBeVisible();
  await expect(page.getByRole("list")).toHaveCSS("grid-template-columns", /^\S+ \S+$/);
});

test("sound, vibration and retro effects each follow their switch", async ({ page }) => {
  const heard: string[] = [];
  await page.exposeFunction("heard", (what: string) => heard.push(what));
  await page.addInitScript(() => {
    const { heard } = window as unknown as { heard: (what: string) => void };
    Navigator.prototype.vibrate = () => (heard("buzz"), true);
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard("beep");
  });
  const scanLines = () => page.locator("main").evaluate((main) => getComputedStyle(main, "::after").content);
  await openKnownGame(page);
  await lose(page);
  await expect.poll(() => new Set(heard)).toEqual(new Set(["beep", "buzz"]));
  expect(await scanLines()).toBe('""');

  for (const [flipped, left] of [
    [["Sound", "Retro effects"], "buzz"],
    [["Sound", "Vibration"], "beep"],
  ] as const) {
    await open(page, "/minesweeper/settings");
    for (const name of flipped) await hit(page.getByRole("switch", { name }));
    await openEasy(page);
    heard.length = 0;
    await lose(page);
    await expect.poll(() => new Set(heard)).toEqual(new Set([left]));
    expect(await scanLines()).toBe("none");
  }
});

test("back leaves the home at once in a browser, and asks for a second press in the app", async ({ page }) => {
  await open(page, "/settings");
  await answerConsent(page);
  await page.goBack();
  await expect(page).toHaveURL("/settings");

  const stopTime = await controlTime(page);
  await page.addInitScript(() => {
    const real = matchMedia.bind(window);
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
  });
  await open(page, "/minesweeper");
  await page.waitForFunction(() => history.state === "back-guard");
  await hit(link(page, "History"));
  await hit(link(page, "Back to the menu"));
  await page.waitForFunction(() => history.state === "back-guard");
  await stopTime();
  await page.goBack();
  await expect(page.getByText("Press back again to leave")).toBeVisible();
  await expect.poll(() => page.evaluate("navigation.currentEntry.index")).toBe(1);
  await page.goBack();
  await expect(page).toHaveURL("/settings");
});

test.describe("in French, at 320 px", () => {
  test.use({ locale: "fr-FR", viewport: { width: 320, height: 640 } });

  test("no page scrolls sideways", { tag: "@touch" }, async ({ page }) => {
    await openKnownGame(page, "Refuser");
    await dig(page, OPENING, [6, 2]);
    await expect(figure(page, "Temps")).toHaveText(/^00:\d\d,\d\d$/);
    const review = (await link(page, "Analyse").getAttribute("href")) ?? "";
    for (const path of [
      "",
      review.replace("/minesweeper", ""),
      "/lesson",
      "/play?level=hard",
      "/settings",
      "/how-to-play",
      "/history",
      "/statistics",
      "/achievements",
      "/daily",
    ]) {
      expect(await page.locator("html").evaluate((html) => html.scrollWidth), page.url()).toBe(320);
      await open(page, `/minesweeper${path}`);
      await expect(page.locator(".waiting")).toHaveCount(0);
    }
  });
});
