/** Sea and land. All of it is gradients and strokes: a filter would make a phone stutter. */

import { drawing, svg } from "../../../kit/dom.js";
import { once } from "../../../kit/once.js";
import { fetchArt } from "../sprites.js";

let coast = "";
let shore = new Path2D();
const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

export const loadCoast = once(async () => {
  /** @type {{land: number[][][]}} */
  const { land } = JSON.parse(await fetchArt("coast.json"));
  coast = land.map((ring) => `M${ring.join(" ")}z`).join("");
  shore = new Path2D(coast);
});

/** @param {import("./atlas.js").Point} point */
export function isLand({ x, y }) {
  return probe.isPointInPath(shore, x, y);
}

const PAINTS = `
  <radialGradient id="star-sea" gradientUnits="userSpaceOnUse" cx="500" cy="700" r="820">
    <stop offset=".35" class="shallow"/><stop offset="1" class="deep"/>
  </radialGradient>
  <linearGradient id="star-land" gradientUnits="userSpaceOnUse" x1="0" y1="200" x2="0" y2="1250">
    <stop class="sand"/><stop offset=".19" class="desert"/><stop offset=".33" class="sand"/>
    <stop offset=".44" class="savanna"/><stop offset=".78" class="savanna"/>
    <stop offset=".88" class="sand"/><stop offset="1" class="savanna"/>
  </linearGradient>
  <radialGradient id="star-forest">
    <stop offset=".35" class="forest"/><stop offset="1" class="forest" stop-opacity="0"/>
  </radialGradient>
  <radialGradient id="star-dry">
    <stop offset=".2" class="desert"/><stop offset="1" class="desert" stop-opacity="0"/>
  </radialGradient>
  <linearGradient id="star-abroad" gradientUnits="userSpaceOnUse" x1="0" y1="230" x2="0" y2="560">
    <stop class="abroad"/><stop offset="1" class="sand"/>
  </linearGradient>
  <pattern id="star-grain" width="37" height="31" patternUnits="userSpaceOnUse">
    <path class="grain" d="M3 4h.1M14 9h.1M27 3h.1M33 14h.1M21 18h.1M8 21h.1M15 28h.1M29 25h.1"/>
  </pattern>
  <clipPath id="star-shore"><use href="#star-coast"/></clipPath>`;

const GROUND = `
  <use href="#star-coast" fill="url(#star-land)"/>
  <g clip-path="url(#star-shore)">
    <g fill="url(#star-forest)">
      <ellipse cx="530" cy="780" rx="270" ry="200"/><ellipse cx="210" cy="665" rx="250" ry="105"/>
      <ellipse cx="925" cy="1050" rx="80" ry="150"/><ellipse cx="770" cy="990" rx="120" ry="130"/>
    </g>
    <g fill="url(#star-dry)">
      <ellipse cx="930" cy="660" rx="150" ry="110"/><ellipse cx="480" cy="1110" rx="130" ry="120"/>
    </g>
    <path fill="url(#star-abroad)" d="M150 80H1050V560L900 600 860 560 770 420 715 345 705 290
      520 225 440 195 330 200 240 204 150 204z"/>
    <use href="#star-coast" class="wash" stroke-width="22"/>
    <use href="#star-coast" class="wash" stroke-width="9"/>
    <path class="river" d="M728 728c-6-20-26-24-20-52s-8-40 0-62 14-40 6-66 16-24 4-46-26 14-30-10
      18-36 14-66-20-40-14-70-4-36-6-52
      M150 590c20-24 44-38 66-60s44-30 62-10 14 50 30 76 10 50 14 80
      M640 905c-6-36-22-60-16-96s-14-62-48-60-56 24-64 56-30 30-44 54-22 22-40 24
      M560 975c14 10 20 40 52 47s40-44 80-46 44 24 70 26"/>
    <path class="lake" d="M708 752c6-14 30-12 36 0s-4 30-18 32-24-18-18-32z
      M682 812c8 2 6 22 14 40s8 24
      2 22-14-22-16-34-6-28 0-28zM734 895c7 4 3 20 8 36s0 22-4 14-2-16-6-26-3-26 2-24z
      M414 566c4-9 16-8 19 0s-1 16-8 15-14-7-11-15z"/>
  </g>
  <use href="#star-coast" class="coastline"/>`;

/** The sunburst of every travel poster, spreading from behind the compass. */
function rays(/** @type {import("./atlas.js").Point} */ { x, y }) {
  const edge = (/** @type {number} */ step) => {
    const angle = (step * Math.PI) / 24;
    return `${Math.round(x + 1200 * Math.cos(angle))},${Math.round(y + 1200 * Math.sin(angle))}`;
  };
  const wedge = (/** @type {number} */ step) => `M${x},${y} ${edge(step)} ${edge(step + 1)}z`;
  const wedges = Array.from({ length: 24 }, (_, index) => wedge(2 * index));
  return svg("path", { class: "rays", d: wedges.join("") });
}

/**
 * @param {import("./atlas.js").Box} bounds
 * @param {import("./atlas.js").Point} sun
 */
export function terrain(bounds, sun) {
  const shallows = [58, 34, 15].map((width) =>
    svg("use", { href: "#star-coast", class: "shallows", "stroke-width": width }),
  );
  return svg(
    "g",
    { class: "terrain" },
    svg("defs", {}, svg("path", { id: "star-coast", d: coast }), drawing(PAINTS)),
    svg("rect", { ...bounds, fill: "url(#star-sea)" }),
    rays(sun),
    shallows,
    drawing(GROUND),
    svg("rect", { ...bounds, fill: "url(#star-grain)" }),
  );
}
