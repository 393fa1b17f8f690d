/** How a rule set differs from its preset, in words: for guests, the editor and the sheet. */

import { html } from "../kit/dom.js";
import { spliced } from "../kit/lists.js";
import { isMap, Spaces } from "../kit/spaces.js";
import { ruleSetName } from "../screens/rulebook.js";
import { changed, whole } from "./rule-set.js";

/**
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {import("./rule-set.js").Setting} Setting
 * @typedef {import("./rule-set.js").Sketch & Partial<import("../net/api.js").Rules>} Rules
 *   The server's answer or, while it refuses them, just the settings.
 * @typedef {object} Difference
 * @property {string} key The setting.
 * @property {unknown} undone The setting's value without this difference.
 * @property {string} title
 * @property {string} [about]
 * @property {string} [was]
 * @property {string} now
 */

/**
 * @param {Voice} voice Not yet under these rules, since it must know the usual names too.
 * @param {import("../net/api.js").Box} box
 * @param {Rules} rules
 * @param {string[]} [names]
 */
export function differences(voice, box, rules, names = []) {
  const found = findDifferences(voice.about(names), box, rules);
  const count = countWords(voice, whole(box, rules), found);
  const items = found.map((each) => html("li", {}, differenceWords(voice, each)));
  return html(
    "div",
    { class: "differences" },
    html("p", {}, rules.name && html("bdi", {}, rules.name), html("span", {}, count)),
    found.length > 0 && html("ul", {}, items),
  );
}

/**
 * @param {Voice} voice
 * @param {import("./rule-set.js").RuleSet} ruleSet
 * @param {Difference[]} found
 */
export function countWords(voice, ruleSet, found) {
  const preset = ruleSetName(voice, ruleSet);
  return voice.say(`page.editor.${found.length > 0 ? "differs" : "same"}`, { found, preset });
}

/**
 * @param {Voice} voice
 * @param {Omit<Difference, "key" | "undone">} difference
 */
export function differenceWords(voice, { title, about, was, now }) {
  const becomes = voice.say("page.editor.becomes");
  const arrow = html("span", { role: "img", "aria-label": becomes }, "→");
  return html(
    "div",
    { class: "difference" },
    html("span", {}, html("bdi", {}, title), " ", about && html("small", {}, about), " "),
    html("span", { class: "now" }, was && [html("s", {}, was), " ", arrow, " "], now),
  );
}

/**
 * @param {Voice} usualVoice
 * @param {import("../net/api.js").Box} box
 * @param {Rules} rules
 * @returns {Difference[]}
 */
export function findDifferences(usualVoice, box, rules) {
  const voice = usualVoice.under(rules);
  const ruleSet = whole(box, rules);
  return changed(box, ruleSet).flatMap((setting) => {
    const { key, kind, rule, name } = setting;
    const [usual, value] = [box.presets[ruleSet.preset][key], ruleSet.settings[key]];
    if (kind === "names") return renames(knowingPlaces(usualVoice, rules), box.name, key, value);
    if (kind === "custom") return inventions(voice, box.name, key, value);
    const title = voice.say(`${box.name}.${rule}.name`);
    const [was, now] = [usual, value].map((each) => valueWords(voice, rules.board, setting, each));
    if (name === "on" || kind === "map") return { key, undone: usual, title, now };
    return { key, undone: usual, title, about: settingLabel(voice, box.name, setting), was, now };
  });
}

/**
 * @param {Voice} voice
 * @param {string} game
 * @param {string} key
 * @param {Record<string, string>} names
 * @returns {Difference[]}
 */
function renames(voice, game, key, names) {
  return Object.entries(names).map(([id, now]) => ({
    key,
    undone: Object.fromEntries(Object.entries(names).filter(([other]) => other !== id)),
    title: voice.say("page.editor.new_name"),
    was: usualName(voice, game, id),
    now,
  }));
}

/**
 * @param {Voice} voice
 * @param {string} game
 * @param {string} key
 * @param {{name: string}[]} rules
 * @returns {Difference[]}
 */
function inventions(voice, game, key, rules) {
  return rules.map(({ name }, index) => ({
    key,
    undone: spliced(rules, index),
    title: name,
    about: inventionWords(voice, game, index),
    now: voice.say("page.editor.new_rule"),
  }));
}

/**
 * A home-made rule as the server words it, if it has.
 * @param {Voice} voice
 * @param {string} game
 * @param {number} index
 */
export function inventionWords(voice, game, index) {
  const key = `${game}.custom_${index + 1}.text`;
  return voice.knows(key) ? voice.say(key) : "";
}

/**
 * @param {Voice} voice
 * @param {string} game
 * @param {string} id A place, a token, a character or a rule.
 */
export function usualName(voice, game, id) {
  const keys = [`${game}.place.${id}.name`, `${game}.token.${id}.name`];
  return voice.say(keys.find((key) => voice.knows(key)) ?? `${game}.${id}.name`);
}

/**
 * @param {Voice} voice
 * @param {string} game
 * @param {Setting} setting
 */
export function settingLabel(voice, game, { rule, name }) {
  return voice.say(`${game}.${rule}.setting.${name}`);
}

/**
 * @param {Voice} voice
 * @param {object | undefined} board
 * @param {Setting} setting
 * @param {any} value
 * @returns {string}
 */
export function valueWords(voice, board, { kind }, value) {
  const amount = (/** @type {number} */ number) =>
    kind.endsWith("pounds") ? voice.money(number) : String(number);
  if (kind === "switch") return voice.say(value ? "page.editor.on" : "page.editor.off");
  if (kind === "map") return mapName(voice, board, value);
  if (kind === "place") return placeName(voice, board, value);
  if (kind === "seats") return voice.list(value.map(voice.player, voice));
  if (!Array.isArray(value)) return amount(value);
  const gifts = value.map((each, seat) => each && `${voice.player(seat)} +${amount(each)}`);
  return gifts.filter(Boolean).join(", ");
}

/**
 * @param {Voice} voice
 * @param {object | undefined} board
 * @param {string} id
 */
export function placeName(voice, board, id) {
  const map = isMap(board) ? new Spaces(board, voice) : undefined;
  return map?.spaces.has(id) ? map.name(id) : voice.say("page.editor.elsewhere");
}

/**
 * @param {Voice} voice
 * @param {object | undefined} board
 * @param {string | Record<string, string>} map
 */
function mapName(voice, board, map) {
  if (typeof map === "string") return isMap(board) ? voice.say(`${board.game}.map.${map}.name`) : map;
  return map[voice.language] || map.name || voice.say("page.editor.own_map");
}

/**
 * The usual voice, knowing also what the rules' map calls its places before they are renamed.
 * @param {Voice} usualVoice
 * @param {Rules} rules
 */
export function knowingPlaces(usualVoice, { texts }) {
  const own = Object.entries(texts?.[usualVoice.language] ?? {});
  const usual = own.filter(([key]) => key.endsWith(".usual"));
  const names = usual.map(([key, text]) => [key.replace(/usual$/, "name"), text]);
  return usualVoice.knowing(Object.fromEntries(names));
}

/**
 * Some spaces are there only under some rules.
 * @param {Voice} voice
 * @param {object | undefined} board
 * @param {(string | undefined)[]} ids
 */
export function onBoard(voice, board, ids) {
  const { spaces } = isMap(board) ? new Spaces(board, voice) : { spaces: new Map() };
  return /** @type {string[]} */ (ids.filter((id) => id && spaces.has(id)));
}
