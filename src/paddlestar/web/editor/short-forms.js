/** A rule on a space may be stored in a short form. The editor opens it as a sentence. */

/** @typedef {import("./invention.js").Invention} Invention */

const EFFECTS = ["receive", "pay", "lose_turns", "carry_to"];

/**
 * @param {Invention} stored A rule of a rule set, or one that a form was left with.
 * @returns {Invention}
 */
export function opened(stored) {
  const rule = structuredClone(stored.places ? fromSpaceForm(stored) : stored);
  const effect = EFFECTS.find((key) => key in rule);
  if (!effect) return rule;
  const { name, at, characters, faces, pay_to: payee } = rule;
  const conditions = [
    { at: at ? [at] : [] },
    characters?.length && { character: characters },
    faces?.length && { roll: faces },
    payee && { character: [payee], not: true },
  ];
  const then = [{ [effect]: rule[effect] ?? "", ...(payee && { to: payee }) }];
  return { name, when: "arrives", if: conditions.filter(Boolean), then };
}

/**
 * As browsers keep an unfinished rule from the form that made only the short ones.
 * @param {Invention} left
 * @returns {Invention}
 */
function fromSpaceForm({ kind, name, places, pounds, turns, payee, faces, characters }) {
  if (kind === "between") return { name, between: places, fare: pounds };
  const value = kind === "carry_to" ? places[1] : kind === "lose_turns" ? turns : pounds;
  return { name, at: places[0], [kind]: value, pay_to: kind === "pay" && payee, faces, characters };
}
