/** Answers the page's requests: from files where that can be done, and else by asking Python. */

import { remember } from "../device/storage.js";
import { keptTable } from "../device/tables.js";
import { once } from "../kit/once.js";
import { line } from "../net/line.js";
import { connect } from "./calls.js";
import { prepared } from "./prepared.js";
import { askToPersist, become, keepOffline } from "./offline.js";
import { noteBytes, showStorageFault, showWait } from "./status.js";
import { think } from "./thinkers.js";

/** @typedef {Parameters<typeof import("../net/live.js").follow>} Following */

/** @type {(keyof import("../device/tables.js").Summary)[]} */
const SUMMARY = ["id", "game", "preset", "seats", "yours", "rematch"];
SUMMARY.push("started", "to_move", "over", "ended", "winners");

/** @type {Map<number, Following>} */
const feeds = new Map();
let feedCount = 0;
/** @type {Set<string>} Taken by another tab. Opening one again by itself would take it back. */
const taken = new Set();

const isStored = Boolean(navigator.serviceWorker?.controller);
/** @type {ReturnType<typeof connect>} */
let ask;

const start = once(async () => {
  const worker = new Worker(new URL("table-worker.js", import.meta.url), { type: "module" });
  ask = connect(worker, { noteBytes, showStorageFault, think, receive, lose });
  try {
    await ask("start", !isStored);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  if (!isStored) keepOffline(); // only now, or a first visit would fetch Python twice at once
});
/** @param {Request} question */
async function answer(question) {
  const address = question.url.slice(new URL("api/", document.baseURI).href.length);
  const data = new Uint8Array(await question.arrayBuffer());
  const file = await prepared(address, data);
  if (file) return file;
  const [kind, id] = address.split(/[/?]/);
  if (kind === "tables" && taken.has(id)) return refuse("open_elsewhere");
  if (address === "tables") askToPersist();
  const token = question.headers.get("Authorization")?.split(" ")[1] ?? "";
  try {
    await showWait(start());
  } catch (error) {
    return refuse("python_failed", { reason: String(error) });
  }
  /** @type {string} */
  const text = await ask("answer", question.method, address, token, data).catch(reportError);
  if (!text) return refuse("server_fault");
  const headers = { "Content-Type": address === "qr" ? "image/svg+xml" : "application/json" };
  const response = new Response(text.slice(3), { status: Number(text.slice(0, 3)), headers });
  if (address.split("?")[0] === `tables/${id}` && keptTable(id).token) {
    if (question.method === "GET" && response.ok) keepSummary(JSON.parse(text.slice(3)));
    else if (response.ok || response.status === 404) remember("tables", { [id]: undefined });
  }
  return response;
}

/**
 * @param {string} code
 * @param {object} [args]
 */
function refuse(code, args = {}) {
  return new Response(JSON.stringify({ error: { code, args } }), { status: 503 });
}

/** @param {Following} following */
function follow(...following) {
  const [api, { seat, until }] = following;
  if (until.aborted) return;
  const feed = ++feedCount;
  feeds.set(feed, following);
  ask("follow", feed, api.id, api.token ?? "", seat);
  until.addEventListener("abort", () => feeds.delete(feed) && ask("unfollow", feed));
}

/**
 * @param {number} feed
 * @param {string} text
 */
function receive(feed, text) {
  const [, listener] = feeds.get(feed) ?? [];
  const message = JSON.parse(text);
  if (message.type === "refused") listener?.onRefused();
  if (message.type === "presence") listener?.onPresence?.(message);
  if (message.type !== "snapshot") return;
  listener?.onSnapshot(message);
  keepSummary(message);
}

/** @param {Record<string, any>} snapshot */
function keepSummary(snapshot) {
  const summary = Object.fromEntries(SUMMARY.map((key) => [key, snapshot[key]]));
  remember("tables", { [snapshot.id]: { ...keptTable(snapshot.id), summary } });
}

/** @param {string} id */
function lose(id) {
  for (const [api, listener] of feeds.values()) {
    if (api.id !== id) continue;
    taken.add(id);
    listener.onRefused();
  }
}

Object.assign(line, { isLocal: true, fetch: answer, follow });
addEventListener("hashchange", () => taken.clear());
// Over a network, the first screen goes first. Whatever then needs Python tries again, and says why.
const startQuietly = () => start().catch(() => isStored || become("unable"));
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
if (isStored) {
  startQuietly();
  keepOffline(); // even if Python fails, since a new version may mend that
} else {
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    startQuietly();
  });
  watcher.observe(screen, { childList: true });
}
