/** The picture of each choice. No two that are offered together may be the same. */

import { picture, svg } from "../../../kit/dom.js";
import { playerShape } from "../../../kit/players.js";
import { diePicture } from "../pieces/die-pictures.js";
import { icon, sprite, token } from "../sprites.js";

/** @typedef {import("../../contract.js").Offer} Offer */

/** @type {Record<string, string>} */
const PICTURES = {
  bet: "casino",
  bomb: "bomb",
  buy: "coin",
  convert: "mecca",
  deck: "mop",
  end: "done",
  exit: "pin",
  fire: "sights",
  fly: "plane",
  go: "pin",
  hijack: "bandit",
  milou: "tintti",
  morph: "swap",
  praise: "hands",
  roll: "die",
  sail: "boat",
  shoot: "sights",
  shortcut: "livingstone",
  start: "home",
  stay: "hourglass",
  train: "train",
  via: "sailor",
};
/** @type {Record<string, string>} The badges of moves that are offered beside a plain one. */
const VARIANTS = { "fire far": "plus", "fire sure": "coin", "keep second": "swap" };
/** A place that has a button bears one of these, there and on the map. */
export const SIGNS = ["heart", "moon", "leaf"];
/** @type {Record<string, string>} */
export const START_SIGNS = { cairo: "pyramid", tangier: "lighthouse" };

/** @param {string} verb One that a plug-in adds has a picture that says nothing. */
export function pictureOf(verb) {
  return PICTURES[verb] ?? "plus";
}

/** @param {Offer} offer */
export function movePicture({ verb, word, to, face, boost }) {
  const variant = VARIANTS[`${verb} ${word}`];
  if (verb === "keep") {
    const die = diePicture(face);
    return variant ? badged(svg("g", {}, ...die.children), sprite(variant)) : die;
  }
  if (variant) return badged(sprite(pictureOf(verb)), sprite(variant));
  if (verb === "start") return icon(START_SIGNS[to] ?? pictureOf(verb));
  if (verb === "try") return badged(token("face-down"), sprite("die"));
  return boost ? badged(sprite("bolt"), sprite(pictureOf(verb))) : icon(pictureOf(verb));
}

/** @param {number} colour That of the player who is to roll. */
export function nextRollPicture(colour) {
  return badged(sprite("die"), svg("g", { transform: "scale(1.8)" }, playerShape(colour)));
}

/**
 * @param {string} sign
 * @param {string} [what] A drawing of how the place is reached, or "face-down" for its token.
 */
export function placePicture(sign, what) {
  return what ? badged(sprite(sign), what === "face-down" ? token(what) : sprite(what)) : icon(sign);
}

/**
 * @param {SVGElement} main
 * @param {SVGElement} badge
 */
function badged(main, badge) {
  const parts = [
    svg("g", { transform: "translate(-4 -4) scale(.85)" }, main),
    svg("g", { transform: "translate(12 12) scale(.55)" }, badge),
  ];
  return picture("-21 -21 42 42", svg("g", {}, parts));
}
