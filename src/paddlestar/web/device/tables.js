/** The tables at which this device has seats. */

import { recall, remember } from "./storage.js";

/**
 * @typedef {Pick<import("../net/api.js").Snapshot, "id" | "game" | "preset" | "seats" | "started" |
 *   "to_move" | "yours" | "over" | "ended" | "winners" | "rematch">} Summary For the home page.
 */

/**
 * @typedef {object} KeptTable
 * @property {string} [token]
 * @property {number} [visited] When, in milliseconds.
 * @property {number} [seen] The latest version that somebody here has watched.
 * @property {number} [moved] The version at which somebody here last had a move.
 * @property {number} [mover] Whose move that was.
 * @property {boolean} [openCards] The people at this screen keep no secrets from each other.
 * @property {Summary} [summary] In the browser edition, whose home page does not wait for Python.
 */

/**
 * @param {string} id
 * @returns {KeptTable}
 */
export function keptTable(id) {
  return recall("tables")[id] ?? {};
}

/**
 * @param {string} id
 * @param {KeptTable} changes
 */
export function keepTable(id, changes) {
  remember("tables", { [id]: { ...keptTable(id), ...changes, visited: Date.now() } });
}

/** Their ids, the latest first. */
export function keptTables() {
  const kept = recall("tables");
  return Object.keys(kept)
    .filter((id) => kept[id].token)
    .sort((a, b) => kept[b].visited - kept[a].visited);
}
