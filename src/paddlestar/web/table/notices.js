/** Says at a table why a request failed. */

import { isLost, persist, Refusal } from "../net/api.js";

export class Notices {
  /** @param {import("./scene.js").Scene} scene */
  constructor(scene) {
    this.scene = scene;
  }

  /**
   * Does something, and says why if the server refuses.
   * @param {() => unknown} action
   */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, voice } = this.scene;
    status.notice(isLost(error) ? voice.say("page.table.offline") : error.words(voice));
  }

  /**
   * For a request without which the table would have no buttons.
   * @template Result
   * @param {() => Promise<Result>} action
   * @param {AbortSignal} until
   */
  async persist(action, until) {
    let wasLost = false;
    const result = await persist(action, until, (error) => {
      wasLost = true;
      this.complain(error);
    });
    if (wasLost) this.scene.status.clearNotice();
    return result;
  }
}
