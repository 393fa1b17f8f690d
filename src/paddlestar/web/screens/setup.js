/** `#/new/<rule set>`: who plays, and by which rules. Untouched, it is ready to start. */

import { recall, remember } from "../device/storage.js";
import { openLink } from "../editor/link.js";
import { alike } from "../editor/rule-set.js";
import { button, submitButton, toggle } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { fetchRules, knownRules, persist, Refusal } from "../net/api.js";
import { line } from "../net/line.js";
import { openTheDoor } from "../net/server.js";
import { boxLid } from "./box-lid.js";
import { createTable } from "./new-table.js";
import { message, openRulebook } from "./rulebook.js";
import { SeatForm, usualSeats } from "./seat-form.js";
import { SettingsForm } from "./settings-form.js";

/** @param {import("../main.js").ScreenContext} context */
export async function open({ show, voice, path, left }) {
  const { box, rules: first } = await openLink(path);
  const { game } = first;
  /** @type {import("../net/api.js").Rules} */
  let rules = first;
  let checking = new AbortController();
  left.addEventListener("abort", () => checking.abort());
  let referee = false;
  let hints = Boolean(recall("options").hints);

  const seats = new SeatForm(voice, usualSeats(box), box.bots, box, (removed) => {
    settings.seatsChanged(seats.names(), removed);
    check();
  });
  const settings = new SettingsForm(voice, box, first, seats.names(), check);
  const messages = html("div", { class: "messages", role: "status" });
  const ways = html(
    "div",
    { class: "ways-to-start" },
    submitButton(voice.say("page.setup.start"), "play"),
    !line.isLocal && button(voice.say("page.invite.others"), "invite", invite, "large"),
  );

  /** The server alone knows which rules go together. */
  async function check() {
    checking.abort();
    const { signal } = (checking = new AbortController());
    try {
      const body = { ...settings.values(), players: seats.names().length };
      const checked = await persist(() => fetchRules(body), signal, refuse);
      if (!signal.aborted) accept(checked);
    } catch (error) {
      if (!signal.aborted) refuse(error);
    }
  }

  /** @param {import("../net/api.js").Rules} checked */
  async function accept(checked) {
    const isOtherPreset = checked.preset !== rules.preset;
    rules = checked;
    seats.allow(rules.most_players);
    const warnings = rules.warnings.map((key) => message(voice.under(rules).say(key), "warning"));
    fill(messages, warnings);
    if (isOtherPreset) page.firstChild?.replaceWith(await lid());
  }

  /** @param {unknown} error */
  function refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    fill(messages, message(error.words(voice.about(seats.names())), "refusal"));
  }

  /** @param {{seats: object[], wait?: boolean}} table Its seats, and how it begins. */
  async function create(table) {
    ways.inert = true;
    try {
      const ruleSet = settings.values(table.seats.length);
      const id = await createTable({ ...ruleSet, referee, hints, ...table });
      if (!table.wait && alike(rules, ruleSet)) knownRules.set(id, rules); // they hold the map
      seats.remember(game);
      remember("options", { hints });
      return id;
    } catch (error) {
      ways.inert = false;
      refuse(error);
    }
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const id = await create({ seats: seats.values() });
    if (id) location.hash = `#/table/${id}`;
  }

  /** Every seat but those of the people here is free, and the lobby can bring the bots back. */
  async function invite() {
    const here = seats.values().map((seat) => (seat.bot ? {} : seat));
    const length = Math.max(rules.most_players, here.length);
    const all = Array.from({ length }, (_, seat) => here[seat] ?? {});
    const id = await create({ seats: all, wait: true });
    if (!id) return;
    await openTheDoor().catch(() => {}); // the lobby offers it again, and says what is wrong
    location.hash = `#/table/${id}`;
  }

  accept(first);
  const read = button(voice.say("page.rules.title"), "book", () => openRulebook(voice, rules));
  const form = html(
    "form",
    { class: "box-inside", novalidate: true, onsubmit },
    html("h2", {}, voice.say("page.setup.who")),
    seats.element,
    settings.element,
    toggle(voice.say("page.host.hints"), hints, (on) => (hints = on)),
    box.referee && refereeToggle(voice, (on) => (referee = on)),
    html("div", { class: "start" }, messages, ways),
  );
  const lid = () => boxLid(voice, game, rules.preset ?? first.preset, read);
  const page = html("main", { class: "page box" }, await lid(), form);
  show(page);
}

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {(on: boolean) => void} onChange
 */
function refereeToggle(voice, onChange) {
  const about = html("p", { class: "soft", hidden: true }, voice.say("page.referee.about"));
  const control = toggle(voice.say("page.referee.start"), false, (on) => {
    about.hidden = !on;
    onChange(on);
  });
  return html("div", {}, control, about);
}
