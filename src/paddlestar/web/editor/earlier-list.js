/** The rule sets that were put aside, each with a way back to it. */

import { fill, html } from "../kit/dom.js";
import { countWords, findDifferences } from "./differences.js";
import { earlierSets, ownWords } from "./earlier.js";
import { same } from "./rule-set.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {() => void} onTaken
 * @returns {import("./editor.js").Part}
 */
export function earlierList(draft, onTaken) {
  const { usualVoice: voice, box, game } = draft;
  const list = html("div", { class: "menu" });
  const title = html("h3", {}, voice.say("page.keep.earlier"));
  const element = html("section", { class: "earlier" }, title, list);
  /** @type {import("./earlier.js").Earlier[]} */
  let drawn = [];

  /** @param {import("./earlier.js").Earlier} earlier */
  const item = ({ time, ruleSet }) => {
    const count = countWords(voice, ruleSet, findDifferences(voice, box, ruleSet));
    const own = ruleSet.name ?? ownWords(ruleSet).slice(0, 3).join(", ");
    const when = new Date(time).toLocaleString(voice.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const onclick = () => {
      draft.replace(ruleSet);
      onTaken();
    };
    const words = [own && html("bdi", {}, own), html("span", {}, count), html("small", {}, when)];
    return html("button", { type: "button", class: "button", onclick }, words);
  };
  const refresh = () => {
    const sets = earlierSets(game);
    if (!same(sets, drawn)) fill(list, sets.map(item));
    drawn = sets;
    element.hidden = sets.length === 0;
  };
  return { element, refresh };
}
