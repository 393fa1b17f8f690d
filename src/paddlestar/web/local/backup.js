/** One file with all of this browser's games and rule sets. docs/browser-edition.md has its form. */

import { hasUnstored, recall, remember } from "../device/storage.js";
import { keptTable, keptTables } from "../device/tables.js";
import { same } from "../editor/rule-set.js";
import { saveSet } from "../editor/saved.js";
import { refusal } from "../net/api.js";
import { addRows, rowsOf } from "./database.js";

/**
 * @typedef {[time: number, kind: string, data: string]} Entry
 * @typedef {{id: string, kept: import("../device/tables.js").KeptTable, entries: Entry[]}} Table
 * @typedef {import("../editor/rule-set.js").RuleSet} RuleSet
 */

const FORMAT = "paddlestar-backup";
const VERSION = 1;
const MOST_MEGABYTES = 100;

export async function makeBackup() {
  const saving = keptTables().map(async (id) => ({
    id,
    kept: { ...keptTable(id), summary: undefined },
    entries: await entriesOf(id),
  }));
  const tables = (await Promise.all(saving)).filter(({ entries }) => entries.length > 0);
  const ruleSets = Object.values(recall("rule-sets"));
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, tables, rule_sets: ruleSets })]);
}

/**
 * Adds what the file has, and replaces nothing.
 * @param {File} file
 */
export async function restore(file) {
  if (file.size > 1e6 * MOST_MEGABYTES) {
    throw await refusal(413, { code: "backup_too_large", args: { megabytes: MOST_MEGABYTES } });
  }
  const read = await new Response(file).json().catch(() => undefined);
  const isOurs = read?.format === FORMAT;
  if (isOurs && read.version > VERSION) throw await refusal(422, { code: "backup_too_new" });
  const isSound = isOurs && every(read.tables, isTable) && every(read.rule_sets, isRuleSet);
  if (!isSound) throw await refusal(422, { code: "not_a_backup" });
  for (const table of read.tables) await restoreTable(table);
  for (const ruleSet of read.rule_sets) restoreRuleSet(ruleSet);
  if (hasUnstored()) throw await refusal(503, { code: "storage_full" });
  return { games: read.tables.length, sets: read.rule_sets.length };
}

/**
 * A game that has gone two ways is kept both ways.
 * @param {Table} table
 * @returns {Promise<void>}
 */
async function restoreTable({ id, kept, entries }) {
  const here = await entriesOf(id);
  const fork = here.findIndex((entry, at) => at < entries.length && !same(entry, entries[at]));
  if (fork >= 0) return restoreTable({ id: `${id}x${fork}`, kept, entries });
  const rows = entries.map(([time, kind, data], at) => {
    return { table_id: id, number: at + 1, time, kind, data };
  });
  await addRows(rows.slice(here.length)).catch(refuseStorage);
  if (rows.length > here.length || !keptTable(id).token) {
    remember("tables", { [id]: { ...kept, summary: undefined } });
  }
}

/** @param {RuleSet} ruleSet */
function restoreRuleSet(ruleSet) {
  for (let copy = 1; ; copy++) {
    const named = { ...ruleSet, name: copy === 1 ? ruleSet.name : `${ruleSet.name} ${copy}` };
    const here = recall("rule-sets")[`${named.game}/${named.name}`];
    if (!here || same(here, named)) return saveSet(named);
  }
}

/**
 * @param {string} id
 * @returns {Promise<Entry[]>}
 */
async function entriesOf(id) {
  const rows = await rowsOf(id).catch(refuseStorage);
  return rows.map(({ time, kind, data }) => [time, kind, data]);
}

/**
 * @param {Error | null} error
 * @returns {Promise<never>}
 */
async function refuseStorage(error) {
  const isFull = error?.name === "QuotaExceededError";
  throw await refusal(503, { code: isFull ? "storage_full" : "storage_refused" });
}

/**
 * @param {unknown} list
 * @param {(item: any) => boolean} isSound
 */
function every(list, isSound) {
  return Array.isArray(list) && list.every(isSound);
}

/** @param {any} table */
function isTable(table) {
  const isEntry = (/** @type {unknown} */ entry) =>
    Array.isArray(entry) && entry.map((field) => typeof field).join() === "number,string,string";
  const isNamed = typeof table?.id === "string" && /^[a-z\d]+$/i.test(table.id);
  return isNamed && typeof table.kept?.token === "string" && every(table.entries, isEntry);
}

/** @param {any} ruleSet */
function isRuleSet(ruleSet) {
  return typeof ruleSet?.game === "string" && typeof ruleSet.name === "string";
}
