/** Getting an address from this screen onto another. */

import { announce } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { request } from "../net/api.js";

/** @typedef {import("../kit/voice.js").Voice} Voice */

const THIS_MACHINE = /^((.+\.)?localhost|127\.[\d.]+|\[::1\])$/;
const TIME_TO_NOTICE = 2000;

/**
 * The page's addresses for other devices, the likeliest first.
 * @param {string[]} urls The server's own guesses, none of which beats one that is known to work.
 */
export function addresses(urls) {
  if (THIS_MACHINE.test(location.hostname)) return urls;
  const here = new URL(".", document.baseURI).href;
  const isPublic = urls[0]?.startsWith("https:");
  return [...new Set(isPublic ? [urls[0], here, ...urls] : [here, ...urls])];
}

/**
 * The one to put in a link that others will keep.
 * @param {import("../net/server.js").Server} server
 */
export function pageAddress({ public_url: publicUrl, urls }) {
  return publicUrl ?? addresses(urls)[0] ?? new URL(".", document.baseURI).href;
}

/**
 * As one would say it or type it.
 * @param {string} url
 */
export function spoken(url) {
  return url.replace(/^https?:\/\/|\/$/g, "");
}

/**
 * @param {Voice} voice
 * @param {string} url
 */
export async function qrCode(voice, url) {
  const src = URL.createObjectURL(await request("qr", { body: { text: url }, as: "blob" }));
  const onload = () => URL.revokeObjectURL(src);
  return html("img", { class: "qr", src, alt: voice.say("page.invite.qr"), onload });
}

/**
 * @param {Voice} voice
 * @param {string} url
 */
export function linkField(voice, url) {
  const say = (/** @type {string} */ key) => voice.say(`page.invite.${key}`);
  const onfocus = () => field.select();
  const attributes = { type: "text", readonly: true, value: url, "aria-label": say("link") };
  const field = html("input", { ...attributes, onfocus });
  const copy = button(say("copy"), "chain", async () => {
    if (!(await copied(field))) return; // it stays selected, to be copied by hand
    copy.focus();
    copy.firstElementChild?.replaceWith(icon("yes"));
    announce(say("copied"));
    setTimeout(() => copy.firstElementChild?.replaceWith(icon("chain")), TIME_TO_NOTICE);
  });
  return html("div", { class: "link-field" }, field, copy);
}

/**
 * Over plain HTTP a browser withholds the clipboard, but still copies what is selected.
 * @param {HTMLInputElement} field
 */
async function copied(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    return document.execCommand("copy");
  }
}
