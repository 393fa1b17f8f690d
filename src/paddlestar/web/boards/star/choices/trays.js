/** Choices that need more room than a button: the characters, and a stake. */

import { fill, html, set } from "../../../kit/dom.js";
import { actionButton } from "../../../kit/action.js";
import { abilities, emblem } from "../characters.js";
import { icon } from "../sprites.js";

/**
 * @typedef {import("../types.js").Table} Table
 * @typedef {import("../types.js").Offer} Offer
 */

/**
 * @param {Table} table
 * @param {Offer[]} offers
 */
export function characterCards(table, offers) {
  const cards = offers.map(({ character = "", move }) => {
    const { always, special } = abilities(table, character);
    return html(
      "button",
      { type: "button", "data-move": move, onclick: () => table.play(move) },
      emblem(character),
      html("strong", {}, table.voice.say(`star.${character}.name`)),
      html(
        "span",
        { class: "abilities" },
        html("span", {}, always),
        special && html("span", { class: "special" }, icon("bolt"), " ", special),
      ),
    );
  });
  const wealth = table.settings["special_abilities.wealth"];
  const when = () => table.voice.say("board.star.special_when", { wealth });
  const footnote =
    table.board.rules.includes("special_abilities") &&
    html("p", { class: "special" }, icon("bolt"), " ", when());
  return html("div", { class: "star-characters" }, cards, footnote);
}

/**
 * A slider over the stakes that are offered, and the button that bets the one it shows.
 * @param {Table} table
 * @param {Offer[]} offers From the lowest up.
 */
export function stakeSlider(table, offers) {
  const { voice } = table;
  const [stake, chance] = [html("output", { "aria-hidden": true }), html("p")];
  const label = voice.say("board.star.stake");
  const slider = html("input", {
    type: "range",
    max: offers.length - 1,
    value: 0,
    "aria-label": label,
  });
  const chosen = () => offers[slider.valueAsNumber];
  const button = actionButton({
    label: "",
    picture: icon("die"),
    primary: true,
    press: () => table.play(chosen().move),
  });
  const words = /** @type {Element} */ (button.lastElementChild);
  const update = () => {
    const offer = chosen();
    const pounds = voice.money(offer.price);
    fill(stake, pounds);
    fill(words, voice.say("star.move.bet", offer));
    fill(
      chance,
      voice.say("board.star.stake_odds", { ...offer, odds: voice.percent(offer.odds ?? 0) }),
    );
    set(slider, { "aria-valuetext": pounds });
    set(button, { "data-move": offer.move });
  };
  update();
  set(slider, { oninput: update });
  return { tray: html("div", { class: "star-stake" }, stake, slider, chance), button };
}
