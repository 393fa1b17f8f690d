/** Lays a decision out: targets on the map, buttons below it, and a tray for what needs one. */

import { actionButton } from "../../../kit/action.js";
import { isPointing } from "../../../kit/announce.js";
import { fill, html, set } from "../../../kit/dom.js";
import { icon } from "../sprites.js";
import { aim, sketch } from "./aims.js";
import { cities, destinations, groupButton, moveButton, nextRollButton, rank } from "./buttons.js";
import { lookOf } from "./pictures.js";
import { characterCards, stakeSlider } from "./trays.js";

/**
 * @typedef {import("../types.js").Offer} Offer
 * @typedef {import("../types.js").View} View
 */

// By how a move is aimed, which its rule says. `Aim` in games/star/wire.py explains each.
const JOURNEYS = ["ticket", "ride"];
const ONE_BY_ONE = ["button", "point"];
/** How many buttons fit beside a small stage and a large one. */
const ROOM = { small: 4, large: 8 };

export class Choices {
  tray = html("div", { class: "star-tray" });
  /** @type {Offer[]} */
  #offers = [];
  /** @type {View} */
  #view = /** @type {any} */ (null);
  /** @type {string | undefined} */
  #decision;
  /** @type {string | null} The verb whose moves are laid out, or "more". */
  #opened = null;
  /** @type {string[]} */
  #hinted = [];

  /**
   * @param {import("../types.js").Table} table
   * @param {import("../map/atlas.js").Atlas} atlas
   * @param {import("../map/camera.js").Camera} camera
   * @param {import("./targets.js").Targets} targets
   */
  constructor(table, atlas, camera, targets) {
    this.table = table;
    this.atlas = atlas;
    this.camera = camera;
    this.targets = targets;
  }

  /**
   * @param {View} view
   * @param {import("../types.js").Decision | null} decision
   */
  show(view, decision) {
    if (decision && decision.id === this.#decision) return;
    [this.#view, this.#decision, this.#offers] = [view, decision?.id, decision?.offers ?? []];
    [this.#opened, this.#hinted] = [null, []];
    this.#layOut();
  }

  /** @param {string[]} moves */
  highlight(moves) {
    const { actions } = this.table;
    const verbs = this.#offers.filter(({ move }) => moves.includes(move)).map(({ verb }) => verb);
    const isShown = (/** @type {string} */ verb) =>
      this.#aimOf({ verb }) === "point" || actions.querySelector(`[data-verb="${CSS.escape(verb)}"]`);
    if (!verbs.every(isShown)) verbs.push("more");
    this.#hinted = moves;
    // Not every place within reach has a button, but one that is pointed out should.
    const lacksButton = (/** @type {Offer} */ { move, where }) =>
      where === "at" && moves.includes(move) && !actions.querySelector(`[data-move="${move}"]`);
    if (isPointing() && this.#of(["go"]).some(lacksButton)) this.#layOut();
    for (const button of [
      ...actions.querySelectorAll("button"),
      ...this.tray.querySelectorAll("button"),
    ]) {
      const { move = "", opens = "" } = button.dataset;
      button.classList.toggle("hinted", moves.includes(move) || verbs.includes(opens));
    }
    this.targets.highlight(moves);
  }

  /** Goes back from an opened group. Says whether there was one. */
  close() {
    const verb = this.#opened;
    if (verb) this.#open(null, `[data-opens="${verb}"]`);
    return Boolean(verb);
  }

  /**
   * @param {string | null} verb
   * @param {string} [focus]
   */
  #open(verb, focus = "[data-first]") {
    this.#opened = verb;
    this.#layOut();
    this.highlight(this.#hinted);
    if (isPointing()) return;
    const { stage, actions } = this.table;
    const first =
      stage.querySelector(focus) ?? actions.querySelector(focus) ?? actions.firstElementChild;
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  #layOut() {
    const { table } = this;
    const verb = this.#opened;
    fill(this.tray);
    fill(table.actions);
    this.targets.show([]);
    // Classes, since `:has()` above the poster would search all of it at every change.
    const isPicking = this.#of(["pick"]).length > 0;
    table.stage.classList.toggle("star-picking", isPicking);
    this.camera.veil.classList.remove("drawn");
    if (this.#offers.length === 0) return;
    if (isPicking) fill(this.tray, characterCards(table, this.#offers));
    else if (verb && verb !== "more") this.#layOutGroup(verb);
    else this.#layOutTurn();
    const { players, mover } = this.#view;
    this.targets.arrangeTags(players.flatMap(({ at }) => at ?? []));
    const key = `board.star.prompt.${verb && verb !== "more" ? verb : this.#moment()}`;
    table.prompt(table.voice.knows(key) ? table.voice.say(key, players[mover ?? 0]) : "");
    const pointed = verb || this.#aimed(["point"]).length;
    const first =
      this.tray.querySelector("input, button") ??
      (pointed ? this.targets.element.querySelector("button:not([aria-disabled])") : null);
    first?.setAttribute("data-first", "");
    this.camera.veil.classList.toggle("drawn", this.targets.element.contains(first));
  }

  /** The name of what is being asked. Praise is left out, so that nothing hints at it. */
  #moment() {
    const { step, phase, players, mover } = this.#view;
    if (step) return this.#of(["keep"])[0]?.alike ? "keep_alike" : step.purpose;
    const verbs = this.#offers.flatMap(({ verb, why }) => (why || verb === "praise" ? [] : verb));
    if (phase === "closing" && verbs.includes("buy")) return "arrived";
    if (phase === "closing" && verbs.includes("shoot")) return "fire";
    if (phase !== "opening") return phase;
    if (players[mover ?? 0].held) return "held";
    if (verbs.includes("try")) return "on_token";
    return verbs.every((verb) => verb === "roll") ? "roll" : phase;
  }

  #layOutTurn() {
    const pointed = [...this.#aimed(["point"]), ...this.#of(["start"])];
    const journeys = this.#aimed(JOURNEYS).filter((offer) => !offer.why);
    // Where the rifle or each of two rolls would reach is in view, if that is what is being asked.
    const ranged = ["fire", "keep", ...(this.#moment() === "fire" ? ["shoot"] : [])];
    const ranges = this.#of(ranged).filter((offer) => !offer.why);
    const sketches = ranges.map((offer) => this.#sketch(offer));
    const resting = ranges[0]?.verb === "fire" || ranges[0]?.alike ? sketches.slice(0, 1) : sketches;
    const flights = journeys.map((offer) => ({ line: this.#sketch(offer).line, faint: true }));
    const aims = pointed.map((offer) => this.#aim(offer));
    this.#look([...aims.map(({ space }) => space), ...resting.flatMap(({ area }) => area ?? [])]);
    this.#layOutButtons();
    if (!this.table.actions.childElementCount) {
      const buttons = destinations(this.table, this.atlas, this.#view, aims, this.#hinted);
      fill(this.table.actions, buttons);
    }
    const aimsAfar = journeys.map((offer) => this.#aim(offer));
    this.targets.show([...aims, ...aimsAfar], [...flights, ...resting]);
  }

  #layOutButtons() {
    const { actions, voice } = this.table;
    const { width, height } = this.camera.window;
    const groups = this.#groups();
    const isLegal = (/** @type {Offer[]} */ group) => group.some((offer) => !offer.why);
    const pinned = groups.filter(([{ verb }]) => verb === "end" || verb === "praise");
    const rest = groups.filter((group) => !pinned.includes(group));
    const end = this.#of(["end"]).find(({ next }) => next && this.table.holds(next.seat));
    const room = ROOM[Math.min(width, height) < 480 ? "small" : "large"] - (end ? 1 : 0);
    const fits = groups.length <= room ? rest.length : room - pinned.length - 1;
    const kept = [...rest.filter(isLegal), ...rest.filter((group) => !isLegal(group))];
    const usual = this.#usual(groups.filter(isLegal));
    const button = (/** @type {Offer[]} */ group) =>
      set(this.#button(group, group === usual && group[0] !== end), { "data-verb": group[0].verb });
    const isOpen = this.#opened === "more";
    const more =
      fits < rest.length &&
      actionButton({
        label: voice.say("board.star.button.more"),
        picture: icon("more"),
        selected: isOpen,
        press: () => (isOpen ? this.close() : this.#open("more")),
      });
    fill(
      actions,
      // First, where the next turn has its Roll.
      end?.next && nextRollButton(this.table, end.move, end.next),
      kept.slice(0, fits).map(button),
      more && set(more, { "data-opens": "more" }),
      pinned.map(button),
    );
    if (isOpen) fill(this.tray, html("div", { class: "star-more" }, kept.slice(fits).map(button)));
  }

  /** The offers that share a button, in the buttons' order. */
  #groups() {
    const pressed = this.#offers.filter((offer) => this.#aimOf(offer) !== "point");
    const name = (/** @type {Offer} */ { verb, move }) =>
      ONE_BY_ONE.includes(this.#aimOf({ verb })) ? move : verb;
    const names = [...new Set(pressed.map(name))];
    const groups = names.map((each) => pressed.filter((offer) => name(offer) === each));
    return groups.sort((one, other) => rank(this.table, one) - rank(this.table, other));
  }

  /**
   * The button that stands out. None does in a choice between equals.
   * @param {Offer[][]} legal
   */
  #usual(legal) {
    if (this.#view.step && this.#view.step.purpose !== "fire") return null;
    const verbs = ["buy", "roll", "sail", "deck", "try", "fire", "stay", "end"];
    return legal.find(([{ verb }]) => verbs.includes(verb));
  }

  /**
   * @param {Offer[]} group
   * @param {boolean} primary
   */
  #button(group, primary) {
    const [offer] = group;
    if (!["button", "ride"].includes(this.#aimOf(offer)) || group.length > 1) {
      return groupButton(this.table, group, primary, () => this.#open(offer.verb));
    }
    const button = moveButton(this.table, this.#view, offer, primary);
    if (!offer.covers && !offer.reaches) return button;
    const [consider, leave] = [
      () => this.targets.draw([this.#sketch(offer)]),
      () => this.targets.draw(),
    ];
    return set(button, {
      onpointerenter: consider,
      onfocus: consider,
      onpointerleave: leave,
      onblur: leave,
    });
  }

  /** @param {string} verb */
  #layOutGroup(verb) {
    const { table } = this;
    const offers = this.#of([verb]);
    const back = actionButton({
      label: table.voice.say("board.star.button.back"),
      picture: icon("back"),
      press: () => this.close(),
    });
    fill(table.actions, back);
    if (this.#aimOf({ verb }) === "character") {
      fill(this.tray, characterCards(table, offers));
    } else if (this.#aimOf({ verb }) === "stake") {
      const { tray, button } = stakeSlider(
        table,
        offers.filter((offer) => !offer.why),
      );
      fill(this.tray, tray);
      table.actions.prepend(button);
    } else {
      const aims = offers.map((offer) => this.#aim(offer));
      const open = aims.filter(({ offer }) => !offer.why);
      back.classList.add("back");
      fill(table.actions, back, cities(table, this.atlas, open));
      this.targets.show(
        aims,
        open.map((each) => each.sketch),
      );
      this.#look(open.flatMap(({ space, offer }) => [space, ...(offer.covers ?? [])]));
    }
  }

  /**
   * Keeps the mover and these spaces in view.
   * @param {string[]} spaces
   */
  #look(spaces) {
    const at = this.#view.players[this.#view.mover ?? 0].at;
    this.camera.follow([...(at ? [at] : []), ...spaces].map((id) => this.atlas.at(id)));
  }

  /** @param {string[]} verbs */
  #of(verbs) {
    return this.#offers.filter(({ verb }) => verbs.includes(verb));
  }

  /** @param {string[]} ways */
  #aimed(ways) {
    return this.#offers.filter((offer) => ways.includes(this.#aimOf(offer)));
  }

  /** @param {{verb: string}} offer */
  #aimOf(offer) {
    return lookOf(this.table.board, offer).aim;
  }

  /** @param {Offer} offer */
  #aim(offer) {
    return aim(this.atlas, this.#view, offer);
  }

  /** @param {Offer} offer */
  #sketch(offer) {
    return sketch(this.atlas, this.#view, offer);
  }
}
