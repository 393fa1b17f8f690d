/** What this browser remembers. Where it may store nothing, it remembers until the tab closes. */

/** @type {Map<string, any>} */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`paddlestar.${key}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * Changes some fields. It reads first, since another tab may have changed the others.
 * @param {string} key
 * @param {Record<string, any>} changes
 */
export function remember(key, changes) {
  const value = { ...recall(key), ...changes };
  try {
    localStorage.setItem(`paddlestar.${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
    dispatchEvent(new Event("unstored"));
  }
}

/** Whether something is remembered only until the tab closes. */
export function hasUnstored() {
  return unstored.size > 0;
}
