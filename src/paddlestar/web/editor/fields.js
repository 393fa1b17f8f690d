/** A control for each kind of setting, with a way back to the preset's value. */

import { button, toggle } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { spliced } from "../kit/lists.js";
import { numberBox, pickPlace, placeButton, ticks, write } from "./controls.js";
import { onBoard, placeName, settingLabel, valueWords } from "./differences.js";
import { withoutLastZeros } from "./rule-set.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./editor.js").Part} Part
 * @typedef {import("./rule-set.js").Setting} Setting
 * @typedef {(draft: Draft, setting: Setting, label: HTMLElement) => Part} Control
 */

/** @type {Record<string, Control>} */
const CONTROLS = {
  switch: switchControl,
  number: numberControl,
  pounds: numberControl,
  seats: seatsControl,
  seat_pounds: amountsControl,
  seat_numbers: amountsControl,
  place: placeControl,
};

/** @param {Setting} setting Names and home-made rules have panels of their own. */
export function hasField({ kind }) {
  return kind in CONTROLS;
}

/**
 * @param {Draft} draft
 * @param {Setting} setting
 * @returns {Part}
 */
export function field(draft, setting) {
  const { key } = setting;
  const label = html("span");
  const control = CONTROLS[setting.kind](draft, setting, label);
  const goBack = () => {
    draft.set(key, draft.usual(key));
    /** @type {HTMLElement} */ (control.element.querySelector("input, button")).focus();
  };
  const back = button("", "undo", goBack, "small quiet");
  const element = html("div", { class: "setting", "data-setting": key }, control.element, back);
  const refresh = () => {
    const { voice, game, rules } = draft;
    const usual = valueWords(voice, rules.board, setting, draft.usual(key));
    const words = voice.say(`page.editor.${usual ? "back_to" : "clear"}`, { usual });
    write(label, settingLabel(voice, game, setting));
    write(/** @type {HTMLElement} */ (back.lastChild), words);
    back.hidden = !draft.differs(key);
    control.refresh();
  };
  return { element, refresh };
}

/** @type {Control} */
function switchControl(draft, { key }, label) {
  const element = toggle("", false, (on) => draft.set(key, on));
  const box = /** @type {HTMLInputElement} */ (element.lastChild);
  return { element: fill(element, label, box), refresh: () => (box.checked = draft.settings[key]) };
}

/** @type {Control} */
function numberControl(draft, setting, label) {
  const { key } = setting;
  const put = (/** @type {number} */ value) => draft.set(key, value, key);
  return numberBox(draft.voice, setting, label, () => draft.settings[key], put);
}

/**
 * An amount for each seat.
 * @type {Control}
 */
function amountsControl(draft, setting, label) {
  const { key } = setting;
  const boxes = draft.names.map((name, seat) => {
    const put = (/** @type {number} */ value) => {
      const amounts = draft.names.map((_, each) => draft.settings[key][each] ?? 0);
      draft.set(key, withoutLastZeros(spliced(amounts, seat, value)), `${key}.${seat}`);
    };
    const get = () => draft.settings[key][seat] ?? 0;
    return numberBox(draft.voice, setting, html("bdi", {}, name), get, put);
  });
  const legend = html("legend", {}, label);
  return {
    element: html("fieldset", {}, legend, ...boxes.map(({ element }) => element)),
    refresh: () => boxes.forEach((box) => box.refresh()),
  };
}

/**
 * Some of the seats, in the order in which they are ticked.
 * @type {Control}
 */
function seatsControl(draft, setting, label) {
  const { key } = setting;
  const order = html("output", { class: "soft" });
  /** @type {[number, string][]} */
  const seats = draft.names.map((name, seat) => [seat, name]);
  const put = (/** @type {number[]} */ ticked) => draft.set(key, ticked);
  const boxes = ticks(label, seats, () => draft.settings[key], put);
  boxes.element.append(order);
  const refresh = () => {
    boxes.refresh();
    write(order, valueWords(draft.voice, undefined, setting, draft.settings[key]));
  };
  return { element: boxes.element, refresh };
}

/** @type {Control} */
function placeControl(draft, { key, rule, name: field, choices }, label) {
  /** On another map, the usual value stands for where that map puts the thing. */
  const at = (/** @type {string} */ id) => {
    const placed = draft.rules.chapters.find((each) => each.rule === rule)?.values[field];
    return draft.differs(key) ? id : (placed ?? id);
  };
  const { element, name } = placeButton(label, async () => {
    const { voice, rules, settings } = draft;
    const title = label.textContent ?? "";
    const among = onBoard(voice, rules.board, rules.choices[key] ?? choices);
    const id = await pickPlace(voice, rules, title, at(settings[key]), among);
    if (id) draft.set(key, id);
  });
  const refresh = () =>
    write(name, placeName(draft.voice, draft.rules.board, at(draft.settings[key])));
  return { element, refresh };
}
