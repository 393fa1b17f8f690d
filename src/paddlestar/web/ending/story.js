/** How the game went: money or gems over time, and how the dice fell. */

import { html } from "../kit/dom.js";
import { levelsUpTo, lineChart, named, rollChart } from "./charts.js";

/**
 * @typedef {import("../table/scene.js").Scene} Scene
 * @typedef {{count: number, mean: number | null, expected_mean: number,
 *   faces: {face: number, count: number, expected: number}[]}} Rolls
 * @typedef {{standings: {round: number, seats: number[]}[], rolls: Rolls[] | null}} Story
 */

/**
 * @param {Scene} scene
 * @param {Story} story
 */
export function story(scene, { standings, rolls }) {
  return [standings.length > 1 && overTime(scene, standings), rolls && dice(scene, rolls)];
}

/**
 * @param {Scene} scene
 * @param {Story["standings"]} standings
 */
function overTime({ voice, rules, seats }, standings) {
  const wordsOf = voice.knows(`page.story.${rules.game}.title`) ? rules.game : "any";
  const title = voice.say(`page.story.${wordsOf}.title`);
  const sayLevel = (/** @type {number} */ amount) =>
    voice.say(`page.story.${wordsOf}.amount`, { amount });
  const points = standings.map(({ round, seats: values }) => ({ x: round, values }));
  const end = points[points.length - 1];
  const courses = seats.map((_, seat) => {
    const most = sayLevel(Math.max(...points.map(({ values }) => values[seat])));
    return voice.say("page.story.course", { seat, most, end: sayLevel(end.values[seat]) });
  });
  const chart = lineChart({
    summary: courses.join(" "),
    seats,
    points,
    levels: levelsUpTo(Math.max(...points.map(({ values }) => Math.max(...values)))),
    sayLevel,
    ends: [voice.say("page.story.start"), voice.say("page.story.round", { round: end.x })],
  });
  return html("section", { class: "over-time" }, html("h3", {}, title), chart);
}

/**
 * @param {Scene} scene
 * @param {Rolls[]} rolls
 */
function dice({ voice, seats }, rolls) {
  const decimal = (/** @type {number} */ number) => voice.decimal(number, 1);
  const most = Math.max(1, ...rolls.flatMap(({ faces }) => faces.map(({ count }) => count)));
  const rows = rolls.map(({ count, mean, faces }, seat) => {
    const told = faces.map((each) =>
      voice.say("page.story.face", { ...each, expected: decimal(each.expected) }),
    );
    const average = voice.say("page.story.mean", { count, mean: decimal(mean ?? 0) });
    const chart = rollChart(told.join(" "), seats[seat].colour, faces, most);
    return count > 0 && html("li", {}, named(seats[seat]), chart, html("small", {}, average));
  });
  const expected = decimal(rolls[0].expected_mean);
  return html(
    "section",
    { class: "rolls" },
    html("h3", {}, voice.say("page.story.dice")),
    html("p", { class: "soft" }, voice.say("page.story.expected", { expected })),
    html("ul", {}, rows),
  );
}
