/** Controls that settings, home-made rules and corrections share. Their styles are controls.css. */

import { loadTools } from "../boards/load.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { onBoard } from "./differences.js";

/** @typedef {import("./editor.js").Part} Part */

/**
 * Only if it is new, since replacing a text in the middle of a press would lose the press.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) fill(element, text);
}

/**
 * It takes whatever is typed, and leaves the refusing to the server. An emptied field stands for
 * the number that it had before the typing, and shows it again unless it is `required`.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {{kind: string, low: number, high?: number, required?: boolean}} range
 * @param {HTMLElement | string} label
 * @param {() => number} get
 * @param {(value: number) => void} put
 * @returns {Part}
 */
export function numberBox(voice, { kind, low, high, required }, label, get, put) {
  const isMoney = kind.endsWith("pounds");
  const input = html("input", { type: "number", min: low, max: high, required, value: get() });
  const hint = html("small", { hidden: true });
  const range = high ? voice.say("page.editor.range", { low, high }) : "";
  let beforeTyping = get();
  const nudge = (/** @type {1 | -1} */ way) => {
    const step = isMoney ? 100 : 1;
    const next = step * (way > 0 ? Math.floor(get() / step) + 1 : Math.ceil(get() / step) - 1);
    put(Math.max(low, Math.min(high ?? Infinity, next)));
    refresh(true);
  };
  const refresh = (evenIfTyping = false) => {
    if (evenIfTyping || document.activeElement !== input) {
      beforeTyping = get();
      input.value = String(get());
    }
    const isMissing = required && input.value === "";
    const isOutside = get() < low || get() > (high ?? Infinity) || !Number.isInteger(get());
    input.ariaInvalid = String(isMissing || isOutside);
    write(hint, isMissing ? voice.say("page.editor.empty") : range);
    hint.hidden = !isMissing && !isOutside;
  };
  // The keyboard has the field's own arrows, so these are for fingers alone.
  const nudger = (/** @type {1 | -1} */ way, /** @type {string} */ sign) =>
    html(
      "span",
      { class: "nudge", "aria-hidden": true, "data-repeats": true, onclick: () => nudge(way) },
      sign,
    );
  input.addEventListener("input", () => {
    put(input.value === "" ? beforeTyping : input.valueAsNumber);
    refresh();
  });
  input.addEventListener("blur", () => (required && input.value === "") || refresh(true));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(event.key === "ArrowUp" ? 1 : -1);
  });
  const words = html("span", {}, label, isMoney && html("span", { class: "soft" }, " (£)"), hint);
  const named = html("label", {}, words, input);
  return {
    element: html("div", { class: "amount" }, named, nudger(-1, "−"), nudger(1, "+")),
    refresh,
  };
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

/**
 * @param {HTMLElement | string} label
 * @param {() => void} onclick
 */
export function placeButton(label, onclick) {
  const name = html("strong");
  const look = { type: "button", class: "button place", onclick };
  return { element: html("button", look, icon("pin"), html("span", {}, label, " ", name)), name };
}

/**
 * Opens the map, and gives the space that is picked, if any is.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {{game: string, board: import("../boards/contract.js").View}} rules
 * @param {string} label
 * @param {string} now
 * @param {"space" | "city" | string[]} only
 * @returns {Promise<string>}
 */
export async function pickPlace(voice, { game, board }, label, now, only) {
  const { mapPicker } = await loadTools(game);
  const onPick = (/** @type {string} */ id) => sheet.close(id);
  const chosen = onBoard(voice, board, [now]);
  if (Array.isArray(only)) only = onBoard(voice, board, only);
  const picker = await mapPicker({ board, voice, label, only, chosen, onPick });
  const sheet = openSheet(voice, label, picker.element, { style: "broad" });
  await new Promise((resolve) => sheet.addEventListener("close", resolve));
  picker.destroy();
  return sheet.returnValue;
}
