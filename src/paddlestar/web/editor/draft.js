/** The rule set that is being edited, and what the server last said of it. */

import { fetchRules, isLost, persist, Refusal } from "../net/api.js";
import { brief, same, seated, whole } from "./rule-set.js";
import { keepLastEdited } from "./saved.js";

/**
 * @typedef {import("../net/api.js").Rules} Rules
 * @typedef {import("./rule-set.js").RuleSet} RuleSet
 * @typedef {import("./rule-set.js").Settings} Settings
 */

export class Draft {
  onChange = () => {};
  /** @type {Refusal | null} Why the settings cannot be played as they stand. */
  refusal = null;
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
   */
  set(key, value) {
    if (same(value, this.settings[key])) return;
    this.replace({ ...this.ruleSet, settings: { ...this.settings, [key]: value } });
  }

  /** @param {import("./rule-set.js").Sketch} ruleSet */
  replace(ruleSet) {
    this.ruleSet = whole(this.box, ruleSet);
    keepLastEdited(brief(this.box, this.ruleSet));
    this.onChange();
    this.check();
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
