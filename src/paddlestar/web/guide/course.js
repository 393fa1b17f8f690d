/** What a lesson is made of. Each lesson is a module that exports one `course`. */

/**
 * @typedef {import("../boards/contract.js").GameEvent} GameEvent
 * @typedef {import("../boards/contract.js").Offer} Offer
 * @typedef {Record<string, any>} Values
 * @typedef {[string, Offer[]]} Tip Its name, and the moves that it points at.
 *
 * @typedef {object} Course It reads views, offers and events, and never forbids a move.
 * @property {object} table The game or the record to lay a table for, as the server takes it.
 * @property {string} rival The bot's level.
 * @property {(event: GameEvent) => string | false} note The name of what there is to say of it.
 * @property {(view: any, legal: Offer[], past: GameEvent[]) => boolean} needsCoach Whether the
 *   server's coach is to choose the move that a tip is about.
 * @property {(view: any, legal: Offer[], past: GameEvent[]) => Tip[]} tips The first that has any
 *   moves is given.
 * @property {(view: any, settings: Values) => string[]} [luck] The outcomes that chance should
 *   have now, the best first.
 * @property {(past: GameEvent[], settings: Values) => Values} [values] More for its texts' blanks.
 * @property {boolean} [needsLog] Whether a phone makes room for the log too.
 */

export const LEARNER = 0;
