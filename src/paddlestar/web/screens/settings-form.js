/** A game's switches and numbers, tucked away. The form is made from what the server lists. */

import { button, toggle } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fetchRules } from "../net/api.js";
import { hasRule, openRule } from "./rulebook.js";

/**
 * @typedef {import("../net/api.js").Rules} Rules
 * @typedef {import("../net/api.js").Setting} Setting
 */

export class SettingsForm {
  #fields = html("div", { class: "settings" });
  #changes = html("span", { class: "soft" });
  /** @type {Rules[]} Every preset's: between them they explain the rules that are off. */
  #presets = [];
  /** @type {Rules[]} The rules as they stand, once the server has accepted them. */
  #current = [];
  /** @type {Map<string, () => void>} For each field of seats, what writes their names. */
  #renamers = new Map();

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {import("../net/api.js").Box} box
   * @param {string} preset
   * @param {string[]} names
   * @param {() => void} onChange
   */
  constructor(voice, box, preset, names, onChange) {
    this.voice = voice;
    this.box = box;
    this.usual = box.presets[preset];
    this.settings = structuredClone(this.usual);
    this.names = names;
    this.onChange = onChange;
    const title = html("span", {}, voice.say("page.setup.change"));
    const summary = html("summary", {}, icon("sliders"), title, this.#changes, icon("down"));
    this.element = html("details", { class: "tucked" }, summary, this.#fields);
    this.element.addEventListener("toggle", () => this.#firstOpened(), { once: true });
  }

  /** All of them, since a number that came alone would turn its rule on. */
  values() {
    return this.settings;
  }

  /** @param {Rules} rules */
  explainWith(rules) {
    this.#current = [rules];
  }

  /** @param {string[]} names */
  seatsChanged(names) {
    const added = names.length - this.names.length;
    this.names = names;
    // A new name arrives just as the focus moves on, perhaps to a field here, which must stay.
    if (added === 0) return this.#renamers.forEach((rename) => rename());
    for (const { key, kind } of this.box.settings) {
      if (kind === "seats" && added < 0) this.settings[key] = []; // the numbers mean others now
    }
    this.#draw();
  }

  async #firstOpened() {
    const game = this.box.name;
    const asked = Object.keys(this.box.presets).map((preset) => fetchRules({ game, preset }));
    this.#presets = await Promise.all(asked).catch(() => this.#current);
    this.#draw();
  }

  #draw() {
    const { voice, box } = this;
    this.#count();
    if (this.#presets.length === 0) return;
    const chapters = this.#presets.flatMap((rules) => rules.chapters);
    const groupOf = (/** @type {string} */ rule) =>
      chapters.find((chapter) => chapter.rule === rule)?.group;
    const rules = [...new Set(box.settings.map((setting) => setting.rule))];
    const groups = [...new Set([...chapters.map((chapter) => chapter.group), undefined])];
    const sections = groups.map((group) => {
      const blocks = rules
        .filter((rule) => groupOf(rule) === group)
        .map((rule) => this.#rule(rule));
      const title = voice.say(group ? `${box.name}.group.${group}` : "page.setup.other");
      return blocks.length > 0 && html("section", {}, html("h3", {}, title), blocks);
    });
    const reset = () => {
      this.settings = structuredClone(this.usual);
      this.#draw();
      this.element.querySelector("summary")?.focus();
      this.onChange();
    };
    fill(this.#fields, sections, button(voice.say("page.setup.reset"), "undo", reset, "quiet"));
  }

  /** @param {string} rule */
  #rule(rule) {
    const { voice, box } = this;
    const name = voice.say(`${box.name}.${rule}.name`);
    const own = box.settings.filter((setting) => setting.rule === rule);
    const main = own.find((setting) => setting.name === "on");
    const rest = own.filter((setting) => setting !== main).map((setting) => this.#field(setting));
    const details = html(
      "div",
      { class: "numbers", hidden: main && !this.settings[main.key] },
      rest,
    );
    const head = main
      ? toggle(name, this.settings[main.key], (on) => {
          details.hidden = !on;
          this.#set(main, on);
        })
      : html("span", {}, name);
    const explaining = () =>
      [...this.#current, ...this.#presets].find((each) => hasRule(each, rule));
    const explain = () => openRule(voice, explaining() ?? this.#presets[0], rule);
    const about = button(voice.say("page.setup.about", { name }), "book", explain, "round quiet");
    return html("div", { class: "rule" }, about, head, rest.length > 0 && details);
  }

  /** @param {Setting} setting */
  #field(setting) {
    const { key, kind, rule, name, low, high } = setting;
    const label = this.voice.say(`${this.box.name}.${rule}.setting.${name}`);
    if (kind === "switch") return toggle(label, this.settings[key], (on) => this.#set(setting, on));
    if (kind === "seats") return this.#seatsField(setting, label);
    const step = kind === "pounds" ? 100 : 1;
    const value = this.settings[key];
    const input = html("input", { type: "number", min: low, max: high, step, value });
    input.addEventListener("change", () => this.#set(setting, input.valueAsNumber));
    return html("label", { class: "number" }, html("span", {}, label), input);
  }

  /**
   * Some of the seats, in the order in which they are ticked.
   * @param {Setting} setting
   * @param {string} label
   */
  #seatsField(setting, label) {
    const ticked = () => /** @type {number[]} */ (this.settings[setting.key]);
    const order = html("output", { class: "soft" });
    const names = this.names.map(() => html("bdi"));
    const rename = () => {
      names.forEach((name, seat) => fill(name, this.names[seat]));
      fill(order, this.voice.list(ticked().map((seat) => this.names[seat])));
    };
    const boxes = names.map((name, seat) => {
      const box = html("input", { type: "checkbox", checked: ticked().includes(seat) });
      box.addEventListener("change", () => {
        const others = ticked().filter((each) => each !== seat);
        this.#set(setting, box.checked ? [...others, seat] : others);
        rename();
      });
      return html("label", {}, box, name);
    });
    this.#renamers.set(setting.key, rename);
    rename();
    return html("fieldset", { class: "ticks" }, html("legend", {}, label), boxes, order);
  }

  /**
   * @param {Setting} setting
   * @param {unknown} value
   */
  #set({ key }, value) {
    this.settings[key] = value;
    this.#count();
    this.onChange();
  }

  #count() {
    const differs = (/** @type {string} */ key) => `${this.settings[key]}` !== `${this.usual[key]}`;
    const changes = Object.keys(this.usual).filter(differs);
    fill(this.#changes, changes.length > 0 && this.voice.say("page.setup.changes", { changes }));
  }
}
