/** A table before its start: guests sit down, and the host arranges the seats and the rules. */

import { keepTable } from "../device/tables.js";
import { differences } from "../editor/differences.js";
import { announce } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { fill, html, refill } from "../kit/dom.js";
import { duration } from "../kit/duration.js";
import { playSound } from "../kit/sound.js";
import { fetchShelf, isRefused, persist } from "../net/api.js";
import { loadStyles } from "../net/files.js";
import { line } from "../net/line.js";
import { boxLid } from "../screens/box-lid.js";
import { FormErrors } from "../screens/form-errors.js";
import { openRulebook } from "../screens/rulebook.js";
import { SettingsForm } from "../screens/settings-form.js";
import { asks } from "../together/pending-requests.js";
import { chooseGame } from "../together/games.js";
import { groupButtons } from "../together/grouping.js";
import { openHosting } from "../together/hosting.js";
import { Invitation, openInvitation } from "../together/invitation.js";
import { Attendance } from "../together/attendance.js";
import { bigScreenLink, hostAsOwner, openWhoAreYou } from "../together/people.js";
import { SeatList } from "./seat-list.js";
import { SitForm } from "./sit-form.js";
import { awaitStart } from "./waiting.js";

/**
 * @typedef {import("../net/api.js").Box} Box
 * @typedef {import("../net/api.js").Rules} Rules
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 * @typedef {import("../net/api.js").TableApi} TableApi
 */

/**
 * @param {import("../main.js").ScreenContext} context
 * @param {TableApi} api
 * @param {Rules} rules
 * @param {Snapshot} snapshot
 */
export async function openLobby(context, api, rules, snapshot) {
  const styles = ["styles/together.css", "styles/lobby.css"].map(loadStyles);
  const [shelf] = await Promise.all([fetchShelf(), ...styles]);
  const lobby = new Lobby(context, api, rules, snapshot, shelf);
  await lobby.begin();
  context.show(lobby.element);
}

export class Lobby {
  #lid = html("div");
  #welcome = html("div", { class: "welcome" });
  #removal = html("p", { class: "message", role: "alert" });
  #rulesPart = html("div", { class: "stack lobby-rules" });
  #more = html("div", { class: "menu" });
  #messages = html("div", { class: "messages", role: "status" });
  #go = html("div", { class: "go" });
  /** @type {SettingsForm | undefined} */
  #settings;
  #lidShows = "";
  #isOffline = false;
  /** @type {(snapshot: Snapshot) => void} */
  #receive = () => {};

  /**
   * @param {import("../main.js").ScreenContext} context
   * @param {TableApi} api
   * @param {Rules} rules
   * @param {Snapshot} snapshot
   * @param {Awaited<ReturnType<typeof fetchShelf>>} shelf
   */
  constructor(context, api, rules, snapshot, { games }) {
    const { voice, left, again } = context;
    this.rules = rules;
    this.games = games;
    this.formErrors = new FormErrors(voice);
    this.attendance = new Attendance(context, api, snapshot, (action) => this.formErrors.attempt(action));
    this.seats = new SeatList(this);
    this.sitForm = new SitForm(this.attendance, undefined, again); // the socket needs the new token
    this.invitation = snapshot.host && !line.isLocal ? new Invitation(voice, api, left) : undefined;
    const heading = (/** @type {string} */ key) => html("h2", {}, voice.say(key));
    const door =
      this.invitation &&
      html(
        "section",
        { class: "box-inside" },
        heading("page.invite.title"),
        this.invitation.element,
      );
    const seats = [heading("page.setup.who"), this.seats.element];
    const inside = html(
      "div",
      { class: "box-inside" },
      asks(this.attendance),
      this.#removal,
      snapshot.host ? [...seats, this.#rulesPart] : [this.#rulesPart, this.#welcome, ...seats],
      this.#more,
      html("div", { class: "start" }, this.#messages, this.formErrors.element, this.#go),
    );
    const outside = html("div", { class: "lobby-side" }, this.#lid, door);
    this.element = html("main", { class: "page box lobby" }, outside, inside);
  }

  get box() {
    return /** @type {Box} */ (this.games.find(({ name }) => name === this.attendance.snapshot.game));
  }

  async begin() {
    const { attendance, invitation } = this;
    await Promise.all([invitation?.refresh(), this.#drawRules()]);
    attendance.keepDrawn(this.element, () => this.#draw());
    this.#receive = awaitStart(attendance, {
      onChange: () => this.#changed(),
      onLine: (connected) => {
        this.#isOffline = !connected;
        this.#drawMessages();
        if (connected) invitation?.refresh();
      },
    });
  }

  /**
   * Says whether it worked.
   * @param {object} wish New seats or rules.
   */
  arrange(wish) {
    const { api, snapshot } = this.attendance;
    const post = (/** @type {Snapshot} */ { version }) => api.post("/lobby", { version, ...wish });
    // On a poor line the news is late. That matters only if the seats or the rules have changed.
    const onStale = async (/** @type {unknown} */ error) => {
      if (!isRefused(error, "stale_lobby")) throw error;
      const now = await api.snapshot();
      const missed = await api.events(snapshot.version, now.version);
      return missed.length === 0 ? post(now) : Promise.reject(error);
    };
    return this.formErrors.attempt(async () => {
      const { version } = await post(snapshot).catch(onStale);
      // The next press must find the seats as they are now, even if the socket is late.
      if (this.attendance.snapshot.version < version) this.#receive(await api.snapshot());
    });
  }

  async #changed() {
    const { api, voice, snapshot, left } = this.attendance;
    for (const event of snapshot.events) announce(voice.narrate(snapshot.game, event));
    if (snapshot.events.some(({ kind }) => kind === "seated")) playSound("good");
    const rules = await persist(() => api.rules(), left).catch(() => null); // the line tells why
    if (!rules || snapshot !== this.attendance.snapshot || rules.game !== snapshot.game) return;
    this.rules = rules;
    await this.#drawRules();
  }

  #draw() {
    const { attendance } = this;
    const { voice, api, snapshot, isMember, people } = attendance;
    const say = (/** @type {string} */ key) => voice.say(`page.${key}`);
    if (people.some((seat) => !attendance.holds(seat))) this.invitation?.somebodyCame();
    this.seats.draw();

    const maySit = !isMember && snapshot.seats.some(({ open }) => open);
    fill(this.#removal, snapshot.removed && say("lobby.removed"));
    const form = this.sitForm.element;
    if (!form.parentNode) fill(this.#welcome, html("h2", {}, say("lobby.welcome")), form);
    this.#welcome.hidden = !maySit;

    const { host } = snapshot;
    refill(
      this.#more,
      host && button(say("lobby.other_game"), "again", () => this.#chooseGame()),
      host && button(say("host.title"), "sliders", () => openHosting(attendance)),
      !host && isMember && button(say("invite.title"), "invite", () => openInvitation(voice, api)),
      !isMember &&
        people.length > 0 &&
        button(say("people.who"), "key", () => openWhoAreYou(attendance)),
      !host && isMember && button(say("lobby.leave"), "back", () => this.#leave()),
      groupButtons(voice, api, snapshot),
      hostAsOwner(attendance),
      bigScreenLink(attendance),
    );
    const waiting = say(isMember ? "lobby.seated" : "lobby.full");
    const note = !maySit && html("p", { class: "message" }, waiting);
    refill(this.#go, host ? this.#startButton() : note);
    this.#drawMessages();
  }

  async #drawRules() {
    const { rules, box } = this;
    const { snapshot } = this.attendance;
    const voice = this.attendance.voice.under(rules);
    const names = snapshot.seats.map((_, seat) => voice.player(seat));
    if (!snapshot.host) {
      const { clock, bank } = snapshot;
      const gives = bank ? "page.host.bank_gives" : "page.host.clock_gives";
      const time = clock && voice.say(gives, { time: duration(voice, clock) });
      fill(
        this.#rulesPart,
        differences(this.attendance.voice, box, rules, names),
        time && html("p", {}, time),
      );
    } else if (this.#settings?.values().game === rules.game) {
      this.#settings.seatsChanged(names);
      this.#settings.update(rules);
    } else {
      const form = new SettingsForm(this.attendance.voice, box, rules, names, async () => {
        if (!(await this.arrange(form.values()))) form.update(this.rules); // Start would use these
      });
      fill(this.#rulesPart, (this.#settings = form).element);
    }
    this.#drawMessages();

    const edition = `${rules.game} ${rules.preset}`;
    if (edition === this.#lidShows) return;
    this.#lidShows = edition;
    const read = () => openRulebook(this.attendance.voice.under(this.rules), this.rules);
    const action = button(voice.say("page.rules.title"), "book", read);
    fill(this.#lid, await boxLid(voice, rules.game, rules.preset ?? box.default_preset, action));
  }

  #drawMessages() {
    const voice = this.attendance.voice.under(this.rules);
    const warnings = this.attendance.snapshot.host ? this.rules.warnings : [];
    const keys = this.#isOffline ? ["page.table.offline"] : warnings;
    const words = keys.map((key) => voice.say(key));
    if (words.join("") === this.#messages.textContent) return;
    fill(
      this.#messages,
      words.map((each) => html("p", { class: "message warning" }, each)),
    );
  }

  /** The chairs that are still empty are carried away. */
  #startButton() {
    const { voice, snapshot } = this.attendance;
    const seats = this.#taken();
    const missing = this.box.fewest_players - seats.length;
    const start = async () => {
      const isFull = seats.length === snapshot.seats.length;
      if (isFull || (await this.arrange({ seats }))) await this.attendance.send("/start");
    };
    const label = voice.say(missing > 0 ? "page.lobby.too_few" : "page.setup.start", { missing });
    const control = button(label, missing > 0 ? "clock" : "play", start, "primary large");
    control.toggleAttribute("disabled", missing > 0);
    return control;
  }

  async #leave() {
    const { api, snapshot } = this.attendance;
    const giveUpSeats = async () => {
      for (const seat of snapshot.yours) await api.post(`/seats/${seat}/leave`);
    };
    if (!(await this.formErrors.attempt(giveUpSeats))) return;
    keepTable(api.id, { token: undefined });
    location.hash = "#/";
  }

  #taken() {
    return this.attendance.snapshot.seats.flatMap(({ open }, seat) => (open ? [] : [seat]));
  }

  #chooseGame() {
    const choose = (/** @type {Box} */ box, /** @type {string} */ preset) => {
      const taken = this.#taken();
      const room = line.isLocal ? 0 : box.most_players - taken.length;
      const free = Array(Math.max(0, room, box.fewest_players - taken.length)).fill({});
      return this.arrange({ game: box.name, preset, seats: [...taken, ...free] });
    };
    return this.attendance.attempt(() => chooseGame(this.attendance.voice, this.#taken().length, choose));
  }
}
