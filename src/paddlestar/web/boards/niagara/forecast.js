/** Lines on the water: the route of a trip, and where the river would take a canoe afterwards. */

import { drawing, svg } from "../../kit/dom.js";
import { playerColour } from "../../kit/players.js";
import { curve } from "./art/pen.js";
import { HULL, WAVES } from "./art/things.js";
import { tag } from "./heaps.js";
import { SPACES, beyond, placed } from "./layout.js";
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
 * @param {{at: string, letter: string, colour: number}} canoe
 * @param {{pushes: number, to: string}[]} drift
 */
export function ghosts({ at, letter, colour }, drift) {
  const ends = [...new Set(drift.map(({ to }) => to))].filter((to) => to !== at);
  const arm = [at, ...ends].findLast((place) => /[LR]$/.test(place))?.slice(-1);
  const lane = letter === "a" ? -1 : 1;
  return ends.map((to) => {
    const pushes = drift.filter((end) => end.to === to).map((end) => end.pushes);
    const overTheEdge = { x: beyond("L").x - 22, y: arm ? beyond(arm).y : 0 };
    const centre = to === "lost" ? overTheEdge : SPACES[to];
    const spot = { x: centre.x, y: centre.y + lane * 46 };
    const hull = { d: HULL, stroke: playerColour(colour), style: { transform: placed({ ...spot, size: 0.9 }) } };
    return svg(
      "g",
      { class: "ghost", "data-drift": `${letter} ${to}` },
      svg("path", hull),
      standing({ ...spot, x: spot.x - 25, size: 0.55 }, drawing(WAVES)),
      standing({ ...spot, x: spot.x + 8 }, svg("text", {}, span(pushes))),
      to === "lost" && standing({ x: spot.x, y: spot.y - lane * 30 }, tag("!", "certain")),
    );
  });
}
