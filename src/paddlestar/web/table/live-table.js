/** A live table on this device: it follows the server, and shows each snapshot in its turn. */

import { stayAwake } from "../device/awake.js";
import { follow } from "../net/live.js";
import { CatchUp } from "./catch-up.js";
import { Decisions } from "./decisions.js";
import { isRewind } from "./forced.js";
import { GameEnd } from "./game-end.js";
import { Headline } from "./headline.js";
import { Notices } from "./notices.js";
import { isAside, Pacer } from "./pacer.js";
import { Reminder } from "./reminder.js";

/** @typedef {import("../net/api.js").Snapshot} Snapshot */

/**
 * The seat whose secrets this screen may always show: none, if people share it.
 * @param {Snapshot} snapshot
 */
export function soleSeat({ yours }) {
  return yours.length === 1 ? yours[0] : undefined;
}

export class LiveTable {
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

  /** @type {Snapshot["view"] | undefined} */
  #drawn;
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
    this.latest = snapshot;
    this.notices = new Notices(scene);
    this.headline = new Headline(scene, this.seat);
    this.catchUp = new CatchUp(scene, api.id, past, snapshot.yours);
    scene.board.recall?.(past.slice(past.findLastIndex(isRewind) + 1));
    /** @type {Pacer} */
    this.pacer = new Pacer(scene, api, snapshot, {
      onBefore: (next) => this.#makeWayFor(next),
      onShown: () => this.#show(),
      onCaughtUp: () => this.settle(),
    });
    /** @type {Decisions} */
    this.decisions = new Decisions(this);
    /** @type {GameEnd} */
    this.gameEnd = new GameEnd(this, snapshot.rematch);
  }

  begin() {
    const { scene } = this;
    scene.watchers.push(new Reminder(scene.board, scene.log, this.catchUp.lately));
    scene.onCall = (seat) => {
      scene.cards.markTurn([seat]);
      this.headline.say([seat], this.pacer.shown.yours, scene.yours.includes(seat));
    };
    scene.left.addEventListener("abort", () => this.#playing.abort());
    if (this.latest.yours.length > 0) stayAwake(this.#playing.signal);
    if (!this.pacer.shown.over) this.catchUp.welcomeBack();
    this.#show();
    this.settle();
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

  /** Nothing is left to watch, so now it is time to ask, or to show the ending. */
  settle() {
    const { decisions } = this;
    if (!decisions.current) decisions.tools.clear();
    if (!this.pacer.shown.over) return decisions.askNext();
    this.#playing.abort();
    return this.gameEnd.show();
  }

  /**
   * Says on the page what it is doing, for styles and for tests.
   * @param {string} state
   */
  mark(state) {
    Object.assign(this.scene.element.dataset, { state, version: this.pacer.shown.version });
  }

  /** @param {Snapshot} snapshot */
  #receive(snapshot) {
    const gist = (/** @type {Snapshot} */ { yours, host, seats, open_chat: isOpen }) =>
      JSON.stringify([
        [yours, host, yours.length > 0 || isOpen],
        seats.map(({ name, member }) => [name, member]),
      ]);
    const hasNewRole = gist(snapshot) !== gist(this.latest);
    // The version falls only if the server has been restarted on a backup.
    if (hasNewRole || snapshot.version < this.latest.version) return this.scene.again();
    this.latest = snapshot;
    this.onReceived(snapshot);
    this.onNews();
    this.pacer.receive(snapshot);
  }

  /** @param {Snapshot} next */
  #makeWayFor(next) {
    this.mark("watching");
    // With the same view, nothing is drawn again.
    if (isAside(next, this.pacer.shown)) next.view = this.pacer.shown.view;
    else this.decisions.makeWayFor(next);
  }

  #show() {
    const { view, to_move: toMove, yours, referee } = this.pacer.shown;
    const { current } = this.decisions;
    this.scene.yours = referee ? [] : yours; // real dice are not thrown on the screen
    if (view !== this.#drawn) this.scene.show((this.#drawn = view), current);
    this.catchUp.watched(this.pacer.shown);
    this.decisions.offerHint();
    if (toMove.length === 0) return; // chance is part of somebody's turn
    this.scene.cards.markTurn(toMove);
    if (current) return;
    if (!toMove.some((seat) => yours.includes(seat))) this.headline.isOurTurn = false;
    this.headline.say(toMove, yours);
  }

  /** @param {boolean} connected */
  #lineChanged(connected) {
    const { status, voice } = this.scene;
    if (!connected) return status.notice(voice.say("page.table.offline"), { stays: true });
    status.clearNotice();
    this.onReconnected();
    if (!this.pacer.isBusy) this.settle();
  }
}
