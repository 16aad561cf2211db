import { expectAccessible } from "./support/axe";
import { button, heading, member } from "./support/battles";
import { expect, open, test, uniqueName } from "./support/fixtures";

test.describe("with a refused address", () => {
  test.use({ expectedErrors: /status of 400/ });

  test("a member adds a link, edits it and deletes it", { tag: "@phone" }, async ({ page }) => {
    await member(page, "Ada");
    const title = uniqueName("<b>Go</b>");
    await open(page, "/links");
    await button(page, "Add a link").click();
    await page.getByLabel("Title").fill(title);
    await page.getByLabel("Address").fill("javascript:alert(1)");
    await button(page, "Save").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Only http and https");
    await expectAccessible(page);
    await page.getByLabel("Address").fill(`${uniqueName("go")}.example`);
    await button(page, "Save").click();
    await expect(heading(page, title)).toBeVisible();
    await expect(page.getByRole("textbox", { name: "Short link" })).toHaveValue(/^http.+\/l\/\w+$/);
    await expectAccessible(page);

    await button(page, "Edit").click();
    await page.getByLabel("Title").fill("Abandoned");
    await button(page, "Cancel").click();
    await button(page, "Edit").click();
    await expect(page.getByLabel("Title")).toHaveValue(title);
    await page.getByLabel("Description").fill("Black plays first.");
    await button(page, "Save").click();
    await expect(page.getByRole("article")).toContainText("Black plays first.");
    await button(page, "Edit").click();
    await expect(page.getByLabel("Description")).toHaveValue("Black plays first.");
    await button(page, "Cancel").click();
    await button(page, "Delete").click();
    await button(page.getByRole("dialog"), "Delete").click();
    await page.getByLabel("Search the links").fill(title);
    await expect(page.getByText("No link here")).toBeVisible();
  });
});

test("the roulette spins a member's favourites, and its pick leads to a battle", async ({ page }) => {
  await member(page, "Ada");
  await open(page, "/links");
  for (const title of ["2048", "Lichess puzzles"]) {
    await button(page, `Favourite: ${title}`).click();
    await expect(button(page, `Favourite: ${title}`)).toHaveAttribute("aria-pressed", "true");
  }
  await button(page, "Favourites").click();
  await expect(page.getByText("2 links")).toBeVisible();
  await button(page, "Favourites roulette").click();
  await expect(page.locator(".link-pick")).toContainText(/2048|Lichess puzzles/);
  await page.getByRole("link", { name: "Battle on this link" }).click();
  await expect(page.getByLabel("PvE link")).toBeChecked();
  await expect(page.locator(".for-pve")).toContainText(/2048|Lichess puzzles/);
});
