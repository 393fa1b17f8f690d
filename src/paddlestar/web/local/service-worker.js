/**
 * Serves one build of the site from a cache. `scripts/site` puts this at the site's root, after a
 * line that sets `SITE`: the build's name, and each file's hash.
 */

const worker = /** @type {any} */ (self);
/** @type {{build: string, files: Record<string, string>}} */
const { build, files } = worker.SITE;
const FAMILY = `paddlestar ${worker.registration.scope} `;
const CACHE = FAMILY + build;
const FIRST_VISIT = "paddlestar first visit"; // what the page has fetched already

/** A file whose hash is wrong fails it all, so a site that is half uploaded is never kept. */
async function store() {
  const cache = await caches.open(CACHE);
  const storing = Object.entries(files).map(async ([file, integrity]) => {
    const known = await caches.match(file); // from any cache, such as an older build's
    const isSame = known && (await hashOf(known.clone())) === integrity;
    const response = isSame ? known : await fetch(file, { integrity, cache: "no-cache" });
    // A copy, since a host may have redirected index.html, and such an answer cannot open a page.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(file, new Response(await response.blob(), { headers }));
  });
  return Promise.all(storing);
}

/** @param {Response} response */
async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** Anything on the same origin can clear the cache, so it is counted, and filled again. */
async function report() {
  const kept = await (await caches.open(CACHE)).keys();
  const isWhole = kept.length >= Object.keys(files).length;
  return { build, isReady: isWhole || (await store().then(Boolean, () => false)) };
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all([...older, FIRST_VISIT].map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} question */
async function answer(question) {
  const address = question.url.split(/[?#]/)[0];
  const file = address === worker.registration.scope ? "index.html" : address;
  return (await caches.match(file, { cacheName: CACHE })) ?? fetch(question);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "begin") worker.skipWaiting();
  else event.waitUntil(report().then((state) => event.source.postMessage(state)));
};
