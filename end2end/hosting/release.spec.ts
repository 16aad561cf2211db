import { PASSWORD, open } from "../tests/support/fixtures";
import { expect, test } from "./support";

test("a tab whose lazy code went with the last release loads the page afresh", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/search/syntax`);
  // What the next release answers for the files of this one.
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, headers: { "taverne-assets": "next" } }));
  const reloaded = page.waitForRequest((request) => request.isNavigationRequest());
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await reloaded;
  await page.unrouteAll();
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
  await page.route("**/split_cards*.wasm", async (route) => {
    await socketIsOpen;
    await route.continue();
  });
  await page.goto(`${server.url}/search`, { waitUntil: "commit" });
  await socketIsOpen;
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
});

test("a page whose code was lost on the way opens once the network is back", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/search/syntax`);
  await page.route("**/split_club*.wasm", (route) => route.abort(), { times: 1 });
  const lost = page.waitForEvent("requestfailed");
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await lost;
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
});
