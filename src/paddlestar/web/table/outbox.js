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
  /** Says that a move waits. */
  element = html("div", { class: "unsent", role: "status" });
  /** @type {AbortController | undefined} */
  #sending;
  #words = "";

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
    this.#words = this.#name(decision, move);
    setTimeout(() => signal.aborted || this.#sayWaiting(), NOTICEABLE);
    await this.scene.motion.frame(); // the tap is seen to count before anything slower is done
    try {
      const send = () => this.api.move(decision, move, signal);
      await persist(send, signal, () => this.#offerRecall());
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
    if (this.element.firstChild) return;
    const words = [this.#words, this.scene.voice.say("page.table.unsent")];
    fill(this.element, html("p", {}, icon("clock"), words.filter(Boolean).join(" · ")));
  }

  /**
   * Nothing on a shared screen, where the move may be secret.
   * @param {Decision} decision
   * @param {string} move
   */
  #name({ offers }, move) {
    const { voice, rules, yours } = this.scene;
    const offer = offers.find((each) => each.move === move);
    const key = `${rules.game}.move.${offer?.verb}`;
    return yours.length === 1 && voice.knows(key) ? voice.say(key, offer) : "";
  }

  /** Only once the move has been lost: one that is merely slow would arrive all the same. */
  #offerRecall() {
    this.#sayWaiting();
    if (this.element.querySelector("button")) return;
    const recall = () => {
      this.#giveUp();
      this.listener.onRecalled();
    };
    const label = this.scene.voice.say("page.table.choose_again");
    this.element.append(button(label, "undo", recall, "small"));
  }
}
