/** Home-made rules whose form was left before they were done, by Back, a reload or a stray tap. */

import { recall, remember } from "../device/storage.js";

/** @typedef {import("./invention.js").Invention} Invention */

/**
 * @param {string} game
 * @param {object} rule The one that was being changed, or what a new one began from.
 * @returns {Invention | undefined}
 */
export function unfinished(game, rule) {
  return recall("unfinished-rules")[keyOf(game, rule)];
}

/**
 * @param {string} game
 * @param {object} rule
 * @param {Invention | undefined} invention None once it is done or given up.
 */
export function keepUnfinished(game, rule, invention) {
  remember("unfinished-rules", { [keyOf(game, rule)]: invention });
}

/**
 * @param {string} game
 * @param {object} rule
 */
function keyOf(game, rule) {
  return `${game}/${JSON.stringify(rule, Object.keys(rule).sort())}`;
}
