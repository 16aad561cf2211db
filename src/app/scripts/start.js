// Fetches the code once the page is painted, so that on a slow link the styles do not wait behind it.
await new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  // A tab in the background is not painted.
  setTimeout(resolve, 1000);
});
const { js = "", wasm = "" } = document.getElementById("start")?.dataset ?? {};
const started = import(js);
const download = fetch(wasm);
for (const link of document.querySelectorAll("link[data-rel=preload]")) link.setAttribute("rel", "preload");
const site = await started;
await site.default({ module_or_path: download });
site.hydrate();

// It is a module, which may wait at its top level.
export {};
