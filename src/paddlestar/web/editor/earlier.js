/** Rule sets that were put aside on this device when something else took their place. */

import { recall, remember } from "../device/storage.js";
import { same } from "./rule-set.js";

/**
 * @typedef {import("./rule-set.js").RuleSet} RuleSet
 * @typedef {{time: number, ruleSet: RuleSet}} Earlier
 */

const MOST = 30;

/**
 * @param {string} game
 * @returns {Earlier[]} The latest first.
 */
export function earlierSets(game) {
  return recall("earlier-rule-sets")[game] ?? [];
}

/**
 * Says whether there was anything to keep.
 * @param {RuleSet} ruleSet With only what differs from its preset.
 */
export function putAside(ruleSet) {
  if (Object.keys(ruleSet.settings).length === 0) return false;
  const others = earlierSets(ruleSet.game).filter((each) => !same(each.ruleSet, ruleSet));
  if (others.length >= MOST) {
    // Switches are quickly flipped again, so a set with nothing made in it goes first.
    others.splice(others.findLastIndex((each) => ownWords(each.ruleSet).length === 0), 1);
  }
  remember("earlier-rule-sets", { [ruleSet.game]: [{ time: Date.now(), ruleSet }, ...others] });
  return true;
}

/**
 * The names of its home-made rules, and its new names for things.
 * @param {RuleSet} ruleSet
 * @returns {string[]}
 */
export function ownWords({ settings: { custom = [], names = {} } }) {
  return [...custom.map((/** @type {{name: string}} */ { name }) => name), ...Object.values(names)];
}
