// These run when CARDS names a folder of Scryfall bulk files, English and French.
import { expect, open, openHeaderSearch, test } from "./support/fixtures";
import { importCatalogue } from "./support/server";

// Another setting makes another server, so that the other tests keep the starter.
test.use({ settings: { RUST_LOG: "warn" } });

test("after an import, the header finds any card in either language", async ({ page, server }) => {
  test.slow();
  expect(await importCatalogue(server)).toContain("Imported");
  const isLoaded = async () => (await page.request.get("/api/search/quick?q=storm crow")).text();
  await expect.poll(isLoaded, { timeout: 60_000 }).toContain("Storm Crow");

  await open(page, "/");
  const field = await openHeaderSearch(page);
  for (const typed of ["cultiv", "culture"]) {
    await field.fill("");
    await expect(page.getByRole("option")).toHaveCount(0);
    await field.pressSequentially(typed);
    await expect(page.getByRole("option").first()).toContainText("Cultivate");
  }
  await page.getByRole("option").first().click();
  await expect(page.getByRole("main")).toContainText("basic land cards");
});
