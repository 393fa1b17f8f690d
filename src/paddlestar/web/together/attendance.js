/** Who is at a table just now, in its lobby or at its game. This is never paced, as the board is. */

/**
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 * @typedef {"open" | "bot" | "resigned" | "away" | "connected" | "gone"} Whereabouts
 */

/** @type {(keyof Snapshot)[]} What a move leaves as it was. */
const SOCIAL = [
  "seats",
  "yours",
  "host",
  "removed",
  "over",
  "knocks",
  "proposal",
  "ticks",
  "chat",
  "open_chat",
  "paused",
  "clock",
  "bank",
  "brisk",
  "hints",
];

export class Attendance {
  /** @type {import("../net/api.js").Presence | undefined} Unknown until the socket has said. */
  presence;
  #changes = new EventTarget();
  #gist = "";

  /**
   * @param {import("../main.js").ScreenContext} context
   * @param {import("../net/api.js").TableApi} api
   * @param {Snapshot} snapshot
   * @param {(action: () => unknown) => unknown} attempt Does something, and says why if it fails.
   */
  constructor({ voice, server, left, again }, api, snapshot, attempt) {
    this.voice = voice.about(snapshot.seats.map(({ name }) => name));
    this.server = server;
    this.left = left;
    this.again = again;
    this.api = api;
    this.snapshot = snapshot;
    this.attempt = attempt;
  }

  get isMember() {
    return this.snapshot.host || this.snapshot.yours.length > 0;
  }

  /** The seats of people, as against bots and empty chairs. */
  get people() {
    return this.snapshot.seats.flatMap(({ bot, open }, seat) => (bot || open ? [] : [seat]));
  }

  /** @param {number | undefined} seat */
  holds(seat) {
    return seat !== undefined && this.snapshot.yours.includes(seat);
  }

  /**
   * @param {number} seat
   * @returns {Whereabouts}
   */
  whereabouts(seat) {
    const { open, bot, away, resigned } = this.snapshot.seats[seat];
    if (open) return "open";
    if (bot) return "bot";
    if (away) return resigned ? "resigned" : "away";
    const isGone = !this.holds(seat) && this.presence?.connected.includes(seat) === false;
    return isGone ? "gone" : "connected";
  }

  /** @param {Partial<Pick<Attendance, "snapshot" | "presence" | "server">>} news */
  learn(news) {
    const { snapshot, presence, server } = Object.assign(this, news);
    const gist = JSON.stringify([SOCIAL.map((key) => snapshot[key]), presence, server.shared]);
    if (gist === this.#gist) return;
    this.#gist = gist;
    this.voice = this.voice.about(snapshot.seats.map(({ name }) => name));
    this.#changes.dispatchEvent(new Event("change"));
  }

  /**
   * Draws now, and after each change for as long as `element` is on the page.
   * @param {Element} element
   * @param {() => void} draw
   */
  keepDrawn(element, draw) {
    let wasShown = false;
    const redraw = () => {
      wasShown ||= element.isConnected;
      if (wasShown && !element.isConnected) this.#changes.removeEventListener("change", redraw);
      else draw();
    };
    this.#changes.addEventListener("change", redraw, { signal: this.left });
    draw();
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  send(route, body) {
    return this.attempt(() => this.api.post(route, body));
  }
}
