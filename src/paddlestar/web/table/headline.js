/** Says whose turn it is. */

import { speak } from "../kit/speech.js";

export class Headline {
  /** Somebody at this screen has been asked to choose, and the turn has not left it since. */
  isOurTurn = false;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {number | undefined} soleSeat
   */
  constructor(scene, soleSeat) {
    this.scene = scene;
    this.soleSeat = soleSeat;
  }

  /**
   * @param {number[]} seats
   * @param {number[]} yours
   * @param {boolean} [isAsked]
   */
  say(seats, yours, isAsked = false) {
    const { status, voice, motion } = this.scene;
    const isAlone = seats.length === 1;
    const isYours = isAsked || (isAlone && this.isOurTurn && yours.includes(seats[0]));
    const key = isAlone ? (seats[0] === this.soleSeat ? "your_turn" : "turn") : "choosing";
    const headline = voice.say(`page.table.${key}`, { seat: seats[0], seats });
    // The status announces the turns of those who are here.
    const isElsewhere = isAlone && !yours.includes(seats[0]);
    if (isElsewhere && headline !== status.headline && motion.isWatched) speak(headline);
    status.head(headline, seats, isYours);
  }
}
