/** Asks the people at this screen for their moves, and sends what they choose. */

import { playSound } from "../kit/sound.js";
import { hush } from "../kit/speech.js";
import { loadScript } from "../net/files.js";
import { isTakeBack, playIfForced } from "./forced.js";
import { HandOver } from "./hand-over.js";
import { Outbox } from "./outbox.js";
import { TurnAlert } from "./turn-alert.js";
import { TurnTools } from "./turn-tools.js";

/**
 * @typedef {import("../boards/contract.js").Decision} Decision
 * @typedef {import("../boards/contract.js").NextMove} NextMove
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 */

export class Decisions {
  /** @type {Decision | null} The one whose choices are on the screen. */
  current = null;

  /** Aborts whatever waits on that decision: a countdown, a hand-over, a request. */
  #offering = new AbortController();
  #isForced = false;
  /** @type {number | undefined} Who here chose a move last. */
  #lastMover;
  /** @type {NextMove | undefined} Chosen before its turn came. */
  #nextMove;
  /** @type {{seat: number, snapshot: Snapshot} | undefined} */
  #lastOwn;

  /** @param {import("./live-table.js").LiveTable} table */
  constructor(table) {
    const { scene, api, pacer, notices } = table;
    this.table = table;
    this.scene = scene;
    this.pacer = pacer;
    this.turnAlert = new TurnAlert(scene.left);
    this.handOver = new HandOver(scene, api.id, () => this.#askAgain());
    this.outbox = new Outbox(scene, api, {
      onRefused: (error) => this.#retreat(error),
      onRecalled: () => this.#askAgain(),
    });
    scene.footer.before(this.outbox.element);
    this.tools = new TurnTools(scene, {
      onHint: () => notices.attempt(() => this.#hint()),
      onSkip: () => pacer.skip(),
      onTakeBack: (seat) => this.#takeBack(seat),
    });
    scene.onPlay = (move, next) => this.#choose(move, next);
    scene.menuSwitches = () => this.handOver.toggle();
    scene.left.addEventListener("abort", () => this.#offering.abort());
  }

  /**
   * A choice stays open while others make theirs at the same time.
   * @param {Snapshot} next
   */
  makeWayFor(next) {
    if (next.events.some(isTakeBack)) this.#nextMove = undefined;
    if (this.current && next.decision?.id === this.current.id) return;
    this.#withdraw();
    if (!next.decision) this.tools.offerSkip();
  }

  async askNext() {
    const { table } = this;
    const { shown } = this.pacer;
    if (this.current) return table.mark(this.#isForced ? "forced" : "deciding");
    this.#withdraw();
    const seat = this.#nextSeat();
    const { signal } = this.#offering;
    if (table.referee?.ask(shown, signal)) return table.mark("refereeing");
    try {
      const own = seat === undefined || seat === table.seat ? shown : await this.#own(seat, signal);
      if (signal.aborted || own.version !== shown.version) return;
      if (seat !== undefined && own.decision && own.decision.id !== this.outbox.answered) {
        return await this.#ask({ ...own.decision, seat }, own, signal);
      }
      if (seat !== undefined && this.outbox.isWaiting) return table.mark("sending");
      this.tools.offerTakeBack(own.take_back ? table.seat : undefined);
      if (table.seat === undefined) this.handOver.offerChanges(this.#secondThoughts(), signal);
      const isRolling = shown.to_move.length === 0 && !shown.referee;
      table.mark(isRolling ? "watching" : "waiting");
    } catch (error) {
      table.notices.complain(error);
    }
  }

  offerHint() {
    const choices = this.current?.legal.length ?? 0;
    this.tools.hint.hidden = !this.pacer.shown.hints || choices < 2;
  }

  /**
   * What one of the people who share this screen may see. It is kept, so that they can choose
   * again while the line is down.
   * @param {number} seat
   * @param {AbortSignal} until
   */
  async #own(seat, until) {
    const { notices, api } = this.table;
    const kept = this.#lastOwn;
    if (kept?.seat === seat && kept.snapshot.version === this.pacer.shown.version) {
      return kept.snapshot;
    }
    const snapshot = await notices.persist(() => api.snapshot(seat), until);
    this.#lastOwn = { seat, snapshot };
    return snapshot;
  }

  /** Whoever holds the screen goes on, if they may. */
  #nextSeat() {
    const { to_move: toMove, yours, seats } = this.pacer.shown;
    const here = toMove.filter((seat) => yours.includes(seat) && !seats[seat].away);
    return here.find((seat) => seat === this.#lastMover) ?? here.at(0);
  }

  /**
   * @param {Decision} decision
   * @param {Snapshot} own The snapshot with that seat's secrets.
   * @param {AbortSignal} signal
   */
  async #ask(decision, own, signal) {
    const { scene, table } = this;
    const { headline } = table;
    const { seat } = decision;
    const isNews = !headline.isOurTurn || seat !== this.#lastMover;
    if (!headline.isOurTurn) table.catchUp.turnCameTo(seat);
    headline.isOurTurn = true;
    this.outbox.discard(); // only its answer can be missing
    headline.say([seat], this.pacer.shown.yours, true);
    const next = this.#nextMove;
    this.#nextMove = undefined;
    if (next?.seat === seat && decision.legal.includes(next.move)) {
      return this.#send(decision, next.move);
    }
    this.turnAlert.call(scene.status.headline, isNews);
    const last = this.#secondThoughts().filter((each) => each.seat !== seat);
    if (table.seat === undefined && this.handOver.isNeededFor(decision)) {
      table.mark("handing-over");
      await this.handOver.to(seat, last, signal);
      if (signal.aborted) return;
    } else if (this.handOver.areCardsOpen) this.handOver.offerChanges(last, signal);
    this.current = decision;
    scene.show(own.view, decision);
    this.tools.offerTakeBack(own.take_back ? seat : undefined);
    const play = (/** @type {string} */ move) => this.#send(decision, move);
    this.#isForced = playIfForced(scene, decision, own, signal, play);
    this.offerHint();
    table.mark(this.#isForced ? "forced" : "deciding");
    scene.focusChoices();
  }

  async #hint() {
    const [decision, { signal }] = [this.current, this.#offering];
    const { showHint } = await loadScript(() => import("../coach/hint.js"));
    if (decision && !signal.aborted) await showHint(this.table, decision, signal);
  }

  /** Those at this screen who have chosen, and may still change their minds. */
  #secondThoughts() {
    const seats = this.pacer.shown.take_backs;
    return seats.map((seat) => ({ seat, takeBack: () => this.#takeBack(seat) }));
  }

  /**
   * @param {string} move
   * @param {NextMove} [next]
   */
  #choose(move, next) {
    if (!this.current) return;
    playSound("tap");
    hush();
    this.scene.status.clearNotice();
    this.#send(this.current, move, next);
  }

  /**
   * @param {Decision} decision
   * @param {string} move
   * @param {NextMove} [next]
   */
  #send(decision, move, next) {
    this.#lastMover = decision.seat;
    this.#nextMove = next;
    this.#withdraw();
    this.table.mark("sending");
    this.outbox.post(decision, move);
    this.table.catchUp.moved(this.pacer.shown.version, decision.seat);
  }

  /** @param {number} seat */
  #takeBack(seat) {
    this.outbox.discard();
    this.#withdraw();
    this.table.mark("sending");
    this.table.api.takeBack(seat).catch((error) => this.#retreat(error));
  }

  /**
   * A request failed, so the choices come back.
   * @param {unknown} error
   */
  #retreat(error) {
    this.table.notices.complain(error);
    // Not at once, or a forced move would be sent again and again.
    setTimeout(() => this.#askAgain(), 1000);
  }

  #askAgain() {
    this.#nextMove = undefined;
    if (!this.pacer.isBusy && !this.scene.left.aborted) this.table.settle();
  }

  #withdraw() {
    this.#offering.abort();
    this.#offering = new AbortController();
    this.tools.withdrawTakeBack();
    this.turnAlert.dismiss();
    if (!this.current) return;
    this.current = null;
    this.offerHint();
    this.scene.show(this.pacer.shown.view);
  }
}
