// A control that has just appeared or moved under the pointer does not take the tap that was meant for another.
// Whatever is inside `[data-quick-taps]` is made to be tapped again at once, as its figures change.
{
  const CONTROLS = "a[href], button, summary, label, select, [role=option], [role=grid]";
  const QUICK = "[data-quick-taps], [role=grid]";
  /** The longest double tap, and about the time that it takes to see a change. */
  const HOLD_MS = 500;
  const DOUBLE_TAP_PIXELS = 16;
  /** On a slow network, a finger waits this long over its button before trying again. */
  const LINGER_MS = 3000;
  /** A change this soon after a press is its answer, and no surprise. */
  const ANSWER_MS = 1000;

  let tap = { x: 0, y: 0, scrolled: 0, at: -Infinity };
  let askedAt = -Infinity;
  let isStray = false;
  /** @type {WeakMap<Element, string>} What has been seen under the last tap. */
  let seen = new WeakMap();

  /** Unlike `performance.now()`, it is the clock of the animations below. */
  const now = () => new Event("now").timeStamp;

  /** @type {(control: Element) => string} A row may be drawn over another's elements, so its words count too. */
  const meaning = (control) =>
    control.closest(QUICK) ? "" : `${control.ariaLabel} ${(control.closest("li") ?? control).textContent}`;

  /** @type {(control: Element) => void} */
  const hold = (control) => void control.animate({ pointerEvents: ["none", "none"] }, HOLD_MS);

  /** @type {(node: Node) => Element[]} */
  const controlsOf = (node) =>
    node instanceof Element ? [node, ...node.querySelectorAll(CONTROLS)].filter((one) => one.matches(CONTROLS)) : [];

  /** A held control lets the tap through, so the one beneath it is held too. */
  const holdUnderTap = () => {
    while (now() - tap.at < LINGER_MS) {
      const control = document.elementFromPoint(tap.x, tap.y)?.closest(CONTROLS);
      if (!control || seen.get(control) === meaning(control)) return;
      seen.set(control, meaning(control));
      hold(control);
    }
  };

  /** @type {(change: MutationRecord) => void} For one that the visitor did not ask for: their finger may be anywhere. */
  const holdSurprises = ({ target, addedNodes, removedNodes, attributeName }) => {
    const added = attributeName ? controlsOf(target) : [...addedNodes].flatMap(controlsOf);
    const movesButtons = [...added, ...[...removedNodes].flatMap(controlsOf)].some((one) => one.matches("button"));
    const area = target instanceof Element && movesButtons ? target.closest("main, dialog") : null;
    const moved = [...(area?.querySelectorAll("button") ?? [])].filter(
      (button) =>
        button.closest("main, dialog") === area &&
        target.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    [...added, ...moved].filter((control) => !control.closest(QUICK)).forEach(hold);
  };

  new MutationObserver((changes) => {
    const isLoading = !document.documentElement.hasAttribute("data-hydrated");
    if (isLoading || changes.some((change) => change.attributeName === "data-hydrated")) askedAt = now();
    holdUnderTap();
    if (now() - askedAt > ANSWER_MS) changes.forEach(holdSurprises);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "hidden", "data-hydrated"],
  });

  /** A style or an animation can bring a control with no change to the page. */
  const watchFrames = () => {
    holdUnderTap();
    if (now() - tap.at < HOLD_MS) requestAnimationFrame(watchFrames);
  };

  /** @type {(control: Element) => boolean} A phone gives a tap that misses to the nearest control. */
  const isNearTap = (control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return Math.max(left - tap.x, tap.x - right, top - tap.y, tap.y - bottom) < DOUBLE_TAP_PIXELS;
  };
  addEventListener("scroll", () => {
    holdUnderTap();
    if (now() - tap.at > HOLD_MS) return;
    const near = controlsOf(document.body).filter(isNearTap);
    near.filter((control) => !seen.has(control)).forEach(hold);
  });
  // The visitor is scrolling the page themselves, and aims afresh.
  for (const type of ["pointercancel", "wheel"]) addEventListener(type, () => (tap.at = -Infinity), true);

  window.addEventListener(
    "pointerdown",
    ({ target, clientX: x, clientY: y }) => {
      const control = target instanceof Element ? target.closest(CONTROLS) : null;
      const isNear = Math.hypot(x - tap.x, y - tap.y) < DOUBLE_TAP_PIXELS && scrollY === tap.scrolled;
      const isDouble = isNear && now() - tap.at < HOLD_MS;
      // Only its backdrop makes a dialog the target.
      isStray = isDouble && (control ? seen.get(control) !== meaning(control) : target instanceof HTMLDialogElement);
      if (control && !isStray) seen = new WeakMap([[control, meaning(control)]]);
      if (!isStray) tap = { x, y, scrolled: scrollY, at: now() };
    },
    true,
  );

  window.addEventListener(
    "click",
    (event) => {
      if (event.detail > 0) requestAnimationFrame(watchFrames);
      if (isStray && event.detail > 0) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (!(event.target instanceof Element && event.target.closest(QUICK))) askedAt = now();
    },
    true,
  );
  for (const type of ["keydown", "input", "popstate"]) addEventListener(type, () => (askedAt = now()), true);
}
