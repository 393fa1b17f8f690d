/** Turns an offer that names a space into something to point at on the map. */

import { arc } from "../map/atlas.js";
import { pictureOf, START_SIGNS } from "./pictures.js";
import { carriedOn, consequences, terms } from "./wording.js";

/** @typedef {import("../../contract.js").Offer} Offer */

/**
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {import("../position.js").View} view
 * @param {Offer} offer
 * @returns {import("./targets.js").Aim}
 */
export function aim(atlas, view, offer) {
  const { voice } = atlas;
  const space = offer.to ?? offer.at;
  const words = voice.say(`star.move.${offer.verb}`, offer);
  const price = voice.money(offer.price);
  return {
    offer,
    space,
    words: offer.fare ? voice.say("board.star.priced", { words, price }) : words,
    picture: pictureOf(offer.verb),
    sign: offer.verb === "start" ? START_SIGNS[space] : undefined,
    notes: [...homeMade(atlas, offer), ...consequences(voice, view, offer)],
    tag: tag(voice, offer),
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
  const named = preview.filter((/** @type {any} */ { kind }) => ["paid", "carried"].includes(kind));
  return rules
    .filter(({ at }) => to && at === to)
    .filter(({ rule }) => !named.some((/** @type {any} */ event) => event.rule === rule))
    .map((rule) => voice.say("board.star.home_made.here", rule));
}

/**
 * Milou's ways lie close together and cost the same, so theirs show only the odds.
 * @param {import("../../../kit/voice.js").Voice} voice
 * @param {Offer} offer
 */
function tag(voice, offer) {
  return terms(voice, offer.verb === "milou" ? { ...offer, price: 0 } : offer);
}

/**
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {import("../position.js").View} view
 * @param {Offer} offer
 * @returns {import("./sketches.js").Sketch}
 */
export function sketch(atlas, view, offer) {
  const from = view.mover === null ? null : view.players[view.mover].at;
  const to = offer.to ?? offer.at;
  /** @type {string[] | undefined} */
  const path = offer.path ?? offer.preview?.find((/** @type {any} */ event) => event.path)?.path;
  const lift = carriedOn(offer);
  const across = from && to && from !== to ? arc(atlas.at(from), atlas.at(to)) : [];
  return {
    line: path?.map((id) => atlas.at(id)) ?? across,
    onward: lift && arc(atlas.at(lift.origin), atlas.at(lift.to)),
    area: offer.covers ?? offer.reaches,
    face: offer.reaches && offer.face,
    hostile: "targets" in offer || "hits" in offer,
  };
}
