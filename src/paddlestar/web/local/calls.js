/** Calls between the page and a worker, in both directions. */

/**
 * @param {Worker | typeof globalThis} other
 * @param {Record<string, (...values: any[]) => unknown>} offered What the other side may call.
 * @returns {(name: string, ...values: unknown[]) => Promise<any>}
 */
export function connect(other, offered) {
  /** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let count = 0;

  other.addEventListener("message", async (event) => {
    const { id, name, values, result, fault } = /** @type {MessageEvent} */ (event).data;
    if (name) return other.postMessage({ id, ...(await outcome(() => offered[name](...values))) });
    if (fault) waiting.get(id)?.reject(new Error(fault));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  other.addEventListener("error", (event) => {
    const fault = /** @type {ErrorEvent} */ (event).message ?? "A script did not load.";
    for (const { reject } of waiting.values()) reject(new Error(fault));
  });

  return (name, ...values) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, { resolve, reject });
      other.postMessage({ id: count, name, values });
    });
}

/** @param {() => unknown} action */
async function outcome(action) {
  try {
    return { result: await action() };
  } catch (error) {
    return { fault: error instanceof Error ? error.message : String(error) };
  }
}
