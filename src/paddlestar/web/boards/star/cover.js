/** The picture on the home page's cards: a sunset over the savanna, and the diamond. */

import { drawing, svg } from "../../kit/dom.js";
import { sprite } from "./sprites.js";

export { loadSprites as prepare } from "./sprites.js";

/**
 * Each preset has its own time of day, and its own figures.
 * @type {Record<string, {colours: Record<string, string>,
 *   figures: Record<string, {x: number, y: number, scale?: number}>, trees?: string}>}
 */
const SCENES = {
  classic: {
    colours: { sky: "#f2b04c", glow: "#f8d27c", sun: "#fff0c2", far: "#d9772f", near: "#4a2418" },
    figures: {
      giraffe: { x: 92, y: 102, scale: 1.2 },
      elephant: { x: 282, y: 117, scale: -0.95 },
      dhow: { x: 212, y: 146, scale: 0.75 },
    },
  },
  ss: {
    colours: { sky: "#b8402c", glow: "#dc6a38", sun: "#f8c765", far: "#7d2a26", near: "#2a1520" },
    figures: {
      train: { x: 98, y: 120, scale: 0.95 },
      whale: { x: 232, y: 148, scale: -0.85 },
      gulls: { x: 250, y: 48 },
      palm: { x: 298, y: 104, scale: -1.5 },
    },
  },
  nordic: {
    colours: { sky: "#16384f", glow: "#2f8f7f", sun: "#d9f5e4", far: "#35607a", near: "#0c1c2a" },
    figures: { steamer: { x: 222, y: 144, scale: 0.85 }, gulls: { x: 250, y: 48 } },
    trees:
      "M30 64l13 24h-7l13 22h-8l13 24H6l13-24h-8l13-22h-7zM72 92l9 18h-5l11 24H57l11-24h-5zM298 84l11 21h-6l13 27h-36l13-27h-6z",
  },
  "ss-fair": {
    colours: { sky: "#4b3f7a", glow: "#8a5f96", sun: "#f6c9a0", far: "#5f3560", near: "#1f1630" },
    figures: {
      ostrich: { x: 98, y: 114, scale: 1.2 },
      steamer: { x: 222, y: 144, scale: 0.85 },
      gulls: { x: 76, y: 40 },
      palm: { x: 298, y: 104, scale: -1.5 },
    },
  },
};

/** @param {string} preset */
export function cover(preset) {
  const { colours, figures, trees } = SCENES[preset] ?? SCENES.classic;
  const { sky, glow, sun, far, near } = colours;
  const ray = `<path d="M160 92-70 62v60z" fill="${glow}" opacity=".55"/>`;
  const rays = Array.from({ length: 12 }, (_, step) =>
    drawing(ray, { transform: `rotate(${30 * step} 160 92)` }),
  );
  const land = drawing(`
    <circle cx="160" cy="88" r="52" fill="${sun}"/>
    <path d="M0 122q40-10 80-2l34-16 16 3 26 17q80-16 164-4v60H0z" fill="${far}"/>
    <path d="M0 140h320v40H0z" fill="#14626c"/>
    <path d="M0 132q60-6 120 6t30 18-30 24H0zM320 130q-50 0-84 10h84z" fill="${near}"/>`);
  return svg(
    "svg",
    {
      viewBox: "0 0 320 180",
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
      color: near,
    },
    svg("rect", { width: 320, height: 180, fill: sky }),
    rays,
    land,
    trees ? svg("path", { d: trees, fill: near }) : sprite("acacia", { x: 36, y: 102, scale: 1.7 }),
    Object.entries(figures).map(([name, place]) => sprite(name, place)),
    sprite("star", { x: 160, y: 80, scale: 1.9 }),
  );
}
