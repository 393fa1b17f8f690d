/** The board and all that lies around it. A live table and a replay both act on one. */

import { loadBoard } from "../boards/load.js";
import { onPreference, PACES, preferences } from "../device/preferences.js";
import { announce, isPointing } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { Motion } from "../kit/motion.js";
import { isSheetOpen, openSheet } from "../kit/sheet.js";
import { playSound } from "../kit/sound.js";
import { allSaid, hush } from "../kit/speech.js";
import { openRule, ruleSetName } from "../screens/rulebook.js";
import { Cards } from "./cards.js";
import { Facts } from "./facts.js";
import { Log } from "./log.js";
import { openMenu, soundButton } from "./menu.js";
import { Status } from "./status.js";

/**
 * @typedef {import("../boards/contract.js").Decision} Decision
 * @typedef {import("../boards/contract.js").GameEvent} GameEvent
 * @typedef {import("../boards/contract.js").Seat} Seat
 * @typedef {import("../net/api.js").Rules} Rules
 */

const GLANCE = 220;
const TIME_FOR_A_LETTER = 20;

export class Scene {
  /** @type {import("../boards/contract.js").Table["play"]} */
  onPlay = () => {};
  /** @type {(seat: number) => void} */
  onCall = () => {};
  /** @type {() => HTMLElement[]} The buttons that this screen adds to the menu. */
  menuItems = () => [];
  /** @type {() => Node | null} And its switches, above the device's own. */
  menuSwitches = () => null;
  /** @type {number[]} The seats of the people at this screen. */
  yours = [];
  /**
   * Those who follow the game beside the board, such as the guide.
   * @type {{shown?: (view: import("../boards/contract.js").View, decision: Decision | null) => void,
   *   told?: (event: GameEvent) => Promise<void> | void}[]}
   */
  watchers = [];
  motion = new Motion();
  stage = html("div", { class: "stage" });
  actions = html("div", { class: "actions" });
  /** For the shell's own buttons, as `actions` is for the board's. */
  footer = html("div", { class: "footer" });
  /** @type {import("../boards/contract.js").View} */
  view = {};
  /** Until the latest line has been read. */
  #reading = Promise.resolve();

  /**
   * @param {import("../main.js").ScreenContext} context
   * @param {Rules} rules
   * @param {Seat[]} seats
   */
  static async open(context, rules, seats) {
    const createBoard = await loadBoard(rules.game);
    context.left.throwIfAborted();
    return new Scene(context, rules, seats, createBoard);
  }

  /**
   * @param {import("../main.js").ScreenContext} context
   * @param {Rules} rules
   * @param {Seat[]} seats
   * @param {Awaited<ReturnType<typeof loadBoard>>} createBoard
   */
  constructor({ show, voice, left, again }, rules, seats, createBoard) {
    this.voice = voice.under(rules).about(seats.map((seat) => seat.name));
    this.rules = rules;
    this.seats = seats;
    this.left = left;
    this.again = again;
    this.cards = new Cards(this.voice, seats, (seat) => this.board.card(this.view, seat));
    this.facts = new Facts(this.voice, rules);
    this.status = new Status(this.voice, seats);
    this.log = new Log(this.voice, rules, seats);
    this.element = this.#layOut();
    show(this.element);

    /** @type {import("../boards/contract.js").Board} */
    this.board = createBoard(this.#table());
    this.element.classList.toggle("wide", Boolean(this.board.isWide));

    const keepPace = () => (this.motion.speed = PACES[preferences.pace]);
    keepPace();
    onPreference("pace", keepPace, left);
    left.addEventListener("abort", () => {
      delete this.element.dataset.state;
      this.motion.skip();
      this.board.destroy?.();
    });
  }

  /**
   * @param {import("../boards/contract.js").View} view
   * @param {Decision | null} [decision]
   */
  show(view, decision = null) {
    // A seat's own view is mostly the same as the table's, and then nothing is drawn again.
    const isNew = view !== this.view && JSON.stringify(view) !== JSON.stringify(this.view);
    if (isNew) this.view = view;
    if (!decision) this.status.prompt("");
    this.board.show(this.view, decision);
    if (isNew) {
      this.cards.refresh();
      this.facts.show(this.board.facts(this.view));
    }
    for (const watcher of this.watchers) watcher.shown?.(this.view, decision);
  }

  /**
   * Acts out events in turn, and tells each only after it has been seen. A line is read while the
   * next event is acted out. Says whether the last event made a line.
   * @param {GameEvent[]} events
   */
  async perform(events) {
    let unread = false;
    for (const event of events) {
      if (unread) await this.pause();
      if (this.left.aborted) break;
      try {
        if (event.rule !== "table") await this.board.animate(event);
      } catch (error) {
        reportError(error); // the next view puts the board right, so the game can go on
      }
      this.log.note(event);
      const sentence = this.log.sentence(event);
      unread = Boolean(sentence);
      if (unread) {
        await this.#reading;
        await this.#listening();
        this.log.add(event);
        announce(sentence);
        this.#reading = this.motion.wait(GLANCE + TIME_FOR_A_LETTER * sentence.length);
      }
      for (const watcher of this.watchers) await watcher.told?.(event);
    }
    return unread;
  }

  /** Until the voice, if it is on, has caught up. For someone who is not watching, it stops. */
  #listening() {
    return this.motion.isWatched ? allSaid() : hush();
  }

  /** Time to notice a new line, before something else moves. */
  pause() {
    return this.motion.wait(GLANCE);
  }

  /** @param {import("../boards/contract.js").Sound} name */
  sound(name) {
    if (!this.left.aborted && !this.motion.skipping) playSound(name);
  }

  /** Takes someone at a keyboard to their choices, unless they are busy elsewhere. */
  focusChoices() {
    const focus = document.activeElement;
    const isLost = focus === document.body || focus?.matches("h1, [hidden]");
    if (isPointing() || isSheetOpen() || !(isLost || this.stage.contains(focus))) return;
    const first =
      this.element.querySelector("[data-first]") ??
      this.actions.querySelector("button:enabled:not([aria-disabled='true'])") ??
      this.stage.querySelector("[tabindex='0'], button");
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  describe() {
    const sentences = [this.status.headline, ...this.board.describe(this.view)];
    const paragraphs = sentences.map((sentence) => html("p", {}, sentence));
    const sheet = openSheet(this.voice, this.voice.say("page.table.position"), paragraphs);
    /** @type {HTMLElement} */ (sheet.lastElementChild).focus();
  }

  /** @returns {import("../boards/contract.js").Table} */
  #table() {
    const { voice, rules, seats, motion, stage, actions } = this;
    return {
      game: rules.game,
      board: rules.board,
      settings: rules.settings,
      seats,
      voice,
      motion,
      stage,
      actions,
      holds: (seat) => this.yours.includes(seat),
      play: (move, next) => this.onPlay(move, next),
      callOn: (seat) => this.onCall(seat),
      prompt: (text) => this.status.prompt(text),
      explain: (offer) => this.status.notice(voice.say(offer.why ?? "", offer)),
      openRule: (rule) => openRule(voice, rules, rule),
      sound: (name) => this.sound(name),
      anchor: (what) =>
        typeof what === "number" ? this.cards.anchor(what) : this.facts.anchor(what),
    };
  }

  #layOut() {
    const { voice, rules } = this;
    const say = (/** @type {string} */ key) => voice.say(`page.table.${key}`);
    const title = html(
      "div",
      { class: "title" },
      html("h1", {}, voice.say(`${rules.game}.name`)),
      html("p", {}, ruleSetName(voice, rules)),
    );
    const menu = button(say("menu"), "menu", () => openMenu(this), "round quiet");
    const describe = button(say("position"), "eye", () => this.describe(), "until-focused");
    return html(
      "main",
      { class: "scene", style: { "--players": this.seats.length } },
      html("div", { class: "bar" }, menu, soundButton(this), title, this.facts.element),
      this.cards.element,
      this.stage,
      html("div", { class: "hand" }, this.status.element, this.actions, this.footer, describe),
      this.log.element,
    );
  }
}
