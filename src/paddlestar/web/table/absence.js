/** Someone who comes back sees what has happened since their last turn. */

import { keepTable, keptTable } from "../device/tables.js";
import { isSheetOpen } from "../kit/sheet.js";

export class Absence {
  /** How many lines the log had when somebody here last had the turn. */
  #linesThen = 0;
  #linesSeen = 0;
  #hasMoved = false;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {string} id
   * @param {import("../boards/contract.js").GameEvent[]} past
   * @param {boolean} isSeated A spectator has no last turn, and keeps nothing.
   */
  constructor({ log, left }, id, past, isSeated) {
    this.log = log;
    this.id = id;
    this.isSeated = isSeated;
    const { moved, seen = Infinity } = keptTable(id);
    this.#hasMoved = moved !== undefined;
    // The move itself made the version after the one at which it was chosen.
    this.#linesThen = log.count(past.filter(({ version }) => version <= (moved ?? -1) + 1));
    this.#linesSeen = log.count(past.filter(({ version }) => version <= seen));
    log.rewrite(past);
    const onReturn = () => document.hidden || this.welcomeBack();
    document.addEventListener("visibilitychange", onReturn, { signal: left });
  }

  /** @param {number} version */
  watched(version) {
    this.version = version;
    if (this.movedAt === version - 1) this.#linesThen = this.log.length;
    if (document.hidden || !this.isSeated) return;
    this.#linesSeen = this.log.length;
    keepTable(this.id, { seen: version });
  }

  /** @param {number} version */
  moved(version) {
    this.movedAt = version;
    this.#hasMoved = true;
    keepTable(this.id, { moved: version });
  }

  /** Marks the log, if others have played in between. */
  othersPlayed() {
    if (this.#hasMoved) this.log.divideAt(this.#linesThen);
  }

  welcomeBack() {
    if (!this.isSeated) return;
    const hasMissed = this.#linesSeen < this.log.length;
    if (hasMissed && this.#hasMoved && !isSheetOpen()) this.log.openSince(this.#linesThen);
    this.#linesSeen = this.log.length;
    if (this.version !== undefined) keepTable(this.id, { seen: this.version });
  }
}
