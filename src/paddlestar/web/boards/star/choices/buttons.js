/** The large buttons. Moves that differ only in where or how much share one, which opens them. */

import { actionButton, offerButton } from "../../../kit/action.js";
import { html, set } from "../../../kit/dom.js";
import { isStop } from "../map/atlas.js";
import { diePicture } from "../pieces/die-pictures.js";
import { icon } from "../sprites.js";
import { lookOf, movePicture, nextRollPicture, placePicture, SIGNS } from "./pictures.js";
import { consequences, terms } from "./wording.js";

/**
 * @typedef {import("../types.js").Table} Table
 * @typedef {import("../types.js").Offer} Offer
 */

/** A boost stands among the moves that have no place of their own. */
const BOOST_RANK = 12;

/**
 * The order of the buttons.
 * @param {Table} table
 * @param {Offer[]} group
 */
export function rank({ board }, [offer]) {
  return offer.boost ? BOOST_RANK : lookOf(board, offer).rank;
}

/**
 * @param {Table} table
 * @param {import("../types.js").View} view
 * @param {Offer} offer
 * @param {boolean} primary
 */
export function moveButton(table, view, offer, primary) {
  const { voice } = table;
  const { verb, word } = offer;
  const picture = movePicture(table.board, offer);
  // Remembering to give praise is the game, so this button never lets on whether it is due.
  if (verb === "praise") return offerButton(table, offer, { picture, barred: false });
  const caption = `board.star.button.${verb}${word && !offer.to ? `_${word}` : ""}`;
  const isShortened = voice.knows(caption);
  const label = voice.say(isShortened ? caption : `star.move.${verb}`, offer);
  const price = isShortened ? offer.price || (offer.fare ?? 0) : 0;
  const figures = terms(voice, { ...offer, price });
  const isAimed = verb === "shoot" && figures && !price;
  const small = isAimed ? voice.say("board.star.would.to_hit", { odds: figures }) : figures;
  const details = [small, outcome(table, view, offer)];
  const detail = details.filter(Boolean).join(" · ");
  return offerButton(table, offer, { label, picture, primary, detail });
}

/**
 * Where people share a screen, the next of them can end this turn by rolling.
 * @param {Table} table
 * @param {string} move
 * @param {import("../wire.js").NextRoll} next
 */
export function nextRollButton(table, move, next) {
  const button = actionButton({
    label: table.voice.say("board.star.button.next_roll", next),
    picture: nextRollPicture(table.seats[next.seat].colour),
    primary: true,
    press: () => table.play(move, next),
  });
  return set(button, { "data-next-roll": next.seat });
}

/**
 * @param {Table} table
 * @param {import("../types.js").View} view
 * @param {Offer} offer
 */
function outcome({ voice }, view, offer) {
  if (offer.verb === "keep") return consequences(voice, view, offer).at(0);
  if (!offer.hits || offer.why) return "";
  return voice.say(offer.hits.length ? "board.star.would.shoot" : "board.star.would.miss", offer);
}

/**
 * @param {Table} table
 * @param {Offer[]} group All of one verb.
 * @param {boolean} primary
 * @param {() => void} open
 */
export function groupButton(table, group, primary, open) {
  const { voice } = table;
  const legal = group.filter((offer) => !offer.why);
  const [cheapest] = [...(legal.length ? legal : group)].sort(
    (one, other) => one.price - other.price,
  );
  const price = cheapest.price ? voice.money(cheapest.price) : "";
  const varies = legal.some((offer) => offer.price !== cheapest.price);
  const button = actionButton({
    label: voice.say(`board.star.button.${cheapest.verb}`),
    picture: icon(lookOf(table.board, cheapest).picture),
    detail: varies ? voice.say("board.star.from_price", { price }) : price,
    primary,
    barred: legal.length === 0,
    press: () => (legal.length ? open() : table.explain(cheapest)),
  });
  return set(button, { "data-opens": cheapest.verb });
}

/**
 * While a flight or the like is aimed on the map: a button for each city, if they all fit.
 * It gives each of those aims its sign.
 * @param {Table} table
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {import("./targets.js").Aim[]} aims
 */
export function cities(table, atlas, aims) {
  const areCities = aims.every(({ offer }) => lookOf(table.board, offer).aim !== "direction");
  if (aims.length > SIGNS.length || !areCities) return advice(table);
  return aims.map((aim, index) => placeButton(table, atlas, aim, SIGNS[index], aim.picture));
}

/**
 * While a space is chosen on the map: what was rolled, and a button for each named place within
 * reach, whose aim is given its sign. These are asides, which give way to whatever is tapped on
 * the map.
 * @param {Table} table
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {import("../types.js").View} view
 * @param {import("./targets.js").Aim[]} aims
 * @param {string[]} hinted
 */
export function destinations(table, atlas, view, aims, hinted) {
  const hasToken = (/** @type {{space: string}} */ { space }) => view.face_down.includes(space);
  const worth = (/** @type {import("./targets.js").Aim} */ aim) =>
    2 * Number(hinted.includes(aim.offer.move)) + Number(hasToken(aim));
  const buttons = aims
    .filter(({ offer, space }) => offer.verb === "go" && !offer.why && isStop(atlas.at(space)))
    .sort((one, other) => worth(other) - worth(one))
    .slice(0, SIGNS.length)
    .map((aim, index) =>
      placeButton(table, atlas, aim, SIGNS[index], hasToken(aim) ? "face-down" : undefined),
    );
  const steps = aims.find(({ offer }) => offer.verb === "go")?.offer.allowance ?? 0;
  const unit = table.voice.say("board.star.steps", { steps });
  const count = html("b", {}, steps >= 1 && steps <= 6 && diePicture(steps), steps);
  return [
    steps > 0 && html("p", { class: "aside steps" }, count, " ", unit),
    ...(buttons.length ? buttons : [advice(table)]),
  ];
}

/**
 * @param {Table} table
 * @param {import("../map/atlas.js").Atlas} atlas
 * @param {import("./targets.js").Aim} aim
 * @param {string} sign
 * @param {string} [what] As for `placePicture`.
 */
function placeButton(table, atlas, aim, sign, what) {
  aim.sign = sign;
  const look = { label: atlas.name(aim.space), picture: placePicture(sign, what), detail: aim.tag };
  const button = offerButton(table, aim.offer, look);
  button.classList.add("aside");
  return button;
}

/** @param {Table} table */
function advice({ voice }) {
  return html("p", { class: "aside advice" }, voice.say("board.star.point"));
}
