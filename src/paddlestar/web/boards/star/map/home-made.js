/** A household's own rules on the map: a sign for each, and where it carries people. */

import { svg } from "../../../kit/dom.js";
import { sprite } from "../sprites.js";
import { arc, curve } from "./atlas.js";
import { middle } from "./boxes.js";
import { clip, measure } from "./labels.js";
import { cheapest, FORBIDDEN, ring } from "./room.js";

/**
 * @typedef {import("./atlas.js").Atlas} Atlas
 * @typedef {import("./atlas.js").HomeMade} HomeMade
 * @typedef {{rule: HomeMade, lines: string[], foot: import("./atlas.js").Point,
 *   box: import("./atlas.js").Box}} Sign
 */

const SIZE = 14;
const LONGEST_NAME = 7.5;
const LINE = 15;
const PICTURE = 27;
const GAPS = [6, 14, 26, 42, 64, 96];
/** How bad it is to leave a line off a sign, so that it fits nearer to its space. */
const LINE_LOST = 110;

/**
 * Stands each sign where it covers the least.
 * @param {Atlas} atlas
 * @param {import("./room.js").Obstacle[]} obstacles
 * @returns {Sign[]}
 */
export function standSigns(atlas, obstacles) {
  const taken = [...obstacles];
  return atlas.homeMade.map((rule) => {
    const name = clip(atlas.voice.say(`star.${rule.rule}.name`), LONGEST_NAME);
    const words = clip(effect(atlas, rule).words, LONGEST_NAME);
    const foot = rule.at ? atlas.at(rule.at) : { ...track(atlas, rule)[6], id: "", kind: "dot" };
    const spots = [words ? [name, words] : [name], [rule.at ? name : words], []].flatMap((lines, lost) => {
      const width = PICTURE + Math.max(0, ...lines.map((line) => SIZE * measure(line) + 7));
      const height = Math.max(PICTURE, LINE * lines.length + 5);
      const each = ring(atlas, foot, { width, height, gaps: GAPS }, taken);
      return each.map(({ box, cost }) => ({ lines, box, cost: cost + lost * LINE_LOST }));
    });
    const { lines, box } = cheapest(spots);
    taken.push({ box, cost: FORBIDDEN });
    return { rule, lines, foot, box };
  });
}

/**
 * What lies under the spaces: a post from each to its sign, and the way that it carries people.
 * @param {Atlas} atlas
 * @param {Sign[]} signs
 */
export function posts(atlas, signs) {
  const lines = signs.map(({ rule, foot, box }) => [
    rule.carry_to && svg("path", { class: "lift", d: curve(arc(foot, atlas.at(rule.carry_to))) }),
    svg("path", { class: "post", d: curve([foot, middle(box)]) }),
  ]);
  return svg("g", { class: "home-made" }, lines);
}

/**
 * @param {Atlas} atlas
 * @param {Sign[]} signs
 */
export function plates(atlas, signs) {
  const each = signs.map(({ rule, lines, box: { x, y, width, height } }) =>
    svg(
      "g",
      { "data-rule": rule.rule, transform: `translate(${x} ${y})` },
      svg("rect", { width, height, rx: 7 }),
      sprite(effect(atlas, rule).picture, { x: PICTURE / 2, y: height / 2, scale: 0.55 }),
      lines.map((line, row) =>
        svg("text", { x: PICTURE, y: height / 2 + 12 + LINE * (row - lines.length / 2) }, line),
      ),
    ),
  );
  return svg("g", { class: "home-made" }, each);
}

/**
 * @param {Atlas} atlas
 * @param {{between?: string[]}} railway
 */
export function track(atlas, { between: [from, to] = [] }) {
  return arc(atlas.at(from), atlas.at(to));
}

/**
 * A die stands for a rule that takes a roll.
 * @param {Atlas} atlas
 * @param {HomeMade} rule
 */
function effect({ voice }, rule) {
  const shown = (/** @type {string} */ picture, /** @type {string} */ words) => ({
    picture: rule.picture ?? (rule.faces ? "die" : picture),
    words,
  });
  if (rule.between) return shown("train", voice.money(rule.fare ?? 0));
  if (rule.receive) return shown("coin", `+${voice.money(rule.receive)}`);
  if (rule.pay) return shown("coin", `−${voice.money(rule.pay)}`);
  if (rule.carry_to) return shown("swap", voice.say("board.star.home_made.carries"));
  if (rule.lose_turns) return shown("hourglass", voice.say("board.star.home_made.delays", rule));
  return shown("bolt", "");
}
