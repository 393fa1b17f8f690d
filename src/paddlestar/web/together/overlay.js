/** All that a table gains when more than one device is at it, laid around the scene. */

import { button } from "../kit/controls.js";
import { html, refill } from "../kit/dom.js";
import { fetchServer } from "../net/server.js";
import { asks } from "./pending-requests.js";
import { Clock } from "./clock.js";
import { openHosting } from "./hosting.js";
import { openInvitation } from "./invitation.js";
import { Attendance } from "./attendance.js";
import { lamp, openPeople, openWhoAreYou, whereaboutsInWords } from "./people.js";
import { comeBack, seatButtons } from "./seat-buttons.js";
import { Talk } from "./talk.js";
import { absentMovers, waitingButtons } from "./waiting.js";

/**
 * @typedef {import("../table/live-table.js").LiveTable} LiveTable
 * @typedef {import("../boards/contract.js").GameEvent} GameEvent
 */

/** Its screen loads `styles/together.css` first. */
export class TogetherOverlay {
  /** Where the buttons are, while there is nothing to choose. */
  #meanwhile = html("div", { class: "meanwhile" });
  #waitShows = "";

  /**
   * @param {import("../main.js").ScreenContext} context
   * @param {LiveTable} live
   * @param {GameEvent[]} past
   */
  constructor(context, live, past) {
    const { scene, api, latest } = live;
    const attempt = (/** @type {() => unknown} */ action) => live.notices.attempt(action);
    this.live = live;
    this.attendance = new Attendance(context, api, live.latest, attempt);
    this.talk = new Talk(this.attendance, past, latest.version);
    this.clock = new Clock(this.attendance, () => live.pacer.skip()); // watching must not cost a turn

    const overlay = [this.clock.element, asks(this.attendance, scene.log), this.talk.bubbles];
    scene.stage.after(html("div", { class: "overlay" }, overlay));
    scene.footer.before(this.#meanwhile);
    scene.log.tools.prepend(this.talk.opener);
    scene.cards.more = (seat) => this.#aboutSeat(seat);
    this.attendance.keepDrawn(scene.element, () => this.#draw());
    this.update();
  }

  update() {
    const { latest: snapshot, presence } = this.live;
    this.attendance.learn({ snapshot, presence });
    this.talk.hear(snapshot);
    this.clock.tick();
    const shows = JSON.stringify([snapshot.advance, absentMovers(this.attendance)]);
    if (shows !== this.#waitShows) this.#drawMeanwhile();
    this.#waitShows = shows;
  }

  /** A restart may have shut the server's door, or set its clock. */
  reconnected() {
    this.attendance.attempt(async () => this.attendance.learn({ server: await fetchServer() }));
  }

  invite() {
    return openInvitation(this.attendance.voice, this.attendance.api);
  }

  listPeople() {
    openPeople(this.attendance);
  }

  host() {
    openHosting(this.attendance);
  }

  #draw() {
    const { attendance, talk } = this;
    const { chat } = attendance.snapshot;
    const isApart = attendance.people.some((seat) => !attendance.holds(seat));
    for (const seat of attendance.people) {
      const words = html("span", { class: "visually-hidden" }, whereaboutsInWords(attendance, seat));
      const isWorthSaying = isApart || attendance.snapshot.seats[seat].away;
      this.live.scene.cards.sign(seat, isWorthSaying && [lamp(attendance, seat), words]);
    }
    const mayRead = attendance.isMember || attendance.snapshot.open_chat;
    const mayTalk = chat && mayRead && (isApart || Boolean(attendance.presence?.spectators));
    talk.opener.hidden = !mayTalk;
    this.#drawMeanwhile();
  }

  #drawMeanwhile() {
    const { attendance, talk, live } = this;
    const mayReact = !talk.opener.hidden && attendance.snapshot.yours.length > 0;
    const playing = () => [...waitingButtons(attendance, live.scene), mayReact && talk.reactions()];
    refill(this.#meanwhile, this.#wayBack() || playing());
  }

  /** For someone who is at the table without playing. */
  #wayBack() {
    const { attendance } = this;
    const { yours, seats, knocks, over, removed } = attendance.snapshot;
    const say = (/** @type {string} */ key) => attendance.voice.say(`page.${key}`);
    const note = (/** @type {string} */ key) => html("p", { class: "soft" }, say(key));
    if (yours.length === 0) {
      const mayKnock = attendance.people.length > 0 && !knocks.some((knock) => knock.yours);
      const ask = button(say("people.who"), "key", () => openWhoAreYou(attendance), "small");
      const mayJoin = !over && seats.some(({ bot }) => bot) && !knocks.some(({ yours }) => yours);
      const join = button(say("seat.take_over"), "person", () => openPeople(attendance), "small");
      return [note(removed ? "lobby.removed" : "people.watching"), mayKnock && ask, mayJoin && join];
    }
    if (!yours.every((seat) => seats[seat].away)) return null;
    const returning = yours.filter((seat) => !seats[seat].resigned);
    if (returning.length === 0) return note("people.you_resigned");
    const back = () => returning.forEach((seat) => comeBack(attendance, seat));
    return [note("people.bot_plays"), button(say("seat.back"), "person", back, "primary")];
  }

  /** @param {number} seat */
  #aboutSeat(seat) {
    return html("div", { class: "seat-buttons" }, seatButtons(this.attendance, seat));
  }
}
