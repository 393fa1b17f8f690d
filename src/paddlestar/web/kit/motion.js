/** Animation that can be sped up or skipped. Durations are milliseconds at the normal pace. */

import { html } from "./dom.js";

const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";
const LATEST_PAINT = 250;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** How many times faster than normal. */
  speed = 1;
  #skipping = false;
  /** @type {Set<() => void>} What ends each running animation. */
  #running = new Set();

  /** True while nothing should move: every method then jumps to its end. */
  get still() {
    return this.skipping || reducedMotion.matches;
  }

  /** True while nobody is waiting to watch, so that pauses are left out too. */
  get skipping() {
    return !this.isWatched || this.speed === Infinity;
  }

  /** False in a hidden tab, and from `skip` until `resume`. */
  get isWatched() {
    return !this.#skipping && !document.hidden;
  }

  /** Ends what is running, and all that follows until `resume`. */
  skip() {
    this.#skipping = true;
    for (const finish of this.#running) finish();
  }

  resume() {
    this.#skipping = false;
  }

  /**
   * Time to read something. Reduced motion keeps these pauses.
   * @param {number} duration
   */
  async wait(duration) {
    if (this.skipping) return;
    await this.#run(duration, () => {});
  }

  /** Lets the browser paint what has been drawn so far, so that work after it delays nothing. */
  async frame() {
    if (this.skipping) return;
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, LATEST_PAINT); // a tab that is hidden meanwhile paints nothing
    });
  }

  /**
   * Plays keyframes, and leaves no style behind: set the final state first, then animate to it.
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  async animate(element, keyframes, duration, options = {}) {
    if (this.still) return;
    const delay = options.delay ?? 0;
    const timing = { easing: EASE, fill: /** @type {const} */ ("both"), ...options };
    const animation = element.animate(keyframes, { ...timing, duration });
    animation.playbackRate = this.speed;
    await this.#run(delay + duration * (options.iterations ?? 1), () => animation.cancel());
  }

  /**
   * Calls `draw` at each frame with how far along it is, evenly from 0 to 1, and always with 1.
   * @param {number} duration
   * @param {(progress: number) => void} draw
   */
  async tween(duration, draw) {
    if (this.still) return draw(1);
    const start = performance.now();
    const length = duration / this.speed;
    let frame = 0;
    const step = () => {
      draw(Math.min(1, (performance.now() - start) / length));
      frame = requestAnimationFrame(step);
    };
    step();
    await this.#run(duration, () => {
      cancelAnimationFrame(frame);
      draw(1);
    });
  }

  /**
   * Carries something over the page, from the middle of one element to the middle of another.
   * @param {Node | string} cargo
   * @param {Element} from
   * @param {Element} to
   * @param {number} [duration]
   */
  async fly(cargo, from, to, duration = 600) {
    if (this.still) return;
    const [start, end] = [middle(from), middle(to)];
    const flyer = html("div", { class: "flyer", "aria-hidden": true }, cargo);
    document.body.append(flyer);
    const flight = [
      { translate: start, scale: 0.6, opacity: 0 },
      { translate: start, scale: 1.1, opacity: 1, offset: 0.15, easing: EASE },
      { translate: end, scale: 1, opacity: 1, offset: 0.88 },
      { translate: end, scale: 0.6, opacity: 0 },
    ];
    await this.animate(flyer, flight, duration, { easing: "linear" });
    flyer.remove();
  }

  /**
   * Goes by a timer, since frames stop in a tab that is hidden halfway.
   * @param {number} duration
   * @param {() => void} atEnd
   * @returns {Promise<void>}
   */
  #run(duration, atEnd) {
    return new Promise((resolve) => {
      const finish = () => {
        clearTimeout(timer);
        this.#running.delete(finish);
        atEnd();
        resolve();
      };
      const timer = setTimeout(finish, duration / this.speed);
      this.#running.add(finish);
    });
  }
}

/** @param {Element} element */
function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
}
