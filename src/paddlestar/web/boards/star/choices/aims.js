/** Turns an offer that names a space into something to point at on the map. */

import { arc } from "../map/atlas.js";
import { lookOf } from "./pictures.js";
import { carriedOn, consequences, terms } from "./wording.js";

/** @typedef {import("../types.js").Offer} Offer */

/**
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {import("../types.js").View} view
 * @param {Offer} offer
 * @returns {import("./targets.js").Aim}
 */
export function aim(atlas, view, offer) {
  const { voice } = atlas;
  const space = offer.to ?? offer.at ?? "";
  const look = lookOf(atlas.board, offer);
  const words = voice.say(`star.move.${offer.verb}`, offer);
  const price = voice.money(offer.price);
  return {
    offer,
    space,
    words: offer.fare ? voice.say("board.star.priced", { words, price }) : words,
    picture: look.picture,
    sign: offer.verb === "start" ? atlas.board.poster.start_signs[space] : undefined,
    notes: [...homeMade(atlas, offer), ...consequences(voice, view, offer)],
    // Directions lie close together and cost the same, so theirs show only the odds.
    tag: terms(voice, look.aim === "direction" ? { ...offer, price: 0 } : offer),
    plain: ["go", "exit", "start"].includes(offer.verb) || Boolean(offer.why),
    sketch: sketch(atlas, view, offer),
  };
}

/**
 * Names the household's own rules where a move leads, unless they will name themselves.
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {Offer} offer
 */
function homeMade({ homeMade: rules, voice }, { to, preview = [] }) {
  const named = preview.filter(({ kind }) => ["paid", "carried"].includes(kind));
  return rules
    .filter(({ at }) => to && at === to)
    .filter(({ rule }) => !named.some((event) => event.rule === rule))
    .map((rule) => voice.say("board.star.home_made.here", rule));
}

/**
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {import("../types.js").View} view
 * @param {Offer} offer
 * @returns {import("./sketches.js").Sketch}
 */
export function sketch(atlas, view, offer) {
  const from = view.mover === null ? null : view.players[view.mover].at;
  const to = offer.to ?? offer.at;
  /** @type {string[] | undefined} */
  const path = offer.path ?? offer.preview?.find((event) => event.kind === "walked")?.path;
  const lift = carriedOn(offer);
  const across = from && to && from !== to ? arc(atlas.at(from), atlas.at(to)) : [];
  return {
    line: path?.map((id) => atlas.at(id)) ?? across,
    onward: lift && arc(atlas.at(lift.origin), atlas.at(lift.to)),
    area: offer.covers ?? offer.reaches,
    face: offer.reaches ? offer.face : undefined,
    hostile: "targets" in offer || "hits" in offer,
  };
}
