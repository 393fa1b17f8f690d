/** The choices made with buttons: a card from the hand, a gem for a lost canoe, the weather. */

import { actionButton, offerButton } from "../../kit/action.js";
import { fill, html, set } from "../../kit/dom.js";
import { playerColour } from "../../kit/players.js";
import { gemPicture } from "./art/gems.js";
import { BACK, PADDLE, canoePicture, icon } from "./art/things.js";
import { CLOUD, sky } from "./art/weather.js";
import { flowWords } from "./words.js";

/**
 * @typedef {import("./board.js").Pieces} Pieces
 * @typedef {import("../contract.js").Decision} Decision
 * @typedef {import("../contract.js").Offer} Offer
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
    const title = offer.flows && flowWords(table.voice, offer.flows);
    const marks = { class: "in-hand", title, "data-first": offer === first };
    return tile(table, offer, marks, face, icon(PADDLE));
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
  table.prompt(table.voice.say("board.niagara.prompt.card"));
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
    tile(table, offer, { class: "payment", "data-first": offer === first }, gemPicture(offer.gem)),
  );
  const leave =
    back &&
    actionButton({ label: voice.say("board.niagara.back"), picture: icon(BACK), press: back });
  table.prompt(voice.say("board.niagara.prompt.pay", payments[0]));
  fill(scene.corner, leave);
  controls.show(html("div", { class: "niagara-hand" }, gems));
}

/** @param {Pieces} pieces @param {Decision} decision */
export function chooseWeather({ table, controls }, { offers }) {
  // While many cards are still secret, both ways may leave the same flows possible.
  const differ = new Set(offers.map(({ flows }) => `${flows}`)).size > 1;
  const buttons = offers.map((offer) => {
    const picture = icon(sky(offer.verb === "weather_up" ? 1 : -1));
    const detail = differ && offer.flows ? flowWords(table.voice, offer.flows) : undefined;
    return offerButton(table, offer, { picture, detail });
  });
  table.prompt(table.voice.say("board.niagara.prompt.weather"));
  controls.show(...buttons.reverse());
}

/**
 * A button that is all picture.
 * @param {import("../contract.js").Table} table
 * @param {Offer} offer
 * @param {import("../../kit/dom.js").Attributes} marks
 * @param {...Node} face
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
