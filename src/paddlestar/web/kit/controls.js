/** The shell's buttons and fields. */

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./icons.js").IconName} IconName */

/**
 * A button if `does` is a function, and a link if it is an address.
 * @param {string} label
 * @param {IconName} iconName
 * @param {string | (() => unknown)} does
 * @param {string} [style] More classes, such as "primary", "quiet" or "round".
 */
export function button(label, iconName, does, style = "") {
  const wordless = style.includes("round");
  const attributes = { class: `button ${style}`, title: wordless && label };
  const inside = [icon(iconName), html("span", { class: wordless && "visually-hidden" }, label)];
  return typeof does === "string"
    ? html("a", { ...attributes, href: does }, inside)
    : html("button", { ...attributes, type: "button", onclick: does }, inside);
}

/**
 * @param {string} label
 * @param {IconName} iconName
 * @param {string} [style]
 */
export function submitButton(label, iconName, style = "primary large") {
  return html("button", { class: `button ${style}` }, icon(iconName), label);
}

let groups = 0;

/**
 * A row of choices, of which one is always taken.
 * @template {string} Value
 * @param {string} legend
 * @param {[Value, string][]} options Each value, and its words.
 * @param {Value} taken
 * @param {(value: Value) => void} onChange
 */
export function choice(legend, options, taken, onChange) {
  const name = `choice-${++groups}`;
  const radios = options.map(([value, words]) => {
    const onchange = () => onChange(value);
    const radio = html("input", { type: "radio", name, checked: value === taken, onchange });
    return html("label", {}, radio, html("span", {}, words));
  });
  return html("fieldset", { class: "choice" }, html("legend", {}, legend), html("div", {}, radios));
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} onChange
 */
export function toggle(label, on, onChange) {
  const box = html("input", { type: "checkbox", role: "switch", checked: on });
  box.addEventListener("change", () => onChange(box.checked));
  return html("label", { class: "toggle" }, html("span", {}, label), box);
}
