/** Each player's card: the shell's frame around what the board says of them. */

import { fill, html, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { playerColour, playerMark } from "../kit/players.js";
import { openSheet } from "../kit/sheet.js";

export class Cards {
  /** @type {(seat: number) => Node | null} What can be done about a seat, for its opened card. */
  more = () => null;

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {import("../boards/contract.js").Seat[]} seats
   * @param {(seat: number) => Node} inside
   */
  constructor(voice, seats, inside) {
    this.voice = voice;
    this.seats = seats;
    this.inside = inside;
    this.bodies = seats.map(() => html("div", { class: "player-body" }));
    this.signs = seats.map(({ bot }) =>
      html(
        "span",
        { class: "player-sign" },
        bot && [icon("bot"), this.#level(bot, "visually-hidden")],
      ),
    );
    this.cards = seats.map((_, seat) => this.#card(seat));
    const label = voice.say("page.table.players");
    const attributes = { class: "players", "aria-label": label, "data-count": seats.length };
    this.element = html("ul", attributes, this.cards);
  }

  refresh() {
    this.bodies.forEach((body, seat) => patch(body, this.inside(seat)));
  }

  /** @param {number[]} toMove */
  markTurn(toMove) {
    this.cards.forEach((card, seat) => (card.ariaCurrent = String(toMove.includes(seat))));
  }

  /**
   * @param {number} seat
   * @param {import("../kit/dom.js").Child} sign
   */
  sign(seat, sign) {
    fill(this.signs[seat], sign);
  }

  /** @param {number} seat */
  anchor(seat) {
    return this.cards[seat];
  }

  /** @param {number} seat */
  #card(seat) {
    const { name, colour } = this.seats[seat];
    const head = html(
      "button",
      { type: "button", class: "player-name", "aria-haspopup": "dialog" },
      playerMark(colour),
      html("bdi", {}, name),
      this.signs[seat],
    );
    const onclick = (/** @type {Event} */ { target }) => {
      const control = /** @type {Element} */ (target).closest("button, a");
      if (!control || control === head) this.#enlarge(seat);
    };
    const style = { "--player": playerColour(colour) };
    return html("li", { class: "player", style, onclick }, head, this.bodies[seat]);
  }

  /** @param {number} seat */
  #enlarge(seat) {
    const { name, bot, colour } = this.seats[seat];
    const body = html("div", { class: "player-body" }, this.inside(seat));
    const level = bot && html("p", { class: "soft" }, this.#level(bot));
    const content = [level, body, this.more(seat)];
    openSheet(this.voice, name ?? "", content, { picture: playerMark(colour), style: "narrow" });
  }

  /**
   * @param {string} bot
   * @param {string} [style]
   */
  #level(bot, style) {
    return html("span", { class: style }, botLevel(this.voice, bot));
  }
}

/**
 * A bot from a plug-in has no text, and goes by its own name.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {string} bot
 */
export function botLevel(voice, bot) {
  const level = voice.knows(`bot.${bot}.name`) ? voice.say(`bot.${bot}.name`) : bot;
  return voice.say("page.setup.bot", { level });
}
