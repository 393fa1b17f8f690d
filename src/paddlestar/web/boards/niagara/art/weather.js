/** The weather's pictures and its gauge. */

import { drawing, svg } from "../../../kit/dom.js";

const PUFFS = "M-11 7A7 7 0 0 1-11-7A10 10 0 0 1 7-9A8 8 0 0 1 11 7Z";
const SWEEP = 250;
const DIAL = 47;

/** @param {string} fill */
function cloud(fill) {
  return `<path d="${PUFFS}" fill="${fill}" stroke="#44566a" stroke-width="1.8"
    stroke-linejoin="round"/>`;
}

const SUN = `<path d="M0-16V16M-16 0H16M-11-11L11 11M-11 11L11-11" stroke="#e8930c"
  stroke-width="2.6" stroke-linecap="round"/>
  <circle r="9.5" fill="#ffd23f" stroke="#b86e00" stroke-width="1.6"/>`;
const FAIR = `<g transform="translate(7 -6) scale(.75)">${SUN}</g>
  <g transform="translate(-1 6) scale(.9)">${cloud("#f6f9fb")}</g>`;
const RAIN = `<path d="M-8 10l-2 6M1 10l-2 6M10 10l-2 6" stroke="#2a80dd" stroke-width="2.6"
  stroke-linecap="round"/>${cloud("#c3cfdb")}`;
const STORM = `${cloud("#7d8ca1")}<path d="M2-2L-6 9H-1L-3 18 7 5H2L5-2Z" fill="#ffd23f"
  stroke="#664000" stroke-width="1.2" stroke-linejoin="round"/>`;

export const CLOUD = RAIN;

/** @param {number} weather */
export function sky(weather) {
  return [SUN, FAIR, RAIN, STORM][Math.max(0, Math.min(3, weather + 1))];
}

/** @param {number} weather */
export function signed(weather) {
  return weather > 0 ? `+${weather}` : String(weather).replace("-", "−");
}

/** @param {number} weather @param {{low: number, high: number}} range */
export function needleAngle(weather, { low, high }) {
  return ((weather - low + 0.5) / (high - low + 1) - 0.5) * SWEEP;
}

/** A brass dial with a band for each weather. @param {{low: number, high: number}} range */
export function dial(range) {
  const steps = range.high - range.low + 1;
  const bands = Array.from({ length: steps }, (_, step) => {
    const weather = range.low + step;
    const length = SWEEP / steps - 4;
    return svg("circle", {
      r: DIAL,
      fill: "none",
      stroke: ["#f7c433", "#a9d3e6", "#4e93cf", "#34477f"][Math.max(0, Math.min(3, weather + 1))],
      "stroke-width": 13,
      pathLength: 360,
      "stroke-dasharray": `${length} 360`,
      transform: `rotate(${needleAngle(weather, range) - 90 - length / 2})`,
    });
  });
  const face = drawing(`<circle cx="5" cy="6" r="64" fill="#04201455"/>
    <circle r="63" fill="#c99a3c" stroke="#5a3d0c" stroke-width="2.5"/>
    <circle r="57" class="face" stroke="#7a5616" stroke-width="1.5"/>`);
  return svg("g", {}, face, bands);
}

export const NEEDLE = `<path d="M0-39L-11-66H11Z" fill="#e8452f" stroke="#22190f" stroke-width="2.5"
  stroke-linejoin="round"/>`;
