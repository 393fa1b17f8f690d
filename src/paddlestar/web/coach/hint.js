/** A hint: the coach points at a move, and says why. */

/**
 * @param {import("../table/sitting.js").Sitting} sitting
 * @param {import("../boards/contract.js").Decision} decision
 * @param {AbortSignal} withdrawn
 */
export async function showHint({ scene, api }, decision, withdrawn) {
  const { voice, status, board, rules } = scene;
  status.notice(voice.say("page.coach.thinking"), { stays: true, sign: "bulb" });
  withdrawn.addEventListener("abort", () => status.clearNotice("bulb"));
  const hint = await api.post("/hints", { seat: decision.seat }).catch((error) => {
    if (!withdrawn.aborted) throw error;
  });
  if (withdrawn.aborted || hint.decision !== decision.id) return status.clearNotice("bulb");
  board.highlight?.([hint.move]);
  withdrawn.addEventListener("abort", () => board.highlight?.([]));
  const offer = decision.offers.find(({ move }) => move === hint.move);
  const key = `${rules.game}.move.${offer?.verb}`;
  const reason = voice.say(hint.reason, hint.values);
  const move = voice.knows(key) && voice.say(key, offer);
  const words = move ? voice.say("page.coach.advice", { move, reason }) : reason;
  status.notice(words, { stays: true, sign: "bulb" });
}
