/**
 * The board of a game that has none of its own: a button for each move, and a line for each field
 * of the view that has a text `<game>.view.<field>`.
 */

import { offerButton } from "../../kit/action.js";
import { fill, html } from "../../kit/dom.js";

/**
 * @typedef {import("../contract.js").View} Fields
 * @typedef {Omit<import("../contract.js").Types, "view"> & {view: {players: Fields[]}}} Types
 */

/**
 * @param {import("../contract.js").Table<Types>} table
 * @returns {import("../contract.js").Board<Types>}
 */
export function createBoard(table) {
  const { game, voice, stage, actions } = table;
  const lines = (/** @type {Fields} */ fields) =>
    Object.keys(fields)
      .map((name) => `${game}.view.${name}`)
      .flatMap((key) => (voice.knows(key) ? voice.say(key, fields) : []));
  const paragraphs = (/** @type {Fields} */ fields) =>
    lines(fields).map((line) => html("p", {}, line));
  /** @type {string | undefined} The id of the decision whose buttons are shown. */
  let asked;

  return {
    show(view, decision) {
      fill(stage, html("div", { class: "plain-board" }, paragraphs(view)));
      if (decision && decision.id === asked) return;
      asked = decision?.id;
      fill(
        actions,
        decision?.offers.map((offer) => offerButton(table, offer)),
      );
    },
    animate() {},
    card: (view, seat) => html("div", { class: "plain-card" }, paragraphs(view.players[seat])),
    facts: () => [],
    describe: (view) => [
      ...lines(view),
      ...view.players.map((player, seat) => `${voice.player(seat)}: ${lines(player).join(", ")}`),
    ],
    score: (view, seat) => lines(view.players[seat]).join(", "),
    highlight(moves) {
      for (const button of actions.querySelectorAll("button")) {
        button.classList.toggle("hinted", moves.includes(button.dataset.move ?? ""));
      }
    },
  };
}
