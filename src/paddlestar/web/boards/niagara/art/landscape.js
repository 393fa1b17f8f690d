/** All that never moves: the water, the banks, the island, the dock and the fall. As markup. */

import { BRINK, SITES, SITE_RADIUS, bays } from "../layout.js";
import { across, curve, polygon, ring, scatter, tone } from "./pen.js";
import { ISLAND, LEFT_BANK, RIGHT_BANK } from "./shore.js";
import { woods } from "./woods.js";

const GRASS = tone("#93bd62", "#1f4131");
const SAND = tone("#ecd9a4", "#59604f");
const FOAM = tone("#ffffff", "#9cc3d4");
const SHADE = tone("#0b3d5540", "#00000055");
const STONE = [tone("#77797a", "#2c383f"), tone("#a3a39c", "#46545b"), tone("#c9c7ba", "#617077")];
const WOOD = [tone("#6b4423", "#2e2016"), tone("#c99557", "#7a5a3a"), tone("#d9aa6c", "#8a6843")];

const LEFT_SHORE = ISLAND.map(([x, y]) => [x, -y]);
const LAND = [
  `${curve(LEFT_BANK)}V-700H-420Z`,
  `${curve(RIGHT_BANK)}V700H-420Z`,
  `${curve([...ISLAND, ...[...LEFT_SHORE].reverse().slice(1)])}Z`,
].join("");

/** The brink bows upstream in each arm, like a horseshoe. @param {number} y */
function brinkAt(y) {
  return BRINK - 8 + ((Math.abs(y) - 153) / 85) ** 2 * 16;
}

/** @param {() => number} random */
function water(random) {
  const shallows = [96, 58, 30].map(
    (width) =>
      `<path d="${LAND}" stroke-width="${width}" stroke="${tone("#9fe6dc42", "#3f95a52b")}"/>`,
  );
  let ripples = "";
  for (let count = 0; count < 230; count++) {
    const [x, share, length] = [1900 * random() - 420, random(), 22 + 40 * random()];
    const points = [0, 1, 2, 3].map((step) => {
      const along = x + (step * length) / 3;
      const [left, right] = [across(LEFT_BANK, along), across(RIGHT_BANK, along)];
      return [along, left + (right - left) * share + (step % 2 ? 1.4 : -1.4)];
    });
    ripples += curve(points);
  }
  return `<path d="M-420-300H1520V300H-420Z" fill="${tone("#2492bd", "#0d3a58")}"/>
    <g fill="none" stroke-linejoin="round" stroke-linecap="round">${shallows.join("")}
    <path d="${ripples}" stroke="${FOAM}" stroke-width="2" opacity=".2"/></g>`;
}

/** @param {() => number} random */
function fall(random) {
  const arms = [-1, 1].map((side) => {
    const edge = [60, 105, 153, 200, 246].map((y) => [brinkAt(y), side * y]);
    let [bright, dark, crest] = ["", "", ""];
    for (let y = 66; y < 242; y += 7) {
      const [x, down] = [brinkAt(y), side * y];
      bright += `M${x + 10 * random()} ${down}h${30 + 40 * random()}`;
      dark += `M${x + 4} ${down + 3.5}h${8 + 30 * random()}`;
      crest += `M${x - 2} ${down}h${-4 - 20 * random() ** 2}`;
    }
    return `<path d="${curve(edge)}h90V0H${BRINK + 40}Z" fill="url(#niagara-fall)"/>
      <g fill="none" stroke-linecap="round">
      <path d="${dark}" stroke="${tone("#1d7ba6", "#0b3550")}" stroke-width="2" opacity=".55"/>
      <path d="${bright}" stroke="${FOAM}" stroke-width="2.6" opacity=".85"/>
      <path d="${crest}" stroke="${FOAM}" stroke-width="2" opacity=".5"/>
      <path d="${curve(edge)}" stroke="${FOAM}" stroke-width="5"/></g>`;
  });
  return `<path d="M${BRINK + 10}-300H1520V300H${BRINK + 10}Z"
    fill="${tone("#0b4c6e66", "#02121f77")}"/>
    ${arms.join("")}`;
}

/** Spray where the water lands, and its rainbow. @param {() => number} random */
function spray(random) {
  const clouds = [1190, 1135, 1096, 1072].flatMap((x, layer) =>
    Array.from({ length: 8 }, (_, index) => {
      const radius = 78 - 15 * layer + 26 * random();
      return `<circle cx="${x + 30 * random()}" cy="${(index - 4 + random()) * 58}" r="${radius}"
        fill="url(#niagara-mist)" opacity="${0.14 + 0.22 * layer}"/>`;
    }),
  );
  const bands = ["#f0584c", "#f7a13b", "#f7e04b", "#5fc76a", "#4b9bf0", "#9a6ae0"].map(
    (colour, band) => `<path d="M${1100 + band * 4}-235Q${990 + band * 4} 0 ${1100 + band * 4} 235"
      stroke="${colour}"/>`,
  );
  return `${clouds.join("")}
    <g fill="none" stroke-width="4" stroke-linecap="round" opacity=".24">${bands.join("")}</g>`;
}

/** @param {number[][]} stones Each is x, y and radius. @param {() => number} random */
function rocks(stones, random) {
  const layers = STONE.map((fill, layer) => {
    const faces = stones.map(([x, y, radius]) => {
      const [size, lean] = [radius * [1, 0.8, 0.45][layer], radius * layer * 0.14];
      return polygon(ring(x - lean, y - lean, 6, () => size * (0.8 + 0.25 * random()), x));
    });
    return `<path d="${faces.join("")}" fill="${fill}" stroke="${fill}"/>`;
  });
  return `<g stroke-width="2" stroke-linejoin="round">${layers.join("")}</g>`;
}

/** Pebbles along the shores, and cliffs from the brink onward. @param {() => number} random */
function stones(random) {
  const found = [[757, 0, 11], [768, 17, 7], [766, -16, 8], [1008, 44, 22], [1008, -44, 22]];
  found.push([1026, 20, 19], [1026, -20, 20], [1006, 0, 15]);
  for (const bank of [LEFT_BANK, RIGHT_BANK]) {
    for (let x = -400; x < 1500; x += 19) {
      const y = across(bank, x);
      const isFree = Object.values(SITES).every((site) => Math.hypot(site.x - x, site.y - y) > 80);
      if (x > BRINK - 30 && x % 2) {
        found.push([x, y + Math.sign(y) * 16 * random(), 20 + 12 * random()]);
      } else if (isFree && Math.abs(x - 50) > 100 && random() < 0.35) {
        found.push([x, y + 10 * random() - 5, 4 + 8 * random()]);
      }
    }
  }
  return rocks(found, random);
}

/** Bare ground in a ring of stones, for each heap of gems. @param {() => number} random */
function clearings(random) {
  const patches = Object.values(SITES).map(({ x, y }) => {
    const patch = (/** @type {number} */ radius) => {
      const edge = ring(x, y, 11, () => radius + 7 * random());
      return `${curve([...edge, edge[0]])}Z`;
    };
    const kerb = ring(x, y, 19, () => SITE_RADIUS + 3 * random(), random())
      .filter(() => random() < 0.75)
      .map((spot) => [...spot, 4 + 4.5 * random()]);
    return `<path d="${patch(SITE_RADIUS + 7)}" fill="${SAND}"/>
      <path d="${patch(SITE_RADIUS - 3)}" fill="${tone("#8a6d4b", "#272b2d")}"/>
      <path d="${patch(SITE_RADIUS - 16)}" fill="${tone("#765a3c", "#1d2123")}"/>
      ${rocks(kerb, random)}`;
  });
  return patches.join("");
}

/** @param {number} players */
function dock(players) {
  const { jetties } = bays(players);
  const planks = ["", ""];
  for (let y = -286, count = 0; y < 286; y += 13, count++) {
    planks[count % 3 ? 0 : 1] += `M${-26 + (count % 2) * 2} ${y}h52v11.4h-52Z`;
  }
  for (const y of jetties) {
    for (let x = 29; x < 120; x += 12)
      planks[x % 36 === 5 ? 1 : 0] += `M${x} ${y - 6}h10.6v12H${x}Z`;
  }
  const frame = `M-23-286H26V286H-23Z${jetties.map((y) => `M26 ${y - 5}H126v10H26Z`).join("")}`;
  const posts = jetties.map((y) => `M128 ${y}h.1M24 ${y}h.1`).join("");
  return `<path d="${frame}" fill="${SHADE}" transform="translate(6 6)"/>
    <path d="${frame}" fill="${WOOD[0]}"/>
    <path d="${planks[0]}" fill="${WOOD[1]}"/><path d="${planks[1]}" fill="${WOOD[2]}"/>
    <g stroke-linecap="round"><path d="${posts}" stroke="${WOOD[0]}" stroke-width="16"/>
    <path d="${posts}" stroke="${WOOD[2]}" stroke-width="10"/></g>`;
}

/** @param {number} players */
export function landscape(players) {
  const random = scatter(1901);
  return `<linearGradient id="niagara-fall">
      <stop stop-color="${tone("#5cc3dc", "#27688a")}"/><stop offset=".65" stop-color="${FOAM}"/>
      <stop offset="1" stop-color="${FOAM}" stop-opacity="0"/>
    </linearGradient>
    <radialGradient id="niagara-mist">
      <stop offset=".3" stop-color="${FOAM}"/>
      <stop offset="1" stop-color="${FOAM}" stop-opacity="0"/>
    </radialGradient>
    ${water(random)}${fall(random)}
    <g stroke-linejoin="round">
      <path d="${LAND}" fill="none" stroke="${FOAM}" stroke-width="19" opacity=".45"/>
      <path d="${LAND}" fill="${GRASS}" stroke="${SAND}" stroke-width="12"/>
    </g>
    ${woods()}${clearings(random)}${stones(random)}${dock(players)}${spray(random)}`;
}
