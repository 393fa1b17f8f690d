/**
 * A rule set in an address: `<game>/<preset>/<code>`. The code is `{"name"?, "settings"}` as JSON
 * in base64url. People keep these links, so one that has opened must always open.
 */

import { fetchRules, fetchShelf, refusal } from "../net/api.js";

/** @param {import("./rule-set.js").Sketch} ruleSet */
export function linkPath({ game, preset, name, settings = {} }) {
  if (!name && Object.keys(settings).length === 0) return `${game}/${preset ?? ""}`;
  const bytes = new TextEncoder().encode(JSON.stringify({ name, settings }));
  const base64 = btoa(String.fromCharCode(...bytes));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${game}/${preset ?? ""}/${code}`;
}

/** @param {import("./rule-set.js").Sketch} ruleSet */
export function sheetAddress(ruleSet) {
  return `#/rules/${linkPath(ruleSet)}`;
}

/**
 * Only the server can say whether a link's settings are good.
 * @param {string[]} path
 * @returns {Promise<{box: import("../net/api.js").Box,
 *   rules: import("../net/api.js").Rules & {preset: string, name?: string}}>}
 */
export async function openLink(path) {
  const { name, ...question } = await readLink(path);
  const [{ games }, rules] = await Promise.all([fetchShelf(), fetchRules(question)]);
  const box = /** @type {any} */ (games.find((each) => each.name === question.game));
  return { box, rules: { ...rules, preset: rules.preset ?? box.default_preset, name } };
}

/**
 * @param {string[]} path
 * @returns {Promise<{game: string, preset?: string, settings?: object, name?: string}>}
 */
async function readLink([game, named, code]) {
  const preset = named || undefined;
  if (!code) return { game, preset };
  try {
    const base64 = code.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const { name, settings } = JSON.parse(new TextDecoder().decode(bytes));
    return { game, preset, settings, name: typeof name === "string" ? name : undefined };
  } catch {
    throw await refusal(400, { code: "damaged_link" });
  }
}
