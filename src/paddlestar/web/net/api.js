/** The server's routes, as docs/http.md describes them. All addresses are relative. */

import { keys } from "../device/keys.js";
import { preferences } from "../device/preferences.js";
import { keepTable, keptTable } from "../device/tables.js";
import { line } from "./line.js";
import { pause, retry } from "./retry.js";

/**
 * @typedef {import("./wire.js").GameEvent} GameEvent
 * @typedef {import("./wire.js").Chapter} Chapter
 * @typedef {import("./wire.js").RulesReply} Rules
 * @typedef {import("./wire.js").SettingReply} Setting
 * @typedef {import("./wire.js").BoxReply} Box
 * @typedef {import("./wire.js").KnockView} Knock
 * @typedef {import("./wire.js").Presence} Presence
 * @typedef {import("./wire.js").Snapshot} Snapshot
 * @typedef {import("./wire.js").Frame} Frame
 * @typedef {import("./wire.js").Replay} Replay
 */

const PATIENCE = 20_000;
const SHORT_PATIENCE = 4000;
const BETWEEN_ROUNDS = 1500;

/** @type {Map<string, Record<string, string>>} By language. The first refusal fetches them. */
const refusalTexts = new Map();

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

  /** @param {import("../kit/voice.js").Voice} usual */
  words(usual) {
    if (this.status === 0) return usual.say("page.trouble.unreachable");
    const voice = usual.knowing(refusalTexts.get(usual.language) ?? {});
    if (!voice.knows(`error.${this.code}`)) return this.message;
    const lines = [this, ...(this.args.other_faults ?? [])].map(({ code, args }) => {
      const place = args.found_at?.line ? voice.say("where.line", args.found_at) : "";
      if (args.found_at) return place + voice.say(`error.${code}`, args);
      // Only a file's writer has seen the keys.
      const label = args.label?.map((/** @type {string} */ key) => voice.say(key)).join(": ");
      const setting = label ? voice.say("common.label", { label }) : args.setting;
      const plain = `page.error.${code}`;
      return voice.say(voice.knows(plain) ? plain : `error.${code}`, { ...args, setting });
    });
    return lines.join("\n");
  }
}

/**
 * One that can be told in the reader's language or, if those texts do not come, in English.
 * @param {ConstructorParameters<typeof Refusal>} reason
 */
export async function refusal(...reason) {
  const { language } = preferences;
  if (!refusalTexts.has(language)) {
    const address = `api/texts/${language}?part=refusals`;
    const answer = line.fetch(new Request(address, { signal: AbortSignal.timeout(SHORT_PATIENCE) }));
    const texts = await answer.then((it) => it.ok && it.json()).catch(() => false);
    if (texts) refusalTexts.set(language, texts);
  }
  return new Refusal(...reason);
}

/** @returns {never} */
export function throwUnreachable() {
  throw new Refusal(0, { code: "unreachable" });
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export function isRefused(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/** @param {unknown} error Whether it only says that a request or its answer did not get through. */
export function isLost(error) {
  return error instanceof Refusal && error.status === 0;
}

/** @param {unknown} error */
function isPassing(error) {
  return isRefused(error, "busy", "storage_failed", "too_fast");
}

/**
 * @typedef {object} Options
 * @property {object} [body] A `Blob` is sent as it is, and anything else as JSON.
 * @property {string} [token]
 * @property {string} [method] By default a GET or, with a body, a POST.
 * @property {"json" | "blob"} [as]
 * @property {boolean} [isQuick] The answer takes no work, so silence soon counts as a loss.
 * @property {AbortSignal} [until] It is not sent again after this.
 */

/**
 * A request that is lost is sent again a few times. Its key makes the server count it once.
 * @param {string} path
 * @param {Options} [options]
 */
export function request(path, { body, token, method, as = "json", isQuick, until } = {}) {
  method ??= body ? "POST" : "GET";
  const headers = new Headers();
  const { owner } = keys();
  if (owner) headers.set("Paddlestar-Owner", owner);
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (method !== "GET") headers.set("Idempotency-Key", randomKey());
  const sent = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const attempt = (/** @type {number} */ tries) => {
    const signal = AbortSignal.timeout(isQuick && tries === 0 ? SHORT_PATIENCE : PATIENCE);
    return exchange(new Request(`api/${path}`, { ...sent, signal }), as);
  };
  return retry(attempt, { when: isLost, until });
}

/**
 * @param {Request} question
 * @param {"json" | "blob"} as
 */
async function exchange(question, as) {
  const response = await line.fetch(question).catch(throwUnreachable);
  const answer = await response[response.ok ? as : "json"]().catch(throwUnreachable);
  if (response.ok) return answer;
  // An answer that is not ours is from a proxy that cannot reach the server.
  if (!answer?.error?.code) throwUnreachable();
  throw await refusal(response.status, answer.error);
}

/** Not `randomUUID`, which a page on a home network lacks. */
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * For what nobody could ask for again: repeats `action` for as long as its requests are lost,
 * or the server says to try later.
 * After `until` it stops, and its promise never settles.
 * @template Result
 * @param {() => Promise<Result>} action
 * @param {AbortSignal} until
 * @param {(error: Refusal) => void} [onLoss]
 * @returns {Promise<Result>}
 */
export async function persist(action, until, onLoss) {
  while (!until.aborted) {
    try {
      return await action();
    } catch (error) {
      if (!isLost(error) && !isPassing(error)) throw error;
      if (!until.aborted) onLoss?.(/** @type {Refusal} */ (error));
    }
    await pause(BETWEEN_ROUNDS);
  }
  return new Promise(() => {});
}

/** @type {import("./wire.js").Shelf | undefined} */
let shelf;

/** @returns {Promise<NonNullable<typeof shelf>>} */
export async function fetchShelf() {
  return (shelf ??= await request("games"));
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

/** @type {Map<string, Rules>} Of a table that was made with them just now. */
export const knownRules = new Map();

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
    return this.#ask(this.path + (seat === undefined ? "" : `?seat=${seat}`), { isQuick: true });
  }

  /** @returns {Promise<Rules>} */
  async rules() {
    const known = knownRules.get(this.id);
    knownRules.delete(this.id);
    return known ?? this.#request("/rules");
  }

  /**
   * The events of the versions above `after`, up to and with `upTo`. Version 1 has those of the
   * record that the table was made from.
   * @param {number} after
   * @param {number} upTo
   */
  async events(after, upTo) {
    /** @type {GameEvent[]} */
    const events = [];
    /** @type {number | null} */
    let next = after;
    while (next !== null && next < upTo) {
      /** @type {import("./wire.js").EventPage} */
      const page = await this.#request(`/events?after=${next}`);
      for (const event of page.earlier) events.push({ ...event, version: 1 });
      events.push(...page.events);
      next = page.next;
    }
    return events.filter((event) => (event.version ?? 0) <= upTo);
  }

  /**
   * @param {import("../boards/contract.js").Decision} decision
   * @param {string} move
   * @param {AbortSignal} until
   */
  move({ seat, id }, move, until) {
    const body = { seat, decision: id, move };
    return this.#ask(`${this.path}/moves`, { body, isQuick: true, until });
  }

  /** @param {number} seat */
  takeBack(seat) {
    return this.#request("/take-backs", { seat });
  }

  /**
   * @param {object} [wishes] A host's: another game, or a lobby first.
   * @returns {Promise<string>} The next table's id.
   */
  async rematch(wishes = {}) {
    const { id } = await this.#request("/rematch", wishes);
    this.carryTokenTo(id);
    return id;
  }

  /** @param {string} rematch */
  carryTokenTo(rematch) {
    if (this.token && !keptTable(rematch).token) {
      keepTable(rematch, { token: this.token, openCards: keptTable(this.id).openCards });
    }
  }

  /**
   * A request that answers with a token, which is kept.
   * @param {string} route
   * @param {object} [body]
   */
  async join(route, body = {}) {
    this.#keep(await this.#request(route, body));
  }

  /** For the server's owner. */
  async becomeHost() {
    this.#keep(await this.#ask(`owner/${this.path}/host`, { body: {} }));
  }

  delete() {
    return this.#ask(this.path, { method: "DELETE" });
  }

  /** @param {string} route */
  get(route) {
    return this.#request(route);
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  post(route, body = {}) {
    return this.#request(route, body);
  }

  record() {
    return this.#request("/record");
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  #request(route, body) {
    return this.#ask(this.path + route, { body });
  }

  /**
   * A device whose token the table does not know goes on as a spectator.
   * @param {string} path
   * @param {Options} options
   */
  async #ask(path, options) {
    try {
      return await request(path, { ...options, token: this.token });
    } catch (error) {
      if (!isRefused(error, "unknown_token")) throw error;
      this.token = undefined;
      return request(path, options);
    }
  }

  /** @param {{token: string}} answer */
  #keep({ token }) {
    this.token = token;
    keepTable(this.id, { token });
  }
}
