/** Shows the ending, and then follows the others to the next game. */

import { loadScript } from "../net/files.js";
import { pause } from "../net/retry.js";

const TIME_FOR_THE_ENDING = 4000;

export class GameEnd {
  /** @type {number | undefined} */
  #endedAt;

  /**
   * @param {import("./live-table.js").LiveTable} table
   * @param {string | null} oldRematch One that was there on arrival, and so is not followed.
   */
  constructor(table, oldRematch) {
    this.table = table;
    this.oldRematch = oldRematch;
  }

  async show() {
    const { table } = this;
    const { shown } = table.pacer;
    const isNews = this.#endedAt === undefined;
    this.#endedAt ??= performance.now();
    const isReplaced = shown.events.some(({ kind }) => kind === "replaced");
    if (isReplaced && shown.rematch) return table.onRematch(shown.rematch);
    if (shown.rematch && shown.rematch !== this.oldRematch) this.#followRematch(this.#endedAt);
    table.onOver();
    if (isNews) {
      await table.notices.persist(async () => {
        const { showEnding } = await loadScript(() => import("../ending/ending.js"));
        await showEnding(table, shown);
      }, table.scene.left);
    }
    table.mark("over");
  }

  /**
   * Once the ending has been seen, and unless the host is choosing another game.
   * @param {number} endedAt
   */
  async #followRematch(endedAt) {
    const { table } = this;
    await pause(endedAt + TIME_FOR_THE_ENDING - performance.now());
    await table.choosingNext;
    const { rematch } = table.latest;
    if (rematch && !table.scene.left.aborted) table.onRematch(rematch);
  }
}
