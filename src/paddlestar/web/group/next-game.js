/** `#/group/<id>/new`: picking members and rules. */

import { recall, remember } from "../device/storage.js";
import { submitButton, toggle } from "../kit/controls.js";
import { html, refill } from "../kit/dom.js";
import { FormErrors } from "../screens/form-errors.js";
import { USUAL_BOT } from "../screens/seat-form.js";
import { clockField } from "../together/hosting.js";
import { aside } from "./parts.js";
import { Picking } from "./picking.js";

/** @param {import("./parts.js").Visit} visit */
export async function form(visit) {
  const { api, voice, say } = visit;
  const formErrors = new FormErrors(voice);
  const picking = await Picking.open(visit);
  const options = { clock: null, bank: false, brisk: true, ...recall("group-options") };
  let [onOneScreen, referee] = [false, false];
  const botName = () => voice.say("page.setup.bot_names").split(", ")[picking.players.length % 6];
  picking.others = [
    {
      label: voice.say("page.setup.add_bot"),
      icon: "bot",
      player: () => ({ name: botName(), bot: USUAL_BOT }),
    },
    { label: say("new.add_guest"), icon: "person", player: () => ({ name: say("new.guest") }) },
  ];
  const refereeing = html("div");
  picking.onChange = () => {
    referee &&= picking.box.referee;
    const control = toggle(voice.say("page.referee.start"), referee, (on) => (referee = on));
    refill(refereeing, picking.box.referee && control);
  };
  picking.draw();

  const onsubmit = formErrors.submitting(async () => {
    const seats = picking.players.map(({ member, bot, name }) => ({ member, bot, name }));
    const isHere = onOneScreen || referee;
    const table = { ...options, brisk: options.brisk && !isHere, referee, on_one_screen: isHere };
    const { id } = await api.post("/tables", { ...picking.settings.values(), ...table, seats });
    remember("group-options", options);
    location.replace(`#/table/${id}`);
  });
  return html(
    "form",
    { class: "box-inside", onsubmit },
    html("h2", {}, voice.say("page.setup.who")),
    picking.people,
    picking.rulesPart(),
    html("h2", {}, say("new.pace")),
    toggle(voice.say("page.host.brisk"), options.brisk, (on) => (options.brisk = on)),
    clockField(voice, options, (clock) => Object.assign(options, clock)),
    aside(voice.say("page.host.clock_means")),
    toggle(say("new.one_screen"), onOneScreen, (on) => (onOneScreen = on)),
    refereeing,
    html(
      "div",
      { class: "start" },
      formErrors.element,
      submitButton(voice.say("page.setup.start"), "play"),
    ),
  );
}
