/** The guide's bubble: a note on what has just happened, and a tip on what to do now. */

import { announce } from "../kit/announce.js";
import { fill, html } from "../kit/dom.js";
import { Refusal } from "../net/api.js";
import { bookmark, moveBookmark } from "./bookmark.js";
import { LEARNER } from "./course.js";

/**
 * @typedef {import("../boards/contract.js").Decision} Decision
 * @typedef {import("../boards/contract.js").GameEvent} GameEvent
 * @typedef {import("../boards/contract.js").Offer} Offer
 * @typedef {{name: string, text: string}} Note
 */

export const WELCOME = "welcome";
/** Milliseconds, for someone who is learning to read too. */
const TIME_FOR_A_LETTER = 60;

export class Tutor {
  #note = html("p");
  #tip = html("p", { class: "tip" });
  element = html("div", { class: "guide" }, this.#note, this.#tip);
  /** @type {GameEvent[]} */
  #past = [];
  /** Each note is given once. */
  #given = new Set([WELCOME]);
  /** @type {string | undefined} */
  #advised;
  /** Until the notes so far have been read. */
  #reading = Promise.resolve();
  #isRead = true;
  /** Whether the learner has had a choice with that note in view. */
  #isOld = false;

  /**
   * @param {import("../table/scene.js").Scene} scene
   * @param {import("../net/api.js").TableApi} api
   * @param {string} lesson
   * @param {import("./course.js").Course} course
   */
  constructor(scene, api, lesson, course) {
    this.scene = scene;
    this.api = api;
    this.lesson = lesson;
    this.course = course;
    this.element.dataset.meanwhile = scene.voice.say("guide.meanwhile");
    this.element.classList.toggle("with-log", Boolean(course.needsLog));
  }

  /**
   * Goes on from the note that was showing. The game runs ahead of its telling, so more may be due.
   * @param {GameEvent[]} past
   */
  resume(past) {
    const welcome = { name: WELCOME, text: this.say(`note.${WELCOME}`) };
    const notes = [welcome, ...past.flatMap((event) => this.#noteOn(event) ?? [])];
    const mark = bookmark(this.lesson);
    const [showing, ...due] = notes.slice(notes.findIndex(({ name }) => name === mark?.note));
    if (mark?.isGone) this.#note.remove();
    else this.#write(this.#note, showing.text);
    if (!mark?.isGone && due.length > 0) this.#reading = this.#timeToRead(showing);
    for (const note of due) this.#give(note);
  }

  /**
   * A blank has a setting's name, with `_` for its dot.
   * @param {string} key
   * @param {object} [values]
   */
  say(key, values) {
    const { voice, rules } = this.scene;
    const settings = Object.entries(rules.settings).map(([name, value]) => [
      name.replace(".", "_"),
      value,
    ]);
    return voice.say(`guide.${this.lesson}.${key}`, {
      ...Object.fromEntries(settings),
      ...this.course.values?.(this.#past, rules.settings),
      ...values,
    });
  }

  /** @param {GameEvent} event */
  async told(event) {
    const note = this.#noteOn(event);
    if (note) await this.#give(note);
  }

  /**
   * @param {import("../boards/contract.js").View} view
   * @param {Decision | null} decision
   */
  async shown(view, decision) {
    if (decision?.id === this.#advised) return;
    this.#advised = decision?.id;
    fill(this.#tip);
    if (!decision) return;
    if (this.#isOld && this.#isRead) {
      this.#note.remove();
      moveBookmark(this.lesson, { id: this.api.id, isGone: true });
    }
    this.#isOld = true;
    const { course } = this;
    const legal = decision.offers.filter(({ why }) => !why);
    const isCoached = legal.length > 1 && course.needsCoach(view, legal, this.#past);
    const good = isCoached ? await this.#coach(legal) : legal;
    if (decision.id !== this.#advised || this.scene.left.aborted) return;
    const tips = course.tips(view, good, this.#past);
    const [tip, offers = []] = tips.find(([, each]) => each.length) ?? [];
    this.scene.board.highlight?.(offers.map(({ move }) => move));
    if (tip) this.#write(this.#tip, this.say(`tip.${tip}`, offers[0]));
  }

  /**
   * Takes the event in, and gives its note if that is new.
   * @param {GameEvent} event
   * @returns {Note | undefined}
   */
  #noteOn(event) {
    this.#past.push(event);
    const name = this.course.note(event);
    if (!name || this.#given.has(name)) return undefined;
    this.#given.add(name);
    return { name, text: this.say(`note.${name}`, event) };
  }

  /**
   * Shows it once those before it have been read.
   * @param {Note} note
   */
  #give(note) {
    const shown = this.#reading.then(() => {
      if (this.scene.left.aborted) return; // leaving ends every wait, but nobody has read on
      this.#isOld = false;
      this.element.prepend(this.#note);
      this.#write(this.#note, note.text);
      moveBookmark(this.lesson, { id: this.api.id, note: note.name, isGone: false });
    });
    this.#reading = shown.then(() => this.#timeToRead(note));
    return shown;
  }

  /** @param {Note} note */
  async #timeToRead({ text }) {
    this.#isRead = false;
    await this.scene.motion.wait(TIME_FOR_A_LETTER * text.length);
    this.#isRead = true;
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
