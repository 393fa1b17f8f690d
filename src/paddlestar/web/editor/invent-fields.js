/** The control for each kind of value in an invention. */

import { toggle } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isMap } from "../kit/spaces.js";
import { numberBox, pickPlace, placeButton, ticks, write } from "./controls.js";
import { placeName } from "./differences.js";
import { namesFor } from "./invention.js";

/**
 * @typedef {import("./wire.js").PartView} PartView
 * @typedef {object} Field
 * @property {PartView} part
 * @property {string} label
 * @property {() => any} get
 * @property {(value: any) => void} put
 * @property {string} [none] What it is called to choose nothing, where that is allowed.
 */

const FACES = [1, 2, 3, 4, 5, 6];

export class Fields {
  /** @type {string[]} What the invention's moment gives. */
  given = [];

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {import("./wire.js").Menu} menu
   * @param {((name: string) => SVGElement) | undefined} picture
   * @param {() => void} redraw For a choice that changes what the form holds.
   */
  constructor(draft, menu, picture, redraw) {
    this.draft = draft;
    this.menu = menu;
    this.picture = picture;
    this.redraw = redraw;
  }

  /** @param {Field} field @returns {HTMLElement | false} */
  control(field) {
    const { part, label, get, put } = field;
    if (part.among === "places" && isMap(this.draft.rules.board)) return this.#places(field);
    if (part.among === "pictures") return this.#pictures(field);
    switch (part.kind) {
      case "flag":
        return false;
      case "switch":
        return toggle(label, get(), put);
      case "text":
        return textField(label, get(), put);
      case "faces":
        return ticks(
          label,
          FACES.map((face) => [face, String(face)]),
          get,
          put,
        ).element;
      case "some":
        return ticks(label, this.#options(part), get, put).element;
      case "one":
        return part.key === "gain" ? this.#thing(field) : this.#one(field);
      default:
        return numberBox(this.draft.voice, part, label, get, put).element;
    }
  }

  /**
   * @param {string} label
   * @param {string | undefined} id
   * @param {"space" | "city"} only
   * @param {(id: string) => void} put
   */
  place(label, id, only, put) {
    const { voice, rules } = this.draft;
    const { element, name } = placeButton(label, async () => {
      const picked = await pickPlace(voice, rules, label || this.#say("add_place"), id ?? "", only);
      if (!picked) return;
      put(picked);
      this.redraw();
    });
    write(name, id ? placeName(voice, rules.board, id) : this.#say("add_place"));
    return element;
  }

  /** @param {Field} field */
  #places({ part, get, put }) {
    if (part.kind === "one") return this.place("", get(), "space", put);
    const { voice, rules } = this.draft;
    const without = (/** @type {string} */ id) =>
      get().filter((/** @type {string} */ each) => each !== id);
    const chips = get().map((/** @type {string} */ id) => {
      const name = placeName(voice, rules.board, id);
      const onclick = () => {
        put(without(id));
        this.redraw();
      };
      const look = { type: "button", class: "button", "aria-label": this.#say("drop", { name }) };
      return html("button", { ...look, onclick }, name, icon("close"));
    });
    const add = this.place("", undefined, "space", (id) => put([...without(id), id]));
    return html("div", { class: "places" }, chips, add);
  }

  /** @param {Field} field */
  #pictures({ part, label, get, put }) {
    const radios = this.#options(part).map(([value, words]) => {
      const look = {
        type: "radio",
        name: "picture",
        checked: value === get(),
        "aria-label": words,
      };
      const radio = html("input", { ...look, onchange: () => put(value) });
      return html("label", { title: words }, radio, this.picture?.(value));
    });
    return html("fieldset", { class: "chips pictures" }, html("legend", {}, label), radios);
  }

  /** @param {Field} field */
  #one({ part, label, get, put, none }) {
    const options = this.#options(part);
    if (none) options.unshift(["", none]);
    return selectField(label, options, get() ?? "", put);
  }

  /** To gain a thing that has a new name makes it up. @param {Field} field */
  #thing({ part, label, get, put }) {
    const options = this.#options(part).filter(([value]) => value !== "star");
    const isKnown = options.some(([value]) => value === get());
    const pick = (/** @type {string} */ value) => {
      put(value);
      this.redraw();
    };
    return html(
      "div",
      { class: "invention" },
      selectField(label, [["", this.#say("new_thing")], ...options], isKnown ? get() : "", pick),
      !isKnown && textField(this.#say("thing_name"), get(), put),
    );
  }

  /** @param {PartView} part @returns {[string, string][]} */
  #options(part) {
    const names = namesFor(this.menu, part, this.given);
    return names.map(({ spelling, text }) => [spelling, this.draft.voice.say(text)]);
  }

  /** @param {string} key @param {object} [values] */
  #say(key, values) {
    return this.draft.voice.say(`page.invent.${key}`, values);
  }
}

/**
 * With nothing chosen it shows a blank.
 * @param {[string, string][]} options
 * @param {string} taken
 * @param {(value: string) => void} put
 */
export function select(options, taken, put) {
  const isListed = options.some(([value]) => value === taken);
  const element = html(
    "select",
    { onchange: () => put(element.value) },
    !isListed && html("option", { value: taken }, taken || "…"),
    options.map(([value, words]) => html("option", { value, selected: value === taken }, words)),
  );
  return element;
}

/**
 * @param {string} label
 * @param {Parameters<typeof select>} choice
 */
export function selectField(label, ...choice) {
  return html("label", { class: "inline" }, html("span", {}, label), select(...choice));
}

/**
 * @param {string} label
 * @param {string | undefined} value
 * @param {(value: string) => void} put
 */
export function textField(label, value, put) {
  const input = html("input", { type: "text", autocomplete: "off", value: value ?? "" });
  input.addEventListener("input", () => put(input.value.trim()));
  return html("label", { class: "inline" }, html("span", {}, label), input);
}
