/** A hint: the coach points at a move, and says why. */

import { withPart } from "../net/texts.js";

/**
 * @param {import("../table/live-table.js").LiveTable} live
 * @param {import("../boards/contract.js").Decision} decision
 * @param {AbortSignal} withdrawn
 */
export async function showHint({ scene, api }, decision, withdrawn) {
  const { status, board, rules } = scene;
  status.notice(scene.voice.say("page.coach.thinking"), { stays: true, sign: "bulb" });
  withdrawn.addEventListener("abort", () => status.clearNotice("bulb"));
  const asking = api.post("/hints", { seat: decision.seat });
  const [hint, voice] = await Promise.all([asking, withPart(scene.voice, "coach")]).catch((error) =>
    withdrawn.aborted ? [] : Promise.reject(error),
  );
  if (withdrawn.aborted || !voice || hint.decision !== decision.id) return status.clearNotice("bulb");
  board.highlight?.([hint.move]);
  withdrawn.addEventListener("abort", () => board.highlight?.([]));
  const offer = decision.offers.find(({ move }) => move === hint.move);
  const key = `${rules.game}.move.${offer?.verb}`;
  const reason = voice.say(hint.reason, hint.values);
  const move = voice.knows(key) && voice.say(key, offer);
  const words = move ? voice.say("page.coach.advice", { move, reason }) : reason;
  status.notice(words, { stays: true, sign: "bulb" });
}
