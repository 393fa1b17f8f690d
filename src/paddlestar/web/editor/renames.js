/** New names for characters, places and rules. */

import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { usualName } from "./differences.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./rule-set.js").Setting} setting
 * @param {string[]} characters
 * @returns {import("./editor.js").Part}
 */
export function renamesPanel(draft, { key, choices, high }, characters) {
  const { usualVoice: voice, game } = draft;
  const kindOf = (/** @type {string} */ id) => {
    if (characters.includes(id)) return "characters";
    return voice.knows(`${game}.place.${id}.name`) ? "places" : "rules";
  };
  const rows = choices.map((id) => {
    const usual = usualName(voice, game, id);
    const input = html("input", { type: "text", maxlength: high, autocomplete: "off" });
    input.addEventListener("input", () => {
      const names = { ...draft.settings[key], [id]: input.value.trim() };
      if (!names[id]) delete names[id];
      draft.set(key, names, `${key}.${id}`);
    });
    return { id, usual, input, label: html("label", {}, html("span", {}, usual), input) };
  });
  rows.sort((one, other) => one.usual.localeCompare(other.usual, voice.language));

  const lists = ["characters", "places", "rules"].flatMap((kind) => {
    const labels = rows.filter(({ id }) => kindOf(id) === kind).map(({ label }) => label);
    const title = html("span", {}, voice.say(`page.invent.rename.${kind}`));
    const list = html("details", {}, html("summary", {}, title, icon("down")), labels);
    return labels.length > 0 ? list : [];
  });
  lists[0].open = true;
  const about = html("p", { class: "soft" }, voice.say("page.invent.rename.about"));
  const refresh = () => {
    for (const { id, input } of rows) {
      if (input !== document.activeElement) input.value = draft.settings[key][id] ?? "";
    }
  };
  return { element: html("div", { class: "panel renames" }, about, lists), refresh };
}
