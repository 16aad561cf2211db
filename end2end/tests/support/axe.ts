import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";

export async function expectAccessible(page: Page): Promise<void> {
  // Text that is fading in would be judged too pale.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
