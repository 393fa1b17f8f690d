/** What a lesson is made of. Each lesson is a module that exports one `course`. */

/**
 * @typedef {import("../boards/contract.js").Offer} Offer
 * @typedef {Record<string, any>} Values
 * @typedef {[string, Offer[]]} Tip Its name, and the moves that it points at.
 */

/**
 * @template {import("../boards/contract.js").Types} [G=import("../boards/contract.js").Types]
 * @typedef {object} Course It reads views, offers and events, and never forbids a move.
 * @property {object} table The game or the record to lay a table for, as the server takes it.
 * @property {string} rival The bot's level.
 * @property {(event: G["event"]) => string | false} note The name of what there is to say of it.
 * @property {(view: G["view"], legal: G["offer"][], past: G["event"][]) => boolean} needsCoach
 *   Whether the server's coach is to choose the move that a tip is about.
 * @property {(view: G["view"], legal: G["offer"][], past: G["event"][]) => Tip[]} tips
 *   The first that has any moves is given.
 * @property {(view: G["view"], settings: Values) => string[]} [luck]
 *   The outcomes that chance should have now, the best first.
 * @property {(past: G["event"][], settings: Values) => Values} [values] More for its texts' blanks.
 * @property {boolean} [needsLog] Whether a phone makes room for the log too.
 */

export const LEARNER = 0;

/** @param {object} event */
export function isLearners(event) {
  return "seat" in event && event.seat === LEARNER;
}
