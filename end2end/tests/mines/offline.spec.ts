import type { Page } from "@playwright/test";
import { expect, open, signUp, test, uniqueName } from "../support/fixtures";
import { OPENING, MINE, answerConsent, button, dig, expectGamesPlayed, fixSeed, hit, lose } from "../support/mines";

test.use({ serviceWorkers: "allow", expectedErrors: /net::ERR_|fetching the script/ });

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

async function install(page: Page) {
  await answerConsent(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("one visit lets a member play with the server gone, hints are free, and the results follow", async ({
  page,
  server,
  newVisitor,
}) => {
  const name = uniqueName("Ada");
  await signUp(page, name);
  await fixSeed(page);
  await install(page);
  const kept = await page.evaluate(async (secret) => {
    const cache = await caches.open((await caches.keys()).join());
    const described = (await cache.keys()).map(async (request) => ({
      path: new URL(request.url).pathname,
      hasSecret: (await (await cache.match(request))?.text())?.includes(secret),
    }));
    return Promise.all(described);
  }, name);
  expect(kept.length).toBeGreaterThan(12);
  expect(kept.filter(({ path, hasSecret }) => hasSecret || !/^\/(minesweeper|v)\b/.test(path))).toEqual([]);

  await server.whileStopped(async () => {
    await open(page, "/minesweeper");
    await hit(page.getByRole("link", { name: /^Play$/i }));
    await hit(page.getByRole("link", { name: "Easy" }));
    await lose(page);
    await hit(page.getByRole("link", { name: "Review" }));
    await expect(page.getByText("Lost to a needless guess")).toBeVisible();
    await page.reload();
    await hit(page.getByRole("link", { name: "Same board again" }));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice");
    await expect(page.getByRole("gridcell")).toHaveCount(81);
    await open(page, "/minesweeper/play?level=easy");
    await dig(page, OPENING);
    await hit(button(page, "Hint"));
    await expect(page.locator(".subject")).toBeVisible();
    await dig(page, MINE);
    await expectGamesPlayed(page, 2);
  });

  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("outbox");
  const elsewhere = await newVisitor();
  await elsewhere.context().addCookies(await page.context().cookies());
  await expectGamesPlayed(elsewhere, 2);
});

test("the game can be installed, and a new release replaces its copy", async ({ page, server }) => {
  await install(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  const manifest = JSON.parse(data ?? "") as { display: string; icons: { src: string }[] };
  expect([errors, manifest.display, manifest.icons.length]).toEqual([[], "standalone", 2]);
  for (const { src } of manifest.icons) await expect(await page.request.get(src)).toBeOK();

  const [old] = await cacheNames(page);
  await server.useSite("name = 'The Prancing Meeple'");
  await open(page, "/minesweeper");
  await expect.poll(() => cacheNames(page), { timeout: 40_000 }).toEqual([expect.not.stringContaining(old ?? "")]);
  await server.whileStopped(async () => {
    await open(page, "/minesweeper/statistics");
    await expect(page).toHaveTitle("Statistics · The Prancing Meeple");
  });
});
