/** The home-made rules of a rule set. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { spliced } from "../kit/lists.js";
import { loadScript } from "../net/files.js";
import { inventionWords } from "./differences.js";
import { same } from "./rule-set.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./rule-set.js").Setting} setting
 * @returns {import("./editor.js").Part}
 */
export function inventionsPanel(draft, setting) {
  const { voice, game } = draft;
  const { key } = setting;
  const list = html("ul");
  /** @type {string[][]} */
  let drawn = [];

  const open = async (/** @type {number} */ index) => {
    const { invent } = await loadScript(() => import("./invent.js"));
    await invent(draft, setting, index);
    add.focus();
  };
  const last = () => draft.settings[key].length;
  const add = button(voice.say("page.invent.title"), "plus", () => open(last()), "primary large");

  /**
   * @param {string[]} words
   * @param {number} index
   */
  const item = ([name, text], index) => {
    const remove = () => {
      draft.set(key, spliced(draft.settings[key], index));
      add.focus();
    };
    return html(
      "li",
      {},
      html("div", {}, html("h3", {}, html("bdi", {}, name)), html("p", {}, text)),
      button(voice.say("page.invent.edit", { name }), "quill", () => open(index), "round quiet"),
      button(voice.say("page.invent.remove", { name }), "bin", remove, "round quiet"),
    );
  };

  const refresh = () => {
    /** @type {{name: string}[][]} */
    const [rules, worded] = [draft.settings[key], draft.rules.settings[key]];
    const words = rules.map(({ name }) => {
      const index = worded.findIndex((each) => each.name === name);
      return [name, inventionWords(draft.voice, game, index)];
    });
    if (!same(words, drawn)) fill(list, words.map(item));
    drawn = words;
  };
  const about = html("p", { class: "soft" }, voice.say("page.invent.about"));
  return { element: html("div", { class: "panel inventions" }, about, list, add), refresh };
}
