/** What lies round the map: the players' cards, the table's facts, and the final score. */

import { html } from "../../kit/dom.js";
import { abilities, emblem } from "./characters.js";
import { lookOf } from "./choices/pictures.js";
import { tokenPicture } from "./pieces/tokens.js";
import { signs, tokenName, waits } from "./position.js";
import { icon } from "./sprites.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Player} Player
 */

/**
 * @param {Table} table
 * @param {Player} player
 */
export function card(table, player) {
  const { voice } = table;
  const { character, special } = player;
  const name = character && voice.say(`star.${character}.name`);
  const marks = signs(voice, player).map(({ picture, words, count, mood }) =>
    html(
      "span",
      { class: `sign ${mood ?? ""}`, title: words },
      icon(picture),
      count && html("b", { "aria-hidden": true }, count),
      html("span", { class: "wording" }, words),
    ),
  );
  const working = isReady(special) && html("span", { class: "charged" }, icon("bolt"));
  const comingRound = waits(voice, player).map(({ verb, words }) =>
    html("span", { class: "sign roomy" }, icon(lookOf(table.board, { verb }).picture), words),
  );
  return html(
    "div",
    { class: "star-card" },
    html(
      "div",
      { class: "purse" },
      html("b", { class: "money" }, voice.money(player.money)),
      character &&
        html(
          "span",
          { class: "who" },
          html("span", { class: "wording" }, name),
          working,
          emblem(character),
        ),
    ),
    html("div", { class: "signs" }, marks, comingRound),
    character && powers(table, player, character),
  );
}

/** @param {Player["special"]} special */
function isReady(special) {
  return Boolean(special?.works && !special.turns);
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {string} character
 */
function powers(table, { special }, character) {
  const { voice } = table;
  const words = abilities(table, character);
  const when = special?.turns ? "special_rests" : "special_works";
  const state = special && voice.say(special.why ?? `board.star.${when}`, special);
  return html(
    "div",
    { class: "powers roomy" },
    html("p", { class: "always" }, words.always),
    special &&
      html(
        "p",
        { class: isReady(special) ? "special works" : "special", title: state },
        icon(isReady(special) ? "bolt" : "lock"),
        html("span", {}, words.special, " ", html("i", {}, state)),
      ),
  );
}

/**
 * @param {Table} table
 * @param {View} view
 * @returns {import("../contract.js").Fact[]}
 */
export function facts({ voice }, view) {
  const say = (/** @type {string} */ key) => voice.say(`board.star.fact.${key}`);
  const tokens = {
    id: "tokens",
    label: say("tokens"),
    value: html("span", { class: "star-tally" }, view.face_down.length, tally(view)),
    picture: tokenPicture("face-down"),
    more: () => tokensLeft(voice, view),
  };
  const bank = view.bank !== undefined && {
    id: "bank",
    label: say(view.crisis ? "bank_in_crisis" : "bank"),
    value: html("span", { class: view.crisis ? "star-crisis" : null }, voice.money(view.bank)),
    picture: icon(view.crisis ? "broken-bank" : "bank"),
    rule: "bank_crisis",
  };
  const value = `${Math.max(1, view.round)}`;
  const round = { id: "round", label: say("round"), value, rule: "turns" };
  return bank ? [round, bank, tokens] : [round, tokens];
}

/** @param {View} view */
function tally({ tokens_left: left }) {
  const kinds = Object.entries(left).map(([token, count]) =>
    html("span", { class: count ? null : "none" }, icon(token), count),
  );
  return html("span", { class: "kinds", "aria-hidden": true }, kinds);
}

/**
 * @param {import("../../kit/voice.js").Voice} voice
 * @param {View} view
 */
function tokensLeft(voice, view) {
  const rows = Object.entries(view.tokens_left).map(([token, count]) =>
    html(
      "li",
      { class: count ? null : "none", title: tokenName(voice, token) },
      tokenPicture(token),
      html("span", {}, tokenName(voice, token)),
      html("b", {}, count),
    ),
  );
  return html(
    "ul",
    { class: "star-left", "aria-label": voice.say("board.star.fact.tokens") },
    rows,
  );
}

/**
 * @param {Table} table
 * @param {View} view
 * @param {number} seat
 */
export function score({ voice }, view, seat) {
  const { star, late_horseshoe: hasTicket, money } = view.players[seat];
  const prize = star ? icon("star") : hasTicket && icon("horseshoe");
  return html("span", { class: "star-score" }, prize, voice.money(money));
}

/**
 * @param {Table} table
 * @param {View} view
 * @param {number[]} winners
 */
export function epilogue({ voice, board }, { richest, players }, winners) {
  const homecomings = winners.map((seat) =>
    voice.say(`board.star.${players[seat].star ? "won_by_star" : "won_by_horseshoe"}`, { seat }),
  );
  const title = voice.say("board.star.massinen", { richest, pounds: players[richest[0]].money });
  return board.house_rules ? [...homecomings, title] : homecomings;
}
