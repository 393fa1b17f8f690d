/** "Make it fairer": the changes that the lab offers, and what each did in new games. */

import { html } from "../kit/dom.js";
import { differenceWords, valueWords } from "./differences.js";

/**
 * @typedef {import("./findings.js").Saying} Saying
 * @typedef {{setting: string, rule: string, name: string, was: any, now: any}} Change
 * @typedef {{verdict: Saying, changes: Change[], findings: Saying[]}} Cure
 */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {Cure} cure
 */
export function cureWords({ voice, box }, { verdict, changes, findings }) {
  const say = (/** @type {Saying} */ { key, values }) => voice.say(key, values);
  const lines = changes.map(({ setting: changed, rule, name, was, now }) => {
    const [setting] = box.settings.filter(({ key }) => key === changed);
    const words = (/** @type {unknown} */ value) => valueWords(voice, undefined, setting, value);
    const about = name === rule ? "" : voice.say(name);
    return differenceWords(voice, { title: voice.say(rule), about, was: words(was), now: words(now) });
  });
  const steps = findings.map((each) => html("li", { class: each.tone }, say(each)));
  return [
    html("p", { role: "status" }, html("strong", {}, say(verdict))),
    ...lines,
    steps.length > 0 && html("ul", { class: "findings" }, steps),
  ];
}
