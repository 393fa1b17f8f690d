/** A game with no board of its own has no pictures beside its rules. */

export function illustrations() {
  return [];
}
