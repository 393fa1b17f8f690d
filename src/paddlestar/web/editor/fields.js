/** A control for each kind of setting, with a way back to the preset's value. */

import { button, toggle } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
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

/**
 * Only if it is new, since replacing a text in the middle of a press would lose the press.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) fill(element, text);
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
  const put = (/** @type {number} */ value) => draft.set(key, value);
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
      draft.set(key, withoutLastZeros(amounts.with(seat, value)));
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
 * It takes whatever is typed, and leaves the refusing to the server.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {{kind: string, low: number, high?: number}} range
 * @param {HTMLElement | string} label
 * @param {() => number} get
 * @param {(value: number) => void} put
 * @returns {Part}
 */
export function numberBox(voice, { kind, low, high }, label, get, put) {
  const isMoney = kind.endsWith("pounds");
  const input = html("input", { type: "number", min: low, max: high, value: get() });
  const range = html("small", { hidden: true }, high && voice.say("page.editor.range", { low, high }));
  const nudge = (/** @type {1 | -1} */ way) => {
    const step = isMoney ? 100 : 1;
    const next = step * (way > 0 ? Math.floor(get() / step) + 1 : Math.ceil(get() / step) - 1);
    put(Math.max(low, Math.min(high ?? Infinity, next)));
    refresh(true);
  };
  const refresh = (evenIfTyping = false) => {
    if (evenIfTyping || document.activeElement !== input) input.value = String(get());
    const isOutside = get() < low || get() > (high ?? Infinity) || !Number.isInteger(get());
    input.ariaInvalid = String(isOutside);
    range.hidden = !isOutside;
  };
  // The keyboard has the field's own arrows, so these are for fingers alone.
  const nudger = (/** @type {1 | -1} */ way, /** @type {string} */ sign) =>
    html("span", { class: "nudge", "aria-hidden": true, onclick: () => nudge(way) }, sign);
  input.addEventListener("input", () => input.value !== "" && put(input.valueAsNumber));
  input.addEventListener("blur", () => refresh(true));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(event.key === "ArrowUp" ? 1 : -1);
  });
  const words = html("span", {}, label, isMoney && html("span", { class: "soft" }, " (£)"), range);
  const named = html("label", {}, words, input);
  return {
    element: html("div", { class: "amount" }, named, nudger(-1, "−"), nudger(1, "+")),
    refresh,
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
    write(order, valueWords(draft.voice, null, setting, draft.settings[key]));
  };
  return { element: boxes.element, refresh };
}

/**
 * A row of choices, of which any may be taken.
 * @template Value
 * @param {HTMLElement | string} legend
 * @param {[Value, string][]} options
 * @param {() => Value[]} get
 * @param {(taken: Value[]) => void} put
 * @returns {Part}
 */
export function ticks(legend, options, get, put) {
  const boxes = options.map(([value]) => {
    const box = html("input", { type: "checkbox", checked: get().includes(value) });
    box.addEventListener("change", () => {
      const others = get().filter((each) => each !== value);
      put(box.checked ? [...others, value] : others);
    });
    return box;
  });
  const labels = boxes.map((box, at) => html("label", {}, box, html("bdi", {}, options[at][1])));
  return {
    element: html("fieldset", { class: "chips" }, html("legend", {}, legend), labels),
    refresh: () => boxes.forEach((box, at) => (box.checked = get().includes(options[at][0]))),
  };
}

/** @type {Control} */
function placeControl(draft, { key, choices }, label) {
  const name = html("strong");
  const onclick = async () => {
    const { voice, rules, settings } = draft;
    const title = label.textContent ?? "";
    const id = await pickPlace(voice, rules.board, title, settings[key], choices);
    if (id) draft.set(key, id);
  };
  const look = { type: "button", class: "button place", onclick };
  return {
    element: html("button", look, icon("pin"), html("span", {}, label, " ", name)),
    refresh: () => write(name, placeName(draft.voice, draft.rules.board, draft.settings[key])),
  };
}

/**
 * Opens the map, and gives the space that is picked, if any is.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {any} board
 * @param {string} label
 * @param {string} now
 * @param {"space" | string[]} only
 * @returns {Promise<string>}
 */
export async function pickPlace(voice, board, label, now, only) {
  const { mapPicker } = await import("../boards/star/picker.js");
  const onPick = (/** @type {string} */ id) => sheet.close(id);
  const chosen = onBoard(voice, board, [now]);
  if (only !== "space") only = onBoard(voice, board, only);
  const picker = await mapPicker({ board, voice, label, only, chosen, onPick });
  const sheet = openSheet(voice, label, picker.element, { style: "broad" });
  await new Promise((resolve) => sheet.addEventListener("close", resolve));
  picker.destroy();
  return sheet.returnValue;
}
