/** Chat and reactions. They are heard at once, however far behind the board may be. */

import { button, submitButton } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { playerMark } from "../kit/players.js";
import { closeSheets, openSheet } from "../kit/sheet.js";
import { playSound } from "../kit/sound.js";
import { FormErrors } from "../screens/form-errors.js";
import { face, REACTIONS } from "./reaction-pictures.js";

/** @typedef {import("../boards/contract.js").GameEvent} GameEvent */

const LONGEST_LINE = 200;
const MOST_BUBBLES = 3;
const GLANCE = 3500;
const TIME_FOR_A_LETTER = 50;

export class Talk {
  /** The log tells a screen reader the same. */
  bubbles = html("div", { class: "bubbles", "aria-hidden": true });
  #lines = html("ol", { class: "chat-lines" });
  #hearing = Promise.resolve();

  /**
   * @param {import("./attendance.js").Attendance} attendance
   * @param {GameEvent[]} past
   * @param {number} version Up to which `past` goes.
   */
  constructor(attendance, past, version) {
    this.attendance = attendance;
    this.version = version;
    this.speaker = attendance.snapshot.yours[0];
    this.#lines.dataset.empty = attendance.voice.say("page.talk.empty");
    this.#lines.append(...past.filter(({ kind }) => kind === "said").map((e) => this.#line(e)));
    this.opener = button(
      attendance.voice.say("page.talk.title"),
      "chat",
      () => this.#open(),
      "round quiet",
    );
  }

  /** One tap each. */
  reactions() {
    const { voice } = this.attendance;
    const buttons = REACTIONS.map((reaction) => {
      const label = voice.say(`page.talk.reaction.${reaction}`);
      const onclick = () => {
        closeSheets();
        this.attendance.send("/reactions", { seat: this.speaker, reaction });
      };
      const attributes = { type: "button", title: label, "aria-label": label, onclick };
      return html("button", attributes, face(reaction));
    });
    return html("div", { class: "reactions" }, buttons);
  }

  /** @param {import("../net/api.js").Snapshot} snapshot */
  hear({ version, events }) {
    const after = this.version;
    if (version <= after) return;
    this.version = version;
    const missed = version > after + 1 && this.attendance.api.events(after, version).catch(() => events);
    this.#hearing = this.#hearing.then(async () => {
      for (const event of (await missed) || events) {
        if (event.rule === "table" && ["said", "reacted"].includes(event.kind)) this.#tell(event);
      }
    });
  }

  /** @param {GameEvent} event */
  #tell(event) {
    const isOwn = this.attendance.holds(event.seat);
    if (event.kind === "said") {
      this.#lines.append(this.#line(event));
      if (this.#lines.isConnected) return;
      this.opener.classList.add("unread");
    }
    if (!isOwn) playSound("tap");
    const bubble = this.bubbles.appendChild(html("p", {}, this.#words(event)));
    if (this.bubbles.childElementCount > MOST_BUBBLES) this.bubbles.firstElementChild?.remove();
    setTimeout(() => bubble.remove(), GLANCE + TIME_FOR_A_LETTER * (event.text?.length ?? 0));
  }

  /** @param {GameEvent} event */
  #line(event) {
    return html("li", { class: this.attendance.holds(event.seat) && "own" }, this.#words(event));
  }

  /** @param {GameEvent} event */
  #words({ seat, name, text, reaction }) {
    const speaker = this.attendance.snapshot.seats[seat ?? -1];
    return [
      playerMark(speaker?.colour ?? 0),
      html("bdi", { class: "speaker" }, name ?? speaker.name),
      reaction ? face(reaction) : html("bdi", { class: "said" }, text),
    ];
  }

  #open() {
    const { voice, snapshot } = this.attendance;
    const title = voice.say("page.talk.title");
    const attributes = { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": title };
    const mayTalk = snapshot.yours.length > 0;
    const history = html("div", attributes, this.#lines);
    this.opener.classList.remove("unread");
    openSheet(voice, title, [history, mayTalk && this.reactions(), mayTalk && this.#form()]);
  }

  #form() {
    const { voice, api, snapshot } = this.attendance;
    const say = (/** @type {string} */ key) => voice.say(`page.talk.${key}`);
    const formErrors = new FormErrors(voice);
    const field = html("input", {
      type: "text",
      dir: "auto",
      maxlength: LONGEST_LINE,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: say("write"),
      "aria-label": say("write"),
    });
    const onsubmit = formErrors.submitting(async () => {
      const text = field.value;
      if (text.trim()) await api.post("/chat", { seat: this.speaker, text });
      field.value = field.value.replace(text, ""); // they may have begun the next line
    });
    const form = html("form", { class: "chat-form", onsubmit });
    const who = snapshot.yours.length > 1 && this.#speakers();
    return fill(form, who, field, submitButton(say("send"), "next", "primary"), formErrors.element);
  }

  /** For people who share a screen. */
  #speakers() {
    const { voice, snapshot } = this.attendance;
    const options = snapshot.yours.map((value) =>
      html("option", { value, selected: value === this.speaker }, voice.player(value)),
    );
    const select = html("select", { "aria-label": voice.say("page.talk.who") }, options);
    select.addEventListener("change", () => (this.speaker = Number(select.value)));
    return select;
  }
}
