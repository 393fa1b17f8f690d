/** A study's result: sentences, and a bar with its margin of error for each share of the wins. */

import { html } from "../kit/dom.js";

/**
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {{key: string, values: Record<string, any>, tone?: string}} Saying
 * @typedef {{name: Saying, estimate: {win_share: number, low: number, high: number},
 *   stands_out: "high" | "low" | null}} Member
 * @typedef {{title: Saying, members: Member[]}} Group
 * @typedef {{verdict: Saying, findings: Saying[], basis: Saying, games: number,
 *   even_share: number, groups: Group[], can_be_fairer: boolean,
 *   cure: import("./cure.js").Cure | null}} Result
 */

const SIGNS = { high: "▲", low: "▼" };

/**
 * @param {Voice} voice
 * @param {Result} result
 * @param {boolean} isFinal Until then there are only bars, which can be read as they change.
 */
export function findings(voice, result, isFinal) {
  const say = (/** @type {Saying} */ { key, values }) => voice.say(key, values);
  const { even_share: even, groups } = result;
  const highs = groups.flatMap(({ members }) => members.map(({ estimate }) => estimate.high));
  const widest = 1.05 * Math.max(even, ...highs);
  const along = (/** @type {number} */ share) => `${(100 * share) / widest}%`;
  const percent = (/** @type {number} */ share) => voice.percent(share);

  /** @param {Member} member */
  const row = ({ name, estimate: { win_share: share, low, high }, stands_out: standsOut }) => {
    const ends = { "--share": along(share), "--low": along(low), "--high": along(high) };
    const margin = voice.say("page.fair.margin", { low: percent(low), high: percent(high) });
    const label = standsOut ? `${margin} ${voice.say(`page.fair.${standsOut}`)}` : margin;
    const sign = standsOut && html("span", { "aria-hidden": true }, SIGNS[standsOut]);
    const bar = html("div", { role: "img", "aria-label": label, title: label, style: ends });
    return html(
      "tr",
      { class: standsOut },
      html("th", { scope: "row" }, say(name)),
      html("td", { class: "share-bar" }, bar),
      html("td", {}, sign, percent(share)),
    );
  };
  const [first, ...others] = groups.map(({ title, members }) => {
    const look = { class: "shares", style: { "--even": along(even) } };
    const rows = html("tbody", {}, members.map(row));
    return html("table", look, html("caption", {}, say(title)), rows);
  });
  const sentences = result.findings.map((each) => html("li", { class: each.tone }, say(each)));
  return [
    first,
    html("p", { class: "soft key" }, voice.say("page.fair.key", { even: percent(even) })),
    isFinal && html("ul", { class: "findings" }, sentences),
    ...others,
    html("p", { class: "soft key" }, say(result.basis)),
  ];
}
