/** Work that is needed only once, such as fetching a drawing. */

/**
 * All callers share one run. A failure is forgotten, so that the next caller tries again.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {() => Promise<Result>}
 */
export function once(work) {
  /** @type {Promise<Result> | undefined} */
  let run;
  return () =>
    (run ??= work().catch((error) => {
      run = undefined;
      throw error;
    }));
}
