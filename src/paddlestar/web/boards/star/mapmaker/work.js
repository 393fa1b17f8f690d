/** The map that is being drawn: each change is kept at once, can be undone, and is checked. */

import { keepMap } from "../../../editor/maps.js";
import { same } from "../../../editor/rule-set.js";
import { Steps } from "../../../editor/undo.js";
import { persist, refusal, Refusal, request } from "../../../net/api.js";
import { pause } from "../../../net/retry.js";
import { blank, join, linksOf } from "./edits.js";

/**
 * @typedef {import("./edits.js").Drawn} Drawn
 * @typedef {{from: string, to: string, kind: string, line: number[][], dots: number[][]}} Line
 * @typedef {{map: Drawn, faults: {code: string, args: any}[], sheet: number[], lines: Line[],
 *   shores: number[][][], special: Record<string, string[]>}} Answer The server's, on one map.
 */

const SETTLING = 250; // milliseconds without a change, before the server is asked

/** @type {(map: Drawn | string, suggest?: boolean) => Promise<Answer>} */
const ask = (map, suggest = false) => request("maps", { body: { game: "star", map, suggest } });

/**
 * A map to draw on, from one that exists.
 * @param {Drawn | string} map
 */
export async function copyOf(map) {
  const { map: form, sheet } = await ask(map);
  const [left, top, ...size] = sheet;
  const moved = (/** @type {string} */ shore) =>
    shore.replace(/(-?\d+),(-?\d+)/g, (_, x, y) => `${x - left},${y - top}`);
  const places = form.places.map((place) => ({ ...place, x: place.x - left, y: place.y - top }));
  return blank({ ...form, size, places, land: form.land.map(moved) });
}

export class Work {
  onChange = () => {};
  steps = new Steps();
  /** @type {Answer | undefined} The latest, which may be of an earlier state. */
  answer;
  /** @type {Refusal[]} */
  faults = [];
  /** @type {Promise<unknown>} Settles when the server has answered, or the map has changed again. */
  checked = Promise.resolve();
  isChecking = true;
  #checking = new AbortController();

  /**
   * @param {string} id
   * @param {import("../../../editor/maps.js").KeptMap} kept
   */
  constructor(id, kept) {
    this.id = id;
    this.kept = kept;
    this.checked = this.#check(0);
  }

  /** @returns {Drawn} */
  get map() {
    return this.kept.drawn;
  }

  /**
   * @param {(map: Drawn) => void} edit It is given a copy.
   * @param {string} [field] Changes in a row to one field are one step.
   */
  change(edit, field) {
    const [before, after] = [this.map, structuredClone(this.map)];
    edit(after);
    if (same(before, after)) return;
    this.steps.take({ undo: () => this.#become(before), redo: () => this.#become(after), field });
  }

  /** @param {Partial<import("../../../editor/maps.js").KeptMap>} changes */
  keep(changes) {
    this.kept = { ...this.kept, ...changes };
    keepMap(this.kept, this.id);
  }

  /** Gives how many routes and flights it added. */
  async suggest() {
    const { map: offered } = await ask(this.map, true);
    const before = linksOf(this.map).length;
    this.change((map) => {
      const has = (/** @type {string} */ id) => map.places.some((place) => place.id === id);
      for (const link of linksOf(offered)) if (link.ends.every(has)) join(map, link);
      if (map.starts.length === 0) map.starts = offered.starts.filter(has);
    });
    return linksOf(this.map).length - before;
  }

  /** The map as the server takes it, if it can be played. */
  async settled() {
    while (this.isChecking && !this.#checking.signal.aborted) await this.checked;
    return this.kept.settled;
  }

  close() {
    this.#checking.abort();
  }

  /** @param {Drawn} drawn */
  #become(drawn) {
    this.keep({ drawn, settled: undefined });
    this.checked = this.#check(SETTLING);
    this.onChange();
  }

  /** @param {number} wait */
  async #check(wait) {
    this.close();
    const { signal } = (this.#checking = new AbortController());
    this.isChecking = true;
    await pause(wait);
    const tell = (/** @type {Refusal[]} */ faults) => {
      this.faults = faults;
      this.onChange();
    };
    /** @type {Answer | Refusal} */
    const answer = await persist(
      () => ask(this.map),
      signal,
      (loss) => tell([loss]),
    ).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
    if (signal.aborted) return;
    const faults = [];
    if (answer instanceof Refusal) faults.push(answer);
    else for (const fault of answer.faults) faults.push(await refusal(422, fault));
    if (signal.aborted) return;
    if (!(answer instanceof Refusal)) this.answer = answer;
    if (faults.length === 0) this.keep({ settled: this.answer?.map });
    this.isChecking = false;
    tell(faults);
  }
}
