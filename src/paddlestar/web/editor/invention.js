/** A home-made rule as its form holds it, and as a rule set writes it. */

/**
 * @typedef {"receive" | "pay" | "lose_turns" | "carry_to" | "between"} Kind
 * @typedef {object} Invention It remembers what was said for one kind while another is tried.
 * @property {Kind} kind
 * @property {string} name
 * @property {(string | undefined)[]} places Where it happens, and where it leads.
 * @property {number} pounds
 * @property {number} turns
 * @property {string} payee A character, or empty for the bank.
 * @property {number[]} faces None for always.
 * @property {string[]} characters None for everyone.
 */

/** @type {Kind[]} */
export const KINDS = ["receive", "pay", "lose_turns", "carry_to", "between"];

/** @param {Kind} kind */
export function placeCount(kind) {
  return kind === "carry_to" || kind === "between" ? 2 : 1;
}

/**
 * @param {Record<string, any>} [rule]
 * @returns {Invention}
 */
export function fromRule(rule = {}) {
  return {
    kind: KINDS.find((kind) => kind in rule) ?? "receive",
    name: rule.name ?? "",
    places: [...(rule.between ?? [rule.at, rule.carry_to])],
    pounds: rule.receive ?? rule.pay ?? rule.fare ?? 100,
    turns: rule.lose_turns ?? 1,
    payee: rule.pay_to ?? "",
    faces: rule.faces ?? [],
    characters: rule.characters ?? [],
  };
}

/** @param {Invention} invention */
export function toRule({ kind, name, places, pounds, turns, payee, faces, characters }) {
  if (kind === "between") return { name, between: places, fare: pounds };
  const [at, to] = places;
  return {
    name,
    at,
    [kind]: { receive: pounds, pay: pounds, lose_turns: turns, carry_to: to }[kind],
    ...(kind === "pay" && payee && { pay_to: payee }),
    ...(faces.length > 0 && { faces: [...faces].sort() }),
    ...(characters.length > 0 && { characters }),
  };
}
