import { PASSWORD, open } from "../tests/support/fixtures";
import { expect, test } from "./support";

test("a tab whose lazy code went with the last release loads the page afresh", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/search/syntax`);
  // What the next release answers for the files of this one.
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, headers: { "taverne-assets": "next" } }));
  const missed = page.waitForResponse((reply) => reply.url().includes("/split_club") && reply.status() === 404);
  const reloaded = page.waitForRequest((request) => request.isNavigationRequest());
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await Promise.all([missed, reloaded]);
  await page.unrouteAll();
  await page.waitForLoadState();
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
  await expect(page).toHaveURL(/privacy$/);
});

test("a page takes the code of its own area and of no other", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/battles`);
  const files = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(files.flatMap((file) => /\/split_([a-z]+)\w*\.wasm$/.exec(file)?.[1] ?? [])).toEqual(["battles"]);
});

test("a member's page comes alive though their chrono's socket opened before its code came", async ({
  newServer,
  page,
}) => {
  const server = newServer();
  await server.start();
  await page.request.post(`${server.url}/api/accounts/sign-up`, { form: { name: "Ada", password: PASSWORD } });
  const socketIsOpen = page.waitForEvent("websocket");
  let wasHeld = false;
  await page.route("**/split_cards*.wasm", async (route) => {
    await socketIsOpen;
    wasHeld = !(await page.locator("html[data-hydrated]").count());
    await route.continue();
  });
  await page.goto(`${server.url}/search`, { waitUntil: "commit" });
  await socketIsOpen;
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
  expect(wasHeld).toBe(true);
  await page.getByRole("main").getByRole("searchbox").fill("cultivate");
  await expect(page).toHaveURL(/q=cultivate/);
});

test("a page whose code was lost on the way opens once the network is back", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/search/syntax`);
  await page.route("**/split_club*.wasm", (route) => route.abort(), { times: 1 });
  const lost = page.waitForEvent("requestfailed", (request) => request.url().includes("/split_club"));
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await lost;
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
  expect(await page.evaluate(() => "isSamePage" in window)).toBe(true);
});
