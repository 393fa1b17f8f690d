/** Paddle cards, and the inside of a player's card. */

import { html } from "../../kit/dom.js";
import { playerColour } from "../../kit/players.js";
import { GEMS, gemPicture, hollowPicture } from "./art/gems.js";
import { BUOY, TICK, icon } from "./art/things.js";
import { CLOUD } from "./art/weather.js";
import { gemWords, handWords, statuses } from "./words.js";

/** @typedef {import("./types.js").Table} Table */

/** A collection's colour is drawn gem by gem up to this many, and then as a number. */
const MOST_DRAWN = 4;
const WAYS = /** @type {const} */ (["same", "different", "any"]);

/** @param {string} card @param {string} [state] */
export function cardFace(card, state = "") {
  return html("span", { class: `paddle-card ${state}` }, card === "cloud" ? icon(CLOUD) : card);
}

/** @param {string} label @param {string} kind @param {...import("../../kit/dom.js").Child} art */
function figure(label, kind, ...art) {
  return html("span", { class: kind, role: "img", "aria-label": label, title: label }, ...art);
}

/**
 * Every colour has its hollow, so that one sees what is missing.
 * @param {Table} table
 * @param {import("./types.js").Player} player
 */
export function collection({ voice }, { gems }) {
  const stacks = GEMS.map((gem) => {
    const count = gems[gem] ?? 0;
    if (!count) return html("span", { class: "gem-stack none" }, hollowPicture(gem));
    const drawn = count > MOST_DRAWN ? 1 : count;
    const pictures = Array.from({ length: drawn }, () => gemPicture(gem));
    const total = count > 1 && html("b", { class: drawn < count ? "" : "tight" }, count);
    return html("span", { class: "gem-stack" }, pictures, total);
  });
  return figure(gemWords(voice, gems), "niagara-collection", stacks);
}

/**
 * This round's card: not yet chosen, face down, or as far as it may be seen.
 * @param {Table} table
 * @param {import("./types.js").Player} player
 */
function chosenCard({ voice }, { card, chosen }) {
  if (card) return figure(voice.say("board.niagara.card.known", { card }), "", cardFace(card));
  const state = chosen ? "hidden" : "awaited";
  const back = html("span", { class: `paddle-card ${state}` }, chosen && icon(TICK));
  return figure(voice.say(`board.niagara.card.${state}`), "", back);
}

/** @param {Table} table @param {import("./wire.js").Goal} goal */
function waysToWin({ voice }, goal) {
  const ways = WAYS.map((way) => {
    const { has, needs } = goal[way];
    const style = { "--share": Math.min(1, has / needs) };
    return html("span", { style }, voice.say(`board.niagara.goal.${way}`, goal[way]));
  });
  return html("span", { class: "ways-to-win roomy" }, ways);
}

/** @param {Table} table @param {import("./types.js").View} view @param {number} seat */
export function playerCard(table, view, seat) {
  const { voice, board } = table;
  const player = view.players[seat];
  const { to_go: toGo } = player.goal;
  const hand = board.cards.map((/** @type {string} */ card) =>
    cardFace(card, player.hand.includes(card) ? "" : "played"),
  );
  const nearness = voice.say(`board.niagara.goal.${toGo ? "to_go" : "reached"}`, player.goal);
  return html(
    "span",
    { class: "niagara-player", style: { "--colour": playerColour(table.seats[seat].colour) } },
    collection(table, player),
    html("span", { class: toGo > 1 ? "to-go" : "to-go near" }, nearness),
    html(
      "span",
      { class: "this-round" },
      view.lifebuoy === seat && figure(voice.say("board.niagara.lifebuoy"), "lifebuoy", icon(BUOY)),
      view.phase !== "over" && chosenCard(table, player),
    ),
    figure(handWords(voice, player.hand), "cards-left", hand),
    waysToWin(table, player.goal),
    statuses(voice, player).map((words) => html("span", { class: "status-line" }, words)),
  );
}
