import { PASSWORD, open } from "../tests/support/fixtures";
import { expect, test } from "./support";

test("a tab whose lazy code went with the last release loads the page afresh", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, server.url);
  // What the next release answers for the files of this one.
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, headers: { "taverne-assets": "next" } }));
  const reloaded = page.waitForRequest((request) => request.isNavigationRequest());
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await reloaded;
  await page.unrouteAll();
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
  await expect(page).toHaveURL(/privacy$/);
});

test("the heaviest page takes its code in few files, behind its styles", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await open(page, `${server.url}/battles`);
  const files = await page.locator("link[type='application/wasm']").count();
  expect(files).toBeGreaterThan(1);
  expect(files).toBeLessThan(100);
  await expect(page.locator("link[type='application/wasm'][fetchpriority=low]")).toHaveCount(files);
});

test("a member's page comes alive though their desk's code came before its own", async ({ newServer, page }) => {
  const server = newServer();
  await server.start();
  await page.request.post(`${server.url}/api/accounts/sign-up`, { form: { name: "Ada", password: PASSWORD } });
  const deskIsLive = page.waitForEvent("websocket");
  await page.route("**/split_cards_*.wasm", async (route) => {
    await deskIsLive;
    await route.continue();
  });
  await page.goto(`${server.url}/search`, { waitUntil: "commit" });
  await deskIsLive;
  await expect(page.locator("html")).toHaveAttribute("data-hydrated");
});
