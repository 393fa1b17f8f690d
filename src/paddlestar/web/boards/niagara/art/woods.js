/** The forest on both banks. Trees of a kind share their paths, which keeps the page light. */

import { GAUGE, LIFEBUOY, SHOWN_CARD, SITES } from "../layout.js";
import { across, polygon, puff, ring, scatter, tone } from "./pen.js";
import { LEFT_BANK, RIGHT_BANK } from "./shore.js";

/** Each from its shaded side to its sunlit top. */
const FOLIAGE = {
  spruce: [tone("#1f5c45", "#0c2a28"), tone("#2c7552", "#123833"), tone("#479264", "#1c4b41")],
  oak: [tone("#367a42", "#12332a"), tone("#4c9449", "#194433"), tone("#6cae55", "#25573e")],
  birch: [tone("#5c9440", "#1c3d2b"), tone("#7db04a", "#275135"), tone("#a3c95f", "#376741")],
  aspen: [tone("#b98b2a", "#443f22"), tone("#dbb03c", "#5c5428"), tone("#f0cf62", "#776b32")],
  maple: [tone("#ad4f2a", "#452824"), tone("#d26e32", "#5e3528"), tone("#eb9448", "#7a472e")],
};
const CLEARINGS = [...Object.values(SITES), GAUGE, LIFEBUOY, SHOWN_CARD];
const SPACING = 54;

/** @typedef {{x: number, y: number, radius: number, kind: string}} Tree */

/** @param {number} x @param {number} y */
function inland(x, y) {
  return y < 0 ? across(LEFT_BANK, x) - y : y - across(RIGHT_BANK, x);
}

/** @param {number} x @param {number} y @param {number} margin */
function isClear(x, y, margin) {
  return CLEARINGS.every((spot) => Math.hypot(spot.x - x, spot.y - y) > 66 + margin);
}

/**
 * Kinds grow in groves.
 * @param {number} x
 * @param {number} y
 * @param {number} luck
 */
function kindAt(x, y, luck) {
  if (luck > 0.9) return luck > 0.955 ? "maple" : "aspen";
  const soil = Math.sin(x / 130 + y / 90) + Math.cos(y / 110 - x / 210) + 2 * luck - 0.9;
  if (soil > 0.45) return "spruce";
  return soil > -0.75 ? "oak" : "birch";
}

/** @param {() => number} random */
function plant(random) {
  /** @type {Tree[]} */
  const trees = [];
  for (let row = -12; row <= 12; row++) {
    for (let column = -7; column <= 27; column++) {
      const x = (column + (row % 2) / 2 + 0.55 * random()) * SPACING;
      const y = (row + 0.55 * random() - 0.27) * SPACING * 0.9;
      const radius = Math.min(27 + 15 * random(), 14 + inland(x, y) / 4);
      if (inland(x, y) > 30 && isClear(x, y, radius * 0.8)) {
        trees.push({ x, y, radius, kind: kindAt(x, y, random()) });
      }
    }
  }
  return trees;
}

/**
 * One of a tree's three layers.
 * @param {Tree} tree
 * @param {number} layer
 * @param {() => number} random
 */
function crown({ x, y, radius, kind }, layer, random) {
  const size = radius * [1, 0.76, 0.42][layer];
  const lean = radius * layer * (kind === "spruce" ? 0.06 : 0.13);
  if (kind !== "spruce") return puff(x - lean, y - lean, size, random, 9 - 2 * layer);
  const reach = (/** @type {number} */ index) => size * (index % 2 ? 0.72 : 1.04);
  return polygon(ring(x - lean, y - lean, 22 - 4 * layer, reach, random()));
}

/** Tufts of grass and flowers in the open. @param {() => number} random */
function meadow(random) {
  let [grass, flowers] = ["", ""];
  for (let count = 0; count < 900; count++) {
    const [x, y] = [Math.round(1300 * random() - 100), Math.round(640 * random() - 320)];
    if (inland(x, y) < 20) continue;
    if (count % 3) grass += `M${x} ${y}l-4-5m4 5l1-7m-1 7l5-4`;
    else flowers += `M${x} ${y}h.1m6 3h.1m-8 4h.1`;
  }
  return `<g fill="none" stroke-linecap="round">
    <path d="${grass}" stroke="${tone("#6f9f4c", "#2c523b")}" stroke-width="1.6"/>
    <path d="${flowers}" stroke="${tone("#fdf6d8", "#7c9678")}" stroke-width="3.4"/></g>`;
}

export function woods() {
  const random = scatter(1846);
  const trees = plant(random);
  const shadows = trees.map(({ x, y, radius }) => puff(x + 7, y + 8, radius, random, 6));
  const groves = Object.entries(FOLIAGE).flatMap(([kind, tones]) => {
    const grove = trees.filter((tree) => tree.kind === kind);
    return tones.map((fill, layer) => {
      const crowns = grove.map((tree) => crown(tree, layer, random));
      return `<path d="${crowns.join("")}" fill="${fill}"/>`;
    });
  });
  const shade = `<path d="${shadows.join("")}" fill="${tone("#17452f55", "#020c0e77")}"/>`;
  return meadow(random) + shade + groves.join("");
}
