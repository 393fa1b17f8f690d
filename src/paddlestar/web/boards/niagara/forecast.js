/** Lines on the water: the route of a trip, and where the river would take a canoe afterwards. */

import { drawing, svg } from "../../kit/dom.js";
import { playerColour } from "../../kit/players.js";
import { curve } from "./art/pen.js";
import { HULL, WAVES } from "./art/things.js";
import { tag } from "./heaps.js";
import { BRINK, SPACES, alongside, beyond, placed } from "./layout.js";
import { standing } from "./scene.js";
import { span } from "./words.js";

/** @typedef {import("./layout.js").Point} Point */

/** @param {Point} from @param {string[]} path */
export function route(from, path) {
  const points = [from, ...path.map((place) => SPACES[place])].map(({ x, y }) => [x, y]);
  const d = curve(points);
  return svg("g", { class: "route" }, svg("path", { d }), svg("path", { d }));
}

/**
 * A ghost of the canoe wherever it may end up, marked with the pushes that take it there.
 * @param {import("./board.js").Pieces} pieces
 * @param {{seat: number, letter: string, at: string}} canoe
 * @param {{pushes: number, to: string}[]} drift
 */
export function ghosts({ table, fleet }, { seat, letter, at }, drift) {
  const ends = [...new Set(drift.map(({ to }) => to))].filter((to) => to !== at);
  const arm = [at, ...ends].findLast((place) => /[LR]$/.test(place))?.slice(-1);
  const lane = letter === "a" ? -1 : 1;
  const overTheEdge = { x: BRINK + 28, y: (arm ? beyond(arm).y : 0) + lane * 24 };
  const stroke = playerColour(table.seats[seat].colour);
  return ends.map((to) => {
    const pushes = drift.filter((end) => end.to === to).map((end) => end.pushes);
    const { x, y } = to === "lost" ? overTheEdge : alongside(to, fleet.at(to).length, lane);
    return svg(
      "g",
      { class: "ghost", "data-drift": `${letter} ${to}` },
      svg("path", { d: HULL, stroke, style: { transform: placed({ x, y, size: 0.9 }) } }),
      standing({ x: x - 25, y, size: 0.55 }, drawing(WAVES)),
      standing({ x: x + 10, y }, svg("text", {}, span(pushes))),
      to === "lost" && standing({ x, y: y + lane * 50 }, tag("!", "certain")),
    );
  });
}
