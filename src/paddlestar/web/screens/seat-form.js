/** Who sits where: a person at this screen, or a bot. */

import { recall, remember } from "../device/storage.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { playerMark } from "../kit/players.js";
import { botLevel } from "../table/cards.js";

/**
 * @typedef {{name: string, bot?: string | null}} Sitter An empty name takes the usual one.
 * @typedef {{fewest_players: number, most_players: number}} Limits
 */

const USUAL_PLAYERS = 3;
export const USUAL_BOT = "normal";
export const LONGEST_NAME = 24;

/**
 * Those who played this game here last, or else one person among bots.
 * @param {import("../net/api.js").Box} box
 * @returns {Sitter[]}
 */
export function usualSeats(box) {
  const last = recall("seats")[box.name];
  if (last) return last;
  const length = Math.min(box.most_players, Math.max(box.fewest_players, USUAL_PLAYERS));
  return Array.from({ length }, (_, seat) => ({ name: "", bot: seat > 0 ? USUAL_BOT : null }));
}

export class SeatForm {
  element = html("div", { class: "seats" });

  /**
   * @param {import("../kit/voice.js").Voice} voice
   * @param {Sitter[]} sitters
   * @param {string[]} bots
   * @param {Limits} limits
   * @param {(removed?: number) => void} [onChange]
   */
  constructor(voice, sitters, bots, limits, onChange = () => {}) {
    this.voice = voice;
    this.sitters = sitters.map(({ name, bot }) => ({
      name,
      bot: !bot || bots.includes(bot) ? bot : USUAL_BOT,
    }));
    this.bots = bots;
    this.limits = limits;
    this.onChange = onChange;
    this.#draw();
  }

  names() {
    return this.sitters.map(({ name }, seat) => name.trim() || this.#usualName(seat));
  }

  /** The seats, as a new table takes them. */
  values() {
    return this.names().map((name, seat) => ({ name, bot: this.sitters[seat].bot || undefined }));
  }

  /** A house rule can make room for more, or leave room for fewer. @param {number} most */
  allow(most) {
    if (most === this.limits.most_players) return;
    this.limits = { ...this.limits, most_players: most };
    this.#draw();
  }

  /** @param {string} game */
  remember(game) {
    remember("seats", { [game]: this.sitters });
  }

  /** @param {number} seat */
  #usualName(seat) {
    if (!this.sitters[seat].bot) return this.voice.player(seat);
    return this.voice.say("page.setup.bot_names").split(", ")[seat];
  }

  #draw() {
    const { voice, sitters, limits } = this;
    const adders = sitters.length < limits.most_players && [
      button(voice.say("page.setup.add_person"), "person", () => this.#add(null), "quiet"),
      button(voice.say("page.setup.add_bot"), "bot", () => this.#add(USUAL_BOT), "quiet"),
    ];
    const rows = sitters.map((_, seat) => this.#row(seat));
    fill(this.element, html("ol", {}, rows), adders && html("div", { class: "adders" }, adders));
  }

  /** @param {number} seat */
  #row(seat) {
    const { voice } = this;
    const sitter = this.sitters[seat];
    const say = (/** @type {string} */ key) => voice.say(`page.setup.${key}`, { number: seat + 1 });
    const name = html("input", {
      type: "text",
      value: sitter.name,
      placeholder: this.#usualName(seat),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      "aria-label": say("name"),
      oninput: () => (sitter.name = name.value),
      onchange: () => this.onChange(),
    });
    const kind = html(
      "select",
      { "aria-label": say("kind") },
      html("option", { value: "" }, say("person")),
      this.bots.map((bot) =>
        html("option", { value: bot, selected: bot === sitter.bot }, botLevel(voice, bot)),
      ),
    );
    kind.addEventListener("change", () => {
      sitter.bot = kind.value;
      name.placeholder = this.#usualName(seat);
      this.onChange();
    });
    const remove =
      this.sitters.length > this.limits.fewest_players &&
      button(say("remove"), "close", () => this.#remove(seat), "round quiet");
    return html("li", {}, playerMark(seat), name, kind, remove);
  }

  /** @param {string | null} bot */
  #add(bot) {
    this.sitters.push({ name: "", bot });
    this.#changed(bot ? "select" : "input");
  }

  /** @param {number} seat */
  #remove(seat) {
    this.sitters.splice(seat, 1);
    this.#changed("select", seat);
  }

  /**
   * @param {"input" | "select"} field The last seat's field that takes the focus.
   * @param {number} [removed]
   */
  #changed(field, removed) {
    this.#draw();
    [...this.element.querySelectorAll(field)].at(-1)?.focus();
    this.onChange(removed);
  }
}
