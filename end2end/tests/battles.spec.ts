import type { Page } from "@playwright/test";
import { test, expect, open, signUp, uniqueName } from "./support/fixtures";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const standings = (page: Page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");
const masked = (name: string) => `${name.slice(0, 1)}***${name.slice(-1)}`;

async function finish(page: Page) {
  await expect(button(page, "I’m done")).toHaveAttribute("aria-disabled", "false");
  await button(page, "I’m done").click();
  await expect(button(page, "I’m done")).toBeHidden();
}

test.describe("with a server that restarts", () => {
  test.use({ expectedErrors: /WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE/ });

  test("two members battle from lobby to recap while a visitor watches", async ({ page: ada, newVisitor, server }) => {
    test.slow();
    const [marco, visitor] = [await newVisitor(), await newVisitor()];
    const [adaName, marcoName, title] = [uniqueName("Ada"), uniqueName("Marco"), uniqueName("Plank")];
    await signUp(ada, adaName);
    await signUp(marco, marcoName);

    await open(ada, "/battles");
    await ada.getByLabel("Title").fill(title);
    await button(ada, "Open the lobby").click();
    await expect(button(ada, "Start the battle")).toBeDisabled();
    await expect(ada.getByText("Time is on trust")).toBeVisible();
    const code = await ada.locator(".battle-code").innerText();

    await open(visitor, "/battle-gooning");
    await visitor.getByRole("link", { name: title }).click();
    await expect(visitor.getByRole("list", { name: "Players" })).toContainText(masked(adaName));

    await button(ada, "New code").focus();
    await open(marco, `/battles?code=${code}`);
    await expect(marco.getByLabel("Join code")).toHaveValue(code);
    await button(marco, "Join").click();
    await expect(ada.getByRole("list", { name: "Players" })).toContainText(marcoName);
    await expect(button(ada, "New code")).toBeFocused();

    await button(ada, "Start the battle").click();
    await button(marco, "Start my chrono").click();
    await button(ada, "Start my chrono").dblclick();
    await expect(standings(visitor)).toContainText(["Chrono running", "Chrono running"]);

    await server.restart();
    await finish(ada);
    await expect(standings(visitor).filter({ hasText: masked(adaName) })).toContainText("Done", { timeout: 15_000 });
    // Scores are whole seconds: Marco holds on until he is alone in first place.
    await expect(standings(marco).last().locator(".battle-disc")).toHaveText("2");
    await expect(standings(marco).last()).toContainText("Done");
    await finish(marco);

    await expect(marco.getByRole("heading", { name: "You win!" })).toBeVisible();
    await expect(ada.getByRole("heading", { name: `${marcoName} wins` })).toBeVisible();
    await expect(visitor.getByRole("heading", { name: `${masked(marcoName)} wins` })).toBeVisible();
    expect(await visitor.content()).not.toContain(marcoName);
  });
});

test.describe("with a refused form", () => {
  test.use({ expectedErrors: /status of 400/ });

  test("a host draws the timer from a range, copies the link and leaves", async ({ page }) => {
    await signUp(page, uniqueName("Ada"));
    await open(page, "/battles");
    await expect(page.getByLabel("Up to")).toBeHidden();
    await page.locator("label", { hasText: "Range" }).click();
    await page.getByLabel("Minutes").fill("40");
    await button(page, "Open the lobby").click();
    await expect(page.getByRole("alert")).toContainText("minimum is above its maximum");
    await page.getByLabel("Minutes").fill("0.5");
    await button(page, "Open the lobby").click();
    await expect(page.getByText("30 s – 30 min")).toBeVisible();

    await expect(page.getByLabel("Invitation link")).toHaveValue(/^http.+\/battles\?code=\w{6}$/);
    await button(page, "Copy link").click();
    await expect(page.getByText("Link copied.")).toBeVisible();
    await button(page, "Leave the lobby").click();
    await expect(page.getByRole("heading", { name: "Host a battle" })).toBeVisible();
  });
});

test("a guest's invitation is kept through sign-in", async ({ page }) => {
  await open(page, "/battles?code=ABC234");
  await expect(page.getByText("You are invited to lobby ABC234")).toBeVisible();
  await expect(page.getByRole("link", { name: "Sign in to play" })).toHaveAttribute("href", /next=.*code%3DABC234/);
});
