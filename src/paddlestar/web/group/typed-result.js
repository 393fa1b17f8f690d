/** `#/group/<id>/result`: the result of a game on cardboard. */

import { submitButton, toggle } from "../kit/controls.js";
import { html, refill } from "../kit/dom.js";
import { fetchRules } from "../net/api.js";
import { FormErrors } from "../screens/form-errors.js";
import { LONGEST_NAME } from "../screens/seat-form.js";
import { aside } from "./parts.js";
import { Picking } from "./picking.js";

/**
 * @typedef {import("./parts.js").Visit} Visit
 * @typedef {import("./picking.js").Player & {won?: boolean, score?: number, character?: string}} Place
 */

const WHOLE_NUMBER = { type: "number", min: 0, step: 1, inputmode: "numeric" };

/** @param {Visit} visit */
export async function form(visit) {
  const { api, voice, say } = visit;
  const formErrors = new FormErrors(voice);
  const picking = await Picking.open(visit);
  const places = html("ul", { class: "places" });
  picking.others = [
    { label: say("new.add_guest"), icon: "person", player: () => ({ name: say("new.guest") }) },
  ];
  let draws = 0;
  picking.onChange = async () => {
    const turn = ++draws;
    // A fault in the rules is told when the result is sent.
    const rules = await fetchRules(picking.settings.values()).catch(() => undefined);
    if (turn !== draws) return;
    refill(
      places,
      picking.players.map((place) => placeRow(visit, picking.box.name, rules, place)),
    );
  };
  picking.draw();

  const today = new Date().toLocaleDateString("sv"); // Swedish writes year-month-day
  const date = html("input", {
    type: "date",
    value: today,
    max: today,
    min: "1971-01-01",
    required: true,
  });
  const rounds = html("input", { ...WHOLE_NUMBER, min: 1 });
  const onsubmit = formErrors.submitting(async () => {
    const played =
      date.value === today ? undefined : new Date(`${date.value}T19:00`).getTime() / 1000;
    const body = { places: picking.players, played, rounds: Number(rounds.value) || undefined };
    await api.post("/results", { ...picking.settings.values(), ...body });
    location.replace(`#/group/${api.id}`);
  });
  return html(
    "form",
    { class: "box-inside", onsubmit },
    html("h2", {}, say("result.who")),
    picking.people,
    picking.rulesPart(),
    html("h2", {}, say("result.how_it_went")),
    aside(say("result.how")),
    places,
    html("label", { class: "number" }, say("result.date"), date),
    html("label", { class: "number" }, say("result.rounds"), rounds),
    html("div", { class: "start" }, formErrors.element, submitButton(say("result.go"), "yes")),
  );
}

/**
 * @param {Visit} visit
 * @param {string} game
 * @param {import("../net/api.js").Rules | undefined} rules
 * @param {Place} place
 */
function placeRow({ voice, say }, game, rules, place) {
  const { name, member, won = false } = place;
  const label = (/** @type {string} */ what) => ({ "aria-label": `${name}: ${what}` });
  const guest = html("input", {
    type: "text",
    value: name,
    required: true,
    maxlength: LONGEST_NAME,
    "aria-label": say("members.name"),
  });
  guest.oninput = () => (place.name = guest.value);

  const what = say(`score_name.${game}`);
  const score = html("input", {
    ...WHOLE_NUMBER,
    value: place.score,
    placeholder: what,
    ...label(what),
  });
  score.oninput = () => (place.score = score.value ? Number(score.value) : undefined);

  const characters = rules?.characters ?? [];
  if (!characters.includes(place.character ?? "")) place.character = undefined;
  const options = characters.map((value) =>
    html(
      "option",
      { value, selected: value === place.character },
      voice.under(rules ?? {}).say(`${game}.${value}.name`),
    ),
  );
  const none = html("option", { value: "" }, say("result.character"));
  const character = html("select", label(say("result.character")), none, options);
  character.onchange = () => (place.character = character.value || undefined);

  const winning = toggle(
    member ? say("games.won", { names: [name] }) : say("result.won"),
    won,
    (on) => (place.won = on),
  );
  return html("li", {}, !member && guest, winning, score, options.length > 0 && character);
}
