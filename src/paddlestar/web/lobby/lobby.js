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
import { boxLid } from "../screens/box-lid.js";
import { Complaints } from "../screens/complaints.js";
import { openRulebook } from "../screens/rulebook.js";
import { SettingsForm } from "../screens/settings-form.js";
import { asks } from "../together/asks.js";
import { chooseGame } from "../together/games.js";
import { openHosting } from "../together/hosting.js";
import { Invitation, openInvitation } from "../together/invitation.js";
import { Party } from "../together/party.js";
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
 * @param {import("../main.js").Visit} visit
 * @param {TableApi} api
 * @param {Rules} rules
 * @param {Snapshot} snapshot
 */
export async function openLobby(visit, api, rules, snapshot) {
  const styles = ["styles/together.css", "styles/lobby.css"].map(loadStyles);
  const [shelf] = await Promise.all([fetchShelf(), ...styles]);
  const lobby = new Lobby(visit, api, rules, snapshot, shelf);
  await lobby.begin();
  visit.show(lobby.element);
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
   * @param {import("../main.js").Visit} visit
   * @param {TableApi} api
   * @param {Rules} rules
   * @param {Snapshot} snapshot
   * @param {Awaited<ReturnType<typeof fetchShelf>>} shelf
   */
  constructor(visit, api, rules, snapshot, { games, bots }) {
    const { voice, left, again } = visit;
    this.rules = rules;
    this.games = games;
    this.complaints = new Complaints(voice);
    this.party = new Party(visit, api, snapshot, (action) => this.complaints.attempt(action));
    this.seats = new SeatList(this, bots);
    this.sitForm = new SitForm(this.party, undefined, again); // the socket needs the new token
    this.invitation = snapshot.host ? new Invitation(voice, api, left) : undefined;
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
      asks(this.party),
      this.#removal,
      snapshot.host ? [...seats, this.#rulesPart] : [this.#rulesPart, this.#welcome, ...seats],
      this.#more,
      html("div", { class: "start" }, this.#messages, this.complaints.element, this.#go),
    );
    const outside = html("div", { class: "lobby-side" }, this.#lid, door);
    this.element = html("main", { class: "page box lobby" }, outside, inside);
  }

  get box() {
    return /** @type {Box} */ (this.games.find(({ name }) => name === this.party.snapshot.game));
  }

  async begin() {
    const { party, invitation } = this;
    await Promise.all([invitation?.refresh(), this.#drawRules()]);
    party.keepDrawn(this.element, () => this.#draw());
    this.#receive = awaitStart(party, {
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
    const { api, snapshot } = this.party;
    const post = (/** @type {Snapshot} */ { version }) => api.post("/lobby", { version, ...wish });
    // On a poor line the news is late. That matters only if the seats or the rules have changed.
    const onStale = async (/** @type {unknown} */ error) => {
      if (!isRefused(error, "stale_lobby")) throw error;
      const now = await api.snapshot();
      const missed = await api.events(snapshot.version, now.version);
      return missed.length === 0 ? post(now) : Promise.reject(error);
    };
    return this.complaints.attempt(async () => {
      const { version } = await post(snapshot).catch(onStale);
      // The next press must find the seats as they are now, even if the socket is late.
      if (this.party.snapshot.version < version) this.#receive(await api.snapshot());
    });
  }

  async #changed() {
    const { api, voice, snapshot, left } = this.party;
    for (const event of snapshot.events) announce(voice.narrate(snapshot.game, event));
    if (snapshot.events.some(({ kind }) => kind === "seated")) playSound("good");
    const rules = await persist(() => api.rules(), left).catch(() => null); // the line tells why
    if (!rules || snapshot !== this.party.snapshot || rules.game !== snapshot.game) return;
    this.rules = rules;
    await this.#drawRules();
  }

  #draw() {
    const { party } = this;
    const { voice, api, snapshot, isMember, people } = party;
    const say = (/** @type {string} */ key) => voice.say(`page.${key}`);
    if (people.some((seat) => !party.holds(seat))) this.invitation?.somebodyCame();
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
      host && button(say("host.title"), "sliders", () => openHosting(party)),
      !host && isMember && button(say("invite.title"), "invite", () => openInvitation(voice, api)),
      !isMember &&
        people.length > 0 &&
        button(say("people.who"), "key", () => openWhoAreYou(party)),
      !host && isMember && button(say("lobby.leave"), "back", () => this.#leave()),
      hostAsOwner(party),
      bigScreenLink(party),
    );
    const waiting = say(isMember ? "lobby.seated" : "lobby.full");
    const note = !maySit && html("p", { class: "message" }, waiting);
    refill(this.#go, host ? this.#startButton() : note);
    this.#drawMessages();
  }

  async #drawRules() {
    const { rules, box } = this;
    const { snapshot } = this.party;
    const voice = this.party.voice.under(rules);
    const names = snapshot.seats.map((_, seat) => voice.player(seat));
    if (!snapshot.host) {
      const { clock } = snapshot;
      const time = clock && voice.say("page.host.clock_gives", { time: duration(voice, clock) });
      fill(
        this.#rulesPart,
        differences(this.party.voice, box, rules, names),
        time && html("p", {}, time),
      );
    } else if (this.#settings?.values().game === rules.game) {
      this.#settings.seatsChanged(names);
      this.#settings.update(rules);
    } else {
      const form = new SettingsForm(this.party.voice, box, rules, names, async () => {
        if (!(await this.arrange(form.values()))) form.update(this.rules); // Start would use these
      });
      fill(this.#rulesPart, (this.#settings = form).element);
    }
    this.#drawMessages();

    const edition = `${rules.game} ${rules.preset}`;
    if (edition === this.#lidShows) return;
    this.#lidShows = edition;
    const read = () => openRulebook(this.party.voice.under(this.rules), this.rules);
    const action = button(voice.say("page.rules.title"), "book", read);
    fill(this.#lid, await boxLid(voice, rules.game, rules.preset ?? box.default_preset, action));
  }

  #drawMessages() {
    const voice = this.party.voice.under(this.rules);
    const warnings = this.party.snapshot.host ? this.rules.warnings : [];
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
    const { voice, snapshot } = this.party;
    const seats = this.#taken();
    const missing = this.box.fewest_players - seats.length;
    const start = async () => {
      const isFull = seats.length === snapshot.seats.length;
      if (isFull || (await this.arrange({ seats }))) await this.party.send("/start");
    };
    const label = voice.say(missing > 0 ? "page.lobby.too_few" : "page.setup.start", { missing });
    const control = button(label, missing > 0 ? "clock" : "play", start, "primary large");
    control.toggleAttribute("disabled", missing > 0);
    return control;
  }

  async #leave() {
    const { api, snapshot } = this.party;
    const giveUpSeats = async () => {
      for (const seat of snapshot.yours) await api.post(`/seats/${seat}/leave`);
    };
    if (!(await this.complaints.attempt(giveUpSeats))) return;
    keepTable(api.id, { token: undefined });
    location.hash = "#/";
  }

  #taken() {
    return this.party.snapshot.seats.flatMap(({ open }, seat) => (open ? [] : [seat]));
  }

  #chooseGame() {
    const choose = (/** @type {Box} */ box, /** @type {string} */ preset) => {
      const taken = this.#taken();
      const free = Array(Math.max(0, box.most_players - taken.length)).fill({});
      return this.arrange({ game: box.name, preset, seats: [...taken, ...free] });
    };
    return this.party.attempt(() => chooseGame(this.party.voice, this.#taken().length, choose));
  }
}
