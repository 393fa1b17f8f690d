/** New names for characters, tokens, places and rules. */

import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { write } from "./controls.js";
import { knowingPlaces, usualName } from "./differences.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./rule-set.js").Setting} setting
 * @param {string[]} characters
 * @returns {import("./editor.js").Part}
 */
export function renamesPanel(draft, setting, characters) {
  const element = html("div", { class: "panel renames" });
  let [places, refreshRows] = ["", () => {}];
  /** Another map has other places. */
  const refresh = () => {
    const choices = draft.rules.choices[setting.key] ?? setting.choices;
    if (places !== choices.join()) {
      const list = renamesList(draft, { ...setting, choices }, characters);
      fill(element, list.parts);
      [places, refreshRows] = [choices.join(), list.refresh];
    }
    refreshRows();
  };
  return { element, refresh };
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./rule-set.js").Setting} setting
 * @param {string[]} characters
 */
function renamesList(draft, { key, choices, high }, characters) {
  const { game } = draft;
  const voice = knowingPlaces(draft.usualVoice, draft.rules);
  const kindOf = (/** @type {string} */ id) => {
    if (characters.includes(id)) return "characters";
    if (voice.knows(`${game}.place.${id}.name`)) return "places";
    return voice.knows(`${game}.${id}.text`) ? "rules" : "words";
  };
  /** @type {(id: string, name: string) => string | undefined} Another that is called so. */
  const namesake = (id, name) =>
    choices.find((other) => {
      const called = draft.settings[key][other] ?? usualName(voice, game, other);
      const isRival = other !== id && (kindOf(other) === "places") === (kindOf(id) === "places");
      return isRival && called.toLowerCase() === name.toLowerCase();
    });
  const rows = choices.map((id) => {
    const usual = usualName(voice, game, id);
    const input = html("input", { type: "text", maxlength: high, autocomplete: "off" });
    const fault = html("small", { role: "status" });
    let beforeTyping = "";
    input.addEventListener("focus", () => (beforeTyping = draft.settings[key][id] ?? ""));
    input.addEventListener("input", () => {
      const typed = input.value.trim().replace(/\s+/g, " ");
      const other = namesake(id, typed);
      const taken = other && { usual: usualName(voice, game, other) };
      write(fault, taken ? voice.say("page.invent.rename.taken", taken) : "");
      input.ariaInvalid = String(Boolean(taken));
      const names = { ...draft.settings[key], [id]: taken ? beforeTyping : typed };
      if (!names[id]) delete names[id];
      draft.set(key, names, `${key}.${id}`);
    });
    const label = [html("label", {}, html("span", {}, usual), input), fault];
    return { id, usual, input, fault, label };
  });
  rows.sort((one, other) => one.usual.localeCompare(other.usual, voice.language));

  const lists = ["characters", "words", "places", "rules"].flatMap((kind) => {
    const labels = rows.filter(({ id }) => kindOf(id) === kind).flatMap(({ label }) => label);
    const title = html("span", {}, voice.say(`page.invent.rename.${kind}`));
    const list = html("details", {}, html("summary", {}, title, icon("down")), labels);
    return labels.length > 0 ? list : [];
  });
  lists[0].open = true;
  const about = html("p", { class: "soft" }, voice.say("page.invent.rename.about"));
  const refresh = () => {
    for (const { id, input, fault } of rows) {
      if (input === document.activeElement) continue;
      input.value = draft.settings[key][id] ?? "";
      input.ariaInvalid = "false";
      write(fault, "");
    }
  };
  return { parts: [about, ...lists], refresh };
}
