/** What belongs to the whole table, such as the round and the bank. */

import { html, patch } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { openRule } from "../screens/rulebook.js";

/**
 * @typedef {import("../boards/contract.js").Fact} Fact
 * @typedef {{chip: HTMLElement, fact: Fact}} Shown
 */

export class Facts {
  element = html("div", { class: "facts" });
  /** @type {Map<string, Shown>} Chips last, so that focus does too. */
  #shown = new Map();

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {import("../net/api.js").Rules} rules
   */
  constructor(voice, rules) {
    this.voice = voice;
    this.rules = rules;
  }

  /** @param {Fact[]} facts */
  show(facts) {
    for (const [id, { chip }] of this.#shown) chip.hidden = !facts.some((fact) => fact.id === id);
    for (const fact of facts) {
      const chip = this.#shown.get(fact.id)?.chip ?? this.#addChip(fact.id);
      const label = html("span", { class: fact.picture && "fact-label" }, fact.label);
      chip.title = fact.label;
      patch(chip, fact.picture, label, " ", html("b", {}, fact.value));
      this.#shown.set(fact.id, { chip, fact });
    }
  }

  /** @param {string} id */
  anchor(id) {
    return this.#shown.get(id)?.chip ?? this.element;
  }

  /** @param {string} id */
  #addChip(id) {
    const onclick = () => this.#open(/** @type {Shown} */ (this.#shown.get(id)));
    return this.element.appendChild(html("button", { type: "button", class: "fact", onclick }));
  }

  /** @param {Shown} shown */
  #open({ chip, fact: { label, more, rule } }) {
    if (rule && !more) return openRule(this.voice, this.rules, rule);
    const content = more?.() ?? html("p", { class: "figure" }, chip.lastChild?.cloneNode(true));
    openSheet(this.voice, label, content, { style: "narrow" });
  }
}
