/** The move that somebody here has chosen, until the server has it. */

import { Refusal } from "../net/api.js";

/** @typedef {import("../boards/contract.js").Decision} Decision */

export class Outbox {
  /** The id of the decision that is answered, and so is not to be asked again. */
  answered = "";
  /** @type {{decision: Decision, move: string} | null} */
  #waiting = null;

  /**
   * @param {import("../net/api.js").TableApi} api
   * @param {import("../kit/motion.js").Motion} motion
   * @param {(error: unknown) => void} onFailure
   */
  constructor(api, motion, onFailure) {
    this.api = api;
    this.motion = motion;
    this.onFailure = onFailure;
  }

  get isEmpty() {
    return this.#waiting === null;
  }

  /**
   * Waits until the move is on its way, and not for the answer.
   * @param {Decision} decision
   * @param {string} move
   */
  async post(decision, move) {
    this.answered = decision.id;
    this.#waiting = { decision, move };
    await this.motion.frame(); // the tap is seen to count before anything slower is done
    this.deliver();
  }

  /** The same move for the same decision counts once, however often it is sent. */
  async deliver() {
    const sent = this.#waiting;
    if (!sent) return;
    try {
      await this.api.move(sent.decision, sent.move);
      if (this.#waiting === sent) this.discard();
    } catch (error) {
      if (this.#waiting !== sent) return; // the game has gone on since
      if (error instanceof Refusal && error.status !== 0) this.discard();
      this.answered = "";
      this.onFailure(error);
    }
  }

  discard() {
    this.#waiting = null;
  }
}
