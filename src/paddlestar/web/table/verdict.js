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

/**
 * The same at a table, where a resigned player's result is that of the bot that played on.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {import("../device/tables.js").Summary} snapshot
 */
export function tableVerdict(voice, { seats, winners, ended }) {
  const names = seats.map(({ resigned }, seat) =>
    resigned ? voice.say("page.ending.stand_in", { seat }) : voice.player(seat),
  );
  return verdict(voice.about(names), winners, ended);
}
