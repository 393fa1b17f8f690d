/** A first game of Star of Africa: a ruby, a flight, a horseshoe, the star, and home. */

import { isLearners, LEARNER } from "./course.js";

/** @typedef {import("../boards/star/types.js").Offer} Offer */

/** The notes on these are named after them. */
const TOKENS = ["ruby", "horseshoe", "star", "robber"];
const OWN_EVENTS = ["held", "delayed", "carried"];

/** @type {import("./course.js").Course<import("../boards/star/types.js").Types>} */
export const course = {
  table: { game: "star", preset: "classic" },
  rival: "normal",

  note(event) {
    const { kind } = event;
    if (kind === "order_settled") return "tokens";
    if (kind === "token_turned") return TOKENS.includes(event.token) && event.token;
    return isLearners(event) && OWN_EVENTS.includes(kind) && kind;
  },

  needsCoach: ({ players, face_down: tokens }, legal) =>
    players[LEARNER].star || legal.every(({ verb, to = "" }) => verb === "go" && !tokens.includes(to)),

  tips(view, legal) {
    const { star: hasStar, held, horseshoes } = view.players[LEARNER];
    /** @type {(...verbs: string[]) => Offer[]} */
    const of = (...verbs) => legal.filter(({ verb }) => verbs.includes(verb));
    const toToken = (/** @type {Offer} */ { to = "" }) => view.face_down.includes(to);
    const wins = (/** @type {Offer} */ { preview = [] }) =>
      preview.some(({ kind }) => kind === "won");
    if (held) return [["held", of("roll")]];
    if (hasStar) {
      return [
        ["win", legal.filter(wins)],
        ["end", of("end")],
        ["homeward", legal],
      ];
    }
    const isTimeToFly = view.round > 1 && horseshoes === 0;
    return [
      ["start", of("start").filter(({ to }) => to === "tangier")],
      ["buy", of("buy")],
      ["try", of("try")],
      ["fly", isTimeToFly ? of("fly").filter(toToken) : []],
      ["roll", of("roll")],
      ["sail", of("sail", "deck")],
      ["go_to_token", of("go").filter(toToken)],
      ["go", of("go")],
      ["end", of("end")],
    ];
  },

  /** The learner rolls high and finds the star third. The rival dawdles, and meets the robber. */
  luck({ round, mover, players, tokens_left: left }, settings) {
    const { held, horseshoes } = players[mover ?? 0];
    const low = 1 + (round % 3);
    if (mover !== LEARNER) {
      const first = left.robber === settings.robbers ? ["token robber"] : [];
      return [`die ${low}`, ...first, "token blank", "token topaz", "token robber"];
    }
    const find = left.ruby === settings.rubies ? "ruby" : horseshoes ? "star" : "horseshoe";
    // The first roll reaches Morocco and no other token, since planes leave from there.
    const face = held ? 1 : round === 1 ? 3 : 3 + low;
    return [`die ${face}`, `token ${find}`, "token emerald", "token topaz"];
  },
};
