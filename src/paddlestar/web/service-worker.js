/** A server's page, when the server is out of reach, says so. The browser edition has its own. */

const SPARES = `paddlestar-unreachable ${location.href}`;
const FILES = ["unreachable.html", "unreachable.js", "styles/too-old.css"];
const ADDRESSES = FILES.map((file) => new URL(file, location.href).href);
const BAD_GATEWAY = 502;

addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(SPARES).then((cache) => cache.addAll(FILES)));
});

addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  const isPage = mode === "navigate" && url.split(/[?#]/)[0] === new URL(".", location.href).href;
  const spare = isPage ? ADDRESSES[0] : url;
  if (ADDRESSES.includes(spare)) event.respondWith(fetchOr(event.request, spare));
});

/**
 * @param {Request} question
 * @param {string} spare What is shown in its place if the server, or a proxy's, does not answer.
 */
async function fetchOr(question, spare) {
  const answer = await fetch(question).catch(() => Response.error());
  if (answer.type !== "error" && answer.status < BAD_GATEWAY) return answer;
  return (await caches.match(spare, { cacheName: SPARES, ignoreVary: true })) ?? answer;
}
