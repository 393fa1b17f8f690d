/** The server's routes, as docs/http.md describes them. All addresses are relative. */

import { keepTable, keptTable } from "../device/tables.js";

/**
 * @typedef {import("../boards/contract.js").GameEvent} GameEvent
 * @typedef {import("../boards/contract.js").Seat} Seat
 * @typedef {{rule: string, group: string, values: Record<string, any>}} Chapter
 * @typedef {{game: string, preset: string | null, settings: Record<string, any>,
 *   chapters: Chapter[], warnings: string[], board: any}} Rules
 * @typedef {{key: string, rule: string, name: string, kind: string, low: number, high: number}}
 *   Setting
 * @typedef {{name: string, fewest_players: number, most_players: number, default_preset: string,
 *   presets: Record<string, Record<string, any>>, settings: Setting[]}} Box
 * @typedef {{id: string, version: number, game: string, preset: string | null, seats: Seat[],
 *   yours: number[], view: any, to_move: number[], over: boolean, winners: number[],
 *   standings: number[], take_back: boolean, events: GameEvent[],
 *   decision: Omit<import("../boards/contract.js").Decision, "seat"> | null}} Snapshot
 * @typedef {{seat: number | null, move: string | null, events: GameEvent[], view: any}} Frame
 * @typedef {{rules: Rules, seats: Seat[], frames: Frame[], over: boolean, winners: number[]}} Replay
 */

const PATIENCE = 20_000;

/** Why a request failed. The status is 0 if the server never answered. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{code: string, message?: string, args?: Record<string, any>}} error
   */
  constructor(status, { code, message, args = {} }) {
    super(message ?? code);
    this.status = status;
    this.code = code;
    this.args = args;
  }

  /** @param {import("../kit/voice.js").Voice} voice */
  words(voice) {
    if (this.status === 0) return voice.say("page.trouble.unreachable");
    if (!voice.knows(`error.${this.code}`)) return this.message;
    const lines = [this, ...(this.args.other_faults ?? [])].map(({ code, args }) => {
      const place = args.found_at?.line ? voice.say("where.line", args.found_at) : "";
      return place + voice.say(`error.${code}`, args);
    });
    return lines.join("\n");
  }
}

/**
 * A GET or, with a body, a POST. A `Blob` is sent as it is, and anything else as JSON.
 * @param {string} path
 * @param {{body?: object, token?: string}} [options]
 */
export async function request(path, { body, token } = {}) {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let response, answer;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    answer = await response.json();
  } catch {
    throw new Refusal(0, { code: "unreachable" });
  }
  if (!response.ok) throw new Refusal(response.status, answer.error);
  return answer;
}

/** @returns {Promise<{games: Box[], bots: string[]}>} */
export function fetchShelf() {
  return request("games");
}

/**
 * @param {{game: string, preset?: string, settings?: object, players?: number}} body
 * @returns {Promise<Rules>}
 */
export function fetchRules(body) {
  return request("rules", { body });
}

/**
 * @param {Blob} record
 * @returns {Promise<Replay>}
 */
export async function fetchReplay(record) {
  const replay = await request("replays", { body: record });
  while (replay.next !== null) {
    const { frames, next } = await request(`replays?start=${replay.next}`, { body: record });
    replay.frames.push(...frames);
    replay.next = next;
  }
  return replay;
}

/**
 * Makes a table, keeps its token, and gives its id.
 * @param {object} body
 * @returns {Promise<string>}
 */
export async function createTable(body) {
  const { id, token } = await request("tables", { body });
  keepTable(id, { token });
  return id;
}

/** One table's routes, with this device's token if it has one. */
export class TableApi {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.token = keptTable(id).token;
    this.path = `tables/${encodeURIComponent(id)}`;
  }

  /**
   * @param {number} [seat]
   * @returns {Promise<Snapshot>}
   */
  snapshot(seat) {
    return this.#request(seat === undefined ? "" : `?seat=${seat}`);
  }

  /** @returns {Promise<Rules>} */
  rules() {
    return this.#request("/rules");
  }

  /**
   * The events of the versions above `after`, up to and with `upTo`.
   * @param {number} after
   * @param {number} upTo
   */
  async events(after, upTo) {
    /** @type {GameEvent[]} */
    const events = [];
    /** @type {number | null} */
    let next = after;
    while (next !== null && next < upTo) {
      const page = await this.#request(`/events?after=${next}`);
      events.push(...page.events);
      next = page.next;
    }
    return events.filter((event) => event.version <= upTo);
  }

  /**
   * @param {import("../boards/contract.js").Decision} decision
   * @param {string} move
   */
  move({ seat, id }, move) {
    return this.#request("/moves", { seat, decision: id, move });
  }

  /** @param {number} seat */
  takeBack(seat) {
    return this.#request("/take-backs", { seat });
  }

  /** @returns {Promise<string>} The next table's id. */
  async rematch() {
    const { id } = await this.#request("/rematch", {});
    keepTable(id, { token: this.token });
    return id;
  }

  record() {
    return this.#request("/record");
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  #request(route, body) {
    return request(this.path + route, { body, token: this.token });
  }
}
