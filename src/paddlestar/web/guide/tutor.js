/** The guide's bubble: a note on what has just happened, and a tip on what to do now. */

import { announce } from "../kit/announce.js";
import { fill, html } from "../kit/dom.js";
import { Refusal } from "../net/api.js";

/**
 * @typedef {import("../boards/contract.js").Decision} Decision
 * @typedef {import("../boards/contract.js").GameEvent} GameEvent
 * @typedef {import("../boards/contract.js").Offer} Offer
 *
 * @typedef {object} Course One game's lesson. It reads views and offers, and never forbids a move.
 * @property {object} table The game or the record to lay a table for, as the server takes it.
 * @property {string} rival The bot's level.
 * @property {(event: GameEvent) => string | false} note The name of what there is to say of it.
 * @property {(view: any, legal: Offer[]) => boolean} needsCoach Whether the server's coach is to
 *   choose the move that a tip is about.
 * @property {(view: any, legal: Offer[]) => [string, Offer[]][]} tips Each tip's name and the moves
 *   that it points at. The first that has any is given.
 * @property {(view: any, settings: Record<string, any>) => string[]} [luck] The outcomes that
 *   chance should have now, the best first.
 */

export const LEARNER = 0;
/** Milliseconds, for someone who is learning to read too. */
const TIME_FOR_A_LETTER = 60;

export class Tutor {
  #note = html("p");
  #tip = html("p", { class: "tip" });
  element = html("div", { class: "guide" }, this.#note, this.#tip);
  /** @type {Set<string | false>} Each note is given once. */
  #given;
  /** @type {string | undefined} */
  #advised;
  /** Until the note on the screen has been read. */
  #reading = Promise.resolve();
  #isRead = true;
  /** Whether the learner has had a choice with that note in view. */
  #isOld = false;

  /**
   * @param {import("../table/scene.js").Scene} scene
   * @param {import("../net/api.js").TableApi} api
   * @param {Course} course
   * @param {GameEvent[]} past
   */
  constructor({ voice, rules, board, motion }, api, course, past) {
    this.api = api;
    this.course = course;
    this.board = board;
    this.motion = motion;
    /** @type {(key: string, values?: object) => string} */
    this.say = (key, values) =>
      voice.say(`guide.${rules.game}.${key}`, { ...rules.settings, ...values });
    this.element.dataset.meanwhile = voice.say("guide.meanwhile");
    this.#given = new Set(past.map(course.note));
    this.#write(this.#note, this.say("note.welcome"));
  }

  /** @param {GameEvent} event */
  async told(event) {
    const note = this.course.note(event);
    if (!note || this.#given.has(note)) return;
    this.#given.add(note);
    const text = this.say(`note.${note}`, event);
    await this.#reading;
    this.#isRead = this.#isOld = false;
    this.#reading = this.motion.wait(TIME_FOR_A_LETTER * text.length).then(() => {
      this.#isRead = true;
    });
    this.element.prepend(this.#note);
    this.#write(this.#note, text);
  }

  /**
   * @param {any} view
   * @param {Decision | null} decision
   */
  async shown(view, decision) {
    if (decision?.id === this.#advised) return;
    this.#advised = decision?.id;
    fill(this.#tip);
    if (!decision) return;
    if (this.#isOld && this.#isRead) this.#note.remove();
    this.#isOld = true;
    const legal = decision.offers.filter(({ why }) => !why);
    const isCoached = legal.length > 1 && this.course.needsCoach(view, legal);
    const good = isCoached ? await this.#coach(legal) : legal;
    if (decision.id !== this.#advised) return;
    const [tip, offers = []] = this.course.tips(view, good).find(([, each]) => each.length) ?? [];
    this.board.highlight?.(offers.map(({ move }) => move));
    if (tip) this.#write(this.#tip, this.say(`tip.${tip}`, offers[0]));
  }

  /**
   * The move that the coach would make, or none if it does not answer.
   * @param {Offer[]} legal
   */
  async #coach(legal) {
    try {
      const hint = await this.api.post("/hints", { seat: LEARNER });
      return legal.filter(({ move }) => move === hint.move);
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  }

  /**
   * @param {HTMLElement} line
   * @param {string} text
   */
  #write(line, text) {
    fill(line, text);
    announce(text);
  }
}
