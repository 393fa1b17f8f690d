/** The groups that this device belongs to. One token opens a group and all of its tables. */

import { recall, remember } from "../device/storage.js";
import { keepTable, keptTable } from "../device/tables.js";

/**
 * @typedef {object} KeptGroup
 * @property {string} [token]
 * @property {string} [secret] Of the personal link, which the server cannot show again.
 * @property {number} [linksMade] Which of the member's links that was.
 * @property {boolean} [isSaved] The person has said that they have the link somewhere safe.
 */

/**
 * @param {string} id
 * @returns {KeptGroup}
 */
export function keptGroup(id) {
  const kept = recall("groups");
  return Object.hasOwn(kept, id) ? kept[id] : {};
}

/**
 * @param {string} id
 * @param {KeptGroup} changes
 */
export function keepGroup(id, changes) {
  remember("groups", { [id]: { ...keptGroup(id), ...changes } });
}

/** @param {string} id */
export function forgetGroup(id) {
  remember("groups", { [id]: undefined });
}

/**
 * A table's token that has become a member's is kept for the group, and the other way round.
 * Says whether the table must be opened again, with its new token.
 * @param {import("../net/api.js").Snapshot} snapshot
 */
export function shareToken({ id, group, member, yours, host }) {
  const [ofTable, ofGroup] = [keptTable(id).token, keptGroup(group ?? "").token];
  if (group && member && !ofGroup) keepGroup(group, { token: ofTable });
  const isGuest = !member && (host || yours.length > 0);
  if (isGuest || !ofGroup || ofGroup === ofTable) return false;
  keepTable(id, { token: ofGroup });
  return true;
}
