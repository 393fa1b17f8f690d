/** The rules' part of a set-up or a lobby. The editor that it opens is fetched only when asked. */

import { alike, changed, reseated, same, seated, whole } from "../editor/rule-set.js";
import { lastEdited, savedSets } from "../editor/saved.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { fetchRules } from "../net/api.js";
import { loadScript } from "../net/files.js";
import { ruleSetName } from "./rulebook.js";

/**
 * @typedef {import("../editor/rule-set.js").RuleSet} RuleSet
 * @typedef {import("../editor/rule-set.js").Sketch} Sketch
 */

export class SettingsForm {
  #sets = html("div", { class: "saved-sets", role: "group" });
  #summary = html("div");
  #draws = 0;

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {import("../net/api.js").Box} box
   * @param {Sketch} ruleSet
   * @param {string[]} names
   * @param {() => void} onChange When a saved set is picked, or the editor closes with changes.
   * @param {Sketch[]} [shared] A group's rule sets, which are offered before this device's.
   */
  constructor(voice, box, ruleSet, names, onChange, shared = []) {
    this.shared = shared;
    this.voice = voice;
    this.box = box;
    this.ruleSet = whole(box, ruleSet);
    this.first = this.ruleSet;
    this.names = names;
    this.onChange = onChange;
    this.#sets.ariaLabel = voice.say("page.editor.saved");
    const edit = button(voice.say("page.editor.open"), "sliders", () => this.#edit());
    this.element = html("div", { class: "rules-choice" }, this.#sets, this.#summary, edit);
    this.#drawSets();
    this.#drawSummary();
  }

  /** @param {number} [players] */
  values(players = this.names.length) {
    const { game, preset, settings } = seated(this.box, this.ruleSet, players);
    return { game, preset, settings };
  }

  /**
   * @param {string[]} names
   * @param {number} [removed] A seat that has gone, so that those after it have moved up.
   */
  seatsChanged(names, removed) {
    if (same(names, this.names)) return;
    if (removed !== undefined) {
      const kept = [...this.names.keys()].filter((seat) => seat !== removed);
      this.ruleSet = reseated(this.box, this.ruleSet, kept);
      this.#drawSets();
    }
    this.names = names;
    this.#drawSummary();
  }

  /** @param {Sketch} rules The table's, which somebody else has changed. */
  update(rules) {
    const next = whole(this.box, rules);
    if (alike(next, this.values())) return;
    this.ruleSet = next;
    this.#drawSets();
    this.#drawSummary();
  }

  async #edit() {
    const { edit } = await loadScript(() => import("../editor/editor.js"));
    this.#take(await edit(this.voice, this.box, this.ruleSet, this.names));
  }

  /** @param {RuleSet} ruleSet */
  #take(ruleSet) {
    const before = this.values();
    this.ruleSet = ruleSet;
    this.#drawSets();
    this.#drawSummary();
    if (!same(before, this.values())) this.onChange();
  }

  #drawSets() {
    const { voice, box, first } = this;
    const usual = whole(box, { game: box.name, preset: first.preset });
    const own = savedSets(box.name).filter((it) => this.shared.every(({ name }) => name !== it.name));
    const offered = [usual, ...[...this.shared, ...own].map((each) => whole(box, each))];
    const last = whole(box, lastEdited(box.name) ?? usual);
    const isNews = changed(box, last).length > 0 && !offered.some((each) => alike(each, last));
    if (isNews) offered.push(last);
    const focus = [...this.#sets.children].indexOf(/** @type {Element} */ (document.activeElement));
    const chips = offered.map((each) => {
      const isTaken = alike(each, this.ruleSet);
      const name = each === last ? voice.say("page.editor.last") : each.name;
      const onclick = () => this.#take(each);
      const look = { type: "button", class: "button small", "aria-pressed": isTaken, onclick };
      return html("button", look, html("bdi", {}, name ?? ruleSetName(voice, each)));
    });
    fill(this.#sets, chips).hidden = offered.length === 1;
    chips[focus]?.focus();
  }

  async #drawSummary() {
    const { voice, box, names } = this;
    const turn = ++this.#draws;
    const values = this.values();
    if (changed(box, values).length === 0) return void fill(this.#summary);
    const [{ differences }, rules] = await Promise.all([
      loadScript(() => import("../editor/differences.js")),
      // Whoever holds this form shows a refusal, so here the changes stand without their texts.
      fetchRules({ ...values, players: names.length }).catch(() => values),
    ]);
    if (turn !== this.#draws) return;
    fill(this.#summary, differences(voice, box, { ...rules, name: this.ruleSet.name }, names));
  }
}
