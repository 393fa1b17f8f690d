/** The maps that are drawn on this device, and the row in the rules editor that chooses a map. */

import { recall, remember } from "../device/storage.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { isMap } from "../kit/spaces.js";
import { valueWords } from "./differences.js";
import { brief, same, settingsOf } from "./rule-set.js";

/**
 * @typedef {object} KeptMap
 * @property {string} game
 * @property {any} drawn As it stands in the editor, finished or not.
 * @property {any} [settled] As the server has accepted it, if it has.
 * @property {string} [preset] The rules that it is played by.
 * @property {Record<string, any>} [settings] Only the changes, so they outlast a change of preset.
 * @property {number} [changed]
 */

/**
 * With their ids, the latest first.
 * @param {string} game
 * @returns {[string, KeptMap][]}
 */
export function keptMaps(game) {
  return Object.entries(recall("maps"))
    .filter(([, kept]) => kept?.game === game)
    .sort(([, one], [, other]) => other.changed - one.changed);
}

/**
 * @param {KeptMap} kept
 * @param {string} [id] None for a new one.
 */
export function keepMap(kept, id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36)) {
  remember("maps", { [id]: { ...kept, changed: Date.now() } });
  return id;
}

/** @param {string} id */
export function forgetMap(id) {
  remember("maps", { [id]: undefined });
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./rule-set.js").Setting} setting
 * @returns {import("./editor.js").Part}
 */
export function mapRow(draft, setting) {
  const { voice, game } = draft;
  const { key, choices } = setting;
  const maps = [...choices, ...keptMaps(game).flatMap(([, { settled }]) => settled ?? [])];
  const list = html("select", { onchange: () => choose(draft, key, maps[list.selectedIndex]) });
  const draw = () => {
    const drawn = draft.settings[key];
    if (typeof drawn === "string") return void (location.hash = `#/map/${game}`);
    const [id] = keptMaps(game).find(([, kept]) => same(kept.settled, drawn)) ?? [];
    const { preset, settings } = brief(draft.box, draft.ruleSet);
    const kept = { game, drawn, settled: drawn, ...recall("maps")[id ?? ""], preset };
    location.hash = `#/map/${game}/${keepMap({ ...kept, settings: { ...settings, [key]: undefined } }, id)}`;
  };
  const refresh = () => {
    if (!maps.some((each) => same(each, draft.settings[key]))) maps.push(draft.settings[key]);
    if (list.length !== maps.length) {
      const name = (/** @type {unknown} */ map) =>
        valueWords(voice, draft.rules.board, setting, map);
      fill(list, ...maps.map((map) => html("option", {}, name(map))));
    }
    list.selectedIndex = maps.findIndex((each) => same(each, draft.settings[key]));
  };
  const label = html("label", { class: "labelled" }, voice.say(`${game}.${key}.name`), list);
  const row = [label, button(voice.say("page.keep.draw_map"), "quill", draw)];
  return { element: html("div", { class: "map-row", "data-setting": key }, row), refresh };
}

/**
 * New names and moved spaces belong to the old map, and go with it.
 * @param {import("./draft.js").Draft} draft
 * @param {string} key
 * @param {unknown} map
 */
function choose(draft, key, map) {
  const { board } = draft.rules;
  const places = isMap(board) ? board.places.map(({ id }) => id) : [];
  const names = Object.entries(draft.settings.names).filter(([id]) => !places.includes(id));
  const moved = settingsOf(draft.box).filter(({ kind }) => kind === "place");
  const back = Object.fromEntries(moved.map((each) => [each.key, draft.usual(each.key)]));
  draft.setAll({ ...back, names: Object.fromEntries(names), [key]: map });
}
