/** Paths, flights and ranges, drawn over the map. */

import { svg } from "../../../kit/dom.js";
import { curve, isStop } from "../map/atlas.js";
import { diePicture } from "../pieces/die-pictures.js";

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
    const r = isStop(space) ? 27 : 12;
    const spot = svg("circle", { cx: x, cy: y, r });
    if (hostile) return [spot, svg("path", { class: "sights", d: sights(x, y, r) })];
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

/**
 * Four ticks across a ring, so that its colour is not all that tells it from a token or a camp.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
function sights(x, y, r) {
  const [near, far] = [r - 7, r + 6];
  return `M${x + near} ${y}H${x + far}M${x - near} ${y}H${x - far}
    M${x} ${y + near}V${y + far}M${x} ${y - near}V${y - far}`;
}
