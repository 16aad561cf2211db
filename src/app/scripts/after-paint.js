// On a slow network the wasm would share the line with the styles, so it waits until the page can be read.
{
  const plainFetch = fetch;
  const painted = new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    // A tab in the background is not painted.
    setTimeout(resolve, 1000);
  }).then(() => {
    for (const link of document.querySelectorAll("link[data-rel=preload]")) link.setAttribute("rel", "preload");
  });

  window.fetch = async (...request) => {
    await painted;
    return plainFetch(...request);
  };
}
