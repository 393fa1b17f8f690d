/** The worker that stands in for the server. `browser/host.py` says what Python asks of it. */

import { connect } from "./calls.js";
import { addRows, deleteRows, rowsOf } from "./database.js";
import { startPython } from "./python.js";

/** @type {any} `browser/shell.py` */
let shell;
/** @type {Set<string>} The tables that this tab may write. */
const held = new Set();

const page = connect(self, {
  async start(isFirstVisit) {
    const onBytes = (/** @type {number} */ bytes) => page("noteBytes", bytes);
    const module = await startPython("paddlestar.browser.shell", { onBytes, isFirstVisit });
    shell = module.Shell(host);
  },
  answer: (...question) => shell.answer(...question),
  follow: (...reader) => shell.follow(...reader),
  unfollow: (feed) => shell.unfollow(feed),
});

/**
 * Says whether this tab now holds the table. A page on plain HTTP has no locks, and there the
 * database's refusal of a second row with the same number must do.
 * @param {string} id
 * @param {LockOptions} how
 * @returns {Promise<boolean>}
 */
async function hold(id, how) {
  if (held.has(id) || !navigator.locks) return Boolean(held.add(id));
  return new Promise((resolve) => {
    const keep = (/** @type {Lock | null} */ lock) => {
      resolve(Boolean(lock && held.add(id)));
      return lock && new Promise(() => {});
    };
    navigator.locks.request(`paddlestar table ${id}`, how, keep).catch((error) => {
      if (error.name !== "AbortError") return resolve(Boolean(held.add(id))); // storage is blocked
      held.delete(id);
      page("lose", id);
      resolve(false);
    });
  });
}

/** @type {Record<string, (...values: any[]) => Promise<unknown>>} */
const STORAGE = {
  rows: rowsOf,
  delete: deleteRows,
  /** @param {import("./database.js").Row[]} rows */
  async write(rows) {
    for (const { table_id: id } of rows) {
      if (!(await hold(id, { ifAvailable: true }))) throw new DOMException(id, "Elsewhere");
    }
    await addRows(rows);
  },
};

/** @type {Promise<unknown>} One at a time, or this tab could take a table from itself. */
let claims = Promise.resolve();
let lastFault = "";

const host = {
  holds: (/** @type {string} */ id) => held.has(id),
  claim: (/** @type {string} */ id) => (claims = claims.then(() => hold(id, { steal: true }))),
  think: (/** @type {string} */ job, /** @type {number} */ seconds) => page("think", job, seconds),
  send: (/** @type {number} */ feed, /** @type {string} */ text) => void page("receive", feed, text),
  /**
   * @param {string} deed
   * @param {string} values
   */
  async storage(deed, values) {
    const outcome = await STORAGE[deed](...JSON.parse(values)).then(
      (result) => ({ result, fault: undefined }),
      (error) => ({ fault: String(error?.name) }),
    );
    // A bot's move has nobody to refuse, so the page is told too.
    const fault = outcome.fault ?? "";
    if (deed === "write" && fault !== lastFault) page("showStorageFault", (lastFault = fault));
    return JSON.stringify(outcome);
  },
};
