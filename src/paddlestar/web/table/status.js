/** Whose turn it is, what they may do, and why something was refused. */

import { announce } from "../kit/announce.js";
import { fill, html, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { playerColour, playerMark } from "../kit/players.js";

const NOTICE_TIME = 6000;

export class Status {
  #marks = html("span", { class: "status-marks" });
  #headline = html("strong");
  #prompt = html("span", { class: "prompt" });
  #notice = html("p", { class: "notice", role: "alert" });
  #timer = 0;
  /** For the buttons that go with the turn, such as taking back. */
  tools = html("div", { class: "status-tools" });
  element = html(
    "div",
    { class: "status" },
    this.#marks,
    html("p", { class: "status-words" }, this.#headline, " ", this.#prompt),
    this.tools,
    this.#notice,
  );

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {import("../boards/contract.js").Seat[]} seats
   */
  constructor(voice, seats) {
    this.voice = voice;
    this.seats = seats;
  }

  get headline() {
    return this.#headline.textContent ?? "";
  }

  /**
   * @param {string} headline
   * @param {number[]} about The seats that it speaks of.
   * @param {boolean} [isYours] Whether somebody at this screen must act.
   */
  head(headline, about, isYours = false) {
    const isNews = headline !== this.headline || !this.element.classList.contains("yours");
    if (isYours && isNews) announce(headline);
    const colours = about.map((seat) => this.seats[seat].colour);
    patch(this.#headline, headline);
    patch(this.#marks, colours.slice(0, 3).map(playerMark));
    this.element.classList.toggle("yours", isYours);
    this.element.style.setProperty("--player", playerColour(colours[0] ?? 0));
  }

  /** @param {string} text */
  prompt(text) {
    if (text === this.#prompt.textContent) return;
    fill(this.#prompt, text);
    if (text) announce(text);
  }

  /**
   * @param {string} text
   * @param {{stays?: boolean, sign?: "warning" | "bulb"}} [options]
   */
  notice(text, { stays = false, sign = "warning" } = {}) {
    clearTimeout(this.#timer);
    const isNew = text !== this.#notice.textContent; // or a screen reader would say it again
    if (isNew) fill(this.#notice, icon(sign), html("span", {}, text));
    this.#notice.dataset.sign = sign;
    if (!stays) this.#timer = setTimeout(() => this.clearNotice(), NOTICE_TIME);
  }

  /** @param {string} [sign] Only a notice with this sign. */
  clearNotice(sign) {
    if (sign && sign !== this.#notice.dataset.sign) return;
    clearTimeout(this.#timer);
    fill(this.#notice);
  }
}
