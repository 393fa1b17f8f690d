/** What differs from the preset, with a way back from each; and keeping the rule set. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { makeSure } from "../kit/sheet.js";
import { write } from "./controls.js";
import { countWords, differenceWords, findDifferences } from "./differences.js";
import { earlierList } from "./earlier-list.js";
import { keeping } from "./save-and-share.js";
import { same } from "./rule-set.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @returns {import("./editor.js").Part}
 */
export function changesPanel(draft) {
  const { usualVoice: voice, game, box } = draft;
  const heading = html("h3", { tabindex: -1 });
  const list = html("ul");
  const keep = keeping(draft);
  const earlier = earlierList(draft, () => heading.focus());
  /** @type {import("./differences.js").Difference[]} */
  let drawn = [];

  const undoAll = () => {
    draft.replace({ game, preset: draft.ruleSet.preset });
    heading.focus();
  };
  const deed = voice.say("page.keep.undo_all");
  const ask = () => makeSure(voice, deed, voice.say("page.keep.undo_all_means"), undoAll);
  const reset = button(deed, "undo", ask, "small quiet");

  /** @param {import("./differences.js").Difference} difference */
  const item = (difference) => {
    const { key, undone, title, about, now } = difference;
    const undo = () => {
      draft.set(key, undone);
      heading.focus({ preventScroll: true });
    };
    const label = voice.say("page.keep.undo_one", { title, about: about ?? now });
    const back = button(label, "undo", undo, "round quiet");
    return html("li", {}, differenceWords(voice, difference), back);
  };

  const refresh = () => {
    const { rules, ruleSet } = draft;
    // Home-made rules' texts go by their order, so those of other settings would mislead.
    const isWorded = rules.settings.custom?.length === ruleSet.settings.custom?.length;
    const texts = isWorded ? rules.texts : undefined;
    const found = findDifferences(voice, box, { ...ruleSet, board: rules.board, texts });
    write(heading, countWords(voice, ruleSet, found));
    if (!same(found, drawn)) fill(list, found.map(item));
    drawn = found;
    reset.hidden = found.length < 2;
    keep.refresh();
    earlier.refresh();
  };
  const parts = [heading, list, reset, keep.element, earlier.element];
  return { element: html("div", { class: "panel changes" }, parts), refresh };
}
