import type { Route } from "@playwright/test";
import { PASSWORD, open, openHeaderSearch } from "../tests/support/fixtures";
import { expect, test } from "./support";

test("a tab whose lazy code went with the last release loads the page afresh", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/sign-in`);
  // What the next release answers for the files of this one.
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, headers: { "taverne-assets": "next" } }));
  const reloaded = page.waitForRequest((request) => request.isNavigationRequest());
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await reloaded;
  await page.unrouteAll();
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
  await expect(page).toHaveURL(/privacy$/);
});

test("a page takes its code in two files, once it is painted", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/battles`);
  const entries = await page.evaluate(() =>
    performance.getEntries().map(({ name, startTime }) => ({ name, startTime })),
  );
  const starts = (name: RegExp) => entries.filter((entry) => name.test(entry.name)).map((entry) => entry.startTime);
  expect(starts(/\.wasm$/)).toHaveLength(2);
  // The page waits a second at most for its paint.
  expect(Math.min(...starts(/\.wasm$/))).toBeGreaterThan(Math.min(...starts(/^first-paint$/), 1000));
});

test("a member's page comes alive though their desk's code came before its own", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await page.request.post(`${server.url}/api/accounts/sign-up`, { form: { name: "Ada", password: PASSWORD } });
  const deskIsLive = page.waitForEvent("websocket");
  await page.route("**/split_search_*.wasm", async (route) => {
    await deskIsLive;
    await route.continue();
  });
  await page.goto(`${server.url}/search`, { waitUntil: "commit" });
  await deskIsLive;
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
});

test("a page whose code was lost on the way opens once the network is back", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/sign-in`);
  await page.route("**/split_home_*.wasm", (route) => route.abort(), { times: 1 });
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
});

test("the popover says that it is loading until its code and its results have come", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/sign-in`);
  const [code, results] = ["**/split_fetch_panel_*.wasm", /\/api\/search\/quick\?q=cultiv&?$/].map(
    (address) => new Promise<Route>((resolve) => void page.route(address, resolve)),
  );
  await (await openHeaderSearch(page)).fill("cultiv");
  for (const held of [code, results]) {
    const route = await held;
    await expect(page.locator(".quick-panel")).toContainText("Loading");
    await route.continue();
  }
  await expect(page.getByRole("option", { name: /Cultivate/ })).toBeVisible();
});
