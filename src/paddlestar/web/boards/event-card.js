/** A home-made event card is held up over the board for a moment. */

import { html } from "../kit/dom.js";
import { loadStyles } from "../net/files.js";

/**
 * @param {Pick<import("./contract.js").Table, "game" | "voice" | "stage" | "motion" | "sound">} table
 * @param {{rule: string}} event
 */
export async function showCard({ game, voice, stage, motion, sound }, { rule }) {
  await loadStyles("boards/event-card.css");
  const [name, text] = ["name", "card"].map((part) => voice.say(`${game}.${rule}.${part}`));
  const look = { class: "event-card", "aria-hidden": true }; // the log says it aloud
  const card = stage.appendChild(html("div", look, html("strong", {}, name), html("p", {}, text)));
  sound("flip");
  await motion.animate(card, { opacity: [0, 1], scale: ["0 1", "1 1"] }, 250);
  await motion.wait(1400 + 25 * text.length);
  card.remove();
}
