/** The rule sets that are saved on this device, each under its name. */

import { recall, remember } from "../device/storage.js";

/** @typedef {import("./rule-set.js").RuleSet} RuleSet */

/**
 * @param {string} game
 * @returns {(RuleSet & {name: string})[]}
 */
export function savedSets(game) {
  return Object.values(recall("rule-sets")).filter((ruleSet) => ruleSet?.game === game);
}

/** @param {RuleSet} ruleSet It replaces one of the same name. */
export function saveSet(ruleSet) {
  remember("rule-sets", { [`${ruleSet.game}/${ruleSet.name}`]: ruleSet });
}

/** @param {RuleSet} ruleSet */
export function forgetSet({ game, name }) {
  remember("rule-sets", { [`${game}/${name}`]: undefined });
}

/**
 * So that a reload or a stray Back loses nothing.
 * @param {RuleSet} ruleSet
 */
export function keepLastEdited(ruleSet) {
  remember("last-edited", { [ruleSet.game]: ruleSet });
}

/**
 * @param {string} game
 * @returns {RuleSet | undefined}
 */
export function lastEdited(game) {
  return recall("last-edited")[game];
}
