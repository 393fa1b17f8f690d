/** Every rule of the game, by group: its switch, its text and its settings. */

import { toggle } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { paragraphs } from "../screens/rulebook.js";
import { write } from "./controls.js";
import { settingLabel } from "./differences.js";
import { field, hasField } from "./fields.js";
import { mapRow } from "./maps.js";
import { settingsOf } from "./rule-set.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./rule-set.js").Setting} Setting
 */

/**
 * @param {Draft} draft
 * @returns {import("./editor.js").Part}
 */
export function chaptersPanel(draft) {
  const { voice, game, presets } = draft;
  const settings = settingsOf(draft.box).filter(hasField);
  const rows = [...new Set(settings.map(({ rule }) => rule))].map((rule) => {
    const own = settings.filter((setting) => setting.rule === rule);
    return new RuleRow(draft, own);
  });
  const inReadingOrder = [...presets.flatMap(({ chapters }) => chapters), ...settings];
  const groups = [...new Set(inReadingOrder.map(({ group }) => group))].flatMap((group) => {
    const members = rows.filter((row) => row.group === group).map((row) => row.element);
    const title = html("h3", {}, voice.say(`${game}.group.${group}`));
    return members.length > 0 ? html("section", {}, title, members) : [];
  });

  const label = voice.say("page.editor.search");
  const input = html("input", { type: "search", "aria-label": label, placeholder: label });
  const nothing = html("p", { class: "soft", role: "status" });
  input.addEventListener("input", () => {
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    const found = rows.filter((row) => row.search(words));
    fill(nothing, found.length === 0 && voice.say("page.editor.nothing_found"));
  });
  const search = html("div", { class: "search" }, icon("search"), input);
  const maps = settingsOf(draft.box)
    .filter(({ kind }) => kind === "map")
    .map((each) => mapRow(draft, each));
  const top = maps.map(({ element }) => element);
  return {
    element: html("div", { class: "panel chapters" }, search, top, nothing, groups),
    refresh: () => [...maps, ...rows].forEach((row) => row.refresh()),
  };
}

class RuleRow {
  #name = html("bdi");
  #badge = html("span", { class: "badge" });
  #text = html("div", { class: "prose soft" });
  #inside = html("div", { class: "rule-inside", hidden: true }, this.#text);
  /** @type {import("./editor.js").Part[] | undefined} Made when the rule is first opened. */
  #fields;

  /**
   * @param {Draft} draft
   * @param {Setting[]} settings One rule's.
   */
  constructor(draft, settings) {
    this.draft = draft;
    this.settings = settings;
    this.rule = settings[0].rule;
    this.group = settings[0].group;
    this.numbers = settings.filter(({ name }) => name !== "on");
    const main = settings.find(({ name }) => name === "on");
    this.switchKey = main?.key;
    this.switch = main && toggle("", false, (on) => draft.set(main.key, on));
    const onclick = () => this.#open(Boolean(this.#inside.hidden));
    const look = { type: "button", "aria-expanded": false, onclick };
    this.opener = html("button", look, icon("next"), this.#name, this.#badge);
    const head = html("div", { class: "rule-head" }, this.opener, this.switch);
    this.element = html("div", { class: "rule-row", "data-rule": this.rule }, head, this.#inside);
  }

  refresh() {
    const { draft, switchKey } = this;
    const name = this.#title();
    write(this.#name, name);
    const isUnplaced = this.#isUnplaced();
    write(this.#badge, draft.voice.say(isUnplaced ? "page.keep.unplaced" : "page.editor.changed"));
    this.#badge.hidden = !isUnplaced && !this.settings.some(({ key }) => draft.differs(key));
    const box = this.switch?.querySelector("input");
    if (box && switchKey) {
      box.ariaLabel = name;
      box.checked = draft.settings[switchKey];
    }
    if (this.#inside.hidden) return;
    fill(this.#text, paragraphs(this.#wording()));
    this.#fields?.forEach((each) => each.refresh());
  }

  /**
   * Shows what has all of these words, and says whether anything does.
   * @param {string[]} words
   */
  search(words) {
    const { voice, game } = this.draft;
    const has = (/** @type {string} */ text) => words.every((word) => plain(text).includes(word));
    const name = `${this.#title()} ${this.rule}`;
    const hits = this.numbers.map((each) =>
      has(`${name} ${settingLabel(voice, game, each)} ${each.key}`),
    );
    const isPartly = !has(name) && hits.includes(true);
    const isFound = isPartly || has(`${name} ${this.#wording()}`);
    this.element.hidden = !isFound;
    this.#open(isFound && words.length > 0);
    this.#text.hidden = isPartly;
    this.#fields?.forEach(({ element }, index) => (element.hidden = isPartly && !hits[index]));
    return isFound;
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    this.opener.ariaExpanded = String(isOpen);
    this.#inside.hidden = !isOpen;
    if (isOpen && !this.#fields) {
      this.#fields = this.numbers.map((setting) => field(this.draft, setting));
      this.#inside.append(...this.#fields.map(({ element }) => element));
    }
    this.refresh();
  }

  #isUnplaced() {
    const { unplaced } = /** @type {{unplaced?: string[]}} */ (this.draft.rules.board);
    return unplaced?.includes(this.rule);
  }

  #title() {
    return this.draft.voice.say(`${this.draft.game}.${this.rule}.name`);
  }

  /** With the numbers in force or, for a rule that is switched off, those that it would have. */
  #wording() {
    const { voice, game, rules, presets } = this.draft;
    if (this.#isUnplaced()) return voice.say("page.keep.unplaced_means");
    const valuesIn = (/** @type {import("../net/api.js").Rules | undefined} */ each) =>
      each?.chapters.find(({ rule }) => rule === this.rule)?.values;
    const own = this.numbers.map(({ name, key }) => [name, rules.settings[key]]);
    const ifOn = { ...valuesIn(presets.find(valuesIn)), ...Object.fromEntries(own) };
    const values = valuesIn(rules) ?? (this.switchKey && ifOn);
    return values ? voice.say(`${game}.${this.rule}.text`, values) : "";
  }
}

/**
 * For searching, whatever the letter case and the accents.
 * @param {string} text
 */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
