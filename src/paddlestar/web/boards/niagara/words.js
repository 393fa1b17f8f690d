/** The position and the choices, in the reader's language. */

import { GEMS } from "./art/gems.js";
import { signed } from "./art/weather.js";

/** @typedef {import("../../kit/voice.js").Voice} Voice */

/** "2", or "1–3". @param {number[]} numbers Ascending. */
export function span(numbers) {
  return numbers.length > 1 ? `${numbers[0]}–${numbers.at(-1)}` : String(numbers[0]);
}

/** @param {Voice} voice @param {number[]} flows */
export function flowWords(voice, flows) {
  const key = flows.length > 1 ? "between" : "exactly";
  return voice.say(`board.niagara.flow.${key}`, { least: flows[0], most: flows.at(-1) });
}

/** @param {Voice} voice @param {string} [danger] */
export function dangerWords(voice, danger = "none") {
  return danger === "none" ? "" : voice.say(`board.niagara.danger.${danger}`);
}

/**
 * What a trip does, costs and risks.
 * @param {Voice} voice
 * @param {import("./types.js").Offer} trip
 */
export function tripWords(voice, trip) {
  const words = voice.say(`niagara.move.${trip.verb}`, trip);
  const outcome = trip.wins ? voice.say("board.niagara.wins") : dangerWords(voice, trip.danger);
  const follows = (trip.preview ?? []).map((event) => voice.narrate("niagara", event));
  const cost = voice.say("board.niagara.trip", { words, cost: trip.cost });
  return [cost, ...follows, outcome].filter(Boolean).join(" ");
}

/** @param {Voice} voice @param {number} seat @param {{at: string, gem: string | null}} canoe */
export function canoeWords(voice, seat, canoe) {
  const state = canoe.at === "lost" ? "lost" : canoe.gem ? "loaded" : "empty";
  return voice.say(`board.niagara.canoe.${state}`, { seat, ...canoe });
}

/** @param {Voice} voice @param {Record<string, number>} gems */
export function gemWords(voice, gems) {
  const counted = GEMS.filter((gem) => gems[gem]).map((gem) =>
    voice.say("board.niagara.gems.some", { gem, count: gems[gem] }),
  );
  return voice.list(counted) || voice.say("board.niagara.gems.none");
}

/** @param {Voice} voice @param {string[]} hand */
export function handWords(voice, hand) {
  return voice.say(`board.niagara.position.${hand.length ? "hand" : "no_hand"}`, { hand });
}

/** Which collection a winner has. @param {Voice} voice @param {import("./types.js").View} view @param {number} seat */
export function victory(voice, view, seat) {
  const { goal } = view.players[seat];
  const way = goal.won_by ?? "any";
  return voice.say(`board.niagara.victory.${way}`, { seat, ...goal[way] });
}

/** @param {Voice} voice @param {import("./types.js").View} view @returns {string[]} */
export function describe(voice, view) {
  /** @param {string} key @param {Record<string, any>} values */
  const say = (key, values) => voice.say(`board.niagara.position.${key}`, values);

  /** @param {import("./types.js").Player} player @param {number} seat */
  const aboutPlayer = (player, seat) => [
    say("player", { seat, gems: gemWords(voice, player.gems), to_go: player.goal.to_go }),
    ...Object.values(player.canoes).map((canoe) => canoeWords(voice, seat, canoe)),
    handWords(voice, player.hand),
    ...statuses(voice, player),
    player.card && say("card", { seat, card: player.card }),
  ];
  const sentences = [
    say("round", { ...view, weather: signed(view.weather) }),
    view.turn?.points && say("points", view.turn),
    view.forecast.flows.length && flowWords(voice, view.forecast.flows),
    say(`arm.${view.next_arm}`, {}),
    ...view.players.flatMap(aboutPlayer),
    ...GEMS.map((site) => say("site", { site, gems: gemWords(voice, view.sites[site]) })),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

/**
 * What the house rules show of a player.
 * @param {Voice} voice
 * @param {import("./types.js").Player} player
 */
export function statuses(voice, { house = {} }) {
  return Object.entries(house).map(([rule, shown]) => voice.say(`niagara.${rule}.status`, shown));
}
