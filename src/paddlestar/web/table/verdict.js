/** How a game came out, in a few words. */

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {number[]} winners
 * @param {boolean} [wasCutShort]
 */
export function verdict(voice, winners, wasCutShort = false) {
  const key = wasCutShort ? "cut_short" : (["nobody", "winner"][winners.length] ?? "winners");
  return voice.say(`page.ending.${key}`, { winners });
}
