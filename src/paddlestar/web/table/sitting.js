/** A live table on this device: what the server sends is shown, and what people choose is sent. */

import { stayAwake } from "../device/awake.js";
import { playSound } from "../kit/sound.js";
import { hush, speak } from "../kit/speech.js";
import { isLost, persist, Refusal } from "../net/api.js";
import { loadScript } from "../net/files.js";
import { follow } from "../net/live.js";
import { pause } from "../net/retry.js";
import { Absence } from "./absence.js";
import { isRewind, isTakeBack, playIfForced } from "./forced.js";
import { HandOver } from "./hand-over.js";
import { Outbox } from "./outbox.js";
import { isAside, Pacer } from "./pacer.js";
import { Reminder } from "./reminder.js";
import { Summons } from "./summons.js";
import { TurnTools } from "./turn-tools.js";

/**
 * @typedef {import("../boards/contract.js").Decision} Decision
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 */

const TIME_FOR_THE_ENDING = 4000;

/**
 * The seat whose secrets this screen may always show: none, if people share it.
 * @param {Snapshot} snapshot
 */
export function soleSeat({ yours }) {
  return yours.length === 1 ? yours[0] : undefined;
}

export class Sitting {
  /** @type {(snapshot: Snapshot) => void} As it arrives, perhaps long before it is shown. */
  onReceived = () => {};
  /** @type {() => void} `latest` or `presence` is new. */
  onNews = () => {};
  /** @type {() => void} */
  onReconnected = () => {};
  /** @type {(id: string) => void} Somebody has laid out the next game. */
  onRematch = () => {};
  /** @type {() => void} There is news at a table whose game is over. */
  onOver = () => {};
  /** @type {Promise<unknown> | undefined} */
  choosingNext;
  /**
   * At a real board. `ask` says whether it has something to ask of this screen.
   * @type {{ask: (shown: Snapshot, withdrawn: AbortSignal) => boolean,
   *   menuItems: () => HTMLElement[]} | undefined}
   */
  referee;
  /** @type {(() => HTMLElement) | undefined} What the ending offers in place of a rematch. */
  again;
  /** @type {import("../net/api.js").Presence | undefined} */
  presence;

  /** @type {Decision | null} The one whose choices are on the screen. */
  #decision = null;
  /** Aborts whatever waits on that decision: a countdown, a hand-over, a request. */
  #offering = new AbortController();
  /** @type {any} */
  #drawn;
  #isOurTurn = false;
  #isForced = false;
  /** @type {number | undefined} */
  #endedAt;
  /** @type {number | undefined} Who here chose a move last. */
  #lastMover;
  /** @type {import("../boards/contract.js").NextMove | undefined} Chosen before its turn came. */
  #nextMove;
  /** @type {{seat: number, snapshot: Snapshot} | undefined} */
  #lastOwn;
  #playing = new AbortController();

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {import("../net/api.js").TableApi} api
   * @param {Snapshot} snapshot
   * @param {import("../boards/contract.js").GameEvent[]} past
   */
  constructor(scene, api, snapshot, past) {
    this.scene = scene;
    this.api = api;
    this.seat = soleSeat(snapshot);
    this.first = this.latest = snapshot;
    this.summons = new Summons(scene.left);
    this.absence = new Absence(scene, api.id, past, snapshot.yours);
    scene.board.recall?.(past.slice(past.findLastIndex(isRewind) + 1));
    this.handOver = new HandOver(scene, api.id, () => this.#askAgain());
    this.outbox = new Outbox(scene, api, {
      onRefused: (error) => this.#retreat(error),
      onRecalled: () => this.#askAgain(),
    });
    scene.footer.before(this.outbox.element);
    this.tools = new TurnTools(scene, {
      onHint: () => this.attempt(() => this.#hint()),
      onSkip: () => this.pacer.skip(),
      onTakeBack: (seat) => this.#takeBack(seat),
    });
    this.pacer = new Pacer(scene, api, snapshot, {
      onBefore: (next) => this.#makeWayFor(next),
      onShown: () => this.#show(),
      onCaughtUp: () => this.#settle(),
    });
  }

  begin() {
    const { scene } = this;
    scene.watchers.push(new Reminder(scene.board, scene.log, this.absence.lately));
    scene.onPlay = (move, next) => this.#choose(move, next);
    scene.menuSwitches = () => this.handOver.toggle();
    scene.onCall = (seat) => {
      scene.cards.markTurn([seat]);
      this.#sayTurn([seat], scene.yours.includes(seat));
    };
    scene.left.addEventListener("abort", () => {
      this.#offering.abort();
      this.#playing.abort();
    });
    if (this.first.yours.length > 0) stayAwake(this.#playing.signal);
    if (!this.pacer.shown.over) this.absence.welcomeBack();
    this.#show();
    this.#settle();
    follow(this.api, {
      seat: this.seat,
      onSnapshot: (snapshot) => this.#receive(snapshot),
      onPresence: (presence) => {
        this.presence = presence;
        this.onNews();
      },
      onLine: (connected) => this.#lineChanged(connected),
      onRefused: scene.again,
      until: scene.left,
    });
  }

  /**
   * Does something, and says why if the server refuses.
   * @param {() => unknown} action
   */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, voice } = this.scene;
    status.notice(isLost(error) ? voice.say("page.table.offline") : error.words(voice));
  }

  /**
   * For a request without which the table would have no buttons.
   * @template Result
   * @param {() => Promise<Result>} action
   * @param {AbortSignal} until
   */
  async #persist(action, until) {
    let wasLost = false;
    const result = await persist(action, until, (error) => {
      wasLost = true;
      this.complain(error);
    });
    if (wasLost) this.scene.status.clearNotice();
    return result;
  }

  /** @param {Snapshot} snapshot */
  #receive(snapshot) {
    const gist = (/** @type {Snapshot} */ { yours, host, seats, open_chat: isOpen }) =>
      JSON.stringify([yours, host, seats.map(({ name }) => name), yours.length > 0 || isOpen]);
    const hasNewRole = gist(snapshot) !== gist(this.latest);
    // The version falls only if the server has been restarted on a backup.
    if (hasNewRole || snapshot.version < this.latest.version) return this.scene.again();
    this.latest = snapshot;
    this.onReceived(snapshot);
    this.onNews();
    this.pacer.receive(snapshot);
  }

  /**
   * A choice stays open while others talk, or make theirs at the same time.
   * @param {Snapshot} next
   */
  #makeWayFor(next) {
    this.#mark("watching");
    if (isAside(next, this.pacer.shown)) {
      next.view = this.pacer.shown.view; // so that nothing is drawn again
      return;
    }
    if (next.events.some(isTakeBack)) this.#nextMove = undefined;
    if (this.#decision && next.decision?.id === this.#decision.id) return;
    this.#withdraw();
    if (!next.decision) this.tools.offerSkip();
  }

  #show() {
    const { view, to_move: toMove, yours, referee } = this.pacer.shown;
    this.scene.yours = referee ? [] : yours; // real dice are not thrown on the screen
    if (view !== this.#drawn) this.scene.show((this.#drawn = view), this.#decision);
    this.absence.watched(this.pacer.shown);
    this.#offerHint();
    if (toMove.length === 0) return; // chance is part of somebody's turn
    this.scene.cards.markTurn(toMove);
    if (this.#decision) return;
    if (!toMove.some((seat) => yours.includes(seat))) this.#isOurTurn = false;
    this.#sayTurn(toMove);
  }

  /** Nothing is left to watch, so now it is time to ask. */
  async #settle() {
    const { shown } = this.pacer;
    if (!this.#decision) this.tools.clear();
    if (shown.over) return this.#end();
    if (this.#decision) return this.#mark(this.#isForced ? "forced" : "deciding");
    this.#withdraw();
    const seat = this.#nextSeat();
    const { signal } = this.#offering;
    if (this.referee?.ask(shown, signal)) return this.#mark("refereeing");
    try {
      const own = seat === undefined || seat === this.seat ? shown : await this.#own(seat, signal);
      if (signal.aborted || own.version !== shown.version) return;
      if (seat !== undefined && own.decision && own.decision.id !== this.outbox.answered) {
        return await this.#ask({ ...own.decision, seat }, own, signal);
      }
      if (seat !== undefined && this.outbox.isWaiting) return this.#mark("sending");
      this.tools.offerTakeBack(own.take_back ? this.seat : undefined);
      if (this.seat === undefined) this.handOver.offerChanges(this.#secondThoughts(), signal);
      const isRolling = shown.to_move.length === 0 && !shown.referee;
      this.#mark(isRolling ? "watching" : "waiting");
    } catch (error) {
      this.complain(error);
    }
  }

  /**
   * What one of the people who share this screen may see. It is kept, so that they can choose
   * again while the line is down.
   * @param {number} seat
   * @param {AbortSignal} until
   */
  async #own(seat, until) {
    const kept = this.#lastOwn;
    if (kept?.seat === seat && kept.snapshot.version === this.pacer.shown.version) {
      return kept.snapshot;
    }
    const snapshot = await this.#persist(() => this.api.snapshot(seat), until);
    this.#lastOwn = { seat, snapshot };
    return snapshot;
  }

  async #end() {
    const { scene } = this;
    const { shown } = this.pacer;
    const isNews = this.#endedAt === undefined;
    this.#endedAt ??= performance.now();
    const isReplaced = shown.events.some(({ kind }) => kind === "replaced");
    if (isReplaced && shown.rematch) return this.onRematch(shown.rematch);
    if (shown.rematch && shown.rematch !== this.first.rematch) this.#followRematch(this.#endedAt);
    this.onOver();
    if (isNews) {
      this.#playing.abort();
      await this.#persist(async () => {
        const { showEnding } = await loadScript(() => import("../ending/ending.js"));
        await showEnding(this, shown);
      }, scene.left);
    }
    this.#mark("over");
  }

  /**
   * Once the ending has been seen, and unless the host is choosing another game.
   * @param {number} endedAt
   */
  async #followRematch(endedAt) {
    await pause(endedAt + TIME_FOR_THE_ENDING - performance.now());
    await this.choosingNext;
    const { rematch } = this.latest;
    if (rematch && !this.scene.left.aborted) this.onRematch(rematch);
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
    const { scene } = this;
    const { seat } = decision;
    const isNews = !this.#isOurTurn || seat !== this.#lastMover;
    if (!this.#isOurTurn) this.absence.turnCameTo(seat);
    this.#isOurTurn = true;
    this.outbox.discard(); // only its answer can be missing
    this.#sayTurn([seat], true);
    const next = this.#nextMove;
    this.#nextMove = undefined;
    if (next?.seat === seat && decision.legal.includes(next.move)) {
      return this.#send(decision, next.move);
    }
    this.summons.call(scene.status.headline, isNews);
    const last = this.#secondThoughts().filter((each) => each.seat !== seat);
    if (this.seat === undefined && this.handOver.isNeededFor(decision)) {
      this.#mark("handing-over");
      await this.handOver.to(seat, last, signal);
      if (signal.aborted) return;
    } else if (this.handOver.areCardsOpen) this.handOver.offerChanges(last, signal);
    this.#decision = decision;
    scene.show(own.view, decision);
    this.tools.offerTakeBack(own.take_back ? seat : undefined);
    const play = (/** @type {string} */ move) => this.#send(decision, move);
    this.#isForced = playIfForced(scene, decision, own, signal, play);
    this.#offerHint();
    this.#mark(this.#isForced ? "forced" : "deciding");
    scene.focusChoices();
  }

  #offerHint() {
    const choices = this.#decision?.legal.length ?? 0;
    this.tools.hint.hidden = !this.pacer.shown.hints || choices < 2;
  }

  async #hint() {
    const [decision, { signal }] = [this.#decision, this.#offering];
    const { showHint } = await loadScript(() => import("../coach/hint.js"));
    if (decision && !signal.aborted) await showHint(this, decision, signal);
  }

  /** Those at this screen who have chosen, and may still change their minds. */
  #secondThoughts() {
    const seats = this.pacer.shown.take_backs;
    return seats.map((seat) => ({ seat, takeBack: () => this.#takeBack(seat) }));
  }

  /**
   * @param {string} move
   * @param {import("../boards/contract.js").NextMove} [next]
   */
  #choose(move, next) {
    if (!this.#decision) return;
    playSound("tap");
    hush();
    this.scene.status.clearNotice();
    this.#send(this.#decision, move, next);
  }

  /**
   * @param {Decision} decision
   * @param {string} move
   * @param {import("../boards/contract.js").NextMove} [next]
   */
  #send(decision, move, next) {
    this.#lastMover = decision.seat;
    this.#nextMove = next;
    this.#withdraw();
    this.#mark("sending");
    this.outbox.post(decision, move);
    this.absence.moved(this.pacer.shown.version, decision.seat);
  }

  /** @param {number} seat */
  #takeBack(seat) {
    this.outbox.discard();
    this.#withdraw();
    this.#mark("sending");
    this.api.takeBack(seat).catch((error) => this.#retreat(error));
  }

  /**
   * A request failed, so the choices come back.
   * @param {unknown} error
   */
  #retreat(error) {
    this.complain(error);
    // Not at once, or a forced move would be sent again and again.
    setTimeout(() => this.#askAgain(), 1000);
  }

  #askAgain() {
    this.#nextMove = undefined;
    if (!this.pacer.isBusy && !this.scene.left.aborted) this.#settle();
  }

  #withdraw() {
    this.#offering.abort();
    this.#offering = new AbortController();
    this.tools.withdrawTakeBack();
    this.summons.dismiss();
    if (!this.#decision) return;
    this.#decision = null;
    this.#offerHint();
    this.scene.show(this.pacer.shown.view);
  }

  /** @param {boolean} connected */
  #lineChanged(connected) {
    const { status, voice } = this.scene;
    if (!connected) return status.notice(voice.say("page.table.offline"), { stays: true });
    status.clearNotice();
    this.onReconnected();
    if (!this.pacer.isBusy) this.#settle();
  }

  /**
   * @param {number[]} seats
   * @param {boolean} [isAsked]
   */
  #sayTurn(seats, isAsked = false) {
    const { status, voice } = this.scene;
    const { yours } = this.pacer.shown;
    const isAlone = seats.length === 1;
    const isYours = isAsked || (isAlone && this.#isOurTurn && yours.includes(seats[0]));
    const key = isAlone ? (seats[0] === this.seat ? "your_turn" : "turn") : "choosing";
    const headline = voice.say(`page.table.${key}`, { seat: seats[0], seats });
    // The status announces the turns of those who are here.
    const isElsewhere = isAlone && !yours.includes(seats[0]);
    if (isElsewhere && headline !== status.headline && this.scene.motion.isWatched) speak(headline);
    status.head(headline, seats, isYours);
  }

  /**
   * Says on the page what it is doing, for styles and for tests.
   * @param {string} state
   */
  #mark(state) {
    Object.assign(this.scene.element.dataset, { state, version: this.pacer.shown.version });
  }
}
