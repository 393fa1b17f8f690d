/** The tables' logs in IndexedDB: one row for each entry, as on a server. */

/** @typedef {{table_id: string, number: number, time: number, kind: string, data: string}} Row */

const ENTRIES = "entries";
const FINAL = ["ConstraintError", "QuotaExceededError"];

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("paddlestar", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(ENTRIES, { keyPath: ["table_id", "number"] });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Settles only when the change is on the disk.
 * @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore) => IDBRequest | void} work
 */
function transact(mode, work) {
  // Safari can drop the connection of a page that has been in the background.
  return attempt(mode, work).catch((error) =>
    FINAL.includes(error?.name) ? Promise.reject(error) : attempt(mode, work),
  );
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore) => IDBRequest | void} work
 * @returns {Promise<any>}
 */
async function attempt(mode, work) {
  try {
    const database = await (opening ??= open());
    const transaction = database.transaction(ENTRIES, mode, { durability: "strict" });
    const request = work(transaction.objectStore(ENTRIES));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/**
 * All or none. A number that is taken gives a `ConstraintError`.
 * @param {Row[]} rows
 */
export function addRows(rows) {
  return transact("readwrite", (entries) => rows.forEach((row) => entries.add(row)));
}

/**
 * @param {string} id
 * @returns {Promise<Row[]>}
 */
export function rowsOf(id, after = 0) {
  return transact("readonly", (entries) => entries.getAll(range(id, after)));
}

/** @param {string} id */
export function deleteRows(id) {
  return transact("readwrite", (entries) => entries.delete(range(id, 0)));
}

/**
 * @param {string} id
 * @param {number} after
 */
function range(id, after) {
  return IDBKeyRange.bound([id, after + 1], [id, Infinity]);
}
