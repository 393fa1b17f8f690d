/** The coach's look back: each player's chances through the game, and where they turned. */

import { lineChart } from "../ending/charts.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

/**
 * @typedef {{move: number, round: number, seat: number, kind: "luck" | "choice", before: number,
 *   after: number, text: string, values: Record<string, any>}} TurningPoint
 * @typedef {{points: {move: number, round: number, chances: number[]}[],
 *   turning_points: TurningPoint[]}} Review
 */

/**
 * @param {import("../table/scene.js").Scene} scene
 * @param {string} id
 * @param {Review} review
 */
export function review({ voice, seats }, id, { points, turning_points: turns }) {
  if (points.length < 2) return null;
  const percent = (/** @type {number} */ share) =>
    share.toLocaleString(voice.language, { style: "percent" });
  const replayAt = (/** @type {number} */ move) => `#/replay/${id}/${move}`;
  const peaks = seats.map((_, seat) => {
    const most = percent(Math.max(...points.map(({ chances }) => chances[seat])));
    return voice.say("page.coach.peak", { seat, most });
  });
  const chart = lineChart({
    summary: peaks.join(" "),
    seats,
    points: points.map(({ move, chances }) => ({ x: move, values: chances })),
    levels: [0, 0.5, 1],
    sayLevel: percent,
    ends: [voice.say("page.story.start"), voice.say("page.story.round", points.at(-1))],
    pins: turns.map(({ move, after }) => ({
      x: move,
      value: after,
      press: () => (location.hash = replayAt(move)),
    })),
  });
  const links = turns.map(({ move, round, kind, text, values }, index) => {
    const when = voice.say("page.story.round", { round });
    const label = [html("b", { "data-kind": kind }, voice.say(`coach.kind.${kind}`)), ` · ${when}`];
    const words = html("span", {}, html("small", {}, label), " ", voice.say(text, values));
    const number = html("span", { class: "pin-number", "aria-hidden": true }, index + 1);
    return html("li", {}, html("a", { href: replayAt(move) }, number, words, icon("play")));
  });
  return html(
    "section",
    { class: "chances" },
    html("h3", {}, voice.say("page.coach.chances")),
    chart,
    links.length > 0 && html("ol", { "aria-label": voice.say("page.coach.turns") }, links),
  );
}
