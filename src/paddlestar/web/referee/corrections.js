/** The host makes the table agree with the cardboard: money, a pawn's place, lost turns. */

import { loadTools } from "../boards/load.js";
import { numberBox, pickPlace, placeButton, write } from "../editor/controls.js";
import { placeName } from "../editor/differences.js";
import { submitButton } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { playerMark } from "../kit/players.js";
import { openSheet } from "../kit/sheet.js";
import { loadStyles } from "../net/files.js";
import { FormErrors } from "../screens/form-errors.js";

/**
 * @typedef {import("../table/scene.js").Scene} Scene
 * @typedef {{money: number, space: string, lost_turns: number}} Standing As the route names them.
 */

/**
 * @param {Scene} scene
 * @param {import("../table/live-table.js").LiveTable} live
 */
export async function openCorrections(scene, { api, latest }) {
  const [tools] = await Promise.all([
    loadTools(scene.rules.game),
    loadStyles("editor/controls.css"),
  ]);
  const view = tools.refereed(latest.view);
  const { voice, seats } = scene;
  /** @type {Standing[]} */
  const stored = view.players.map(({ money, at, skip }) => ({
    money,
    space: at ?? "",
    lost_turns: skip,
  }));
  const wanted = structuredClone(stored);

  const fields = html("div", { class: "stack" });
  const turnTo = (/** @type {number} */ seat) => fill(fields, standingFields(scene, wanted[seat]));
  const players = seats.map(({ name, colour }, seat) => {
    const [checked, onchange] = [seat === view.mover, () => turnTo(seat)];
    const radio = html("input", { type: "radio", name: "corrected", checked, onchange });
    return html("label", {}, radio, playerMark(colour), html("bdi", {}, name));
  });
  turnTo(view.mover ?? 0);

  const formErrors = new FormErrors(voice);
  const onsubmit = formErrors.submitting(async () => {
    const empty = [...fields.querySelectorAll("input")].find(({ value }) => value === "");
    if (empty) return empty.focus();
    for (const [seat, standing] of wanted.entries()) {
      for (const [what, value] of Object.entries(standing)) {
        if (value === stored[seat][/** @type {keyof Standing} */ (what)]) continue;
        await api.post("/corrections", { seat, what, value });
        Object.assign(stored[seat], { [what]: value }); // a later one may yet be refused
      }
    }
    sheet.close();
  });
  const legend = html("legend", { class: "visually-hidden" }, voice.say("page.referee.whose"));
  const form = html(
    "form",
    { class: "stack corrections", novalidate: true, onsubmit },
    html("fieldset", { class: "chips" }, legend, players),
    fields,
    html("p", { class: "soft" }, voice.say("page.referee.in_the_log")),
    formErrors.element,
    submitButton(voice.say("page.referee.put_right"), "yes"),
  );
  const sheet = openSheet(voice, voice.say("page.referee.correct"), form);
}

/**
 * @param {Scene} scene
 * @param {Standing} standing Changed in place.
 */
function standingFields({ voice, rules }, standing) {
  const amount = (/** @type {"money" | "lost_turns"} */ what, /** @type {string} */ kind) => {
    const put = (/** @type {number} */ value) => (standing[what] = value);
    const label = voice.say(`page.referee.${what}`);
    const range = { kind, low: 0, required: true };
    return numberBox(voice, range, label, () => standing[what], put).element;
  };
  const label = voice.say("page.referee.space");
  const place = placeButton(label, async () => {
    const picked = await pickPlace(voice, rules, label, standing.space, "space");
    standing.space = picked || standing.space;
    show();
  });
  const show = () => write(place.name, placeName(voice, rules.board, standing.space));
  show();
  place.element.hidden = !standing.space;
  return [amount("money", "pounds"), amount("lost_turns", "number"), place.element];
}
