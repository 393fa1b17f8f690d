/** A length of time, in the reader's language. */

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/**
 * In its largest unit, rounded.
 * @param {import("./voice.js").Voice} voice
 * @param {number} seconds
 * @param {"long" | "short"} [unitDisplay]
 */
export function duration({ language }, seconds, unitDisplay = "long") {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => each <= seconds) ?? ["second", 1];
  const format = { style: /** @type {const} */ ("unit"), unit, unitDisplay };
  return (seconds / length).toLocaleString(language, { ...format, maximumFractionDigits: 1 });
}
