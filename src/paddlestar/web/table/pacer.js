/** The server plays as fast as it can. This lets people watch: one snapshot after another. */

import { hush } from "../kit/speech.js";

/** @typedef {import("../net/api.js").Snapshot} Snapshot */

const MOST_UNSEEN = 20; // how many views are worth drawing while nobody is watching
const ASIDE =
  /^(said|reacted|knocked|asked_to_join|turned_away|not_let_in|owner_came|(take_back|chat|clock|hints)_\w+)$/;

/**
 * Whether a change leaves the game as it was, as a line of chat does.
 * @param {Snapshot} next
 * @param {Snapshot} before
 */
export function isAside(next, before) {
  const gist = (/** @type {Snapshot} */ { view, to_move: toMove, decision }) =>
    JSON.stringify([view, toMove, decision?.id]);
  return (
    next.version === before.version + 1 &&
    next.events.every(({ rule, kind }) => rule === "table" && ASIDE.test(kind)) &&
    gist(next) === gist(before)
  );
}

export class Pacer {
  /** @type {Snapshot[]} */
  #waiting = [];
  isBusy = false;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("../net/api.js").TableApi} api
   * @param {Snapshot} shown
   * @param {object} listener
   * @param {(next: Snapshot) => void} listener.onBefore A change is about to be acted out.
   * @param {() => void} listener.onShown It has been, and is now `shown`.
   * @param {() => void} listener.onCaughtUp
   */
  constructor(scene, api, shown, listener) {
    this.scene = scene;
    this.api = api;
    this.shown = shown;
    this.listener = listener;
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const latest = this.#waiting.at(-1) ?? this.shown;
    if (snapshot.version <= latest.version) return;
    this.#waiting.push(snapshot);
    if (!this.isBusy) this.#catchUp();
  }

  /** Jumps to the present. */
  skip() {
    if (!this.isBusy) return;
    this.scene.motion.skip();
    hush();
  }

  async #catchUp() {
    const { scene, listener } = this;
    this.isBusy = true;
    while (this.#waiting.length > 0) {
      if (scene.motion.skipping) this.#waiting = this.#waiting.slice(-MOST_UNSEEN);
      const next = this.#waiting[0];
      listener.onBefore(next);
      const unread = await scene.perform(await this.#eventsUpTo(next));
      // The log, the view and the choices each get a frame, or they would make one long task.
      await scene.motion.frame();
      if (scene.left.aborted) return;
      this.shown = next;
      this.#waiting.shift();
      listener.onShown();
      await scene.motion.frame();
      if (scene.left.aborted) return;
      if (unread && this.#waiting.length > 0) await scene.pause();
    }
    this.isBusy = false;
    scene.motion.resume();
    listener.onCaughtUp();
  }

  /**
   * A snapshot has the events of its own change alone, and a slow reader may have missed some.
   * @param {Snapshot} next
   */
  async #eventsUpTo(next) {
    if (next.version === this.shown.version + 1) return next.events;
    // Without the server the log has a gap, but the board is still right.
    return this.api.events(this.shown.version, next.version).catch(() => next.events);
  }
}
