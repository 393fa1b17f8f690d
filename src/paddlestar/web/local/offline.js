/** Keeps the site for use with no network, and lets a new version in when no game is open. */

import { once } from "../kit/once.js";

const BUSY = `paddlestar busy ${new URL(".", document.baseURI).pathname}`;
const BETWEEN_LOOKS = 2000;
const { build } = document.documentElement.dataset;

export const offline = Object.assign(new EventTarget(), {
  /** @type {"preparing" | "ready" | "unable"} */
  state: navigator.serviceWorker ? "preparing" : "unable",
});

/** @type {AbortController | undefined} */
let busy;

function isAtHome() {
  return ["", "#", "#/"].includes(location.hash);
}

/** Every tab that is not at the home page shares one lock. */
function markBusy() {
  if (isAtHome()) {
    busy?.abort();
    busy = undefined;
  }
  if (busy || isAtHome()) return;
  const { signal } = (busy = new AbortController());
  const left = new Promise((resolve) => signal.addEventListener("abort", resolve));
  whileBusy(() => left).catch(() => {}); // refused where storage is, and then nothing is kept
}

/** @param {typeof offline.state} state */
export function become(state) {
  offline.state = state;
  offline.dispatchEvent(new Event("change"));
}

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // A page of another build must not go on with this one's files.
  workers.addEventListener("message", ({ data }) => {
    if (data.build === build) become(data.isReady ? "ready" : "unable");
    else location.reload();
  });
  const askBuild = () => workers.controller?.postMessage("build");
  workers.addEventListener("controllerchange", askBuild);
  workers.startMessages();
  askBuild();
  const registration = await workers.register("service-worker.js").catch(() => undefined);
  if (!registration) return void (workers.controller || become("unable"));
  const first = registration.active ? undefined : registration.installing;
  first?.addEventListener("statechange", () => first.state === "redundant" && become("unable"));
  if (registration.active && !workers.controller) become("ready"); // after a forced reload
  // An installed page may stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  let wasFree = false; // twice in a row, since a game's tab has no lock while it reloads
  const letIn = (/** @type {Lock | null} */ lock) => {
    if (lock && wasFree && !registration.installing) registration.waiting?.postMessage("begin");
    wasFree = Boolean(lock);
  };
  setInterval(() => {
    if (registration.waiting) navigator.locks.request(BUSY, { ifAvailable: true }, letIn);
  }, BETWEEN_LOOKS);
}

/**
 * No new version comes in meanwhile.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function whileBusy(work) {
  return navigator.locks?.request(BUSY, { mode: "shared" }, work) ?? work();
}

/** Firefox asks the person, so this waits until there is a game to keep. */
export const askToPersist = once(async () => navigator.storage?.persist?.());

addEventListener("hashchange", markBusy);
markBusy();
