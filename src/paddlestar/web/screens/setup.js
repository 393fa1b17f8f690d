/** `#/new/<game>/<preset>`: who plays, and by which rules. Untouched, it is ready to start. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { createTable, fetchRules, fetchShelf, Refusal } from "../net/api.js";
import { boxLid } from "./box-lid.js";
import { openRulebook } from "./rulebook.js";
import { SeatForm, usualSeats } from "./seat-form.js";
import { SettingsForm } from "./settings-form.js";

/** @param {import("../main.js").Visit} visit */
export async function open({ show, voice, path: [game, wanted] }) {
  const [shelf, usual] = await Promise.all([fetchShelf(), fetchRules({ game, preset: wanted })]);
  const box = /** @type {import("../net/api.js").Box} */ (
    shelf.games.find(({ name }) => name === game)
  );
  const preset = usual.preset ?? box.default_preset;
  let rules = usual;
  let checks = 0;

  const seats = new SeatForm(voice, usualSeats(box, shelf.bots), shelf.bots, box, () => {
    settings.seatsChanged(seats.names());
    check();
  });
  const settings = new SettingsForm(voice, box, preset, seats.names(), check);
  const messages = html("div", { class: "messages", role: "status" });
  const start = html(
    "button",
    { class: "button primary large" },
    icon("play"),
    voice.say("page.setup.start"),
  );

  /** The server alone knows which rules go together. */
  async function check() {
    const turn = ++checks;
    try {
      const body = { game, preset, settings: settings.values(), players: seats.names().length };
      const checked = await fetchRules(body);
      if (turn === checks) accept(checked);
    } catch (error) {
      if (turn === checks) refuse(error);
    }
  }

  /** @param {import("../net/api.js").Rules} checked */
  function accept(checked) {
    rules = checked;
    settings.explainWith(checked);
    const warnings = checked.warnings.map((key) => message(voice.say(key), "warning"));
    fill(messages, warnings);
  }

  /** @param {unknown} error */
  function refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    fill(messages, message(error.words(voice.about(seats.names())), "refusal"));
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    try {
      const body = { game, preset, settings: settings.values(), seats: seats.values() };
      location.hash = `#/table/${await createTable(body)}`;
      seats.remember(game);
    } catch (error) {
      start.disabled = false;
      refuse(error);
    }
  }

  accept(usual);
  const read = button(voice.say("page.rules.title"), "book", () => openRulebook(voice, rules));
  const form = html(
    "form",
    { class: "box-inside", novalidate: true, onsubmit },
    html("h2", {}, voice.say("page.setup.who")),
    seats.element,
    settings.element,
    html("div", { class: "start" }, messages, start),
  );
  show(html("main", { class: "page box" }, await boxLid(voice, game, preset, read), form));
}

/**
 * @param {string} text
 * @param {string} kind
 */
function message(text, kind) {
  return html("p", { class: `message ${kind}` }, icon("warning"), html("span", {}, text));
}
