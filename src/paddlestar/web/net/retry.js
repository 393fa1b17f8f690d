/** Trying again, for a line that loses things now and then. */

const PAUSES = [150, 500, 1200];

/**
 * Tries a few times, and then throws the last error.
 * @template Result
 * @param {(tries: number) => Promise<Result>} attempt It is told how many have failed.
 * @param {{when?: (error: unknown) => boolean, until?: AbortSignal}} [limits]
 * @returns {Promise<Result>}
 */
export async function retry(attempt, { when = () => true, until } = {}) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries);
    } catch (error) {
      if (tries === PAUSES.length || !when(error)) throw error;
      await pause(PAUSES[tries]);
      if (until?.aborted) throw error;
    }
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
