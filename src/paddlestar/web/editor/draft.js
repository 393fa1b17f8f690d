/** The rule set that is being edited, and what the server last said of it. */

import { fetchRules, isLost, persist, Refusal } from "../net/api.js";
import { ownWords, putAside } from "./earlier.js";
import { brief, same, seated, whole } from "./rule-set.js";
import { keepLastEdited, lastEdited } from "./saved.js";
import { Steps } from "./undo.js";

/**
 * @typedef {import("../net/api.js").Rules} Rules
 * @typedef {import("./rule-set.js").RuleSet} RuleSet
 * @typedef {import("./rule-set.js").Settings} Settings
 */

export class Draft {
  onChange = () => {};
  /** @type {Refusal | null} Why the settings cannot be played as they stand. */
  refusal = null;
  steps = new Steps();
  /** Whether the latest change took the place of other rules that were last edited. */
  hasDisplaced = false;
  #checking = new AbortController();

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {import("../net/api.js").Box} box
   * @param {RuleSet} ruleSet
   * @param {string[]} names
   * @param {Rules[]} presets Between them they explain the rules that are off.
   */
  constructor(voice, box, ruleSet, names, presets) {
    this.usualVoice = voice.about(names);
    this.box = box;
    this.game = box.name;
    this.ruleSet = ruleSet;
    this.names = names;
    this.presets = presets;
    /** The last rules that the server accepted. */
    this.rules = presets.find(({ preset }) => preset === ruleSet.preset) ?? presets[0];
    /** It knows the names and the home-made rules of those. */
    this.voice = this.usualVoice;
  }

  get settings() {
    return this.ruleSet.settings;
  }

  /** @param {string} key */
  usual(key) {
    return this.box.presets[this.ruleSet.preset][key];
  }

  /** @param {string} key */
  differs(key) {
    return !same(this.settings[key], this.usual(key));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   * @param {string} [field] Names the field, if the value is being typed.
   */
  set(key, value, field) {
    if (same(value, this.settings[key])) return;
    this.#change({ ...this.ruleSet, settings: { ...this.settings, [key]: value } }, field);
  }

  /** @param {Settings} changes They are one step to undo. */
  setAll(changes) {
    this.#change({ ...this.ruleSet, settings: { ...this.settings, ...changes } });
  }

  /** @param {string | undefined} name */
  rename(name) {
    if (name !== this.ruleSet.name) this.#change({ ...this.ruleSet, name }, "name");
  }

  /** @param {import("./rule-set.js").Sketch} ruleSet */
  replace(ruleSet) {
    putAside(brief(this.box, this.ruleSet));
    this.#change(whole(this.box, ruleSet));
  }

  /**
   * @param {RuleSet} next
   * @param {string} [field]
   */
  #change(next, field) {
    const before = this.ruleSet;
    const redo = () => this.#become(next, Boolean(field));
    this.steps.take({ undo: () => this.#become(before, false), redo, field });
  }

  /**
   * The steps end with the editor, so what somebody made is also put aside before it goes.
   * @param {RuleSet} next
   * @param {boolean} isTyped
   */
  #become(next, isTyped) {
    const { box, ruleSet: before } = this;
    const last = lastEdited(this.game);
    const isAnother = last && !same(brief(box, whole(box, last)), brief(box, before));
    this.hasDisplaced = Boolean(isAnother && putAside(last));
    const left = ownWords(next);
    if (!isTyped && ownWords(before).some((each) => !left.includes(each))) {
      putAside(brief(box, before));
    }
    this.ruleSet = next;
    keepLastEdited(brief(box, next));
    this.onChange();
    if (next.settings !== before.settings) this.check();
  }

  /**
   * These rules for these players, as the server takes them.
   * @param {Settings} [changes]
   */
  question(changes = {}) {
    const players = this.names.length;
    const { game, preset, settings } = seated(this.box, this.ruleSet, players);
    return { game, preset, settings: { ...settings, ...changes }, players };
  }

  /** The server alone knows which rules go together. */
  async check() {
    this.close();
    const { signal } = (this.#checking = new AbortController());
    const learn = (/** @type {Rules | Refusal} */ answer) => signal.aborted || this.#learn(answer);
    await persist(() => fetchRules(this.question()), signal, learn).catch(refusalOf).then(learn);
  }

  /** Stops asking a server that does not answer. */
  close() {
    this.#checking.abort();
  }

  /** What the server has against these rules. That it cannot be reached is nothing against them. */
  get fault() {
    return isLost(this.refusal) ? null : this.refusal;
  }

  /** @param {Rules | Refusal} answer */
  #learn(answer) {
    this.refusal = answer instanceof Refusal ? answer : null;
    if (!(answer instanceof Refusal)) {
      this.rules = answer;
      this.voice = this.usualVoice.under(answer);
    }
    this.onChange();
  }
}

/**
 * @param {Parameters<typeof fetchRules>[0]} question
 * @returns {Promise<Rules | Refusal>}
 */
export function ask(question) {
  return fetchRules(question).catch(refusalOf);
}

/** @param {unknown} error */
function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
