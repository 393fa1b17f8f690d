/** A first game of Niagara: two gems home, against a rival who plays at random. */

import { isLearners, LEARNER } from "./course.js";

/** @typedef {import("../boards/niagara/types.js").Offer} Offer */

/** Notes on these are named after them. */
const ANYONE = ["flowed", "canoe_lost", "stole", "weather_moved", "cards_returned"];
const OWN = ["loaded", "collected"];

/** @type {import("./course.js").Course<import("../boards/niagara/types.js").Types>} */
export const course = {
  table: {
    record: {
      format: "paddlestar-record",
      version: 1,
      game: "niagara",
      rules: { win_any: 2 },
      seats: [{}, {}],
      moves: [[1, "card 1"]], // a high card would wash the learner's first gem over the fall
    },
  },
  rival: "random",

  note(event) {
    const { kind } = event;
    return (ANYONE.includes(kind) || (isLearners(event) && OWN.includes(kind))) && kind;
  },

  needsCoach: ({ round }) => round > 1,

  tips(view, legal) {
    const isLoaded = Object.values(view.players[LEARNER].canoes).some(({ gem }) => gem);
    const of = (/** @type {string} */ step) => legal.filter(({ verb }) => verb.includes(step));
    return [
      ["first_card", view.round === 1 ? of("card").filter(({ card }) => card === "5") : []],
      ["cloud", legal.every(({ card }) => card === "cloud") ? legal : []],
      [isLoaded ? "card_home" : "card", of("card")],
      ["buy", of("buy")],
      ["weather", of("weather")],
      ["collect", of("collect")],
      ["steal", of("steal")],
      ["load", of("load")],
      ["end", of("end")],
      ["paddle", legal],
    ];
  },
};
