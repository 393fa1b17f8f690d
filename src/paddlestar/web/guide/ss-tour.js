/** The way that the S&S lesson goes, and the luck that keeps it there. */

import { LEARNER } from "./course.js";

/**
 * Where to go from each city of the tour, the best first. The second is for a character who cannot
 * reach the first in one turn.
 * @type {Record<string, string[]>}
 */
const ONWARD = {
  tangier: ["tripoli"],
  tripoli: ["darfur", "egypt"],
  egypt: ["lake-victoria", "darfur"],
  darfur: ["lake-victoria"],
  "lake-victoria": ["victoria-falls"],
  "victoria-falls": ["mozambique"],
  mozambique: ["cape-guardafui", "daressalam"],
  daressalam: ["cape-guardafui"],
};
/** The tour ends with the French railway, from one to the other. */
const CAPES = ["cape-guardafui", "cape-verde"];
/** From these rounds on, the next token is the star: off the tour, and anywhere. */
const [STRAYED_ENOUGH, TOURED_ENOUGH] = [4, 12];

/** The thousandths from which the calculator has `SPREAD` rolls of each face that win no prize. */
const LOWEST = [90, 260, 350, 590, 760, 925];
const SPREAD = 70;
const WHOLE_FIVE = "ran 0.750";

/**
 * The cities that the learner may go on to. There are none off the tour, or after it.
 * @param {import("../boards/star/types.js").View} view
 * @returns {string[]}
 */
export function onward({ players, round, star_found: isFound, face_down: tokens }) {
  const isOn = !isFound && round < TOURED_ENOUGH && tokens.includes(CAPES[0]);
  return (isOn && ONWARD[players[LEARNER].at ?? ""]) || [];
}

/**
 * @param {import("../boards/star/types.js").View} view
 * @param {Record<string, any>} settings
 */
export function luck(view, settings) {
  const isLearners = view.mover === LEARNER;
  if (view.step?.purpose !== "token") {
    if (isLearners && isLuckDue(view)) return [WHOLE_FIVE];
    const face = isLearners ? learnersFace(view, settings) : rivalsFace(view);
    const thousandths = LOWEST[face - 1] + ((23 * view.round) % SPREAD); // new digits each round
    return [`ran ${(thousandths / 1000).toFixed(3)}`];
  }
  // A robber comes last, since the rival's would fetch a learner who is the Bandit off the tour.
  const lesser = ["blank", "topaz", "emerald", "ruby", "robber"];
  return [...(isLearners ? learnersFinds(view) : []), ...lesser].map((token) => `token ${token}`);
}

/** @param {import("../boards/star/types.js").View} view */
function isMoving({ step }) {
  return step?.purpose === "move" || step?.purpose === "second"; // Tintti's better roll
}

/**
 * The lucky roll comes on the leg that is just that long.
 * @param {import("../boards/star/types.js").View} view
 */
function isLuckDue(view) {
  return isMoving(view) && onward(view).includes("mozambique");
}

/**
 * @param {import("../boards/star/types.js").View} view
 * @param {Record<string, any>} settings
 */
function learnersFace(view, settings) {
  const { at, held, pilgrim, special } = view.players[LEARNER];
  const purpose = view.step?.purpose;
  if (purpose === "first" || (isMoving(view) && held)) return 1;
  if (purpose === "aim" && special?.works) return settings["livingstone.sure_face"];
  if (isMoving(view) && at === "darfur" && onward(view).length > 0) return 4;
  // No text may say that praise is due, so the guide sees to it that none is.
  return pilgrim ? settings["mecca.praise_face"] - 1 : 6;
}

/**
 * The rival starts beside the learner, and first gets to Morocco, where an attack can reach. Then it
 * dawdles, and misses whatever it aims at.
 * @param {import("../boards/star/types.js").View} view
 */
function rivalsFace({ round, phase, step, players, mover }) {
  const isAside = phase === "opening" && step?.rule !== players[mover ?? 0].character;
  return round <= 1 || isAside ? 2 : 1; // a 1 there could end its turn at once
}

/** @param {import("../boards/star/types.js").View} view */
function learnersFinds(view) {
  const { players, round, face_down: tokens } = view;
  const { at, horseshoes, special } = players[LEARNER];
  if (special?.why === "star.why.special_needs_gem") return ["ruby", "emerald"];
  if (at && CAPES.includes(at)) {
    const isFirst = CAPES.every((cape) => cape === at || tokens.includes(cape));
    return isFirst ? ["horseshoe", "star"] : ["star"];
  }
  if (onward(view).length === 0 && round >= STRAYED_ENOUGH) return ["star"];
  if (round <= 2) return ["emerald"];
  return horseshoes === 0 ? ["horseshoe"] : [];
}
