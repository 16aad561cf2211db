import { expect, holdWasm, open, openHeaderSearch, test } from "./support/fixtures";

for (const typed of ["cultiv", "culture"]) {
  test(`typing “${typed}” in the header leads to Cultivate`, async ({ page }) => {
    await open(page, "/");
    await (await openHeaderSearch(page)).pressSequentially(typed);
    await page.getByRole("option", { name: /^Cultivate/ }).click();
    await expect(page).toHaveURL(/\/cards\/8b755881-/);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cultivate");
    await expect(page.getByRole("main")).toContainText("taverne cards import");
  });
}

test("the search page follows the typing, whatever is typed", async ({ page }) => {
  await open(page, "/search");
  const field = page.getByRole("main").getByRole("searchbox");
  await field.pressSequentially("foudre");
  await expect(page.getByText("1 result for “foudre”")).toBeVisible();
  await expect(page.locator(".tile")).toContainText("Lightning Bolt");
  await field.fill("+%41 & #<b>");
  await expect(page.getByText("Nothing found for “+%41 & #<b>”")).toBeVisible();
  await page.reload();
  await expect(field).toHaveValue("+%41 & #<b>");
});

test("a search typed before the wasm has loaded is answered", async ({ page }) => {
  const release = await holdWasm(page);
  await page.goto("/search", { waitUntil: "domcontentloaded" });
  await page.getByRole("main").getByRole("searchbox").fill("sol ring");
  release();
  await expect(page.getByText("1 result for “sol ring”")).toBeVisible();
});
