/** The picture of each choice. No two that are offered together may be the same. */

import { picture, svg } from "../../../kit/dom.js";
import { playerShape } from "../../../kit/players.js";
import { diePicture } from "../pieces/die-pictures.js";
import { icon, sprite, token } from "../sprites.js";

/**
 * @typedef {import("../types.js").Offer} Offer
 * @typedef {import("../types.js").BoardData} BoardData
 */

/** @type {import("../wire.js").VerbLook} For a move whose rule says nothing of it. */
const UNKNOWN = { picture: "plus", badge: "", aim: "button", rank: 12 };
/** A place that has a button bears one of these, there and on the map. */
export const SIGNS = ["heart", "moon", "leaf"];
/**
 * How a move is shown and chosen, as its rule says.
 * @param {BoardData} board
 * @param {{verb: string, move?: string}} offer
 */
export function lookOf({ verbs }, { verb, move = verb }) {
  return verbs[move] ?? verbs[verb] ?? UNKNOWN;
}

/**
 * @param {BoardData} board
 * @param {Offer} offer
 */
export function movePicture(board, offer) {
  const { verb, to = "", face = 0, boost } = offer;
  const { picture: main, badge: variant } = lookOf(board, offer);
  if (verb === "keep") {
    const die = diePicture(face);
    return variant ? badged(svg("g", {}, ...die.children), sprite(variant)) : die;
  }
  if (variant) return badged(sprite(main), sprite(variant));
  if (verb === "start") return icon(board.poster.start_signs[to] ?? main);
  if (verb === "try") return badged(token("face-down"), sprite("die"));
  return boost ? badged(sprite("bolt"), sprite(main)) : icon(main);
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
