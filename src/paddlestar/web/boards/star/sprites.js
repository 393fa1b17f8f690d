/** The drawings in `art/`. They join the document once, and are used by name from then on. */

import { drawing, picture, svg } from "../../kit/dom.js";
import { once } from "../../kit/once.js";
import { fetchText } from "../../net/files.js";

/** @type {Map<string, SVGElement>} */
const added = new Map();
const shelf = svg("svg", { class: "visually-hidden", "aria-hidden": true });

/** @param {string} file */
function fetchArt(file) {
  return fetchText(new URL(`art/${file}`, import.meta.url));
}

export const loadSprites = once(async () => {
  const files = ["scenery.svg", "landmarks.svg", "pieces.svg"];
  const sheets = await Promise.all(files.map(fetchArt));
  addArt({ art: sheets.join("") });
});

/**
 * The latest come first, since two rule sets may give one name to different drawings.
 * @param {{art: string}} board It brings the drawings that its rules have of their own.
 */
export function addArt({ art }) {
  const library = added.get(art) ?? svg("defs", {}, drawing(art));
  added.set(art, library);
  if (shelf.firstChild !== library) shelf.prepend(library);
  if (!shelf.isConnected) document.body.append(shelf);
}

/**
 * A drawing, for use inside another.
 * @param {string} name
 * @param {{x?: number, y?: number, scale?: number, tint?: string}} [where] `tint` is a class.
 */
export function sprite(name, { x = 0, y = 0, scale = 1, tint } = {}) {
  const transform = `translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})`;
  return svg("use", { href: `#star-${name}`, transform, class: tint });
}

/**
 * A drawing, for use beside words.
 * @param {string} name
 */
export function icon(name) {
  return picture("-21 -21 42 42", sprite(name));
}

/**
 * A thick disc, 42 across.
 * @param {string} face A kind of token, or "face-down".
 */
export function token(face) {
  const side = face === "face-down" ? "back" : "front";
  return svg(
    "g",
    { class: `star-token ${side}` },
    svg("ellipse", { class: "shadow", cx: 1.5, cy: 5.5, rx: 22, ry: 21 }),
    svg("circle", { class: "rim", cy: 2.5, r: 20 }),
    svg("circle", { class: "top", cy: -2.5, r: 20 }),
    sprite(face, { y: -2.5, scale: side === "back" ? 1 : 0.85 }),
  );
}
