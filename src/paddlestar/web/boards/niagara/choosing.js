/** The choices made with buttons: a card from the hand, a gem for a lost canoe, the weather. */

import { actionButton, offerButton } from "../../kit/action.js";
import { fill, html, set } from "../../kit/dom.js";
import { playerColour } from "../../kit/players.js";
import { gemPicture } from "./art/gems.js";
import { BACK, PADDLE, TICK, canoePicture, icon } from "./art/things.js";
import { CLOUD, sky } from "./art/weather.js";
import { ghosts } from "./forecast.js";
import { dangerWords, flowWords } from "./words.js";

/**
 * @typedef {import("./board.js").Pieces} Pieces
 * @typedef {import("./types.js").Decision} Decision
 * @typedef {import("./types.js").Offer} Offer
 */

/** @param {Pieces} pieces @param {Decision} decision */
export function chooseCard(pieces, decision) {
  const { table, controls, scene } = pieces;
  const cards = decision.offers.filter(({ verb }) => verb === "card");
  const payments = decision.offers.filter(({ verb }) => verb === "buy");
  if (cards.every(({ why }) => why)) return payForCanoe(pieces, payments);

  const { colour } = table.seats[decision.seat];
  const first = cards.find(({ why }) => !why);
  const hand = cards.map((offer) => {
    const face = offer.card === "cloud" ? icon(CLOUD) : html("b", {}, offer.card);
    const title = prospect(table.voice, offer);
    const marks = { class: "in-hand", title, "data-first": offer === first };
    return tile(table, offer, marks, warning(offer), face, icon(PADDLE));
  });
  const back = () => {
    chooseCard(pieces, decision);
    controls.refocus();
  };
  const buy = actionButton({
    label: table.voice.say("board.niagara.buy"),
    picture: canoePicture(colour),
    barred: payments.every(({ why }) => why),
    press() {
      if (payments.every(({ why }) => why)) return table.explain(payments[0]);
      payForCanoe(pieces, payments, back);
      controls.refocus();
    },
  });
  set(buy, { "data-leads-to": payments.map(({ move }) => move).join() });
  table.prompt(table.voice.say(`board.niagara.prompt.${cards.some(isRisky) ? "cloud" : "card"}`));
  fill(scene.corner, payments.length > 0 && buy);
  controls.show(
    html("div", { class: "niagara-hand", style: { "--colour": playerColour(colour) } }, hand),
  );
}

/** @param {Pieces} pieces @param {Offer[]} payments @param {() => void} [back] */
function payForCanoe({ table, controls, scene }, payments, back) {
  const { voice } = table;
  const first = payments.find(({ why }) => !why);
  const gems = payments.map((offer) =>
    tile(table, offer, { class: "payment", "data-first": offer === first }, gemPicture(offer.gem ?? "")),
  );
  const leave =
    back &&
    actionButton({ label: voice.say("board.niagara.back"), picture: icon(BACK), press: back });
  table.prompt(voice.say("board.niagara.prompt.pay", payments[0]));
  fill(scene.corner, leave);
  controls.show(html("div", { class: "niagara-hand" }, gems));
}

/** @param {Pieces} pieces @param {import("./types.js").View} view @param {Decision} decision */
export function chooseWeather(pieces, view, decision) {
  const { seat, offers } = decision;
  const { table, controls, scene } = pieces;
  const { voice } = table;
  // While many cards are still secret, both ways may leave the same things possible.
  const differ = (/** @type {"flows" | "danger"} */ field) =>
    new Set(offers.map((offer) => `${offer[field]}`)).size > 1;
  const buttons = offers.map((offer) => {
    const picture = icon(sky(offer.verb === "weather_up" ? 1 : -1));
    const flow = differ("flows") && offer.flows ? flowWords(voice, offer.flows) : undefined;
    const detail = differ("danger") ? prospect(voice, offer) : flow;
    const isRash = offer.danger === "certain" && offers.some(isSpared);
    const press = () => askAgain(pieces, offer, () => chooseWeather(pieces, view, decision));
    const hesitation = isRash ? { move: undefined, press } : {};
    const button = offerButton(table, offer, { picture, detail, ...hesitation });
    button.append(warning(offer) || "");
    return set(button, { "data-leads-to": isRash && offer.move });
  });
  table.prompt(voice.say(`board.niagara.prompt.${offers.some(isRisky) ? "risky_" : ""}weather`));
  controls.show(...buttons.reverse());
  const drifts = Object.entries(view.players[seat].canoes).map(([letter, { at }]) =>
    ghosts(pieces, { seat, letter, at }, view.forecast.canoes[seat][letter].drift),
  );
  fill(scene.layers.notes, drifts);
}

/**
 * Before a move that will surely cost a canoe.
 * @param {Pieces} pieces
 * @param {Offer} offer
 * @param {() => void} chooseAgain
 */
function askAgain({ table, controls }, offer, chooseAgain) {
  const say = (/** @type {string} */ key) => table.voice.say(`board.niagara.${key}`);
  const press = () => {
    chooseAgain();
    controls.refocus();
  };
  table.prompt(dangerWords(table.voice, offer.danger));
  controls.show(
    actionButton({ label: say("back"), picture: icon(BACK), press }),
    offerButton(table, offer, { label: say("anyway"), picture: icon(TICK) }),
  );
  controls.refocus();
}

/** Whether the move may be made, and may leave every canoe afloat. @param {Offer} offer */
function isSpared({ why, danger }) {
  return !why && danger !== "certain";
}

/** @param {Offer} offer */
function isRisky({ danger = "none" }) {
  return danger !== "none";
}

/** @param {Offer} offer */
function warning(offer) {
  return isRisky(offer) && html("span", { class: `warning ${offer.danger}` }, "!");
}

/**
 * What the river may do after this move.
 * @param {import("../../kit/voice.js").Voice} voice
 * @param {Offer} offer
 */
function prospect(voice, offer) {
  if (isRisky(offer)) return dangerWords(voice, offer.danger);
  return offer.flows && flowWords(voice, offer.flows);
}

/**
 * A button that is all picture.
 * @param {import("./types.js").Table} table
 * @param {Offer} offer
 * @param {import("../../kit/dom.js").Attributes} marks
 * @param {...import("../../kit/dom.js").Leaf} face
 */
function tile(table, offer, marks, ...face) {
  const attributes = {
    type: "button",
    "aria-label": table.voice.say(`niagara.move.${offer.verb}`, offer),
    "aria-disabled": offer.why && true,
    "data-move": offer.why ? null : offer.move,
    onclick: () => (offer.why ? table.explain(offer) : table.play(offer.move)),
  };
  return html("button", { ...attributes, ...marks }, face);
}
