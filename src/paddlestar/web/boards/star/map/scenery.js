/** The drawings on the map: scenery, and landmarks for the rules that are on. */

import { around, middle } from "./boxes.js";
import { cheapest, FORBIDDEN, ring } from "./room.js";
import { isLand } from "./terrain.js";

/**
 * @typedef {import("./atlas.js").Point & {name: string, scale: number, tint?: string}} Figure
 *   A negative scale faces the other way.
 */

/**
 * @param {import("./atlas.js").Atlas} atlas
 * @returns {Figure[]}
 */
export function scenery({ board }) {
  return Object.entries(board.poster.scenery).flatMap(([tint, drawings]) =>
    Object.entries(drawings).flatMap(([name, spots]) =>
      spots.map(([x, y, scale = 1]) => ({ name, x, y, scale, tint })),
    ),
  );
}

const ASHORE = 20;

/**
 * @param {import("./atlas.js").Atlas} atlas
 * @param {import("./room.js").Obstacle[]} obstacles
 * @returns {(Figure & {space: string, rule: string, box: import("./atlas.js").Box})[]}
 */
export function landmarks(atlas, obstacles) {
  const { rules, marks, poster } = atlas.board;
  const taken = [...obstacles];
  const shown = poster.landmarks.filter(({ rule }) => rules.includes(rule));
  return shown.flatMap(
    ({ name, rule, mark, place = "", offsets = [], size, scale = 1 }) =>
      [mark ? marks[mark] : place].flat().map((space, index) => {
        const at = atlas.at(space);
        const [across, down] = offsets[index] ?? [];
        const spot = size ? perch(atlas, at, size, taken) : { x: at.x + across, y: at.y + down };
        const box = around(spot, 24 * scale);
        taken.push({ box: around(spot, 34 * scale), cost: FORBIDDEN / 20 });
        return { name, rule, space, ...spot, scale, box };
      }),
  );
}

/**
 * Room for a creature of the sea.
 * @param {import("./atlas.js").Atlas} atlas
 * @param {import("./atlas.js").Space} space
 * @param {number[]} size
 * @param {import("./room.js").Obstacle[]} obstacles
 */
function perch(atlas, space, [width, height], obstacles) {
  const shape = { width, height, gaps: [0, 8, 20] };
  const spots = ring(atlas, space, shape, obstacles).map(({ box, cost }) => ({
    box,
    cost: cost + (isLand(atlas.board.poster, middle(box)) ? ASHORE : 0),
  }));
  return middle(cheapest(spots).box);
}
