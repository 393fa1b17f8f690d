/** A ready message to someone whose turn it is, for any chat that the friends already use. */

import { html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { linkField, pageAddress } from "./links.js";

/**
 * Over plain HTTP a browser has no share sheet, so there the message is copied.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {import("../net/server.js").Server} server
 * @param {{id: string, game: string}} table
 * @param {string[]} names
 */
export function nudge(voice, server, { id, game }, names) {
  const words = voice.say("page.nudge.message", { names, game: voice.say(`${game}.name`) });
  const text = `${words} ${pageAddress(server)}#/table/${id}`;
  const copy = () => {
    const field = linkField(voice, text);
    const parts = [html("p", { class: "message" }, words), voice.say("page.nudge.paste"), field];
    openSheet(voice, voice.say("page.nudge.title"), parts, { style: "narrow" });
    field.querySelector("button")?.click();
  };
  if (!("share" in navigator)) return copy();
  return navigator.share({ text }).catch(({ name }) => name === "AbortError" || copy());
}
