// A new release takes this page's lazy code away, so the page moves on to a fresh one by itself.
{
  const [ours, plainFetch] = [document.currentScript?.dataset.assets ?? "", fetch];
  let [isOutdated, goal] = [false, ""];

  addEventListener(
    "click",
    (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      goal = link?.origin === location.origin ? link.href : "";
      // The router never hears of it, and the browser follows the link.
      if (link && isOutdated) event.stopPropagation();
    },
    true,
  );

  for (const event of ["popstate", "keydown"]) addEventListener(event, () => (goal = ""), true);

  window.fetch = async (...request) => {
    const reply = await plainFetch(...request);
    const isOtherRelease = (reply.headers.get("taverne-assets") ?? ours) !== ours;
    isOutdated ||= isOtherRelease && reply.url.includes("/api/");
    const isCodeGone = isOtherRelease && reply.status === 404 && reply.url.includes(ours);
    if (!isCodeGone) return reply;
    // Not on a page just loaded, or two nodes on different releases could keep it reloading at full speed.
    setTimeout(() => (goal ? location.assign(goal) : location.reload()), 3000 - performance.now());
    return new Promise(() => undefined);
  };
}
