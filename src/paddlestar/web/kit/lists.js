/** Copying lists. */

/**
 * A copy with `items` in place of the one at `index`. Chromium 108 lacks `toSpliced`.
 * @template Item
 * @param {Item[]} list
 * @param {number} index
 * @param {...Item} items
 */
export function spliced(list, index, ...items) {
  return [...list.slice(0, index), ...items, ...list.slice(index + 1)];
}
