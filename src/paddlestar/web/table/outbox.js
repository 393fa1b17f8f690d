/** The move that somebody here has chosen, until the server has it. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { persist } from "../net/api.js";

/** @typedef {import("../boards/contract.js").Decision} Decision */

const NOTICEABLE = 1200;

export class Outbox {
  /** The id of the decision that is answered, and so is not to be asked again. */
  answered = "";
  /** Says that a move waits. It never says which, since the move may be secret. */
  element = html("div", { class: "unsent", role: "status" });
  /** @type {AbortController | undefined} */
  #sending;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("../net/api.js").TableApi} api
   * @param {object} listener
   * @param {(error: unknown) => void} listener.onRefused
   * @param {() => void} listener.onRecalled The player would rather choose again.
   */
  constructor(scene, api, listener) {
    this.scene = scene;
    this.api = api;
    this.listener = listener;
    scene.left.addEventListener("abort", () => this.discard());
  }

  get isWaiting() {
    return this.#sending?.signal.aborted === false;
  }

  /**
   * The same move for the same decision counts once, however often it is sent.
   * @param {Decision} decision
   * @param {string} move
   */
  async post(decision, move) {
    this.discard();
    const { signal } = (this.#sending = new AbortController());
    this.answered = decision.id;
    setTimeout(() => signal.aborted || this.#sayWaiting(), NOTICEABLE);
    await this.scene.motion.frame(); // the tap is seen to count before anything slower is done
    try {
      await persist(() => this.api.move(decision, move, signal), signal);
      if (!signal.aborted) this.discard();
    } catch (error) {
      if (signal.aborted) return; // the game has gone on since
      this.#giveUp();
      this.listener.onRefused(error);
    }
  }

  discard() {
    this.#sending?.abort();
    fill(this.element);
  }

  #giveUp() {
    this.discard();
    this.answered = "";
  }

  #sayWaiting() {
    const { voice } = this.scene;
    const recall = () => {
      this.#giveUp();
      this.listener.onRecalled();
    };
    fill(
      this.element,
      html("p", {}, icon("clock"), voice.say("page.table.unsent")),
      button(voice.say("page.table.choose_again"), "undo", recall, "small"),
    );
  }
}
