/** A rule set, as the page carries it about: a preset, and settings on top of it. */

/**
 * @typedef {import("../net/api.js").Box} Box
 * @typedef {import("../net/api.js").Setting & {group: string, choices: string[]}} Setting
 * @typedef {Record<string, any>} Settings
 * @typedef {{game: string, preset: string, settings: Settings, name?: string}} RuleSet
 * @typedef {{game: string, preset?: string | null, settings?: Settings, name?: string}} Sketch
 *   A rule set that may leave out whatever is as usual.
 */

/** @param {Box} box */
export function settingsOf(box) {
  return /** @type {Setting[]} */ (box.settings);
}

/**
 * With every setting, since a number that came alone would turn its rule on.
 * @param {Box} box
 * @param {Sketch} sketch
 * @returns {RuleSet}
 */
export function whole(box, { preset, settings, name }) {
  preset ??= box.default_preset;
  return { game: box.name, preset, name, settings: { ...box.presets[preset], ...settings } };
}

/**
 * The settings that differ from the preset's.
 * @param {Box} box
 * @param {RuleSet} ruleSet
 */
export function changed(box, { preset, settings }) {
  return settingsOf(box).filter(({ key }) => !same(settings[key], box.presets[preset][key]));
}

/**
 * With only what differs, and the switch that each such number belongs to.
 * @param {Box} box
 * @param {RuleSet} ruleSet
 * @returns {RuleSet}
 */
export function brief(box, ruleSet) {
  const keys = changed(box, ruleSet).flatMap(({ key }) => [key.replace(/\.\w+$/, ""), key]);
  const settings = Object.fromEntries(keys.map((key) => [key, ruleSet.settings[key]]));
  return { ...ruleSet, settings };
}

/**
 * For a table of so many: without what it says of other seats.
 * @param {Box} box
 * @param {RuleSet} ruleSet
 * @param {number} players
 */
export function seated(box, ruleSet, players) {
  return reseated(box, ruleSet, [...Array(players).keys()]);
}

/**
 * What it says of seats follows their people, as it does in a lobby (tables/rules.py).
 * @param {Box} box
 * @param {RuleSet} ruleSet
 * @param {number[]} kept For each seat, the number that it had.
 * @returns {RuleSet}
 */
export function reseated(box, ruleSet, kept) {
  const settings = { ...ruleSet.settings };
  for (const { key, kind, is_order: isOrder } of box.settings) {
    /** @type {number[]} */
    const list = settings[key];
    if (kind.startsWith("seat_")) settings[key] = withoutLastZeros(kept.map((old) => list[old] ?? 0));
    if (kind !== "seats") continue;
    const seats = list.map((old) => kept.indexOf(old)).filter((seat) => seat >= 0);
    const unlisted = [...kept.keys()].filter((seat) => !seats.includes(seat));
    settings[key] = isOrder && list.length > 0 ? [...unlisted, ...seats] : seats;
  }
  return { ...ruleSet, settings };
}

/** @param {number[]} amounts */
export function withoutLastZeros(amounts) {
  return amounts.slice(0, amounts.findLastIndex((amount) => amount !== 0) + 1);
}

/**
 * Whether two whole rule sets play the same, whatever they are called.
 * @param {RuleSet} one
 * @param {RuleSet} other
 */
export function alike(one, other) {
  return one.preset === other.preset && same(one.settings, other.settings);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
