/** How others get in: a QR code, a room code and a link, and what to check if nobody comes. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { loadStyles } from "../net/files.js";
import { fetchServer, isShut, openTheDoor, share } from "../net/server.js";
import { FormErrors } from "../screens/form-errors.js";
import { addresses, linkField, qrCode, spoken } from "./links.js";

/**
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {import("../net/api.js").TableApi} TableApi
 */

const CAUSES = ["firewall", "guest_wifi", "vpn", "mobile_data"];
const PATIENCE = 60_000;

/**
 * @param {Voice} voice
 * @param {TableApi} [api] Without a table, it invites to the home page.
 */
export async function openInvitation(voice, api) {
  const closed = new AbortController();
  const invitation = new Invitation(voice, api, closed.signal);
  await Promise.all([loadStyles("styles/together.css"), invitation.refresh(openTheDoor)]);
  const sheet = openSheet(voice, voice.say("page.invite.title"), invitation.element);
  sheet.addEventListener("close", () => closed.abort());
}

export class Invitation {
  #ways = html("div", { class: "ways" });
  #help = html("details", { class: "causes" });
  #renewal = 0;
  #worry = 0;

  /**
   * @param {Voice} voice
   * @param {TableApi | undefined} api
   * @param {AbortSignal} until
   */
  constructor(voice, api, until) {
    this.voice = voice;
    this.api = api;
    this.until = until;
    this.formErrors = new FormErrors(voice);
    const parts = [this.#ways, this.formErrors.element, this.#help];
    this.element = html("div", { class: "invitation" }, parts);
    this.#worry = setTimeout(() => (this.#help.open = true), PATIENCE);
  }

  somebodyCame() {
    clearTimeout(this.#worry);
  }

  /** @param {() => unknown} [first] */
  refresh(first) {
    return this.formErrors.attempt(async () => {
      try {
        await first?.();
      } finally {
        await this.#fetch();
      }
    });
  }

  async #fetch() {
    const { api, until } = this;
    const [server, room] = await Promise.all([
      fetchServer(),
      api?.token && api.post("/invitation"),
    ]);
    clearTimeout(this.#renewal);
    if (room) {
      // By then the server hands out a new code, well before the old one expires.
      const renew = () => until.aborted || this.refresh();
      this.#renewal = setTimeout(renew, 800 * room.seconds);
    }
    await this.#draw(server, addresses(room?.urls ?? server.urls), room?.code);
  }

  /**
   * @param {import("../net/server.js").Server} server
   * @param {string[]} urls
   * @param {string} [code]
   */
  async #draw(server, urls, code) {
    const { voice } = this;
    const [url, ...others] = urls;
    const say = (/** @type {string} */ key) => voice.say(`page.invite.${key}`);
    const setShared = (/** @type {boolean} */ on) => () => this.refresh(() => share(on));
    this.#help.hidden = !url;
    if (!url) {
      const why = isShut(server) ? "shut" : server.shared ? "no_network" : "not_owner";
      const open = isShut(server) && button(say("open"), "invite", setShared(true), "primary");
      return fill(this.#ways, html("div", { class: "stack shut" }, html("p", {}, say(why)), open));
    }
    const link = this.api ? `${url}#/table/${this.api.id}` : url;
    const words = html(
      "div",
      { class: "ways-words" },
      html("p", { class: "scan" }, say("scan")),
      html("p", { class: "soft" }, say("or_open")),
      html("p", { class: "address" }, spoken(url)),
      this.api && html("p", { class: "soft" }, say(code ? "and_type" : "ask_for_code")),
      code && roomCode(code),
    );
    fill(this.#ways, await qrCode(voice, link), words, linkField(voice, link));

    const tryInstead = (/** @type {string} */ other) => {
      const reordered = [other, ...urls.filter((each) => each !== other)];
      const label = voice.say("page.invite.try", { address: spoken(other) });
      const redraw = () => this.formErrors.attempt(() => this.#draw(server, reordered, code));
      return button(label, "again", redraw, "small");
    };
    const causes = CAUSES.map((cause) => html("li", {}, say(`cause.${cause}`)));
    const stop = server.owner && server.shared;
    fill(
      this.#help,
      html("summary", {}, say("nobody"), icon("down")),
      html("ul", {}, causes),
      html(
        "div",
        { class: "row" },
        others.map(tryInstead),
        stop && button(say("stop"), "close", setShared(false), "small quiet"),
      ),
    );
  }
}

/** @param {string} code */
function roomCode(code) {
  const letters = [...code].map((letter) => html("span", {}, letter));
  return html("p", { class: "room-code", translate: "no" }, letters);
}
