import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, open, test } from "./support/fixtures";
import { SAFE, dialog, dig, expectGamesPlayed, figure, showing } from "./support/mines";

for (const format of [1, 2]) {
  test(`what a guest's browser stored in format ${format} opens whole`, async ({ page }) => {
    const stored = readFileSync(join(import.meta.dirname, `../../tests/formats/${format}/storage.json`), "utf8");
    await page.goto("/healthz");
    await page.evaluate((text) => void Object.assign(localStorage, JSON.parse(text)), stored);
    await expectGamesPlayed(page, 2);
    await expect(figure(page, "Wins")).toHaveText("1");

    await expect(figure(page, "Success rate")).toHaveText("50%");

    for (const [result, summary] of Object.entries({ Loss: "Lost to a needless guess", Win: "Won by logic alone" })) {
      await open(page, "/minesweeper/history");
      await page.getByRole("link", { name: result }).click();
      await expect(page.getByRole("gridcell")).toHaveCount(81);
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(summary);
    }

    await open(page, "/minesweeper/play?level=easy");
    await expect(showing(page, "hidden")).toHaveCount(30);
    await dig(page, ...SAFE);
    await expect(dialog(page, "You win!")).toBeVisible();
    expect(await page.evaluate(() => Object.keys(localStorage))).not.toContainEqual(
      expect.stringContaining("unreadable"),
    );
  });
}
