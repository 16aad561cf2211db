// Fetches an area's code, and keeps a tab working when it cannot: it reloads after a new release, and retries when offline.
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

  /**
   * The modules in an area's file, as scripts/build-optimised joins them.
   * @param {string} address
   * @returns {Promise<FormData>}
   */
  const fetchArea = async (address) => {
    const headers = { "content-type": "multipart/form-data; boundary=taverne-module" };
    // Leptos panics if a bundle fails to load, so wait for the network to come back or a captive portal to go.
    for (;;) {
      try {
        return await new Response((await fetchOrReload(address)).body, { headers }).formData();
      } catch (error) {
        console.warn(error);
      }
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  };

  /** @type {Promise<FormData>[]} */
  const areas = [];
  window.fetch = async (address, options) => {
    const module = /\/((?:split|chunk)_\w+)\.wasm$/.exec(String(address))?.[1];
    if (!module) return fetchOrReload(address, options);
    if (module.startsWith("split")) areas.push(fetchArea(String(address)));
    // Leptos asks for an area's chunks just before the area's own module.
    await Promise.resolve();
    const code = await Promise.any(areas.map(async (area) => (await area).get(module) ?? Promise.reject()));
    return new Response(code, { headers: { "content-type": "application/wasm" } });
  };
}
