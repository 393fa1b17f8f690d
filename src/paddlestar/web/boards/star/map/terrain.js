/** Sea and land. All of it is gradients and strokes: a filter would make a phone stutter. */

import { drawing, set, svg } from "../../../kit/dom.js";

/** @typedef {import("../wire.js").Poster} Poster */

/** @type {WeakMap<Poster, Path2D>} */
const shores = new WeakMap();
const probe = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {Poster} poster */
function coast({ land }) {
  return land.map((ring) => `M${ring.join(" ")}z`).join("");
}

/**
 * @param {Poster} poster
 * @param {import("./atlas.js").Point} point
 */
export function isLand(poster, { x, y }) {
  const shore = shores.get(poster) ?? new Path2D(coast(poster));
  shores.set(poster, shore);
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

/** @param {Poster} poster */
function ground({ forests, deserts, abroad, rivers, lakes }) {
  const shape = (/** @type {import("../../../kit/dom.js").Attributes} */ look) =>
    svg("use", { href: "#star-coast", ...look });
  const patches = (/** @type {number[][]} */ ellipses, /** @type {string} */ paint) =>
    ellipses.map(([cx, cy, rx, ry]) => svg("ellipse", { cx, cy, rx, ry, fill: `url(#${paint})` }));
  return [
    shape({ fill: "url(#star-land)" }),
    svg(
      "g",
      { "clip-path": "url(#star-shore)" },
      patches(forests, "star-forest"),
      patches(deserts, "star-dry"),
      svg("path", { fill: "url(#star-abroad)", d: abroad }),
      [22, 9].map((width) => shape({ class: "wash", "stroke-width": width })),
      svg("path", { class: "river", d: rivers }),
      svg("path", { class: "lake", d: lakes }),
    ),
    shape({ class: "coastline" }),
  ];
}

/** The sunburst of every travel poster, spreading from behind the compass. */
function rays(/** @type {import("./atlas.js").Point} */ { x, y }, reach = 1200) {
  const edge = (/** @type {number} */ step) => {
    const angle = (step * Math.PI) / 24;
    return `${Math.round(x + reach * Math.cos(angle))},${Math.round(y + reach * Math.sin(angle))}`;
  };
  const wedge = (/** @type {number} */ step) => `M${x},${y} ${edge(step)} ${edge(step + 1)}z`;
  const wedges = Array.from({ length: 24 }, (_, index) => wedge(2 * index));
  return svg("path", { class: "rays", d: wedges.join("") });
}

/**
 * @param {Poster} poster
 * @param {import("./atlas.js").Box} bounds
 * @param {import("./atlas.js").Point} sun
 */
export function terrain(poster, bounds, sun) {
  const shallows = [58, 34, 15].map((width) =>
    svg("use", { href: "#star-coast", class: "shallows", "stroke-width": width }),
  );
  const paints = drawing(PAINTS);
  if (poster.climate) {
    const { x, y, width, height } = bounds;
    const [sea, land] = /** @type {SVGElement[]} */ ([...paints.children]);
    set(sea, { cx: x + width / 2, cy: y + height / 2, r: Math.hypot(width, height) / 2 });
    set(land, { y1: y, y2: y + height });
  }
  return svg(
    "g",
    { class: "terrain" },
    svg("defs", {}, svg("path", { id: "star-coast", d: coast(poster) }), paints),
    svg("rect", { ...bounds, fill: "url(#star-sea)" }),
    rays(sun, poster.climate ? bounds.width + bounds.height : undefined),
    shallows,
    ground(poster),
    svg("rect", { ...bounds, fill: "url(#star-grain)" }),
  );
}
