/** The gems. Each colour has its own cut, about 32 across and centred on 0,0. */

import { drawing, picture, svg } from "../../../kit/dom.js";
import { polygon, ring } from "./pen.js";

/** Each outline runs clockwise; the tones go from the rim's dark to the brightest facet. */
const CUTS = {
  purple: {
    outline: [[0, -18], [11, -9], [11, 9], [0, 18], [-11, 9], [-11, -9]],
    tones: ["#33105c", "#6a2bb5", "#9450e0", "#b784f5", "#e0c6ff"],
  },
  white: {
    outline: [[-9, -13], [9, -13], [17, -3], [0, 17], [-17, -3]],
    tones: ["#3b4c5c", "#a9bfd1", "#d5e3ee", "#f3f9fd", "#ffffff"],
  },
  yellow: {
    outline: [[-3, -16], [3, -16], [17, 9], [14, 14], [-14, 14], [-17, 9]],
    tones: ["#664000", "#dc9800", "#fac019", "#ffde4d", "#fff6b8"],
  },
  blue: {
    outline: ring(0, 0, 10, () => 16),
    tones: ["#0a2166", "#1546c4", "#2a72f0", "#5fa3ff", "#bfe0ff"],
  },
  red: {
    outline: [
      [-10, -14], [10, -14], [14, -10], [14, 10], [10, 14], [-10, 14], [-14, 10], [-14, -10],
    ],
    tones: ["#570814", "#b0122b", "#e0283f", "#fa5c68", "#ffbcbc"],
  },
};

/** Where the gems of a heap lie, and how each is turned. The first is on top. */
export const PILE = [
  [0, -2, 0], [-25, 12, -20], [24, 14, 16], [-1, 28, 8],
  [-26, -15, 24], [25, -15, -14], [1, -29, -28],
];

/** In their order down the river. */
export const GEMS = Object.keys(CUTS);

const SPARKLE = ring(-4, -5, 8, (index) => (index % 2 ? 1.7 : 5));

/**
 * Points are moved here and not by `transform`, since each transform costs something in every frame.
 * @param {number[][]} points
 * @param {number[]} place Across, down, a turn in degrees, and a size.
 */
function laid(points, [across, down, turn, size = 1]) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => size * part((turn * Math.PI) / 180));
  return points.map(([x, y]) => [across + x * cos - y * sin, down + x * sin + y * cos]);
}

/** @param {string} colour @param {number[]} place */
function facets(colour, place) {
  const { outline: shape, tones } = CUTS[/** @type {keyof typeof CUTS} */ (colour)];
  const [across, down, turn, size = 1] = place;
  const [outline, top] = [laid(shape, place), laid(shape, [across, down, turn, 0.52 * size])];
  const byTone = ["", "", "", ""];
  for (const [index, from] of outline.entries()) {
    const next = (index + 1) % outline.length;
    const to = outline[next];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const light = (dx - dy) / Math.hypot(dx, dy); // The sun stands at the top left.
    const shade = [-0.9, 0.2, 1.05, Infinity].findIndex((most) => light < most);
    byTone[shade] += polygon([from, to, top[next], top[index]]);
  }
  const sides = byTone.map((d, shade) => d && `<path d="${d}" fill="${tones[shade + 1]}"/>`);
  return `<path d="${polygon(outline)}" fill="${tones[2]}" stroke="${tones[0]}" stroke-width="3.4"
      stroke-linejoin="round"/>${sides.join("")}
    <path d="${polygon(top)}" fill="${tones[3]}" stroke="${tones[4]}" stroke-width=".8"/>
    <path d="${polygon(laid(SPARKLE, place))}" fill="#fff"/>`;
}

const DRAWN = Object.fromEntries(GEMS.map((colour) => [colour, facets(colour, [0, 0, 0])]));

/** @param {string} colour */
export function gem(colour) {
  return drawing(DRAWN[colour]);
}

/** @param {string} colour @param {number} count */
export function pile(colour, count) {
  const lying = PILE.slice(0, count).reverse();
  return drawing(lying.map((place) => facets(colour, [...place, 1.08])).join(""));
}

/** @param {string} colour */
export function gemPicture(colour) {
  return picture("-20 -20 40 40", gem(colour));
}

/** Where a gem is missing from a collection. @param {string} colour */
export function hollowPicture(colour) {
  const { outline, tones } = CUTS[/** @type {keyof typeof CUTS} */ (colour)];
  const d = polygon(laid(outline, [0, 0, 0, 0.75]));
  return picture("-20 -20 40 40", svg("path", { class: "hollow", d, fill: tones[2] }));
}
