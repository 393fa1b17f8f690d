/** Someone who comes back sees what has happened since their last turn. */

import { keepTable, keptTable } from "../device/tables.js";
import { isSheetOpen } from "../kit/sheet.js";

/** @typedef {import("../boards/contract.js").GameEvent} GameEvent */

export class CatchUp {
  /** How many lines the log had when somebody here last had the turn. */
  #linesThen = 0;
  #linesSeen = 0;
  #hasMoved = false;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {string} id
   * @param {GameEvent[]} past
   * @param {number[]} yours A spectator has no seat and so no last turn, and keeps nothing.
   */
  constructor({ log, left }, id, past, yours) {
    this.log = log;
    this.id = id;
    this.yours = yours;
    this.isSeated = yours.length > 0;
    const { moved, mover, seen = Infinity } = keptTable(id);
    this.mover = mover;
    this.#hasMoved = moved !== undefined;
    // The move itself made the version after the one at which it was chosen.
    const made = (moved ?? -1) + 1;
    const followed = this.#linesAfterOurs(past.filter(({ version = 0 }) => version === made));
    this.#linesThen = log.count(past.filter(({ version = 0 }) => version <= made)) - followed;
    this.#linesSeen = log.count(past.filter(({ version = 0 }) => version <= seen));
    /** What has happened from the last move made here on. */
    this.lately = past.filter(({ version = 0 }) => version > (moved ?? Infinity));
    log.rewrite(past);
    const onReturn = () => document.hidden || this.welcomeBack();
    document.addEventListener("visibilitychange", onReturn, { signal: left });
  }

  /** @param {import("../net/api.js").Snapshot} snapshot */
  watched({ version, events }) {
    this.version = version;
    if (this.movedAt === version - 1) {
      this.#linesThen = this.log.length - this.#linesAfterOurs(events);
    }
    if (document.hidden || !this.isSeated) return;
    this.#linesSeen = this.log.length;
    keepTable(this.id, { seen: version });
  }

  /**
   * @param {number} version
   * @param {number} seat
   */
  moved(version, seat) {
    this.movedAt = version;
    this.mover = seat;
    this.#hasMoved = true;
    keepTable(this.id, { moved: version, mover: seat });
  }

  /**
   * Marks the log, if others have played in between.
   * @param {number} seat
   */
  turnCameTo(seat) {
    const since = this.log.since(this.#linesThen);
    const isSameTurn = seat === this.mover && since.every((event) => event.seat === seat);
    if (this.#hasMoved) this.log.divideAt(isSameTurn ? Infinity : this.#linesThen);
  }

  welcomeBack() {
    if (!this.isSeated) return;
    const hasMissed = this.#linesSeen < this.log.length;
    if (hasMissed && this.#hasMoved && !isSheetOpen()) this.log.openSince(this.#linesThen);
    this.#linesSeen = this.log.length;
    if (this.version !== undefined) keepTable(this.id, { seen: this.version });
  }

  /**
   * A move that ends a turn also sets off what comes next, such as a rival's card or the flow.
   * @param {GameEvent[]} events Those of one move.
   */
  #linesAfterOurs(events) {
    const next = events.findIndex(({ seat }) => !this.yours.includes(seat ?? -1));
    return next < 0 ? 0 : this.log.count(events.slice(next));
  }
}
