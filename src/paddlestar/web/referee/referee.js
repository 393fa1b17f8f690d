/** At a real board: the host enters what chance did there, and puts right what went wrong. */

import { loadTools } from "../boards/load.js";
import { isPointing } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { isSheetOpen } from "../kit/sheet.js";
import { loadStyles } from "../net/files.js";
import { openCorrections } from "./corrections.js";
import { PADS } from "./pads.js";

/**
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 * @typedef {import("../table/scene.js").Scene} Scene
 * @typedef {import("../table/live-table.js").LiveTable} LiveTable
 */

/**
 * @param {Scene} scene
 * @param {LiveTable} live
 */
export async function createReferee(scene, live) {
  const [tools] = await Promise.all([
    loadTools(scene.rules.game),
    loadStyles("referee/referee.css"),
  ]);
  return new Referee(scene, live, tools);
}

class Referee {
  #pad = html("div", { class: "pad", role: "group" });
  /** The decision that the pad is for, and what a key does there. */
  #asked = { id: "", onKey: (/** @type {string} */ _key) => {} };

  /**
   * @param {Scene} scene
   * @param {LiveTable} live
   * @param {import("../boards/contract.js").Tools} drawings
   */
  constructor(scene, live, drawings) {
    this.table = { voice: scene.voice, game: scene.rules.game, tools: drawings };
    this.scene = scene;
    this.live = live;
    if (!live.pacer.shown.host) return;
    const tools = html("div", { class: "referee-tools" }, this.#tools());
    scene.footer.after(html("div", { class: "referee" }, this.#pad, tools));
    addEventListener("keydown", (event) => this.#keyPressed(event), { signal: scene.left });
  }

  /** They stand by the pad, so the menu need not repeat them. */
  menuItems() {
    return [];
  }

  /**
   * Says whose roll or token is due, and whether this screen is to enter it.
   * @param {Snapshot} shown
   * @param {AbortSignal} withdrawn
   */
  ask({ decision, view, to_move: toMove }, withdrawn) {
    const { voice, status, cards } = this.scene;
    if (toMove.length > 0) return false;
    const { mover, step } = this.table.tools.refereed(view);
    const seat = mover ?? 0;
    const verb = decision?.legal[0].split(" ")[0];
    const headline = voice.say(`page.referee.due.${verb ?? "host"}`, { seat });
    status.head(headline, [seat], Boolean(decision));
    cards.markTurn([seat]);
    if (!decision || !verb) return false;

    status.prompt(step ? this.#purpose(step) : "");
    const enter = (/** @type {string} */ move) => this.#enter(decision.id, move);
    // A line of chat must not wipe out the digits that are half typed.
    if (decision.id !== this.#asked.id) {
      const { buttons, onKey } = PADS[verb](this.table, decision.legal, enter);
      this.#asked = { id: decision.id, onKey };
      fill(this.#pad, buttons).dataset.pad = verb;
    }
    Object.assign(this.#pad, { hidden: false, inert: false, ariaLabel: headline });
    withdrawn.addEventListener("abort", () => (this.#pad.hidden = true));
    const isFocusLost = document.activeElement?.matches("body, h1");
    if (isFocusLost && !isPointing()) this.#pad.querySelector("button")?.focus();
    return true;
  }

  /** @param {{rule: string, purpose: string}} step */
  #purpose({ rule, purpose }) {
    const { voice, rules } = this.scene;
    const own = `board.${rules.game}.roll.${purpose}`;
    if (rule === "tokens" && !voice.knows(own)) return ""; // the question says it all
    const what = voice.say(voice.knows(own) ? own : `${rules.game}.${rule}.name`);
    return voice.say("page.referee.purpose", { what });
  }

  /**
   * @param {string} decision
   * @param {string} move
   */
  async #enter(decision, move) {
    this.#pad.inert = true;
    this.scene.sound("tap");
    this.scene.status.clearNotice();
    if (!(await this.#post("/moves", { seat: null, decision, move }))) this.#pad.inert = false;
  }

  #tools() {
    const { scene, live } = this;
    const undo = () => this.#post("/take-backs", { seat: null });
    const correct = () => openCorrections(scene, live);
    return [
      button(scene.voice.say("page.referee.undo"), "undo", undo, "small quiet"),
      button(scene.voice.say("page.referee.correct"), "quill", correct, "small quiet"),
    ];
  }

  /**
   * Says whether it worked.
   * @param {string} route
   * @param {object} body
   */
  async #post(route, body) {
    try {
      await this.live.api.post(route, body);
      return true;
    } catch (error) {
      this.live.notices.complain(error);
      return false;
    }
  }

  /** @param {KeyboardEvent} event */
  #keyPressed({ key, target, repeat, ctrlKey, metaKey, altKey }) {
    const isElsewhere = isSheetOpen() || target instanceof HTMLInputElement;
    const isShortcut = ctrlKey || metaKey || altKey;
    if (this.#pad.hidden || this.#pad.inert || isElsewhere || isShortcut || repeat) return;
    this.#asked.onKey(key);
  }
}
