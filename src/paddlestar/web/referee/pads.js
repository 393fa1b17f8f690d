/** The buttons for each kind of chance: a die, a calculator's digits, a token, a card. */

import { button } from "../kit/controls.js";
import { fill, html, picture, set } from "../kit/dom.js";

/**
 * @callback Pad
 * @param {{voice: import("../kit/voice.js").Voice, game: string,
 *   tools: import("../boards/contract.js").Tools}} table
 * @param {string[]} legal
 * @param {(move: string) => void} enter
 * @returns {{buttons: HTMLElement[], onKey: (key: string) => void}}
 */

/** @type {Record<string, Pad>} By the outcomes' verb. */
export const PADS = { die: diePad, ran: calculatorPad, token: tokenPad, draw: cardPad };

/** @type {Pad} */
function diePad({ tools }, legal, enter) {
  const buttons = legal.map((move) => {
    const face = wordOf(move);
    const look = { "aria-label": face, "data-move": move };
    return key(look, () => enter(move), tools.diePicture(Number(face)));
  });
  return { buttons, onKey: (face) => legal.includes(`die ${face}`) && enter(`die ${face}`) };
}

/**
 * The last digit sends the number.
 * @type {Pad}
 */
function calculatorPad({ voice }, legal, enter) {
  const [whole, decimals] = wordOf(legal[0]).split(".");
  const display = html("output", { "aria-label": voice.say("page.referee.digits") });
  let digits = "";
  const show = () => fill(display, `${whole}.${digits.padEnd(decimals.length, "_")}`);
  const onKey = (/** @type {string} */ pressed) => {
    if (pressed === "Backspace") digits = digits.slice(0, -1);
    // Somebody is typing all that the calculator shows, and the zero was not a decimal.
    if ((pressed === "." || pressed === ",") && digits === whole) digits = "";
    if (/^\d$/.test(pressed)) digits += pressed;
    show();
    if (digits.length < decimals.length) return;
    enter(`ran ${whole}.${digits}`);
    digits = "";
  };
  const rub = button(voice.say("page.referee.rub_out"), "back", () => onKey("Backspace"), "round");
  const keys = [..."1234567890"].map((digit) => key({}, () => onKey(digit), digit));
  const repeating = [...keys, rub].map((each) => set(each, { "data-repeats": true }));
  return { buttons: [show(), ...repeating], onKey };
}

/** @type {Pad} */
function tokenPad({ voice, game, tools }, legal, enter) {
  const buttons = legal.map((move) => {
    const face = picture("-23 -23 46 46", tools.token(wordOf(move)));
    const name = voice.say(`${game}.token.${wordOf(move)}.name`);
    return key({ "data-move": move }, () => enter(move), face, name);
  });
  return { buttons, onKey: () => {} };
}

/** @type {Pad} */
function cardPad({ voice, game }, legal, enter) {
  const buttons = legal.map((move) =>
    key({ "data-move": move }, () => enter(move), voice.say(`${game}.${wordOf(move)}.name`)),
  );
  return { buttons, onKey: () => {} };
}

/** @param {string} move */
function wordOf(move) {
  return move.split(" ")[1];
}

/**
 * @param {import("../kit/dom.js").Attributes} attributes
 * @param {() => void} onclick
 * @param {...(Node | string)} inside
 */
function key(attributes, onclick, ...inside) {
  return html("button", { type: "button", class: "button", onclick, ...attributes }, inside);
}
