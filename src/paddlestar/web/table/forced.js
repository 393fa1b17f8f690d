/** A move that is no choice needs no click. */

import { preferences } from "../device/preferences.js";
import { html } from "../kit/dom.js";
import { isSheetOpen } from "../kit/sheet.js";

const REWINDS = ["rewound", "undone"];
const GLANCE = 550;
const SECOND_THOUGHTS = 2600; // a person's time, so the pace of the animation leaves it alone

/**
 * Unlike a free take-back, it may undo what chance has done.
 * @param {import("../boards/contract.js").GameEvent} event
 */
export function isRewind({ kind }) {
  return REWINDS.includes(kind);
}

/** @param {import("../boards/contract.js").GameEvent} event */
export function isTakeBack(event) {
  return event.kind === "taken_back" || isRewind(event);
}

/** @param {import("../boards/contract.js").Decision} decision */
export function isForced({ legal, offers }) {
  return legal.length === 1 && !offers.find(({ move }) => move === legal[0])?.by_hand;
}

/**
 * Plays the only move after a moment, if the page may. Says whether it will.
 * @param {import("./scene.js").Scene} scene
 * @param {import("../boards/contract.js").Decision} decision
 * @param {import("../net/api.js").Snapshot} snapshot
 * @param {AbortSignal} signal
 * @param {(move: string) => void} play
 */
export function playIfForced(scene, decision, snapshot, signal, play) {
  if (!isForced(decision) || snapshot.events.some(isTakeBack)) return false;
  const [move] = decision.legal;
  if (move === "end" && !preferences.autoEnd) return false;

  const isLastChance = move === "end" && snapshot.take_back;
  const moment = isLastChance ? countDown(scene, signal) : scene.motion.wait(GLANCE);
  moment.then(() => signal.aborted || play(move));
  return true;
}

/**
 * A shrinking line. It starts over for someone who has stopped to read a rule.
 * @param {import("./scene.js").Scene} scene
 * @param {AbortSignal} signal
 */
async function countDown({ status, voice }, signal) {
  const fuse = html("div", { class: "fuse" });
  status.element.append(fuse);
  status.prompt(voice.say("page.table.ending_turn"));
  signal.addEventListener("abort", () => fuse.remove());
  let wasReading;
  do {
    wasReading = isSheetOpen();
    fuse.animate({ scale: ["1 1", "0 1"] }, { duration: SECOND_THOUGHTS, fill: "forwards" });
    await new Promise((resolve) => setTimeout(resolve, SECOND_THOUGHTS));
  } while (!signal.aborted && (wasReading || isSheetOpen()));
}
