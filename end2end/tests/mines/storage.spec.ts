import type { Page } from "@playwright/test";
import { PASSWORD, expect, hydrated, open, signUp, test, uniqueName } from "../support/fixtures";
import {
  MINE,
  OPENING,
  SAFE,
  answerConsent,
  button,
  cell,
  chrono,
  controlTime,
  dialog,
  dig,
  expectGamesPlayed,
  fixSeed,
  hit,
  lose,
  openEasy,
  openKnownGame,
  showing,
  win,
} from "../support/mines";

const stored = (page: Page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

async function signIn(page: Page, name: string, takesOver: boolean) {
  await open(page, "/sign-in");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  const offer = page.getByRole("checkbox", { name: "minesweeper games" });
  await expect(offer).not.toBeChecked();
  await offer.setChecked(takesOver);
  await page.getByRole("main").getByRole("button", { name: "Sign in" }).click();
  await page.waitForURL("/");
  await hydrated(page);
}

async function signOut(page: Page) {
  await open(page, "/settings");
  await page.getByRole("main").getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL("/");
  await hydrated(page);
}

test("a game survives a reload and a closed tab, with its chrono", async ({ page, context }) => {
  await controlTime(page);
  await openKnownGame(page);
  await dig(page, OPENING);
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect(showing(page, "hidden")).toHaveCount(30);
  await expect(chrono(page)).toContainText("10:");
  await page.close();

  const later = await context.newPage();
  await open(later, "/minesweeper");
  await hit(later.getByRole("link", { name: /^Play$/i }));
  await hit(later.getByRole("link", { name: "Easy Resume" }));
  await dig(later, ...SAFE);
  await expect(dialog(later, "You win!")).toBeVisible();
});

test("two tabs keep both their results, and a game open in both counts once", async ({ page, context }) => {
  await openKnownGame(page);
  const other = await context.newPage();
  await openEasy(other);
  await dig(page, OPENING);
  await lose(other);
  await openEasy(other);
  await dig(other, [0, 3]);
  await expect(cell(page, 0, 3)).toHaveAttribute("data-cell", "1");
  await dig(page, MINE);
  await expect(showing(other, "hidden")).toHaveCount(81);
  await expect(other.getByText("ended in another tab")).toBeVisible();
  await expectGamesPlayed(other, 2);
});

const FAULTS: Record<string, () => void> = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(String(index), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`${fault} storage is named, and stops nothing`, async ({ page }) => {
    await page.addInitScript(cause);
    await fixSeed(page);
    await openEasy(page);
    await hit(button(page, "Accept"));
    await expect(page.getByText("not letting the game save")).toBeVisible();
    await win(page);
    await hit(page.getByRole("link", { name: "Menu", exact: true }));
    await hit(button(page, "Continue"));
    await hit(page.getByRole("link", { name: "History" }));
    await expect(page.getByRole("listitem")).toHaveCount(1);
  });
}

test("corrupt storage is set aside, and play starts afresh", async ({ page }) => {
  await openKnownGame(page);
  await dig(page, OPENING);
  await open(page, "/");
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, '{"tally":[}')));
  await answerConsent(page);
  await openEasy(page);
  await win(page);
  await expectGamesPlayed(page, 1);
  expect(await stored(page)).toContain("taverne.v1.guest.unreadable.mines.progress");
});

test("sign-in asks before taking a guest's games, takes them once, and sign-out leaves nothing", async ({
  page,
  newVisitor,
}) => {
  const [name, elsewhere] = [uniqueName("Ada"), await newVisitor()];
  await signUp(elsewhere, name);
  await openKnownGame(page);
  await win(page);
  await signIn(page, name, false);
  await expectGamesPlayed(page, 0);
  await signOut(page);
  await expectGamesPlayed(page, 1);

  await signIn(page, name, true);
  await openEasy(page);
  await lose(page);
  await hit(button(page, "Play again"));
  await dig(page, OPENING);
  await signOut(page);
  await expect.poll(() => stored(page)).not.toMatch(/member|seed/);
  await expectGamesPlayed(page, 0);

  await expectGamesPlayed(elsewhere, 2);
  await open(elsewhere, "/minesweeper/history");
  await elsewhere.getByRole("link", { name: "Win" }).click();
  await expect(showing(elsewhere, "flag")).toHaveCount(10);
});

test.describe("while results cannot be sent", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("signing out warns, and a session that merely ends keeps them for their member", async ({ page, context }) => {
    await signUp(page, uniqueName("Ada"));
    await page.route("**/api/mines/record", (route) => route.abort());
    await openKnownGame(page);
    await lose(page);
    await open(page, "/settings");
    await expect(page.getByRole("main").getByText("Signing out now would lose them")).toBeVisible();

    const session = await context.cookies();
    await context.clearCookies();
    await page.unrouteAll();
    await expectGamesPlayed(page, 0);
    const kept = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("member")));
    expect(kept).toEqual([expect.stringContaining("outbox")]);
    await context.addCookies(session);
    await expectGamesPlayed(page, 1);
  });
});

test("a guest's first game asks the browser to keep its storage", async ({ page }) => {
  let asked = 0;
  await page.exposeFunction("persist", () => ++asked);
  await page.addInitScript("navigator.storage.persist = () => persist()");
  await openKnownGame(page);
  await lose(page);
  await expect.poll(() => asked).toBe(1);
});
