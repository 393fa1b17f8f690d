/** Runs a replay's frames on a scene: step, play and scrub. */

import { button } from "../kit/controls.js";
import { html, set } from "../kit/dom.js";
import { isSheetOpen } from "../kit/sheet.js";
import { verdict } from "./verdict.js";

export class ReplayPlayer {
  /** The frame on the screen, which is also how many moves have been played. */
  #at = 0;
  /** The frame that is wanted. */
  #goal = 0;
  #isAnimated = false;
  #isRunning = false;
  /** @type {(frame: number) => void} */
  onShown = () => {};

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("../net/api.js").Replay} replay
   * @param {number} [start] How many moves have been played in the frame that is shown first.
   */
  constructor(scene, replay, start = 0) {
    this.scene = scene;
    this.replay = replay;
    this.last = replay.frames.length - 1;
    const say = (/** @type {string} */ key) => scene.voice.say(`page.replay.${key}`);
    this.slider = html("input", { type: "range", max: this.last, "aria-label": say("move") });
    this.slider.addEventListener("input", () => this.#seek(this.slider.valueAsNumber));
    this.play = button(say("play"), "play", () => this.#playAll(), "round primary");
    this.pause = button(say("pause"), "pause", () => this.stop(), "round primary");
    /** @type {(way: "previous" | "next", step: 1 | -1) => HTMLElement} */
    const stepper = (way, step) =>
      set(
        button(say(way), way, () => this.#step(step), "round"),
        { "data-repeats": true },
      );
    this.controls = html(
      "div",
      { class: "projector" },
      this.slider,
      stepper("previous", -1),
      this.play,
      this.pause,
      stepper("next", 1),
    );
    addEventListener("keydown", (event) => this.#arrow(event), { signal: scene.left });
    this.#showPlaying(false);
    this.#jump((this.#goal = Math.max(0, Math.min(this.last, start))));
  }

  /** Stops at the move that is being shown, and gives its number. */
  stop() {
    this.#seek(this.#isRunning && this.#goal > this.#at ? this.#at + 1 : this.#at);
    return this.#goal;
  }

  #playAll() {
    if (this.#at === this.last) this.#jump(0);
    this.#seek(this.last, true);
    this.#showPlaying(this.#isRunning);
  }

  /** @param {1 | -1} step */
  #step(step) {
    const from = this.pause.hidden ? this.#goal : this.#at;
    this.#seek(from + step, step > 0 && !this.#isRunning);
  }

  /** @param {KeyboardEvent} event */
  #arrow({ key, target }) {
    const isTaken =
      target === this.slider || this.scene.stage.contains(/** @type {Node} */ (target));
    if (isTaken || isSheetOpen()) return;
    if (key === "ArrowLeft") this.#step(-1);
    if (key === "ArrowRight") this.#step(1);
  }

  /**
   * @param {number} frame
   * @param {boolean} [isAnimated]
   */
  #seek(frame, isAnimated = false) {
    this.#goal = Math.max(0, Math.min(this.last, frame));
    this.#isAnimated = isAnimated;
    this.#showPlaying(false);
    if (!isAnimated) this.scene.motion.skip();
    if (!this.#isRunning) this.#run();
  }

  async #run() {
    const { scene } = this;
    this.#isRunning = true;
    while (this.#isAnimated && this.#at < this.#goal) {
      const unread = await scene.perform(this.replay.frames[this.#at + 1].events);
      if (scene.left.aborted) return;
      this.#show(this.#at + 1);
      if (unread && this.#at < this.#goal) await scene.pause();
      await new Promise((resolve) => setTimeout(resolve)); // lets a press in, at any pace
    }
    if (this.#at !== this.#goal) this.#jump(this.#goal);
    scene.motion.resume();
    this.#isRunning = false;
    this.#showPlaying(false);
  }

  /** @param {number} frame */
  #jump(frame) {
    this.scene.log.rewrite(this.replay.frames.slice(0, frame + 1).flatMap(({ events }) => events));
    this.#show(frame);
  }

  /** @param {number} frame */
  #show(frame) {
    const { scene, last } = this;
    const { frames, over, winners } = this.replay;
    const count = scene.voice.say("page.replay.count", { move: frame, moves: last });
    const { seat, view } = frames[frame];
    const isEnd = over && frame === last;
    const about = isEnd ? winners : seat === null ? [] : [seat];
    this.#at = frame;
    this.slider.valueAsNumber = frame;
    this.slider.ariaValueText = count;
    scene.show(view);
    scene.status.head(isEnd ? verdict(scene.voice, winners) : count, about);
    scene.cards.markTurn(about);
    this.onShown(frame);
  }

  /** @param {boolean} isPlaying */
  #showPlaying(isPlaying) {
    const [shown, gone] = isPlaying ? [this.pause, this.play] : [this.play, this.pause];
    const hadFocus = document.activeElement === gone;
    shown.hidden = false;
    gone.hidden = true;
    if (hadFocus) shown.focus();
  }
}
