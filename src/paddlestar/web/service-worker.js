/** Shows turn alerts, and says when the server is out of reach. The browser edition has its own. */

const SPARES = `paddlestar-unreachable ${location.href}`;
const FILES = ["unreachable.html", "unreachable.js", "styles/too-old.css"];
const ADDRESSES = FILES.map((file) => new URL(file, location.href).href);
const BAD_GATEWAY = 502;
const scope = /** @type {any} */ (self);

addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(SPARES).then((cache) => cache.addAll(FILES)));
});

addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  const isPage = mode === "navigate" && url.split(/[?#]/)[0] === new URL(".", location.href).href;
  const spare = isPage ? ADDRESSES[0] : url;
  if (ADDRESSES.includes(spare)) event.respondWith(fetchOr(event.request, spare));
});

addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, address, topic } = event.data.json();
  const options = { body, tag: topic, renotify: true, data: address, icon: "icon-192.png" };
  event.waitUntil(scope.registration.showNotification(title, options));
});

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(goTo(new URL(`./${event.notification.data}`, location.href).href));
});

/**
 * In a window that is open already, if that will go there.
 * @param {string} address
 */
async function goTo(address) {
  const [open] = await scope.clients.matchAll({ type: "window" });
  const there = await open?.navigate(address).catch(() => null);
  return there ? there.focus() : scope.clients.openWindow(address);
}

/**
 * @param {Request} question
 * @param {string} spare What is shown in its place if the server, or a proxy's, does not answer.
 */
async function fetchOr(question, spare) {
  const answer = await fetch(question).catch(() => Response.error());
  if (answer.type !== "error" && answer.status < BAD_GATEWAY) return answer;
  return (await caches.match(spare, { cacheName: SPARES, ignoreVary: true })) ?? answer;
}
