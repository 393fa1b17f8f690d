/** Before a secret choice on a shared screen, the others are asked to look away. */

import { keepTable, keptTable } from "../device/tables.js";
import { announce, isPointing } from "../kit/announce.js";
import { button, toggle } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { playerColour, playerMark } from "../kit/players.js";

/** @typedef {{seat: number, takeBack: () => void}[]} Last Those who may still choose again. */

export class HandOver {
  /** @type {number | undefined} Who has the screen to themselves. */
  #holder;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {string} id The table's.
   * @param {() => void} onChange The people here have changed their minds about handing over.
   */
  constructor(scene, id, onChange) {
    this.scene = scene;
    this.id = id;
    this.onChange = onChange;
  }

  get areCardsOpen() {
    return Boolean(keptTable(this.id).openCards);
  }

  /** For the menu, where people share this screen in a game with secrets. */
  toggle() {
    const { board, yours, voice } = this.scene;
    if (!board.isSecret || yours.length < 2) return null;
    const label = voice.say("page.hand_over.ask");
    return toggle(label, !this.areCardsOpen, (on) => this.#showCards(!on));
  }

  /** @param {boolean} openCards */
  #showCards(openCards) {
    keepTable(this.id, { openCards });
    this.onChange();
  }

  /**
   * A choice that is not secret gives the screen back to everyone.
   * @param {import("../boards/contract.js").Decision} decision
   */
  isNeededFor(decision) {
    const isSecret = !this.areCardsOpen && Boolean(this.scene.board.isSecret?.(decision));
    if (!isSecret) this.#holder = undefined;
    return isSecret && decision.legal.length > 1 && decision.seat !== this.#holder;
  }

  /**
   * Waits until that player says that the screen is theirs. Nothing secret is drawn before then,
   * so the board, the cards and the log stay in view.
   * @param {number} seat
   * @param {Last} last
   * @param {AbortSignal} signal
   */
  async to(seat, last, signal) {
    if (signal.aborted) return;
    await new Promise((resolve) => {
      const lift = () => resolve(screen.remove());
      const screen = this.scene.element.appendChild(this.#screen(seat, last, lift));
      signal.addEventListener("abort", lift);
      if (isPointing()) announce(screen.ariaLabel ?? "");
      else screen.querySelector("button")?.focus();
    });
    if (!signal.aborted) this.#holder = seat;
  }

  /**
   * For when the screen is everybody's: with open cards, or while others choose elsewhere.
   * @param {Last} last
   * @param {AbortSignal} until
   */
  offerChanges(last, until) {
    this.#holder = undefined;
    // Among the turn's tools, each with a mark for its words, so that the board keeps its size.
    const { status, seats } = this.scene;
    const buttons = this.#changeButtons(last, "small");
    for (const [index, control] of buttons.entries()) {
      control.title = control.textContent ?? "";
      control.lastElementChild?.classList.add("visually-hidden");
      control.append(playerMark(seats[last[index].seat].colour));
    }
    status.tools.append(...buttons);
    until.addEventListener("abort", () => buttons.forEach((control) => control.remove()));
  }

  /**
   * @param {Last} last
   * @param {string} style
   */
  #changeButtons(last, style) {
    const { voice } = this.scene;
    return last.map((each) =>
      button(voice.say("page.hand_over.change", each), "undo", each.takeBack, style),
    );
  }

  /**
   * @param {number} seat
   * @param {Last} last
   * @param {() => void} onReady
   */
  #screen(seat, last, onReady) {
    const { voice, seats } = this.scene;
    const { colour } = seats[seat];
    const title = voice.say("page.hand_over.title", { seat });
    return html(
      "section",
      { class: "hand-over", "aria-label": title, style: { "--player": playerColour(colour) } },
      html(
        "div",
        {},
        playerMark(colour),
        html("h2", {}, title),
        html("p", {}, voice.say("page.hand_over.look_away")),
        button(voice.say("page.hand_over.ready", { seat }), "eye", onReady, "primary large"),
        this.#changeButtons(last, "quiet"),
        button(voice.say("page.hand_over.never"), "people", () => this.#showCards(true), "quiet"),
      ),
    );
  }
}
