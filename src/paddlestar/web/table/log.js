/** What has happened, in plain words. Each line names its rule, which opens that rule's text. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { duration } from "../kit/duration.js";
import { playerMark } from "../kit/players.js";
import { openSheet } from "../kit/sheet.js";
import { hasRule, openRule } from "../screens/rulebook.js";

/** @typedef {import("../boards/contract.js").GameEvent} GameEvent */

const MOST_IN_PANEL = 60; // the sheet has them all

export class Log {
  /** @type {GameEvent[]} Those that have a sentence. */
  #told = [];
  /** @type {GameEvent[]} The game's own events that have not been taken back. */
  #standing = [];
  /** @type {WeakSet<GameEvent>} */
  #undone = new WeakSet();
  #list = html("ol", { class: "lines" });
  #divider;
  /** @type {WeakMap<GameEvent, HTMLElement>} The panel's line for each event. */
  #lineOf = new WeakMap();
  /** How many lines come before the divider. */
  #dividedAt = Infinity;
  tools = html("div", { class: "log-tools" });

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {import("../net/api.js").Rules} rules
   * @param {import("../boards/contract.js").Seat[]} seats
   */
  constructor(voice, rules, seats) {
    this.voice = voice;
    this.rules = rules;
    this.seats = seats;
    const title = voice.say("page.log.title");
    this.#divider = html("li", { class: "divider" }, voice.say("page.log.since"));
    const toWin = `board.${rules.game}.to_win`;
    const opening = voice.knows(toWin) ? toWin : "page.log.empty";
    this.#list.dataset.empty = voice.say(opening, rules.settings);
    const whole = button(voice.say("page.log.whole"), "list", () => this.open(), "round quiet");
    this.element = html(
      "section",
      { class: "log", "aria-label": title },
      html("h2", {}, title),
      fill(this.tools, whole),
      html("div", { class: "log-scroll" }, this.#list),
    );
  }

  get length() {
    return this.#told.length;
  }

  /** @param {number} count The events of the lines after so many. */
  since(count) {
    return this.#told.slice(count);
  }

  /**
   * Every event comes here first, so that a take-back can strike out the lines of those it undoes.
   * @param {GameEvent} event
   */
  note(event) {
    if (event.rule !== "table") this.#standing.push(event);
    if (event.rule !== "table" || !event.undoes) return;
    const start = Math.max(0, this.#standing.length - (event.spares ?? 0) - event.undoes);
    for (const undone of this.#standing.splice(start, event.undoes)) {
      this.#undone.add(undone);
      const line = this.#lineOf.get(undone);
      if (line?.isConnected) this.#lineOf.set(undone, this.#replace(line, undone));
    }
  }

  /**
   * @param {HTMLElement} line
   * @param {GameEvent} event
   */
  #replace(line, event) {
    const fresh = this.#line(event);
    line.replaceWith(fresh);
    return fresh;
  }

  /** @param {GameEvent} event One that has a sentence. */
  add(event) {
    this.#told.push(event);
    this.#append(event);
    if (this.#list.childElementCount > MOST_IN_PANEL) this.#list.firstElementChild?.remove();
  }

  /**
   * Marks one event's line, or none. A phone then shows that line, and not the latest.
   * @param {GameEvent} [event]
   */
  pointOut(event) {
    const line = event && this.#lineOf.get(event);
    this.#list.querySelector(".pointed-out")?.classList.remove("pointed-out");
    line?.classList.add("pointed-out");
    this.#list.classList.toggle("pointing", Boolean(line?.isConnected));
  }

  /**
   * How many lines these would make.
   * @param {GameEvent[]} events
   */
  count(events) {
    return events.filter((event) => this.sentence(event)).length;
  }

  /** @param {GameEvent[]} events All that have happened. */
  rewrite(events) {
    this.#told = events.filter((event) => this.sentence(event));
    this.#standing = [];
    fill(this.#list);
    for (const event of events) this.note(event);
    for (const event of this.#told.slice(-MOST_IN_PANEL)) this.#append(event);
  }

  /**
   * Draws "since your last turn" above the lines that came after the first `count`.
   * @param {number} count
   */
  divideAt(count) {
    this.#divider.remove();
    this.#dividedAt = count;
    const first = [...this.#list.children].at(count - this.length);
    if (count < this.length) first?.before(this.#divider);
  }

  open() {
    const sheet = this.#openSheet("page.log.title", 0);
    sheet.querySelectorAll(".line")[this.#dividedAt]?.before(this.#divider.cloneNode(true));
    sheet.lastElementChild?.scrollTo(0, Number.MAX_SAFE_INTEGER);
  }

  /** @param {number} count */
  openSince(count) {
    if (count < this.length) this.#openSheet("page.log.since", count);
  }

  /**
   * @param {string} title
   * @param {number} from
   */
  #openSheet(title, from) {
    const attributes = { class: "lines", "data-empty": this.#list.dataset.empty };
    const lines = this.since(from).map((event) => this.#line(event));
    return openSheet(this.voice, this.voice.say(title), html("ol", attributes, lines));
  }

  /** @param {GameEvent} event */
  #append(event) {
    this.#lineOf.set(event, this.#list.appendChild(this.#line(event)));
  }

  /** Empty if the event needs no line. @param {GameEvent} event */
  sentence(event) {
    const { voice } = this;
    if (event.kind !== "clock_on") return voice.narrate(this.rules.game, event);
    return voice.say("page.host.clock_gives", { time: duration(voice, event.seconds ?? 0) });
  }

  /** @param {GameEvent} event */
  #line(event) {
    const { voice, rules } = this;
    const seat = this.seats[event.seat ?? -1];
    const onclick = () => openRule(voice, rules, event.rule);
    const rule =
      hasRule(rules, event.rule) &&
      html(
        "button",
        { type: "button", class: "rule-name", "aria-haspopup": "dialog", onclick },
        voice.say(`${rules.game}.${event.rule}.name`),
      );
    return html(
      "li",
      { class: "line" },
      seat ? playerMark(seat.colour) : html("span", { class: "bullet" }),
      html(this.#undone.has(event) ? "s" : "span", { class: "sentence" }, this.sentence(event)),
      rule,
    );
  }
}
