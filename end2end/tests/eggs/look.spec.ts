import type { Locator } from "@playwright/test";
import { carryOn, popup, spot } from "../support/eggs";
import { expect, open, test } from "../support/fixtures";

/** Resolves once an animation or a transition of this name begins on the element. */
const begins = (target: Locator, name: string) =>
  target.evaluate(
    (element, wanted) =>
      new Promise<void>((resolve) => {
        element.addEventListener(
          "animationstart",
          (event) => (event as AnimationEvent).animationName === wanted && resolve(),
        );
        element.addEventListener(
          "transitionrun",
          (event) => (event as TransitionEvent).propertyName === wanted && resolve(),
        );
      }),
    name,
  );

test("a find bounces in over a blurred page, and its popup and toast fade out", async ({ page }) => {
  await open(page, "/eggs");
  await spot(page, "spider").click();
  const toastLeaves = begins(page.locator(".toast"), "rise-away");
  await expect(popup(page).getByText("🎉")).toHaveCSS("animation-name", "egg-bounce");
  expect(await popup(page).evaluate((dialog) => getComputedStyle(dialog, "::backdrop").backdropFilter)).toBe(
    "blur(4px)",
  );
  const popupLeaves = begins(popup(page), "opacity");
  await carryOn(page).click();
  await Promise.all([popupLeaves, toastLeaves]);
  await expect(popup(page)).toBeHidden();
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("hidden eggs are question marks, in two columns or four", { tag: "@phone" }, async ({ page, isMobile }) => {
  await open(page, "/eggs");
  const cards = page.locator(".egg-card");
  await expect(cards).toContainText(Array<RegExp>(8).fill(/❓\s*\?\?\?/));
  const tops = await cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect().top));
  expect(tops.filter((top) => top === tops[0])).toHaveLength(isMobile ? 2 : 4);
});
