/** An invention as its form holds it: as a rule set writes it, but perhaps unfinished. */

/**
 * @typedef {import("./wire.js").Menu} Menu
 * @typedef {import("./wire.js").PartView} PartView
 * @typedef {import("./wire.js").WordView} WordView
 * @typedef {Record<string, any>} Clause
 * @typedef {Record<string, any>} Invention
 */

export const ROLES = ["if", "then"];
const OTHER = "other";

/** @param {Invention} invention */
export function kindOf(invention) {
  return invention.between ? "railway" : (invention.kind ?? "rule");
}

/**
 * A rule begins as the commonest one: something happens in some place.
 * @param {Menu} menu
 * @param {string} kind
 * @returns {Invention}
 */
export function blank(menu, kind) {
  if (kind === "railway") return { between: [], fare: 100 };
  if (kind === "character") return { kind };
  const [condition, effect] = ROLES.map((role) => menu.words.filter((it) => it.role === role)[0]);
  if (kind !== "rule") return { kind, if: [], then: [newClause(effect)] };
  return { when: menu.moments[0].key, if: [newClause(condition)], then: [newClause(effect)] };
}

/** @param {WordView} word @returns {Clause} */
export function newClause({ value: { key, kind, usual } }) {
  return { [key]: usual ?? (kind === "some" ? [] : "") };
}

/** @param {Menu} menu @param {Clause} clause */
export function wordOf(menu, clause) {
  return /** @type {WordView} */ (menu.words.find(({ value }) => value.key in clause));
}

/**
 * What its moment has for a word to speak of.
 * @param {Menu} menu
 * @param {Invention} invention
 */
export function gives(menu, { when }) {
  return menu.moments.find(({ key }) => key === when)?.gives ?? ["instant", "own_turn"];
}

/** @param {WordView} word @param {string[]} given */
export function fits(word, given) {
  return word.needs.every((need) => given.includes(need));
}

/**
 * The names that a part can take at such a moment.
 * @param {Menu} menu
 * @param {PartView} part
 * @param {string[]} given
 */
export function namesFor(menu, { among, only }, given) {
  const isOffered = (/** @type {string} */ name) =>
    (only.length === 0 || only.includes(name)) && (name !== OTHER || given.includes(OTHER));
  return menu.lists[among].filter(({ spelling }) => isOffered(spelling));
}

/**
 * What stands beside a word. Where the moment has no other player, it is the last one that fits.
 * @param {Menu} menu
 * @param {PartView} part
 * @param {Clause} clause
 * @param {string[]} given
 */
export function beside(menu, part, clause, given) {
  const value = clause[part.key] ?? part.usual;
  if (value !== OTHER || given.includes(OTHER)) return value;
  return part.usual === OTHER ? namesFor(menu, part, given).at(-1)?.spelling : part.usual;
}

/**
 * Which of its kind's parts it has a use for.
 * @param {Menu} menu
 * @param {Invention} invention
 */
export function partsOf(menu, invention) {
  const { when, of } = invention;
  /** @type {Record<string, boolean>} */
  const isIdle = {
    price: when !== "chooses",
    wait: when !== "chooses",
    either: when !== "chooses",
    uses: when === "always",
    special: !of,
  };
  return menu.kinds[kindOf(invention)].filter(({ key }) => !isIdle[key]);
}

/**
 * Less what does not fit its moment, which the form remembers while another moment is tried.
 * @param {Menu} menu
 * @param {Invention} invention
 * @returns {Invention | undefined} Nothing, while something is yet to be chosen.
 */
export function toRule(menu, invention) {
  const { kind, between } = invention;
  if (between) return between[0] && between[1] ? structuredClone(invention) : undefined;
  const given = gives(menu, invention);
  /** @type {Invention} */
  const rule = { name: invention.name, ...(kind && { kind }) };
  for (const { key, usual } of partsOf(menu, invention)) {
    if (![undefined, "", usual].includes(invention[key])) rule[key] = invention[key];
  }
  for (const role of ROLES) {
    /** @type {Clause[]} */
    const clauses = (invention[role] ?? []).filter((/** @type {Clause} */ each) =>
      fits(wordOf(menu, each), given),
    );
    if (clauses.some((each) => each[wordOf(menu, each).value.key].length === 0)) return undefined;
    if (clauses.length > 0) rule[role] = clauses.map((each) => written(menu, each, given));
  }
  return rule.when && !rule.then ? undefined : rule;
}

/** @param {Menu} menu @param {Clause} clause @param {string[]} given */
function written(menu, clause, given) {
  const { value, more } = wordOf(menu, clause);
  const said = more.filter((part) => beside(menu, part, clause, given) !== part.usual);
  const own = value.kind === "faces" ? [...clause[value.key]].sort() : clause[value.key];
  return Object.fromEntries([
    [value.key, own],
    ...said.map((part) => [part.key, beside(menu, part, clause, given)]),
  ]);
}

/**
 * The rules, with a character's or a token's new name wherever they mention it.
 * @param {Invention[]} rules
 * @param {string} was
 * @param {string} now
 * @returns {Invention[]}
 */
export function renamed(rules, was, now) {
  const swap = (/** @type {string} */ name) => (name.toLowerCase() === was.toLowerCase() ? now : name);
  return JSON.parse(JSON.stringify(rules), (key, value) => {
    if (key === "of" || key === "to") return swap(value);
    return key === "character" || key === "token" ? value.map(swap) : value;
  });
}
