import { ARROWS, carryOn, expectNoFindYet, konami, popup, spot, tally } from "../support/eggs";
import { expect, hydrated, open, test } from "../support/fixtures";
import { controlTime } from "../support/mines";

test("the Konami code brings the popup, the toast and the narrator, and the egg is kept", async ({ page }) => {
  await open(page, "/");
  await konami(page);

  await expect(page.getByText("Easter egg found! (1/8)")).toBeVisible();
  await expect(popup(page)).toContainText("Gradius");
  await expect(popup(page).getByRole("img", { name: "Difficulty: 3 out of 5" })).toBeVisible();
  await expect(carryOn(page)).toBeFocused();

  const narrator = page.locator(".narrator");
  await expect(narrator).toBeVisible();
  await expect(narrator).toContainText("Ooh, code!");
  await expect(narrator.locator(".narrator-untyped")).toBeEmpty();

  await carryOn(page).click();
  await expect(popup(page)).toBeHidden();

  await open(page, "/eggs");
  await page.reload();
  await hydrated(page);
  await expect(tally(page)).toContainText("1 / 8 discovered");
  await expect(tally(page)).toContainText("Keep exploring");
  await expect(page.getByRole("img", { name: "Still hidden" })).toHaveCount(7);
  await page.getByText("Thirty lives").click();
  await expect(page.getByText("Born in Gradius")).toBeVisible();
});

test("an egg is celebrated only once", async ({ page }) => {
  await open(page, "/");
  await konami(page, ["ArrowUp", ...ARROWS, "Shift+B", "Shift+A"]);
  await carryOn(page).click();

  await open(page, "/");
  await konami(page);
  await spot(page, "spider").click();
  await expect(popup(page)).toContainText("2 / 8 discovered");
});

test("the Konami code does nothing in a field", async ({ page }) => {
  await open(page, "/");
  const field = page.getByRole("textbox", { name: "Card name" });
  await field.focus();
  await konami(page);
  await expect(field).toHaveValue("ba");
  await expectNoFindYet(page);
});

test("the Konami code does nothing in the minesweeper", async ({ page }) => {
  await open(page, "/minesweeper");
  await konami(page);
  await open(page, "/");
  await expectNoFindYet(page);
});

test("the logo leads home, and five clicks running find its egg", async ({ page }) => {
  await open(page, "/eggs");
  await spot(page, "logo").click({ clickCount: 5 });
  await expect(popup(page)).toContainText("Order of the Tankard");
  await expect(page).toHaveURL((url) => url.pathname === "/");
});

test("the backdrop closes the popup, but not under a press that runs on", { tag: "@phone" }, async ({ page }) => {
  const stopTime = await controlTime(page);
  await open(page, "/eggs");
  await stopTime();
  await spot(page, "spider").dispatchEvent("click");
  await expect(popup(page)).toBeVisible();
  await page.mouse.click(3, 3);
  await expect(popup(page)).toBeVisible();
  await page.clock.runFor(1000);
  await page.mouse.click(3, 3);
  await expect(popup(page)).toBeHidden();
});

test("finds queue, and the last one brings the badge without a reload", async ({ page }) => {
  await open(page, "/eggs");
  for (const slug of ["secret-knock", "secret-comment", "journeys-end", "grey-dot", "full-stack", "four-corners"]) {
    await page.request.post("/api/eggs/find", { data: { slug } });
  }

  await spot(page, "spider").click();
  await expect(popup(page)).toContainText("7 / 8 discovered");
  await konami(page);
  await expect(page.getByText("Easter egg found! (8/8)")).toBeVisible();
  await expect(popup(page)).toContainText("moth");

  await carryOn(page).click();
  await expect(popup(page)).toContainText("Thirty lives");
  await page.keyboard.press("Escape");
  await expect(popup(page)).toBeHidden();
  await expect(tally(page)).toContainText("8 / 8 discovered");
  await expect(tally(page)).toContainText("Collection complete!");
});

test("leaving a page cancels a hover, and a restored position is no scroll", async ({ page }) => {
  const stopTime = await controlTime(page);
  await open(page, "/projects");
  await stopTime();
  await spot(page, "comment").dispatchEvent("pointerover");
  await page.clock.runFor(1900);
  await page.getByRole("contentinfo").getByRole("link", { name: "Journey" }).dispatchEvent("click");
  await page.clock.resume();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Journey");
  await page.evaluate(() => scrollTo(0, 1e5));
  await page.clock.runFor(5000);
  await expectNoFindYet(page);
});

test.describe("on the owner's own short page", () => {
  const reward = `difficulty = 1, reward_type = "badge", reward = "Bravo"`;
  test.use({
    site: `legal.text = "Short."
      eggs = [{ slug = "small-print", name = "Small print", trigger = "scroll", page = "legal", ${reward} },
              { slug = "lost", name = "Lost", trigger = "click", spot = "nowhere", ${reward} }]`,
  });

  test("a gesture finds the scroll egg, and an egg with no spot leaves the total", async ({ page }) => {
    await open(page, "/legal");
    await page.keyboard.press("PageDown");
    await expect(popup(page)).toContainText("1 / 1 discovered");
  });
});

test.describe("with the server out of reach", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test("a find waits, even through a reload, and counts once the server answers", async ({ page }) => {
    await open(page, "/");
    await page.route("**/api/eggs/find", (route) => route.abort());
    await konami(page);
    await expect(page.getByText("as soon as the server answers")).toBeVisible();
    await open(page, "/eggs");
    await expect(tally(page)).toContainText("0 / 8 discovered");

    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(popup(page)).toContainText("1 / 8 discovered");
  });
});
