/** Each player's colour has a shape, so that colour is never the only sign. */

import { picture, svg } from "./dom.js";

/** Circle, square, triangle, diamond, cross and hexagon: about 20 across, centred on 0,0. */
export const SHAPES = [
  "M0-9A9 9 0 1 0 0 9A9 9 0 1 0 0-9Z",
  "M-8-8H8V8H-8Z",
  "M0-9.5 10 8H-10Z",
  "M0-10.5 9.5 0 0 10.5-9.5 0Z",
  "M-3.8-9.5H3.8V-3.8H9.5V3.8H3.8V9.5H-3.8V3.8H-9.5V-3.8H-3.8Z",
  "M-5-8.7H5L10 0 5 8.7H-5L-10 0Z",
];

/** @param {number} colour A seat's `colour`, which need not be its number. */
export function playerColour(colour) {
  return `var(--player-${colour})`;
}

/**
 * The shape, for use inside a drawing.
 * @param {number} colour
 */
export function playerShape(colour) {
  return svg("path", {
    d: SHAPES[colour],
    fill: playerColour(colour),
    stroke: "var(--player-edge)",
    "stroke-width": 1.6,
    "stroke-linejoin": "round",
  });
}

/**
 * The shape, for use beside a name.
 * @param {number} colour
 */
export function playerMark(colour) {
  return picture("-12 -12 24 24", playerShape(colour), { class: "picture mark" });
}
