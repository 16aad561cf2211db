import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";
import { centre } from "./mines";

const GAP_MS = 180;

export async function tapAt(page: Page, { x, y }: { x: number; y: number }): Promise<void> {
  await ((page.viewportSize()?.width ?? 0) < 800 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/**
 * Taps 180 ms after `change`, as the page's animations count time, however slow this machine is.
 * `change` gives the place to tap. It gives the writes that were sent meanwhile.
 */
export async function tapJustAfter(page: Page, change: () => Promise<{ x: number; y: number }>): Promise<string[]> {
  const writes: string[] = [];
  page.on("request", (request) => request.method() === "POST" && writes.push(new URL(request.url()).pathname));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const place = await change();
  await page.evaluate((gap) => document.getAnimations().forEach((each) => (each.currentTime = gap)), GAP_MS);
  await tapAt(page, place);
  // A write that the tap caused has left by the time that this one is back.
  await page.evaluate(() => fetch("/healthz").then(() => undefined));
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  return [...writes];
}

/** The second tap lands once `changed` holds. It gives the writes that were sent. */
export async function doubleTap(target: Locator, changed: () => Promise<unknown>): Promise<string[]> {
  await target.click({ trial: true });
  const place = await centre(target);
  return tapJustAfter(target.page(), async () => {
    await tapAt(target.page(), place);
    await changed();
    return place;
  });
}

/** For a button that brings `next`. */
export function doubleTapUntil(target: Locator, next: Locator): Promise<string[]> {
  return doubleTap(target, () => expect(next).toBeVisible());
}

export async function expectCoversNoControl(floating: Locator): Promise<void> {
  await expect(floating).toBeInViewport({ ratio: 1 });
  const covered = () =>
    floating.evaluate((element) => {
      const own = element.getBoundingClientRect();
      const isUnder = ({ left, right, top, bottom, width }: DOMRect) =>
        width > 1 && left < own.right - 1 && right > own.left + 1 && top < own.bottom - 1 && bottom > own.top + 1;
      const controls = [
        ...document.querySelectorAll("a, button, input, [role=grid][aria-readonly=false], .mines-result"),
      ];
      const under = controls.filter((one) => !element.contains(one) && isUnder(one.getBoundingClientRect()));
      return under.map((one) => one.outerHTML);
    });
  await expect.poll(covered).toEqual([]);
}
