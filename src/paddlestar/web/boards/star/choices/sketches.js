/** Paths, flights and ranges, drawn over the map. */

import { svg } from "../../../kit/dom.js";
import { curve, isStop } from "../map/atlas.js";
import { diePicture } from "../pieces/dice.js";

/**
 * @typedef {import("../map/atlas.js").Point} Point
 *
 * @typedef {object} Sketch What is drawn on the map for a move that is being considered.
 * @property {Point[]} [line] The way there.
 * @property {Point[]} [onward] Where the pawn would then be carried.
 * @property {string[]} [area] Spaces within reach.
 * @property {number} [face] The roll that would reach them.
 * @property {boolean} [hostile]
 * @property {boolean} [faint]
 */

/**
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {Sketch} sketch
 * @param {number} index Its place among the sketches that are drawn together.
 */
export function drawSketch(
  atlas,
  { line = [], onward = [], area = [], face, hostile, faint },
  index,
) {
  const spots = area.map((id) => {
    const space = atlas.at(id);
    const { x, y } = space;
    const spot = svg("circle", { cx: x, cy: y, r: isStop(space) ? 27 : 12 });
    if (!face) return [spot];
    // The two rolls lean apart, so that a space within reach of both shows both.
    const die = diePicture(face).firstElementChild;
    const transform = `translate(${x + (index ? 14 : -14)} ${y - 20})`;
    return [spot, svg("g", { transform }, svg("g", { class: "reached-by" }, die))];
  });
  const stroke = (/** @type {Point[]} */ points, /** @type {string} */ kind) =>
    points.length > 1 && svg("path", { class: kind, d: curve(points) });
  return svg(
    "g",
    { class: hostile ? "hostile" : faint && "faint" },
    spots,
    stroke(line, "casing"),
    stroke(line, "way"),
    stroke(onward, "onward"),
  );
}
