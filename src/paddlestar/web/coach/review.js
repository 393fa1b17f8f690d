/** The coach's look back: each player's chances through the game, and where they turned. */

import { lineChart } from "../ending/charts.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { withPart } from "../net/texts.js";

/**
 * @typedef {{move: number, round: number, seat: number, kind: "luck" | "choice", before: number,
 *   after: number, text: string, values: Record<string, any>,
 *   events: import("../boards/contract.js").GameEvent[]}} TurningPoint
 * @typedef {{points: {move: number, round: number, chances: number[]}[],
 *   turning_points: TurningPoint[], measured: boolean}} Review
 */

/**
 * @param {import("../table/scene.js").Scene} scene
 * @param {string} id
 * @param {Review} review
 */
export async function review(scene, id, { points, turning_points: turns, measured }) {
  if (points.length < 2) return null;
  const { seats, log } = scene;
  const voice = await withPart(scene.voice, "coach");
  const percent = (/** @type {number} */ share) => voice.percent(share);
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
  const links = turns.map(({ move, round, kind, seat, text, values, events }, index) => {
    const when = voice.say("page.story.round", { round });
    const label = [html("b", { "data-kind": kind }, voice.say(`coach.kind.${kind}`)), ` · ${when}`];
    const sentences = [...deeds(log, events, seat), voice.say(text, values)].join(" ");
    const words = html("span", {}, html("small", {}, label), " ", sentences);
    const number = html("span", { class: "pin-number", "aria-hidden": true }, index + 1);
    return html("li", {}, html("a", { href: replayAt(move) }, number, words, icon("play")));
  });
  return html(
    "section",
    { class: "chances" },
    html("h3", {}, voice.say("page.coach.chances")),
    chart,
    !measured && html("p", { class: "soft" }, voice.say("coach.unmeasured")),
    links.length > 0 && html("ol", { "aria-label": voice.say("page.coach.turns") }, links),
  );
}

/**
 * Two of a move's lines in the log: the first, and what it came to for this seat.
 * @param {import("../table/log.js").Log} log
 * @param {TurningPoint["events"]} events
 * @param {number} seat
 */
function deeds(log, events, seat) {
  const [first, ...rest] = events.filter((event) => log.sentence(event));
  const outcome = rest.findLast((event) => event.seat === seat) ?? rest[0];
  return [first, outcome].flatMap((event) => (event ? log.sentence(event) : []));
}
