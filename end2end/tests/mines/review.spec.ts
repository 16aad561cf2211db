import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, open, signUp, test, uniqueName } from "../support/fixtures";
import {
  MINE,
  OPENING,
  SAFE,
  answerConsent,
  button,
  cell,
  controlTime,
  dialog,
  dig,
  figure,
  fixSeed,
  hit,
  keepGame,
  link,
  openKnownGame,
  showing,
  spotsShowing,
  win,
} from "../support/mines";

const moment = (page: Page) => page.locator(".mines-moment");

async function review(page: Page, summary: string): Promise<void> {
  await hit(link(page, "Review"));
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(summary);
}

/** All that the three pages of records say. */
async function records(page: Page): Promise<string[]> {
  const pages = [];
  for (const [name, loaded] of Object.entries({ statistics: "By level", history: "Clear all", achievements: "/ 8" })) {
    await open(page, `/minesweeper/${name}`);
    await expect(page.getByRole("main")).toContainText(loaded);
    pages.push(await page.getByRole("main").innerText());
  }
  return pages;
}

for (const player of ["guest", "member"]) {
  test(`a ${player} loses, finds the needless guess and retries, for nothing`, { tag: "@phone" }, async ({ page }) => {
    if (player === "member") await signUp(page, uniqueName("Ada"));
    await openKnownGame(page);
    await dig(page, OPENING, [8, 2], MINE);
    await expect(figure(page, "Best time")).toHaveText("—");
    await review(page, "Lost to a needless guess");
    const address = page.url();
    const before = await records(page);

    await open(page, address);
    await hit(button(page, "Next mistake"));
    await expect(moment(page)).toContainText(/Move 3: a needless guess, and fatal.*sure to hit a mine.*safe move: row/);
    await expect(cell(page, ...MINE)).toHaveAttribute("data-played");
    await expect(page.locator(".subject")).toHaveCount(1);
    await expect(page.locator(".evidence")).not.toHaveCount(0);
    await hit(button(page, "Chances"));
    await expect(page.locator("[data-chance]")).toHaveCount(29);
    await expect(page.locator(".subject")).toHaveAttribute("data-chance", "0");
    await expect(cell(page, ...MINE)).toHaveAccessibleName(/100% chance of a mine/);
    await hit(cell(page, 0, 3));
    await expect(moment(page)).toContainText("Row 4, column 1: 0.0% chance of a mine.");
    await expectAccessible(page);

    await hit(link(page, "Try again from here"));
    await expect(showing(page, "hidden")).toHaveCount(29);
    await dig(page, ...SAFE.slice(1, 4));
    await page.reload();
    await expect(showing(page, "hidden")).toHaveCount(26);
    await dig(page, ...SAFE.slice(4));
    await expect(dialog(page, "You win!")).not.toContainText("New record");
    await expect(figure(page, "3BV")).toHaveText("13");
    await expectAccessible(page);
    await hit(link(page, "Back"));
    await expect(moment(page)).toContainText("Move 3");
    await hit(link(page, "Same board again"));
    await expect(showing(page, "hidden")).toHaveCount(30);
    await dig(page, MINE);
    await review(page, "Lost to a needless guess");
    await expect(button(page, "Move 1").first()).toBeVisible();

    expect(await records(page)).toEqual(before);
  });
}

test("a review lists flags, idle clicks and pauses, and replays at each speed", async ({ page }) => {
  const stopTime = await controlTime(page);
  await answerConsent(page);
  const steps = [
    ["r", 4, 4, 0],
    ["f", 0, 3, 2000],
    ["c", 5, 1, 2400],
    ["r", 8, 8, 8900],
    ["r", 6, 2, 9300],
  ];
  await keepGame(page, { variant: "easy", seed: "07".repeat(32), steps });
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Two needless guesses; the last was fatal");
  const listed = (name: string) => page.getByRole("region", { name }).getByRole("button");
  await expect(listed("Needless guesses (2)")).toHaveText(["Move 4", "Move 5"]);
  await expect(listed("Longest pauses")).toHaveText(["6.5 s · Move 4", "2 s · Move 2"]);
  await hit(listed("Wasted clicks (1)"));
  await expect(moment(page)).toContainText("Move 3: a wasted click");
  for (const [key, heading] of [
    ["b", "Move 2: a wrong flag"],
    ["n", "Move 4: a needless guess"],
    ["n", "Move 5"],
    ["n", "Move 2"],
    ["ArrowRight", "Move 3"],
  ]) {
    await page.keyboard.press(key);
    await expect(moment(page)).toContainText(heading);
  }

  await stopTime();
  for (const [label, millis] of Object.entries({ "½×": 4000, "1×": 2000, "2×": 1000, "4×": 500 })) {
    await page.getByRole("slider").fill("1");
    await page.getByRole("combobox", { name: "Speed" }).selectOption({ label });
    await hit(button(page, "Play"));
    await expect(button(page, "Pause")).toBeVisible();
    await page.clock.runFor(millis - 10);
    await expect(moment(page)).toContainText("Move 2");
    await page.clock.runFor(20);
    await expect(moment(page)).toContainText("Move 3");
  }
});

test("a position too tangled to count says so, and shows no chance", async ({ page }) => {
  await fixSeed(page);
  await answerConsent(page);
  await open(page, "/minesweeper/play?level=30x24x250");
  await dig(page, [15, 12]);
  for (let x = 0; (await showing(page, "exploded").count()) === 0; x++) await dig(page, [x, 0]);
  const mines = new Set([...(await spotsShowing(page, "mine")), ...(await spotsShowing(page, "exploded"))].map(String));
  const scattered = Array.from({ length: 180 }, (_, index) => [(index % 15) * 2 + 1, Math.floor(index / 15) * 2 + 1]);
  const steps = [[15, 12], ...scattered.filter((spot) => !mines.has(String(spot)))].map((spot) => ["r", ...spot, 0]);
  await keepGame(page, { variant: "30x24x250", seed: "07".repeat(32), steps });
  await hit(button(page, "Chances"));
  await expect(moment(page)).toContainText("too tangled to count exactly, so it shows no chances");
  await expect(page.locator("[data-chance]")).toHaveCount(0);
  await page.getByRole("slider").fill("1");
  await expect(page.locator("[data-chance]")).not.toHaveCount(0);
});

test(
  "on a board wider than the screen, a review and a retry open on the last move",
  { tag: "@touch" },
  async ({ page }) => {
    await answerConsent(page);
    const steps = [
      ["r", 15, 8, 0],
      ["f", 29, 3, 900],
    ];
    await keepGame(page, { variant: "expert", seed: "07".repeat(32), steps });
    await expect(cell(page, 29, 3)).toBeInViewport();
    await hit(link(page, "Try again from here"));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice");
    await expect(cell(page, 29, 3)).toBeInViewport();
  },
);

test("a link challenges anyone on the same board", { tag: "@phone" }, async ({ page, newVisitor }) => {
  await openKnownGame(page);
  await win(page);
  const time = await figure(page, "Time").innerText();
  await expect(page.locator(".mines-badge")).toHaveCSS("border-top-width", "3px");
  await hit(link(page, "Review"));
  await hit(button(page, "Challenge a friend"));
  await expectAccessible(page);
  const address = await page.getByRole("textbox", { name: "Link to the challenge" }).inputValue();

  const friend = await newVisitor();
  await answerConsent(friend);
  await open(friend, address.slice(0, -5));
  await expect(friend.getByRole("alert")).toContainText("may have been cut short");
  await open(friend, `${address}&utm_source=chat`);
  await expect(friend.getByText(`Time to beat: ${time}`)).toBeVisible();
  await expect(friend.getByRole("gridcell")).toHaveCount(0);
  await hit(button(friend, "Start"));
  await dig(friend, ...SAFE);
  await expect(dialog(friend, "You win!")).toContainText(`challenge’s ${time}`);
  await friend.reload();
  await hit(link(friend, "Review"));
  await hit(button(friend, "Challenge a friend"));
  await expect(friend.getByRole("textbox")).toHaveValue(/challenge=[1-9]/);

  await open(friend, address.replace(/challenge=\d+/, "challenge=600000"));
  await hit(button(friend, "Start"));
  await dig(friend, MINE);
  await hit(dialog(friend, "Game over").getByRole("button", { name: "Try again" }));
  await dig(friend, ...SAFE);
  await expect(dialog(friend, "You win!")).toContainText("but not at the first try");
  await open(friend, "/minesweeper/statistics");
  await expect(figure(friend, "Games played")).toHaveText("0");
});

test("each level has its rate and its charts", { tag: "@phone" }, async ({ page }) => {
  await openKnownGame(page);
  await dig(page, OPENING, [8, 8], MINE);
  await hit(button(page, "Play again"));
  await win(page);
  const time = await figure(page, "Time").innerText();
  await open(page, "/minesweeper/statistics");
  const chart = (name: string) => page.getByRole("figure", { name }).getByRole("img");
  await expect(figure(page, "Success rate")).toHaveText("50%");
  await expect(chart("Time")).toHaveAccessibleName(time);
  await expect(chart("Efficiency")).toHaveAccessibleName("100%");
  await expect(chart("Needless guesses")).toHaveAccessibleName("2 ; 0");
  await expect(chart("3BV/s").locator("rect")).toHaveCount(1);
  await expectAccessible(page);
  await hit(button(page, "Expert"));
  await expect(page.getByText("Finish a game at this level")).toBeVisible();
});

test("a newcomer is offered the lesson once, and plays its five positions", { tag: "@phone" }, async ({ page }) => {
  await answerConsent(page);
  await hit(link(page, /^Play$/i));
  await hit(link(page, "New here?"));
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("1/5 · A lone 1");
  await dig(page, [2, 2]);
  await expect(page.getByRole("status").filter({ hasText: "That would hit a mine" })).toBeVisible();
  await expectAccessible(page);
  // prettier-ignore
  const answers = [[["f", 2, 2]], [["Enter", 3, 2]], [["Enter", 2, 1]], [["f", 4, 1], ["Enter", 1, 1]], [["f", 1, 1], ["f", 3, 1], ["Enter", 2, 1]]] as const;
  for (const [index, moves] of answers.entries()) {
    await expect(page.getByRole("heading", { level: 2 })).toContainText(`${index + 1}/5`);
    await expect(page.locator("[role=gridcell]:focus")).toBeVisible();
    for (const [key, x, y] of moves) await cell(page, x, y).press(key);
    await hit(button(page, "Continue"));
  }
  await expect(link(page, "Play")).toHaveAttribute("href", "/minesweeper/play?level=easy-no-guess");

  await open(page, "/minesweeper");
  await hit(link(page, /^Play$/i));
  await expect(dialog(page, "Difficulty").getByRole("link")).toHaveText([/Easy/, /Medium/, /Hard/, /Expert/]);
  await open(page, "/minesweeper/how-to-play");
  await expect(link(page, "lesson")).toHaveAttribute("href", "/minesweeper/lesson");
});
