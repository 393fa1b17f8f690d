/** Sitting down: a name, a colour, and any tick box that the rules offer. */

import { recall, remember } from "../device/storage.js";
import { submitButton } from "../kit/controls.js";
import { html, refill } from "../kit/dom.js";
import { playerMark, SHAPES } from "../kit/players.js";
import { isRefused, refusal } from "../net/api.js";
import { FormErrors } from "../screens/form-errors.js";
import { LONGEST_NAME } from "../screens/seat-form.js";

let forms = 0;

export class SitForm {
  #colours = html("div");
  #ticks = html("div");
  #group = `colour-${++forms}`;
  /** @type {number | undefined} Until one is chosen, the free seat's own will do. */
  #colour;
  /** @type {Record<string, boolean>} */
  #ticked = {};

  /**
   * @param {import("../together/attendance.js").Attendance} attendance
   * @param {number | undefined} seat One of this device's to change, or none for a free one.
   * @param {() => void} onSeated
   */
  constructor(attendance, seat, onSeated) {
    const { voice, snapshot } = attendance;
    const say = (/** @type {string} */ key) => voice.say(`page.lobby.${key}`);
    const own = seat === undefined ? undefined : snapshot.seats[seat];
    const isFirstHere = snapshot.yours.length === 0;
    this.attendance = attendance;
    // The host may renumber the seats meanwhile, but a colour stays with its person.
    this.ownColour = this.#colour = own?.colour;
    for (const [key, seats] of Object.entries(snapshot.ticks)) {
      this.#ticked[key] = seat !== undefined && seats.includes(seat);
    }
    this.name = html("input", {
      type: "text",
      dir: "auto",
      value: own?.name ?? (isFirstHere ? recall("guest").name : ""),
      required: true,
      maxlength: LONGEST_NAME,
      autocomplete: "nickname",
    });
    const formErrors = new FormErrors(voice);
    const onsubmit = formErrors.submitting(async () => {
      await this.#sit();
      if (isFirstHere) remember("guest", { name: this.name.value });
      onSeated();
    });
    this.element = html(
      "form",
      { class: "stack sit", onsubmit },
      html("label", { class: "field" }, say("name"), this.name),
      html("fieldset", { class: "colours" }, html("legend", {}, say("colour")), this.#colours),
      this.#ticks,
      formErrors.element,
      submitButton(say(own ? "save" : "sit"), own ? "yes" : "person"),
    );
    attendance.keepDrawn(this.element, () => this.#draw());
  }

  /** @param {import("../net/api.js").Snapshot} snapshot */
  #seat({ seats }) {
    const { ownColour } = this;
    return seats.findIndex((each) =>
      ownColour === undefined ? each.open : each.colour === ownColour,
    );
  }

  #draw() {
    const { voice, snapshot, people } = this.attendance;
    const taken = people.map((seat) => snapshot.seats[seat].colour);
    const isFree = (/** @type {number} */ each) => each === this.ownColour || !taken.includes(each);
    if (!isFree(this.#colour ?? -1)) this.#colour = undefined;
    const shown = this.#colour ?? snapshot.seats[this.#seat(snapshot)]?.colour;
    const radios = SHAPES.map((_, colour) => {
      const radio = html("input", {
        type: "radio",
        name: this.#group,
        checked: colour === shown,
        disabled: !isFree(colour),
        "aria-label": voice.say("page.lobby.colours").split(", ")[colour],
        onchange: () => (this.#colour = colour),
      });
      return html("label", {}, radio, playerMark(colour));
    });
    refill(this.#colours, radios);

    const boxes = Object.keys(snapshot.ticks).map((key) => {
      const box = html("input", { type: "checkbox", checked: this.#ticked[key] });
      box.addEventListener("change", () => (this.#ticked[key] = box.checked));
      return html("label", { class: "tick" }, box, tickWords(voice, snapshot.game, key));
    });
    refill(this.#ticks, boxes).hidden = boxes.length === 0;
  }

  /** When two reach for one chair, the slower takes the next. */
  async #sit() {
    const { api } = this.attendance;
    for (let { snapshot } = this.attendance; ; snapshot = await api.snapshot()) {
      const seat = this.#seat(snapshot);
      if (seat < 0) throw await refusal(409, { code: "seat_taken" });
      const offered = Object.keys(snapshot.ticks);
      const ticks = Object.fromEntries(offered.map((key) => [key, Boolean(this.#ticked[key])]));
      try {
        const sitter = { name: this.name.value, colour: this.#colour, ticks, exact: true };
        return await api.join(`/seats/${seat}`, sitter);
      } catch (error) {
        if (!isRefused(error, "seat_taken") || this.ownColour !== undefined) throw error;
      }
    }
  }
}

/**
 * A plug-in's tick box goes by its rule's name.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {string} game
 * @param {string} setting
 */
function tickWords(voice, game, setting) {
  const [rule] = setting.split(".");
  const own = `page.lobby.tick.${rule}`;
  return voice.say(voice.knows(own) ? own : `${game}.${rule}.name`);
}
