/** Before a secret choice on a shared screen, the others are asked to look away. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { playerColour, playerMark } from "../kit/players.js";

/**
 * Covers the board until that player says that the screen is theirs. Nothing secret is drawn
 * before then, so the menu, the cards and the log stay within reach.
 * @param {import("./scene.js").Scene} scene
 * @param {number} seat
 * @param {{seat: number, takeBack: () => void} | null} last Who may still change their choice.
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function handOver({ voice, seats, element, stage, actions }, seat, last, signal) {
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const lift = () => {
      screen.remove();
      stage.inert = actions.inert = false;
      resolve();
    };
    const { colour } = seats[seat];
    const title = voice.say("page.hand_over.title", { seat });
    const ready = button(voice.say("page.hand_over.ready", { seat }), "eye", lift, "primary large");
    const screen = html(
      "section",
      { class: "hand-over", "aria-label": title, style: { "--player": playerColour(colour) } },
      html(
        "div",
        {},
        playerMark(colour),
        html("h2", {}, title),
        html("p", {}, voice.say("page.hand_over.look_away")),
        ready,
        last && button(voice.say("page.hand_over.change", last), "undo", last.takeBack, "quiet"),
      ),
    );
    signal.addEventListener("abort", lift);
    stage.inert = actions.inert = true;
    element.append(screen);
    ready.focus();
  });
}
