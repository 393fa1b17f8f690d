/** The canoe, the disc, the lifebuoy and the small pictures. Each is centred on 0,0. */

import { drawing, picture, svg } from "../../../kit/dom.js";
import { SHAPES, playerColour } from "../../../kit/players.js";
import { DISC_RADIUS } from "../layout.js";
import { tone } from "./pen.js";

export const HULL = "M-54 0C-40-17-20-20 0-20S40-17 54 0C40 17 20 20 0 20S-40 17-54 0Z";
const INK = "#22190f";

export const PADDLE = `<g transform="rotate(40)" stroke="#5a3719" stroke-width="1.4" fill="#d9a25f"
  stroke-linejoin="round"><path d="M-4-20H4L1.6-15V0C7 3 7 12 5 20H-5C-7 12-7 3-1.6 0V-15Z"/></g>`;
export const WAVES = `<path d="M-16-8q4-6 8 0t8 0 8 0 8 0M-16 2q4-6 8 0t8 0 8 0 8 0
  M-16 12q4-6 8 0t8 0 8 0 8 0" fill="none" stroke="currentColor" stroke-width="3"
  stroke-linecap="round"/>`;
export const TICK = `<path d="M-12 1l8 9L13-10" fill="none" stroke="currentColor" stroke-width="5"
  stroke-linecap="round" stroke-linejoin="round"/>`;
export const BACK = `<path d="M-5-13L-14-5-5 3M-13-5H4A9 9 0 0 1 4 13H-4" fill="none"
  stroke="currentColor" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`;
export const ARROW = `<path d="M-13 0H13M4-9L13 0 4 9" fill="none" stroke="currentColor"
  stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>`;
export const DROP = `<path d="M0-13V7M-9-1L0 8 9-1M-12 15H12" fill="none" stroke="currentColor"
  stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>`;
export const BUOY = `<g fill="none"><circle r="13" stroke="${INK}" stroke-width="10.5"/>
  <circle r="13" stroke="#fffaf0" stroke-width="8.5"/>
  <circle r="13" stroke="#e8452f" stroke-width="8.5" pathLength="8" stroke-dasharray="1"
    stroke-dashoffset=".5"/><circle r="14" stroke="#fff" stroke-width="1.5"
    stroke-opacity=".45"/></g>`;

/** @param {string | Node} art */
export function icon(art) {
  return picture("-20 -20 40 40", art);
}

/** A canoe with its owner's shape on the stern. @param {number} colour */
export function canoe(colour) {
  return drawing(`<path d="${HULL}" fill="#04283c59" transform="translate(3 4)"/>
    <path d="${HULL}" fill="${playerColour(colour)}" stroke="${INK}" stroke-width="2"
      stroke-linejoin="round"/>
    <path d="M-46-3C-34-15-18-17 0-17S34-15 46-3" fill="none" stroke="#fff" stroke-width="2"
      stroke-linecap="round" stroke-opacity=".45"/>
    <path d="M-11-12C8-14 28-11 40 0C28 11 8 14-11 12Q-15 0-11-12Z" fill="#e3b877" stroke="#5a3719"
      stroke-width="1.6"/>
    <path d="M-3-12V12M7-12V12M17-10V10M27-7V7" stroke="#a9783f" stroke-width="1.6"/>
    <g transform="translate(-28 0)"><path class="upright" d="${SHAPES[colour]}" fill="#fffdf7"
      stroke="${INK}" stroke-width="1.8" stroke-linejoin="round"/></g>`);
}

/** @param {number} colour */
export function canoePicture(colour) {
  return picture("-46 -46 92 92", svg("g", { transform: "rotate(-40)" }, canoe(colour)));
}

/** Clear glass, so that the water shows through. */
export function disc() {
  const rim = tone("#ffffff", "#a8d8ea");
  return drawing(`<g fill="none" stroke-linecap="round">
    <circle cx="2" cy="3" r="${DISC_RADIUS}" stroke="#04283c38" stroke-width="4"/>
    <circle r="${DISC_RADIUS}" fill="${rim}" fill-opacity=".16" stroke="${rim}" stroke-width="2.5"
      stroke-opacity=".8"/>
    <circle r="${DISC_RADIUS - 6}" stroke="${rim}" stroke-opacity=".3"/>
    <path d="M-45-12A47 47 0 0 1-20-42M-12-45A47 47 0 0 1-5-46" stroke="${rim}" stroke-width="4"
      stroke-opacity=".7"/>
    <path d="M45 14A47 47 0 0 1 22 41" stroke="${rim}" stroke-width="3"
      stroke-opacity=".3"/></g>`);
}
