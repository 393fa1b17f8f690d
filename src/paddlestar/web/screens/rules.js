/** `#/rules/<game>/<preset>`: a preset's rules, to read or print before playing. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { fetchRules } from "../net/api.js";
import { boxLid } from "./box-lid.js";
import { rulebook } from "./rulebook.js";

/** @param {import("../main.js").Visit} visit */
export async function open({ show, voice, path: [game, preset] }) {
  const rules = await fetchRules({ game, preset });
  const play = button(voice.say("page.home.play"), "play", `#/new/${game}/${preset}`, "primary");
  const text = html("div", { class: "box-inside" }, rulebook(voice, rules, 2));
  const lid = await boxLid(voice, game, /** @type {string} */ (rules.preset), play);
  show(html("main", { class: "page box" }, lid, text));
}
