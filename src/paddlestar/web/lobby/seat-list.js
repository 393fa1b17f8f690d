/** The lobby's seats, which the host may add to, take from and reorder. */

import { button } from "../kit/controls.js";
import { html, refill, set } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { line } from "../net/line.js";
import { USUAL_BOT } from "../screens/seat-form.js";
import { botLevel } from "../table/cards.js";
import { nameplate, spectatorCount } from "../together/people.js";
import { makeHost, seatButtons } from "../together/seat-buttons.js";
import { SitForm } from "./sit-form.js";

/** @typedef {number | {bot?: string, seat?: number}} Wish A kept or a new seat, or a new level. */

export class SeatList {
  element = html("div", { class: "stack" });

  /** @param {import("./lobby.js").Lobby} lobby */
  constructor(lobby) {
    this.lobby = lobby;
    this.attendance = lobby.attendance;
  }

  draw() {
    const { attendance } = this;
    const { seats, host } = attendance.snapshot;
    const firstFree = seats.findIndex(({ open }) => open);
    const rows = seats.map(({ open }, seat) =>
      html(
        "li",
        { class: open && "free" },
        nameplate(attendance, seat),
        attendance.holds(seat) && this.#tool("change", "quill", seat, () => this.#openForm(seat)),
        host && this.#hostsTools(seat),
      ),
    );
    const adders = html("div", { class: "adders" }, this.#adders(firstFree));
    const isAwaited = host && firstFree >= 0 && !line.isLocal;
    const about = isAwaited && attendance.voice.say("page.lobby.free_seats");
    refill(
      this.element,
      html("ol", { class: "people" }, rows),
      about && html("p", { class: "soft fine" }, about),
      adders,
      spectatorCount(attendance),
    );
  }

  /** @param {number} seat */
  #hostsTools(seat) {
    const { seats } = this.attendance.snapshot;
    const { bot, open } = seats[seat];
    const raise = () => this.#rearrange((all) => all.splice(seat - 1, 2, seat, seat - 1));
    const remove = () => this.#rearrange((all) => all.splice(seat, 1));
    const isSpare = seats.length > this.lobby.box.fewest_players;
    const crown = () => makeHost(this.attendance, seat);
    const vacate = () => this.#rearrange((all) => (all[seat] = {}));
    return [
      !bot && !open && !this.attendance.holds(seat) && this.#tool("make_host", "crown", seat, crown),
      bot && this.#tool("change", "quill", seat, () => this.#openLevels(seat)),
      !open && seat > 0 && this.#tool("raise", "up", seat, raise),
      (isSpare || !open) && this.#tool("remove", "close", seat, open ? remove : vacate),
    ];
  }

  /** @param {number} firstFree */
  #adders(firstFree) {
    const { voice, snapshot } = this.attendance;
    const { host, yours, seats } = snapshot;
    const hasRoom = host && seats.length < this.lobby.rules.most_players;
    const at = firstFree < 0 ? seats.length : firstFree;
    const add = (/** @type {Wish} */ wish, place = at) =>
      this.#rearrange((all) => (all[place] = wish));
    const addHere = async () => (firstFree >= 0 || (await add({}))) && this.#openForm(undefined);
    const say = (/** @type {string} */ key) => voice.say(`page.lobby.${key}`);
    const taken = seats.filter(({ open }) => !open).length;
    const shuffle = (/** @type {Wish[]} */ all) => {
      const lots = seats.map(({ open }) => Math.random() + Number(open));
      all.sort((one, other) => lots[Number(one)] - lots[Number(other)]);
    };
    const mayAdd = firstFree >= 0 || hasRoom;
    return [
      (host || yours.length > 0) && mayAdd && button(say("add_here"), "person", addHere, "quiet"),
      host && mayAdd && button(say("add_bot"), "bot", () => add({ bot: USUAL_BOT }), "quiet"),
      hasRoom &&
        !line.isLocal &&
        button(say("add_seat"), "invite", () => add({}, seats.length), "quiet"),
      host && taken > 1 && button(say("shuffle"), "again", () => this.#rearrange(shuffle), "quiet"),
    ];
  }

  /**
   * @param {string} key
   * @param {import("../kit/icons.js").IconName} iconName
   * @param {number} seat
   * @param {() => unknown} press
   */
  #tool(key, iconName, seat, press) {
    const { voice, snapshot } = this.attendance;
    const { name, colour } = snapshot.seats[seat];
    const label = voice.say(`page.lobby.${key}`, { name: name ?? voice.say("page.people.open") });
    return set(button(label, iconName, press, "round quiet"), { "data-key": `${key}-${colour}` });
  }

  /** @param {(seats: Wish[]) => unknown} change */
  #rearrange(change) {
    const seats = [...this.attendance.snapshot.seats.keys()];
    change(seats);
    return this.lobby.arrange({ seats });
  }

  /** @param {number | undefined} seat */
  #openForm(seat) {
    const { attendance } = this;
    const form = new SitForm(attendance, seat, () => sheet.close());
    const more = seat !== undefined && html("div", { class: "row" }, seatButtons(attendance, seat));
    const title = attendance.voice.say(
      seat === undefined ? "page.lobby.add_here" : "page.lobby.your_seat",
    );
    const sheet = openSheet(attendance.voice, title, [form.element, more], { style: "narrow" });
    form.name.select();
  }

  /** @param {number} seat */
  #openLevels(seat) {
    const { voice, snapshot } = this.attendance;
    const { name, colour, bot: current } = snapshot.seats[seat];
    const levels = this.lobby.box.bots.map((bot) => {
      const onclick = () => {
        sheet.close();
        const now = this.attendance.snapshot.seats.findIndex(
          (each) => each.colour === colour && each.bot,
        );
        if (now >= 0) this.#rearrange((all) => (all[now] = { seat: now, bot }));
      };
      const blurb = [`bot.${bot}.blurb`, "bot.guest.blurb"].find((key) => voice.knows(key));
      const words = [
        html("b", {}, botLevel(voice, bot)),
        blurb && html("small", {}, voice.say(blurb)),
      ];
      const attributes = {
        type: "button",
        class: "button",
        "aria-pressed": bot === current,
        onclick,
      };
      return html("button", attributes, html("span", { class: "nameplate" }, words));
    });
    const sheet = openSheet(voice, name ?? "", html("div", { class: "names" }, levels), {
      style: "narrow",
    });
  }
}
