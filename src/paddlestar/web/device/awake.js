/** Keeps the screen from locking. Browsers allow it over HTTPS and at localhost only. */

/** @param {AbortSignal} until */
export function stayAwake(until) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const isHeld = () => lock?.released === false;
  const hold = async () => {
    if (until.aborted || document.hidden || isHeld()) return;
    // eslint-disable-next-line compat/compat -- Safari has it from 16.4, and before that sleeps
    const granted = await navigator.wakeLock?.request().catch(() => undefined);
    if (until.aborted || isHeld()) granted?.release();
    else lock = granted;
  };
  // A hidden page loses its lock, and Safari grants one only at a tap.
  for (const type of ["visibilitychange", "click"]) {
    document.addEventListener(type, hold, { signal: until });
  }
  until.addEventListener("abort", () => lock?.release());
  hold();
}
