/** The S&S house rules: a character, some mischief, two railways, and the heavy star brought home. */

import { isLearners, LEARNER } from "./course.js";
import { luck, onward } from "./ss-tour.js";

/**
 * @typedef {import("../boards/star/types.js").GameEvent} GameEvent
 * @typedef {import("../boards/star/types.js").Offer} Offer
 * @typedef {import("./course.js").Tip} Tip
 */

/** Notes on these events, rules and places are named after them. */
const ANYONES_EVENTS = ["stole", "crisis", "last_round"];
const OWN_EVENTS = ["picked", "set_out", "lucky", "held", "converted"];
const RULES = ["victoria_railway", "french_railway", "whale", "gulls", "mounts"];
const PLACES = ["mozambique", "mecca", "ain-galaka"];
/** @type {Record<string, string>} */
const TOKENS = { ruby: "special", emerald: "special", star: "star" };

/** @type {import("./course.js").Course<import("../boards/star/types.js").Types>} */
export const course = {
  table: { game: "star", preset: "ss" },
  rival: "normal",
  needsLog: true,
  luck,

  note(event) {
    const { kind, rule } = event;
    if (ANYONES_EVENTS.includes(kind) || isAttack(event)) return kind;
    if (!isLearners(event)) return false;
    if (OWN_EVENTS.includes(kind)) return kind;
    if (kind === "rolled") return "calculator";
    if (kind === "turn_began") return event.round > 1 && "log";
    if (kind === "token_turned") return TOKENS[event.token] ?? false;
    if (kind === "paid") return rule === "travel" && "fare";
    if (RULES.includes(rule)) return rule;
    return (kind === "walked" || kind === "carried") && PLACES.includes(event.to) && event.to;
  },

  /** The rulebook's own words on a character need that character's numbers. */
  values(past, settings) {
    const chosen = past.filter(isLearners).filter((event) => "character" in event);
    const character = chosen.at(-1)?.character;
    const own = Object.entries(settings).filter(([key]) => key.startsWith(`${character}.`));
    const numbers = own.map(([key, value]) => [key.split(".")[1], value]);
    return { character, ...Object.fromEntries(numbers) };
  },

  needsCoach: (view, legal, past) => planned(view, legal, past).every(([, moves]) => !moves.length),

  tips(view, legal, past) {
    const isHomeward = view.players[LEARNER].star;
    return [
      ...planned(view, legal, past),
      ["roll", legal.filter(({ move }) => move === "roll")],
      ["boost", legal.filter(({ boost }) => boost)],
      ["try", legal.filter(({ verb }) => verb === "try")],
      [isHomeward ? "homeward" : "search", legal.filter(({ to }) => to)],
      ["marked", legal],
    ];
  },
};

/** @param {GameEvent} event One that aims at others tells whether it hit. */
function isAttack(event) {
  return "outcome" in event;
}

/**
 * What the lesson itself wants done. The coach chooses where none of these can be.
 * @param {import("../boards/star/types.js").View} view
 * @param {Offer[]} legal
 * @param {GameEvent[]} past
 * @returns {Tip[]}
 */
function planned(view, legal, past) {
  const { at, character, held, special, star: hasStar } = view.players[LEARNER];
  const of = (/** @type {string} */ verb) => legal.filter((offer) => offer.verb === verb);
  const plainRoll = legal.filter(({ move }) => move === "roll");
  if (held && plainRoll.length > 0) return [["held", plainRoll]];

  const cities = onward(view);
  const next = cities.find((city) => legal.some(({ to }) => to === city));
  const toNext = (/** @type {string} */ verb) => of(verb).filter(({ to }) => to === next);
  const wins = (/** @type {Offer} */ { preview = [] }) =>
    preview.some((/** @type {GameEvent} */ { kind }) => kind === "won");
  // Each attack is shown once. The odds are those of a plain shot; a special one carries further.
  const tried = past.filter(isLearners).filter(isAttack);
  const attacks = legal
    .filter(({ rule }) => !tried.some((event) => event.rule === rule))
    .filter(({ targets }) => targets && (special?.works || targets[0].odds > 0))
    .filter(({ covers }) => covers || cities.length > 0);
  const attack = attacks[0]?.verb ?? "";
  const hits = of("fire").filter((offer) => offer.hits?.length);
  const isLongLeg = at === "mozambique" && cities.length > 0;
  return [
    ["pick", of("pick").filter((offer) => offer.character === "baron")],
    ["win", legal.filter(wins)],
    ["keep", view.rolls && view.rolls[1] > view.rolls[0] ? of("keep").slice(1) : []],
    [hits[0]?.price ? "fire_special" : "fire", hits.slice(0, 1)],
    ["buy", hasStar ? [] : of("buy")],
    [attack, attacks.filter(({ verb }) => verb === attack)],
    ["hijack", toNext("hijack")],
    ["train", toNext("train")],
    // Dr. Livingstone has his shortcut to show on the one leg where others fly.
    ["fly", at === "tripoli" && character !== "livingstone" ? toNext("fly") : []],
    ["boost", isLongLeg ? legal.filter(({ boost }) => boost) : []],
    ["roll", cities.length > 0 ? plainRoll : []],
    [at === "tangier" ? "mixed" : "go", toNext("go")],
    ["shortcut", toNext("shortcut")],
    ["end", of("try").length > 0 ? [] : of("end")],
  ];
}
