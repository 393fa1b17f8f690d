/** The map for the rule sheet: each space that a rule is tied to has a number, and a key. */

import { html, svg } from "../../kit/dom.js";
import { dress } from "../load.js";
import { Atlas, isStop } from "./map/atlas.js";
import { poster } from "./map/poster.js";

/**
 * @param {import("../../kit/voice.js").Voice} voice
 * @param {import("./types.js").BoardData} board
 */
export async function rulesMap(voice, board) {
  await dress("star");
  const atlas = new Atlas(board, voice);
  const { element, rules } = poster(atlas);
  const spaces = [...rulesBySpace(atlas, rules)];
  element.append(...spaces.map(([id], index) => pin(atlas.at(id), index + 1)));
  const key = spaces.map(([id, here]) => {
    const names = [...here].map((rule) => voice.say(`star.${rule}.name`)).join(", ");
    const where = atlas.name(id);
    return html("li", {}, html("bdi", {}, names), where !== names && `: ${where}`);
  });
  return [element, html("ol", {}, key)];
}

/**
 * Home-made rules come first, since no printed board has them.
 * @param {Atlas} atlas
 * @param {ReturnType<typeof poster>["rules"]} drawn
 */
function rulesBySpace({ board, homeMade }, drawn) {
  const ties = [
    ...homeMade.map(({ rule, at, carry_to: to, between = [] }) => [rule, at, to, ...between]),
    ...drawn.map((each) => [each.rule, "space" in each ? each.space : undefined]),
    board.rules.includes("victoria_railway")
      ? ["victoria_railway", ...board.marks.victoria_railway]
      : [],
  ];
  /** @type {Map<string, Set<string>>} */
  const rules = new Map();
  for (const [rule = "", ...spaces] of ties) {
    for (const id of spaces) if (id) rules.set(id, (rules.get(id) ?? new Set()).add(rule));
  }
  return rules;
}

/**
 * @param {import("./map/atlas.js").Space} space
 * @param {number} number
 */
function pin(space, number) {
  return svg(
    "g",
    { class: "numbered", "data-space": space.id, transform: `translate(${space.x} ${space.y})` },
    svg("circle", { r: isStop(space) ? 14 : 12 }),
    svg("text", { y: 5.5 }, String(number)),
  );
}
