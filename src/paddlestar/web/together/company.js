/** All that a table gains when more than one device is at it, laid around the scene. */

import { button } from "../kit/controls.js";
import { html, refill } from "../kit/dom.js";
import { fetchServer } from "../net/server.js";
import { asks } from "./asks.js";
import { Clock } from "./clock.js";
import { openHosting } from "./hosting.js";
import { openInvitation } from "./invitation.js";
import { Party } from "./party.js";
import { lamp, openPeople, openWhoAreYou, whereaboutsInWords } from "./people.js";
import { comeBack, seatButtons } from "./seat-buttons.js";
import { Talk } from "./talk.js";

/**
 * @typedef {import("../table/sitting.js").Sitting} Sitting
 * @typedef {import("../boards/contract.js").GameEvent} GameEvent
 */

/** Its screen loads `styles/together.css` first. */
export class Company {
  /** Where the buttons are, while there is nothing to choose. */
  #meanwhile = html("div", { class: "meanwhile" });

  /**
   * @param {import("../main.js").Visit} visit
   * @param {Sitting} sitting
   * @param {GameEvent[]} past
   */
  constructor(visit, sitting, past) {
    const { scene, api, first } = sitting;
    const attempt = (/** @type {() => unknown} */ action) => sitting.attempt(action);
    this.sitting = sitting;
    this.party = new Party(visit, api, sitting.latest, attempt);
    this.talk = new Talk(this.party, past, first.version);
    this.clock = new Clock(this.party, () => sitting.pacer.skip()); // watching must not cost a turn

    const overlay = [this.clock.element, asks(this.party, scene.log), this.talk.bubbles];
    scene.stage.after(html("div", { class: "overlay" }, overlay));
    scene.footer.before(this.#meanwhile);
    scene.log.tools.prepend(this.talk.opener);
    scene.cards.more = (seat) => this.#aboutSeat(seat);
    this.party.keepDrawn(scene.element, () => this.#draw());
    this.update();
  }

  update() {
    const { latest: snapshot, presence } = this.sitting;
    this.party.learn({ snapshot, presence });
    this.talk.hear(snapshot);
    this.clock.tick();
  }

  /** A restart may have shut the server's door, or set its clock. */
  reconnected() {
    this.party.attempt(async () => this.party.learn({ server: await fetchServer() }));
  }

  invite() {
    return openInvitation(this.party.voice, this.party.api);
  }

  listPeople() {
    openPeople(this.party);
  }

  host() {
    openHosting(this.party);
  }

  #draw() {
    const { party, talk } = this;
    const { chat, yours } = party.snapshot;
    const isApart = party.people.some((seat) => !party.holds(seat));
    for (const seat of party.people) {
      const words = html("span", { class: "visually-hidden" }, whereaboutsInWords(party, seat));
      const isWorthSaying = isApart || party.snapshot.seats[seat].away;
      this.sitting.scene.cards.sign(seat, isWorthSaying && [lamp(party, seat), words]);
    }
    const mayRead = party.isMember || party.snapshot.open_chat;
    const mayTalk = chat && mayRead && (isApart || Boolean(party.presence?.spectators));
    talk.opener.hidden = !mayTalk;
    refill(this.#meanwhile, this.#wayBack() || (mayTalk && yours.length > 0 && talk.reactions()));
  }

  /** For someone who is at the table without playing. */
  #wayBack() {
    const { party } = this;
    const { yours, seats, knocks, over, removed } = party.snapshot;
    const say = (/** @type {string} */ key) => party.voice.say(`page.${key}`);
    const note = (/** @type {string} */ key) => html("p", { class: "soft" }, say(key));
    if (yours.length === 0) {
      const mayKnock = party.people.length > 0 && !knocks.some((knock) => knock.yours);
      const ask = button(say("people.who"), "key", () => openWhoAreYou(party), "small");
      const mayJoin = !over && seats.some(({ bot }) => bot) && !knocks.some(({ yours }) => yours);
      const join = button(say("seat.take_over"), "person", () => openPeople(party), "small");
      return [note(removed ? "lobby.removed" : "people.watching"), mayKnock && ask, mayJoin && join];
    }
    if (!yours.every((seat) => seats[seat].away)) return null;
    const returning = yours.filter((seat) => !seats[seat].resigned);
    if (returning.length === 0) return note("people.you_resigned");
    const back = () => returning.forEach((seat) => comeBack(party, seat));
    return [note("people.bot_plays"), button(say("seat.back"), "person", back, "primary")];
  }

  /** @param {number} seat */
  #aboutSeat(seat) {
    return html("div", { class: "seat-buttons" }, seatButtons(this.party, seat));
  }
}
