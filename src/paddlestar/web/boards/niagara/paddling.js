/** A turn with a number: tap a canoe, then what glows, until the server's offers come to one. */

import { actionButton, offerButton } from "../../kit/action.js";
import { fill, html } from "../../kit/dom.js";
import { BACK, PADDLE, TICK, canoePicture, icon } from "./art/things.js";
import { Draft } from "./draft.js";
import { ghosts, route } from "./forecast.js";
import { badge, canoeArea, markArea, placeArea, stepButton, tick } from "./marks.js";
import { canoeWords, dangerWords, flowWords, tripWords } from "./words.js";

/**
 * @typedef {import("./types.js").Offer} Offer
 * @typedef {import("./types.js").Trip} Trip
 * @typedef {import("./draft.js").Mark} Mark
 * @typedef {import("./targets.js").Target} Target
 */

/** More steps than this are left to the board, and get no button. */
const MOST_STEP_BUTTONS = 1;
const WORST_FIRST = /** @type {const} */ (["certain", "possible"]);

/** @param {Offer | undefined} trip */
function isDoomed(trip) {
  return trip?.danger === "certain" && !trip.wins;
}

/** @param {Mark} mark */
function isPaddling({ step }) {
  return step.kind === "paddled";
}

export class Paddling {
  /** The letter of the canoe in hand, if any. */
  #letter = "";
  #draft = new Draft([]);

  /**
   * @param {import("./board.js").Pieces} pieces
   * @param {import("./types.js").View} view
   * @param {import("./types.js").Decision} decision
   */
  constructor(pieces, view, { seat, offers }) {
    this.pieces = pieces;
    this.table = pieces.table;
    this.view = view;
    this.seat = seat;
    this.canoes = view.players[seat].canoes;
    this.end = /** @type {Offer} */ (offers.find(({ verb }) => verb === "end"));
    this.trips = /** @type {Trip[]} */ (offers.filter(({ canoe, why }) => canoe && !why));
    this.barred = offers.filter(({ canoe, why }) => canoe && why);
    this.movable = [...new Set(this.trips.map(({ canoe }) => canoe))].sort();
  }

  /** There is no need to ask which canoe when only one can go, or the two are alike. */
  begin() {
    const kinds = new Set(this.movable.map((letter) => JSON.stringify(this.canoes[letter])));
    this.#hold(kinds.size === 1 && this.end.why ? this.movable[0] : "");
    this.#draw();
  }

  /** @param {string} letter */
  #hold(letter) {
    this.#letter = letter;
    this.#draft = new Draft(this.trips.filter(({ canoe }) => canoe === letter));
  }

  /** @param {string} letter */
  #take(letter) {
    this.#hold(letter);
    this.#answerPress();
  }

  /** @param {Mark} mark */
  #pick(mark) {
    const move = this.#playedBy(mark);
    if (move) return this.table.play(move);
    this.#draft = this.#draft.pick(mark);
    this.#answerPress();
  }

  /**
   * The move that pressing this plays, if any. One press is never enough to lose a canoe.
   * @param {Mark} mark
   */
  #playedBy(mark) {
    const { settled } = this.#draft.pick(mark);
    return this.#draft.picked.length === 0 && isDoomed(settled) ? undefined : settled?.move;
  }

  #answerPress() {
    this.table.sound("tap");
    this.#draw();
    this.pieces.controls.refocus();
  }

  #draw() {
    const { marks } = this.#draft;
    const targets = [...marks.map((mark) => this.#markTarget(mark)), ...this.#canoeTargets(marks)];
    this.pieces.targets.show(targets, this.#barredAreas(), () => this.#preview());
    this.pieces.controls.show(this.#buttons(marks));
    this.table.prompt(this.#prompt(marks));
    this.#preview();
  }

  /** @param {Mark} mark @returns {Target} */
  #markTarget(mark) {
    const { voice } = this.table;
    const { settled } = this.#draft.pick(mark);
    const justThere = isPaddling(mark) && { ...mark.trips[0], verb: "paddle", wins: false };
    const trip = settled ?? (justThere || undefined);
    const label = trip ? tripWords(voice, trip) : this.#stepWords(mark);
    return {
      id: mark.id,
      area: markArea(this.pieces, mark),
      label,
      badge: badge(this.pieces, mark),
      moves: mark.trips.map(({ move }) => move),
      move: this.#playedBy(mark),
      press: () => this.#pick(mark),
      preview: () => this.#preview(label, trip),
    };
  }

  /** @param {Mark} mark */
  #stepWords(mark) {
    const { voice } = this.table;
    const { label } = stepButton(voice, mark);
    const { step } = mark;
    return "site" in step ? voice.say("board.niagara.step.at", { label, ...step }) : label;
  }

  /**
   * A canoe that lies on a glowing place gives way to it.
   * @param {Mark[]} marks
   * @returns {Target[]}
   */
  #canoeTargets(marks) {
    const glowing = [...marks, ...this.#draft.picked].map(({ step }) => "to" in step && step.to);
    return this.movable
      .filter((letter) => !glowing.includes(this.canoes[letter].at))
      .map((letter) => ({
        id: `canoe ${this.seat}${letter}`,
        area: canoeArea(this.pieces.fleet.find(this.seat, letter)),
        label: canoeWords(this.table.voice, this.seat, this.canoes[letter]),
        selected: letter === this.#letter,
        moves: this.trips.filter(({ canoe }) => canoe === letter).map(({ move }) => move),
        press: () => this.#take(letter),
      }));
  }

  /** Canoes that cannot go, and where the one in hand cannot. */
  #barredAreas() {
    const { fleet, heaps } = this.pieces;
    if (this.#draft.picked.length) return [];
    const stuck = Object.keys(this.canoes).filter((letter) => !this.movable.includes(letter));
    const canoes = stuck.flatMap((letter) =>
      this.barred
        .filter(({ canoe }) => canoe === letter)
        .slice(0, 1)
        .map((offer) => ({ offer, area: canoeArea(fleet.find(this.seat, letter)) })),
    );
    const ways = this.barred
      .filter(({ canoe }) => canoe === this.#letter)
      .map((offer) => {
        const isPlace = offer.verb === "paddle";
        const [players, gem] = [this.table.seats.length, offer.gem ?? ""];
        return {
          offer,
          area: isPlace ? placeArea(offer.to ?? "", players) : heaps.spot(gem, gem),
        };
      });
    return [...canoes, ...ways].map(({ offer, area }) => ({
      area,
      press: () => this.table.explain(offer),
    }));
  }

  /** @param {Mark[]} marks */
  #buttons(marks) {
    const { table } = this;
    const { picked, asItIs } = this.#draft;
    const isDrafting = picked.length > 0;
    const steps = marks.filter(({ step }) =>
      isDrafting ? step.kind !== "paddled" : step.kind === "unloaded",
    );
    const stepButtons = (steps.length > MOST_STEP_BUTTONS ? [] : steps).map((mark) =>
      actionButton({ ...stepButton(table.voice, mark), press: () => this.#pick(mark) }),
    );
    if (isDrafting) {
      const { settled } = this.#draft;
      const back = this.#button("back", icon(BACK), () => this.#take(this.#letter));
      back.classList.add("back");
      if (settled) return [back, this.#finish(settled, "anyway")];
      const words = asItIs?.verb === "paddle" ? "just_paddle" : "enough";
      return [back, ...stepButtons, asItIs && this.#finish(asItIs, words)];
    }
    const other = this.#letter && this.movable.find((letter) => letter !== this.#letter);
    const picture = canoePicture(table.seats[this.seat].colour);
    const swap = other && this.canoes[other].at !== this.canoes[this.#letter].at;
    const detail = this.end.why ? undefined : this.#outlook();
    const end = offerButton(table, this.end, { picture: icon(TICK), detail, primary: true });
    return [
      this.trips.length > 0 && this.#points(),
      ...stepButtons,
      swap && this.#button("other_canoe", picture, () => this.#take(other)),
      (!this.end.why || !swap) && end,
    ];
  }

  /** @param {string} key @param {Node} picture @param {() => void} press */
  #button(key, picture, press) {
    return actionButton({ label: this.table.voice.say(`board.niagara.${key}`), picture, press });
  }

  /** @param {Offer} trip @param {string} key */
  #finish(trip, key) {
    const label = this.table.voice.say(`board.niagara.${key}`);
    return offerButton(this.table, trip, { label, picture: icon(TICK) });
  }

  #points() {
    const points = this.view.turn?.points;
    const words = this.table.voice.say("board.niagara.points", { points });
    return html("p", { class: "points" }, html("b", {}, icon(PADDLE), points), " ", words);
  }

  /** @param {Mark[]} marks */
  #prompt(marks) {
    const { voice } = this.table;
    const say = (/** @type {string} */ key) => voice.say(`board.niagara.prompt.${key}`);
    if (this.#draft.picked.length) {
      if (this.#draft.trips.every(isDoomed)) return dangerWords(voice, "certain");
      if (marks.some(({ step }) => step.kind === "paddled")) return say("where");
      return say(this.#draft.asItIs ? "more" : "must");
    }
    const places = marks.filter(({ step }) => step.kind === "paddled");
    if (places.some(({ trips }) => trips[0].danger !== "none")) return say("beware");
    if (this.#letter)
      return say(marks.some(({ step }) => step.kind === "loaded") ? "place_or_gem" : "place");
    if (this.movable.length) return say(this.end.why ? "canoe" : "canoe_or_end");
    return say("end");
  }

  /** What the river may do once the turn is over. */
  #outlook() {
    const { voice } = this.table;
    const { flows, canoes } = this.view.forecast;
    const dangers = Object.values(canoes[this.seat]).map(({ danger }) => danger);
    const worst = WORST_FIRST.find((danger) => dangers.includes(danger));
    return worst ? dangerWords(voice, worst) : flowWords(voice, flows);
  }

  /**
   * Draws the trip under the pointer, or else the one so far, and where the river would take
   * each canoe that has no more paddling to do.
   * @param {string} [words]
   * @param {Trip} [aimed]
   */
  #preview(words, aimed) {
    const { scene, fleet } = this.pieces;
    const { picked, trips } = this.#draft;
    const trip = aimed ?? (picked.some(isPaddling) ? trips[0] : undefined);
    const { seat, pieces } = this;
    const drifts = Object.entries(this.canoes).map(([letter, { at }]) => {
      if (letter === trip?.canoe) return ghosts(pieces, { seat, letter, at: trip.to }, trip.drift);
      const { drift } = this.view.forecast.canoes[this.seat][letter];
      return this.end.why || this.#letter ? [] : ghosts(pieces, { seat, letter, at }, drift);
    });
    const path = trip?.path ?? [];
    const line = path.length > 0 && route(fleet.find(this.seat, this.#letter).pose, path);
    fill(scene.layers.route, line);
    fill(
      scene.layers.notes,
      drifts,
      picked.map((mark) => tick(this.pieces, mark)),
    );
    fill(scene.caption, words);
  }
}
