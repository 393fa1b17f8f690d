/** What the group's screens share. */

import { button, submitButton } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { loadStyles } from "../net/files.js";
import { withPart } from "../net/texts.js";
import { FormErrors } from "../screens/form-errors.js";
import { LONGEST_NAME } from "../screens/seat-form.js";
import { linkField, pageAddress, qrCode } from "../together/links.js";

/**
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {import("../kit/dom.js").Child} Child
 *
 * @typedef {object} Visit One showing of a group's screen.
 * @property {import("./api.js").GroupApi} api
 * @property {import("./wire.js").GroupPage} page
 * @property {Voice} voice
 * @property {(key: string, values?: object) => string} say A text under `group`.
 * @property {import("../net/server.js").Server} server
 * @property {boolean} isOrganiser
 * @property {() => Promise<void>} refresh Fetches the page, and draws it again.
 */

/** @param {Voice} usual */
export async function prepare(usual) {
  const styles = ["styles/together.css", "group/group.css"].map(loadStyles);
  const [voice] = await Promise.all([withPart(usual, "group"), ...styles]);
  const say = (/** @type {string} */ key, values = {}) => voice.say(`group.${key}`, values);
  return { voice, say };
}

/**
 * @param {Voice} voice
 * @param {string} title
 * @param {string} back The address of the screen before.
 */
export function heading(voice, title, back) {
  const label = voice.say(back === "#/" ? "page.home.back" : "page.group.open");
  const name = html("h1", {}, html("bdi", {}, title));
  return html("header", {}, button(label, "back", back, "round"), name);
}

/**
 * @param {string} title
 * @param {...Child} content
 */
export function panel(title, ...content) {
  return html("section", { class: "box-inside" }, html("h2", {}, title), ...content);
}

/** @param {string} words */
export function aside(words) {
  return html("p", { class: "soft" }, words);
}

/**
 * @param {Voice} voice
 * @param {number} time
 */
export function day({ language }, time) {
  return new Date(1000 * time).toLocaleDateString(language, { dateStyle: "medium" });
}

/**
 * @param {Visit} visit
 * @param {string} id
 */
export function nameOf({ page }, id) {
  return page.members.find((member) => member.id === id)?.name ?? "";
}

/**
 * @param {Voice} voice
 * @param {string} name The key of a character's name, or the name of a home-made one.
 */
export function known(voice, name) {
  return /\.(name|title)$/.test(name) && voice.knows(name) ? voice.say(name) : name;
}

/**
 * @param {Voice} voice
 * @param {{title: string, how: Child, label: string, value?: string}} words
 * @param {(name: string) => Promise<unknown>} action
 */
export function askForName(voice, { title, how, label, value }, action) {
  const formErrors = new FormErrors(voice);
  const look = { type: "text", required: true, autofocus: true, maxlength: 2 * LONGEST_NAME };
  const field = html("input", { ...look, value, autocomplete: "off" });
  const onsubmit = formErrors.submitting(async () => {
    await action(field.value);
    sheet.close();
  });
  const form = html(
    "form",
    { class: "stack", onsubmit },
    html("p", {}, how),
    html("label", { class: "field" }, label, field),
    formErrors.element,
    submitButton(title, "yes"),
  );
  const sheet = openSheet(voice, title, form, { style: "narrow" });
}

/**
 * @param {import("../net/server.js").Server} server
 * @param {string} group
 * @param {string} secret
 */
export function personalLink(server, group, secret) {
  return `${pageAddress(server)}#/me/${group}/${secret}`;
}

/**
 * Shows a link that is to be passed on. Without its picture it is still shown: it is the only copy.
 * @param {Voice} voice
 * @param {string} title
 * @param {string} how
 * @param {string} link
 */
export async function showLink(voice, title, how, link) {
  const code = await qrCode(voice, link).catch(() => null);
  const ways = html("div", { class: "ways" }, code, html("p", {}, how), linkField(voice, link));
  openSheet(voice, title, ways);
}
