// Android shows a notification only through a service worker. This one controls no page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @returns {Promise<unknown>} */
async function showSite() {
  const [tab] = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tab ? tab.focus() : worker.clients.openWindow("/dashboard");
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showSite());
});
