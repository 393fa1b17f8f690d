/** The words for an offer. Every figure in them is the server's. */

/**
 * @typedef {import("../types.js").Offer} Offer
 * @typedef {import("../types.js").GameEvent} GameEvent
 * @typedef {import("../../../kit/voice.js").Voice} Voice
 */

/**
 * A move's price and odds, as short as they can be put.
 * @param {Voice} voice
 * @param {Offer} offer
 */
export function terms(voice, { price, odds, targets = [] }) {
  const best = odds ?? Math.max(0, ...targets.map((target) => target.odds));
  return [price > 0 && voice.money(price), best > 0 && voice.percent(best)]
    .filter(Boolean)
    .join(" · ");
}

/**
 * What would happen, a sentence at a time; or why it cannot.
 * @param {Voice} voice
 * @param {import("../types.js").View} view
 * @param {Offer} offer
 * @returns {string[]}
 */
export function consequences(voice, view, offer) {
  if (offer.why) return [voice.say(offer.why, offer)];
  /** @type {GameEvent[]} */
  const events = offer.preview ?? [];
  const landing = carriedOn(offer)?.to ?? offer.to ?? "";
  const chances = (offer.targets ?? []).map(({ seat, odds }) =>
    voice.say("board.star.would.hit", { seat, odds: voice.percent(odds) }),
  );
  const findsToken = offer.verb !== "via" && view.face_down.includes(landing);
  return [
    ...new Set(events.map((event) => foretell(voice, offer, event))),
    ...chances,
    findsToken ? voice.say("board.star.would.find_token") : "",
  ].filter(Boolean);
}

/**
 * The event in which something would carry the pawn on from where it was sent.
 * @param {Offer} offer
 */
export function carriedOn({ preview = [], to }) {
  return preview.filter((event) => event.kind === "carried").find(({ origin }) => origin === to);
}

/**
 * An event that has no words of its own for the future is told as the log would tell it.
 * @param {Voice} voice
 * @param {Offer} offer
 * @param {GameEvent} event
 */
function foretell(voice, offer, event) {
  const isTheMoveItself =
    ["walked", "set_out", "kept", "staggered", "rolled"].includes(event.kind) ||
    (["paid", "carried"].includes(event.kind) && event.rule === offer.rule);
  if (isTheMoveItself) return "";
  const key = `board.star.would.${event.kind}`;
  return voice.knows(key) ? voice.say(key, event) : voice.narrate("star", event);
}
