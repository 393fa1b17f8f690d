/** The large buttons under a board: words, and a picture for those who cannot read them. */

import { html } from "./dom.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {Node} [picture] See `picture` in dom.js.
 * @property {string} [detail] Small print, such as the odds.
 * @property {() => void} press
 * @property {string} [move] The notation of the move that one press plays.
 * @property {boolean} [primary] The usual thing to do. One at a time.
 * @property {boolean} [barred] Dimmed, but a press still says why.
 * @property {boolean} [selected] For a button that turns a way of pointing on and off.
 */

/** @param {Action} action */
export function actionButton({ label, picture, detail, press, move, primary, barred, selected }) {
  return html(
    "button",
    {
      type: "button",
      class: primary && !barred ? "action primary" : "action",
      "data-move": barred ? null : move,
      "aria-disabled": barred || null,
      "aria-pressed": selected,
      onclick: press,
    },
    picture,
    html("span", { class: "words" }, label, detail && html("small", {}, detail)),
  );
}

/**
 * The button for one offer: it has the move's own words, and plays it or says why not.
 * @param {import("../boards/contract.js").Table} table
 * @param {import("../boards/contract.js").Offer} offer
 * @param {Partial<Action>} [action]
 */
export function offerButton(table, offer, action = {}) {
  return actionButton({
    label: action.label ?? table.voice.say(`${table.game}.move.${offer.verb}`, offer),
    move: offer.move,
    barred: Boolean(offer.why),
    press: () => (offer.why ? table.explain(offer) : table.play(offer.move)),
    ...action,
  });
}
