/** The inventions of a rule set, and the ways to begin another. */

import { loadTools } from "../boards/load.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isMap } from "../kit/spaces.js";
import { Refusal, request } from "../net/api.js";
import { loadScript } from "../net/files.js";
import { inventionWords } from "./differences.js";
import { same } from "./rule-set.js";

/**
 * @typedef {import("./invention.js").Invention} Invention
 * @typedef {import("./invent.js").Bench} Bench
 */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./rule-set.js").Setting} setting
 * @returns {import("./editor.js").Part}
 */
export function inventionsPanel(draft, { key }) {
  const { voice, game } = draft;
  /** @type {(key: string, values?: object) => string} */
  const say = (key, values) => voice.say(`page.invent.${key}`, values);
  const list = html("ul");
  const [ideas, kinds] = ["ideas", "kinds"].map((name) => html("div", { class: name }));
  const loadForm = () => Promise.all([loadScript(() => import("./invent.js")), loadBench(draft)]);
  /** @type {() => Invention[]} */
  const rules = () => draft.settings[key];
  /** @type {unknown} */
  let drawn;
  let isBusy = false;

  /** A second tap, while the form loads, opens nothing. @type {(index: number, seed?: Invention) => Promise<void>} */
  const open = async (index, seed) => {
    if (isBusy) return;
    isBusy = true;
    const [{ invent }, bench] = await loadForm().finally(() => (isBusy = false));
    await invent(bench, index, seed);
    const made = rules()[index];
    if (seed?.kind === "character" && made) {
      await draft.check();
      return open(index + 1, abilityOf(made.name));
    }
    add.focus({ preventScroll: true });
  };
  const add = button(say("kind.rule"), "plus", () => open(rules().length), "primary large");

  /** One invention opens to be changed. Several that belong together are added as they are. */
  const adopt = async (/** @type {import("./wire.js").Idea} */ idea) => {
    const { freeName } = await loadScript(() => import("./invent.js"));
    /** @type {Invention[]} */
    const made = JSON.parse(JSON.stringify(idea.inventions), (_, value) =>
      typeof value === "string" && value.startsWith("@")
        ? freeName(rules(), voice.say(value.slice(1)))
        : value,
    );
    if (made.length === 1) return open(rules().length, made[0]);
    draft.set(key, [...rules(), ...made]);
    list.lastElementChild?.scrollIntoView({ block: "center" });
  };

  const offer = (/** @type {Bench} */ { menu, picture }) => {
    const cards = menu.ideas.map((idea) => {
      const look = { type: "button", class: "button", onclick: () => adopt(idea) };
      return html("button", look, picture?.(idea.picture) ?? icon("bulb"), voice.say(idea.key));
    });
    const others = [...Object.keys(menu.kinds), ...(picture ? ["railway"] : [])].slice(1);
    const begin = (/** @type {string} */ kind) => () => open(rules().length, { kind });
    fill(ideas, cards);
    fill(kinds, others.map((kind) => button(say(`kind.${kind}`), "plus", begin(kind))));
  };

  /** A character's own rules go with it. @type {(words: string[], index: number) => HTMLElement} */
  const item = ([name, text, kind], index) => {
    const remove = () => {
      draft.set(key, rules().filter((each, at) => at !== index && !(kind && each.of === name)));
      add.focus({ preventScroll: true });
    };
    const enable = () => open(rules().length, abilityOf(name));
    const ability = kind === "character" && button(say("ability", { name }), "plus", enable);
    return html(
      "li",
      {},
      html("div", {}, html("h3", {}, html("bdi", {}, name)), html("p", {}, text), ability),
      button(say("edit", { name }), "quill", () => open(index), "round quiet"),
      button(say("remove", { name }), "bin", remove, "round quiet"),
    );
  };

  /** @type {unknown} The map that the ideas were asked for on. */
  let offeredOn = null;
  const refresh = () => {
    /** @type {Invention[]} */
    const worded = draft.rules.settings[key];
    const words = rules().map(({ name, kind = "" }) => {
      const index = worded.findIndex((each) => each.name === name);
      return [name, inventionWords(draft.voice, game, index), kind];
    });
    if (!same(words, drawn)) fill(list, words.map(item));
    drawn = words;
    if (same(offeredOn, [draft.rules.settings.map])) return;
    offeredOn = [draft.rules.settings.map];
    loadBench(draft)
      .then(offer, (error) => {
        offeredOn = null;
        if (!(error instanceof Refusal)) throw error;
      })
      .finally(() => (other.hidden = add.hidden = false));
  };
  const about = html("p", { class: "soft" }, say("about"));
  const [one, other] = ["ideas", "or_own"].map((title) => html("h3", {}, say(title)));
  other.hidden = add.hidden = true; // or the ideas would arrive under a finger that aims here
  const element = html("div", { class: "panel inventions" }, about, list, one, ideas, other, add, kinds);
  return { element, refresh };
}

/** @param {string} character */
function abilityOf(character) {
  return { of: character, when: "always", if: [], then: [] };
}

/**
 * What can be said under the last rules that the server accepted.
 * @param {import("./draft.js").Draft} draft
 * @returns {Promise<Bench>}
 */
async function loadBench(draft) {
  const { game, preset, settings, board } = draft.rules;
  const [menu, tools] = await Promise.all([
    request("words", { body: { game, preset, settings } }),
    isMap(board) ? loadTools(game) : undefined,
  ]);
  tools?.addArt(menu);
  return { draft, menu, picture: tools?.icon };
}
