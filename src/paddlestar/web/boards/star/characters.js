/** A character's emblem and abilities, with this table's numbers. */

import { html } from "../../kit/dom.js";
import { icon } from "./sprites.js";

/** @param {string} character */
export function emblem(character) {
  return html("span", { class: "star-emblem" }, icon(character));
}

/**
 * @param {import("./types.js").Table} table
 * @param {string} character
 */
export function abilities({ voice, settings, board }, character) {
  const own = Object.entries(settings).filter(([key]) => key.startsWith(`${character}.`));
  const numbers = Object.fromEntries(own.map(([key, value]) => [key.split(".")[1], value]));
  const say = (/** @type {string} */ key) => voice.say(`star.${character}.${key}`, numbers);
  const hasSpecial = board.rules.includes("special_abilities");
  return { always: say("ability"), special: hasSpecial ? say("special") : null };
}
