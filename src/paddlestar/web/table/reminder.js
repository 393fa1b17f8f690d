/** When a player's choice comes, the log points out the last thing that befell them meanwhile. */

import { isForced, isTakeBack } from "./forced.js";

/** @typedef {import("../boards/contract.js").GameEvent} GameEvent */

export class Reminder {
  /** @type {Map<number, GameEvent>} By seat. */
  #befallen = new Map();
  /** @type {string | undefined} */
  #decision;

  /**
   * @param {import("../boards/contract.js").Board} board
   * @param {import("./log.js").Log} log
   * @param {GameEvent[]} lately What happened before the page was loaded, and may still be news.
   */
  constructor(board, log, lately) {
    this.board = board;
    this.log = log;
    for (const event of lately) this.told(event);
  }

  /** @param {GameEvent} event */
  told(event) {
    if (isTakeBack(event)) this.#befallen.clear(); // it may not have happened after all
    for (const seat of this.board.befalls?.(event) ?? []) this.#befallen.set(seat, event);
  }

  /**
   * @param {import("../boards/contract.js").View} _view
   * @param {import("../boards/contract.js").Decision | null} decision
   */
  shown(_view, decision) {
    if (decision?.id === this.#decision) return;
    this.#decision = decision?.id;
    if (!decision || isForced(decision)) return this.log.pointOut();
    this.log.pointOut(this.#befallen.get(decision.seat));
    this.#befallen.delete(decision.seat);
  }
}
