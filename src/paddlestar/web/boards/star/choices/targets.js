/** The spaces that glow, and what pointing at one shows and does. */

import { isPointing } from "../../../kit/announce.js";
import { fill, html, set, svg } from "../../../kit/dom.js";
import { distance, isStop } from "../map/atlas.js";
import { px } from "../map/camera.js";
import { radius } from "../map/room.js";
import { icon } from "../sprites.js";
import { Note } from "./note.js";
import { drawSketch } from "./sketches.js";
import { arrangeTags } from "./tags.js";

/**
 * @typedef {import("../map/atlas.js").Point} Point
 * @typedef {import("../types.js").Offer} Offer
 * @typedef {import("./sketches.js").Sketch} Sketch
 *
 * @typedef {object} Aim One move at one space.
 * @property {Offer} offer
 * @property {string} space
 * @property {string} words
 * @property {string} picture
 * @property {string} [sign] The drawing that its button shows too.
 * @property {string[]} notes What would happen.
 * @property {string} tag Its price or odds.
 * @property {boolean} plain Whether it needs no picture on the map, as an ordinary walk does not.
 * @property {Sketch} sketch
 *
 * @typedef {{space: import("../map/atlas.js").Space, aims: Aim[], button: HTMLElement}} Target
 */

/** How far from a target, in pixels, still counts as pointing at it. */
const REACH = { mouse: 40, finger: 90 };
const ON_TAG = 9;
/** And how far is right on it, however small it is drawn. */
const FINGERTIP = 22;

export class Targets {
  /** @type {Target[]} */
  #targets = [];
  /** @type {Target | null} */
  #considered = null;
  /** Whether a tap or a click is holding the note open, as a hover would not. */
  #pinned = false;
  /** @type {Sketch[]} What is drawn while nothing is pointed at. */
  #resting = [];

  sketches = svg("svg", { class: "star-layer star-sketches", "aria-hidden": true });
  element = html("div", { class: "star-targets" });

  /**
   * @param {import("../types.js").Table} table
   * @param {import("../map/atlas.js").Atlas} atlas
   * @param {import("../map/camera.js").Camera} camera
   * @param {import("../map/atlas.js").Box[]} names Where the map has its lettering.
   */
  constructor(table, atlas, camera, names) {
    this.names = names;
    this.table = table;
    this.atlas = atlas;
    this.camera = camera;
    this.note = new Note(table, camera);
  }

  /** @param {string[]} occupied The spaces where pawns stand. */
  arrangeTags(occupied) {
    const pawns = occupied.map((id) => this.atlas.at(id));
    arrangeTags(this.#targets, pawns, this.names, this.camera);
  }

  /** @param {string[]} moves */
  highlight(moves) {
    for (const { aims, button } of this.#targets) {
      button.classList.toggle(
        "hinted",
        aims.some(({ offer }) => moves.includes(offer.move)),
      );
    }
  }

  /**
   * @param {Aim[]} aims
   * @param {Sketch[]} [resting]
   */
  show(aims, resting = []) {
    const ids = [...new Set(aims.map((aim) => aim.space))];
    this.#targets = ids.map((id) => this.#target(aims.filter((aim) => aim.space === id)));
    this.#resting = resting;
    fill(
      this.element,
      this.#targets.map((target) => target.button),
    );
    this.#consider(null);
  }

  /** @param {Sketch[]} [sketches] Without any, goes back to what was drawn at rest. */
  draw(sketches = this.#resting) {
    fill(
      this.sketches,
      sketches.map((sketch, index) => drawSketch(this.atlas, sketch, index)),
    );
  }

  /**
   * @param {Point | null} point
   * @param {Event} event
   */
  hover(point, event) {
    const target = point && this.#nearest(point, event, REACH.mouse);
    this.camera.element.classList.toggle("pointing", Boolean(target));
    if (!this.#pinned && target !== this.#considered) this.#consider(target);
  }

  /**
   * A mouse has seen the note by hovering. A finger is shown it first, unless it lands right on a
   * move that can do no harm. Says where the tap was.
   * @param {Point} point
   * @param {Event} event
   * @param {boolean} byMouse
   * @returns {"on" | "near" | "nowhere"}
   */
  tap(point, event, byMouse) {
    const target = this.#nearest(point, event, byMouse ? REACH.mouse : REACH.finger);
    const reach = Math.max(FINGERTIP, target ? radius(target.space) * this.camera.scale : 0);
    if (!target || (!byMouse && this.#away(target, point, event) > reach)) {
      this.#consider(target, Boolean(target));
      return target ? "near" : "nowhere";
    }
    const isSure = byMouse || target === this.#considered || target.aims[0].offer.harmless;
    if (isSure) this.#choose(target);
    else this.#consider(target, true);
    return "on";
  }

  /** Puts away the note that a tap has opened. */
  dismiss() {
    this.#consider(null);
  }

  /** @param {Target} target */
  #choose(target) {
    const [{ offer }, another] = target.aims;
    if (another) {
      this.#consider(target, true);
      if (!isPointing()) this.note.focus();
    } else if (offer.why) this.table.explain(offer);
    else this.table.play(offer.move);
  }

  /**
   * The nearest target, where a barred one counts as further off.
   * @param {Point} point
   * @param {Event} event
   * @param {number} reach
   */
  #nearest(point, event, reach) {
    const away = (/** @type {Target} */ target) =>
      this.#away(target, point, event) * (target.aims[0].offer.why ? 2 : 1);
    const [nearest] = [...this.#targets].sort((one, other) => away(one) - away(other));
    return nearest && away(nearest) <= reach ? nearest : null;
  }

  /**
   * In screen pixels. A tap on a tag is near its target.
   * @param {Target} target
   * @param {Point} point
   * @param {Event} event
   */
  #away({ space, button }, point, event) {
    const isOnTag = /** @type {Element} */ (event.target).closest(".tag")?.parentElement === button;
    return Math.min(isOnTag ? ON_TAG : Infinity, distance(space, point) * this.camera.scale);
  }

  /** @param {Aim[]} aims All at one space. */
  #target(aims) {
    aims.sort((one, other) => Number(Boolean(one.offer.why)) - Number(Boolean(other.offer.why)));
    const [{ offer, space: id, tag, picture, sign, plain, sketch }] = aims;
    const space = this.atlas.at(id);
    const size = isStop(space) ? "stop" : "dot";
    const drawn = sign ?? (!plain && picture);
    const said = aims.flatMap((aim) => [aim.words, ...aim.notes]);
    const button = html(
      "button",
      {
        type: "button",
        class: `star-target ${size} ${sketch.hostile ? "hostile" : ""}`,
        style: { translate: px(space.x, space.y) },
        "data-space": id,
        "data-move": aims.length === 1 && !offer.why ? offer.move : null,
        "aria-disabled": Boolean(offer.why) || null,
        "aria-label": (isStop(space) ? said : [...said, this.atlas.name(id)]).join(" · "),
      },
      (tag || drawn) && html("span", { class: "tag" }, drawn && icon(drawn), tag),
    );
    const target = { space, aims, button };
    set(button, {
      onclick: (/** @type {MouseEvent} */ event) => event.detail || this.#choose(target),
      onfocus: () => {
        if (!button.matches(":focus-visible")) return;
        this.camera.follow([...(sketch.line ?? []), space]);
        this.#consider(target);
      },
      onblur: () => this.#pinned || this.#consider(null),
    });
    return target;
  }

  /**
   * @param {Target | null} target
   * @param {boolean} [pinned]
   */
  #consider(target, pinned = false) {
    this.#considered?.button.classList.remove("considered");
    [this.#considered, this.#pinned] = [target, pinned];
    target?.button.classList.add("considered");
    this.draw(target?.aims.map((aim) => aim.sketch));
    if (target) this.note.show(target.space, target.aims, pinned);
    else this.note.hide();
  }
}
