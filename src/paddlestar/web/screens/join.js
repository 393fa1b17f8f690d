/** `#/join`: a room code lets in a phone or a television. */

import { button, submitButton } from "../kit/controls.js";
import { html, set } from "../kit/dom.js";
import { request } from "../net/api.js";
import { loadStyles } from "../net/files.js";
import { FormErrors } from "./form-errors.js";

/** @param {import("../main.js").ScreenContext} context */
export async function open({ show, voice }) {
  const say = (/** @type {string} */ key) => voice.say(`page.join.${key}`);
  const formErrors = new FormErrors(voice);
  const field = html("input", {
    type: "text",
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const onsubmit = formErrors.submitting(async ({ submitter }) => {
    const { id } = await request("codes", { body: { code: field.value } });
    location.hash = `#/${submitter?.dataset.screen ?? "table"}/${id}`;
  });
  const form = html(
    "form",
    { class: "box-inside", onsubmit },
    html("img", { src: "icon.svg", alt: "", width: 64, height: 64 }),
    html("h1", {}, say("title")),
    html("label", { class: "field" }, say("code"), field),
    html("p", { class: "soft" }, say("where")),
    formErrors.element,
    submitButton(say("go"), "person"),
    set(submitButton(say("big_screen"), "television", ""), { "data-screen": "screen" }),
  );
  const back = button(voice.say("page.home.back"), "back", "#/", "quiet");
  const member = button(voice.say("page.group.have_link"), "chain", "#/me", "quiet");
  await loadStyles("styles/lobby.css");
  show(html("main", { class: "page join" }, form, member, back));
  field.focus();
}
