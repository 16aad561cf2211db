// Keeps a tab working when its lazy code cannot be had: it reloads after a new release, and retries when offline.
{
  const ourAssets = document.currentScript?.dataset.assets ?? "";
  const plainFetch = fetch;
  let isOutdated = false;
  let clickedLink = "";

  addEventListener(
    "click",
    (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      clickedLink = link?.origin === location.origin ? link.href : "";
      // The router never hears of it, and the browser follows the link.
      if (link && isOutdated) event.stopPropagation();
    },
    true,
  );

  for (const event of ["popstate", "keydown"]) addEventListener(event, () => (clickedLink = ""), true);

  /** @type {typeof fetch} */
  const fetchOrReload = async (...request) => {
    const reply = await plainFetch(...request);
    const isOtherRelease = (reply.headers.get("taverne-assets") ?? ourAssets) !== ourAssets;
    isOutdated ||= isOtherRelease && reply.url.includes("/api/");
    const isCodeGone = isOtherRelease && reply.status === 404 && reply.url.includes(ourAssets);
    if (!isCodeGone) return reply;
    // Not on a page just loaded, or two nodes on different releases could keep it reloading at full speed.
    setTimeout(() => (clickedLink ? location.assign(clickedLink) : location.reload()), 3000 - performance.now());
    return new Promise(() => undefined);
  };

  window.fetch = async (address, options) => {
    if (!/\/(split|chunk)_\w+\.wasm$/.test(String(address))) return fetchOrReload(address, options);
    // Leptos panics if a bundle fails to load, so wait for the network to come back or a captive portal to go.
    for (;;) {
      try {
        const reply = await fetchOrReload(address, options);
        if ((await reply.clone().blob()).type === "application/wasm") return reply;
      } catch (error) {
        console.warn(error);
      }
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  };
}
