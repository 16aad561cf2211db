import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { PASSWORD, expect, holdWasm, hydrated, open, signUp, test, uniqueName } from "./support/fixtures";

async function fillIn(page: Page, name: string, password: string): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

async function openSettings(page: Page): Promise<ReturnType<Page["getByRole"]>> {
  await page.getByRole("button", { name: /settings|paramètres/i }).click();
  return page.getByRole("dialog");
}

test(
  "signing up leads back to the page you came from, and signing out ends it",
  { tag: "@phone" },
  async ({ page }) => {
    const name = uniqueName("Zoé 李 ");
    await open(page, "/search?q=sol%20ring");
    await (await openSettings(page)).getByRole("link", { name: "Sign in" }).click();
    await page.getByRole("main").getByRole("link", { name: "Create an account" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pull up a chair");
    await fillIn(page, name, PASSWORD);
    await expect(page).toHaveURL("/search?q=sol%20ring");
    await hydrated(page);

    const settings = await openSettings(page);
    await expect(settings).toContainText(name);
    await settings.getByRole("button", { name: "Sign out" }).click();
    await expect(page).toHaveURL("/");
    await expect(await openSettings(page)).toContainText("You are here as a guest");
  },
);

test.describe("a wrong password", () => {
  test.use({ expectedErrors: /status of 401/ });

  test("is explained, and the name stays", async ({ page }) => {
    await open(page, "/sign-in");
    await fillIn(page, "Nobody", "wrong horse");
    await expect(page.getByRole("alert")).toHaveText("Wrong name or password.");
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Nobody");
  });
});

test("a password link that lacks its token says so, and shows no form", { tag: "@phone" }, async ({ page }) => {
  for (const path of ["/reset-password", "/reset-password?token="]) {
    await open(page, path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("This link is incomplete");
    await expect(page.getByRole("main")).toContainText("ask whoever runs the club");
    await expect(page.getByLabel("Password", { exact: true })).toHaveCount(0);
    await expectAccessible(page);
  }
});

test("forms work before the wasm has loaded", async ({ page, newVisitor }) => {
  const name = uniqueName("Ada");
  await signUp(await newVisitor(), name);
  const release = await holdWasm(page);
  await page.goto("/sign-in?next=/eggs", { waitUntil: "domcontentloaded" });
  await fillIn(page, name, "wrong horse");
  await expect(page.getByRole("alert")).toHaveText("Wrong name or password.");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/eggs");
  await expect(await openSettings(page)).toContainText(name);
  await expect(page.locator("html")).not.toHaveAttribute("data-hydrated");
  release();
});

test("what was typed before the wasm had loaded is kept", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("/sign-up", { waitUntil: "domcontentloaded" });
  await page.getByLabel("Name", { exact: true }).fill("Early bird");
  release();
  await hydrated(page);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Early bird");
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("the site speaks French until told otherwise, and remembers", async ({ page }) => {
    await open(page, "/search?q=culture");
    await expect(page.getByRole("main")).toContainText("1 résultat");
    await (await openSettings(page)).getByRole("button", { name: "English" }).click();
    await expect(page.getByRole("main")).toContainText("1 result for");
    await (await openSettings(page)).getByRole("button", { name: "Light" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await open(page, "/");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 238, 221)");
  });
});
