// Keeps a guest's copy of the game's pages and files, and serves it when the network cannot.
// The server writes `RELEASE` above this script.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const LANG = new URL(worker.location.href).searchParams.get("lang") ?? "en";
const PREFIX = "minesweeper-";
const CACHE = `${PREFIX}${RELEASE.name}-${LANG}`;
/** A page that takes longer than this, as in a tunnel, is served from the copy. */
const TIMEOUT_MS = 5000;

/**
 * With no cookie, nothing of a member can be in the reply.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function asGuest(address) {
  const reply = await fetch(address, { credentials: "omit", headers: { "accept-language": LANG } });
  if (!reply.ok) throw new Error(`${address} answered ${reply.status}`);
  return reply;
}

/** @returns {Promise<void>} */
async function copyGame() {
  const cache = await caches.open(CACHE);
  const files = new Set(RELEASE.files);
  for (const page of RELEASE.pages) {
    const reply = await asGuest(page);
    const html = await reply.text();
    // A page links or preloads all the code that it needs, whatever the build has named it.
    for (const [file] of html.matchAll(/\/v\/\w+\/[\w./-]+\.\w+/g)) files.add(file);
    const headers = new Headers();
    for (const name of ["content-type", "content-security-policy"]) headers.set(name, reply.headers.get(name) ?? "");
    await cache.put(page, new Response(html.replace("<html ", "<html data-offline-copy "), { headers }));
  }
  for (const file of files) await cache.put(file, await asGuest(file));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOlderCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function freshOrCopied(request, path) {
  const copy = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  const fresh = fetch(request);
  if (!copy) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, copy));
  return Promise.race([fresh.then((reply) => (reply.status >= 400 ? copy : reply)), late]).catch(() => copy);
}

worker.addEventListener("install", (event) => event.waitUntil(copyGame()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isOurs = origin === worker.location.origin && (RELEASE.pages.includes(pathname) || pathname.startsWith("/v/"));
  if (isOurs && event.request.method === "GET") event.respondWith(freshOrCopied(event.request, pathname));
});
