/** The fields beside the sheet: for the place, route or shore that is chosen, or for the map. */

import { button, choice, toggle } from "../../../kit/controls.js";
import { html } from "../../../kit/dom.js";
import { icon as sign } from "../../../kit/icons.js";
import { icon } from "../sprites.js";
import * as edits from "./edits.js";
import { PICTURES } from "./surface.js";

/** @typedef {import("./hand.js").Hand} Hand */

/** @type {Set<string>} The folds that stay open from one place to the next. */
const unfolded = new Set();

/** @param {Hand} hand */
export function panelFor(hand) {
  const { place, chosen, work, tool } = hand;
  if (place) return placePanel(hand, place);
  if (chosen.link && edits.found(work.map, chosen.link)) return linkPanel(hand, chosen.link);
  if (chosen.shore && work.map.land.includes(chosen.shore)) return [remover(hand, "shore")];
  return tool === "coast" ? coastPanel(hand) : mapPanel(hand);
}

/**
 * Enter goes back to the sheet.
 * @param {Hand} hand
 * @param {string} label
 * @param {string | undefined} value
 * @param {(text: string) => string | void} put It may give the reason why the text will not do.
 */
function textField({ voice, surface }, label, value, put) {
  const input = html("input", {
    type: "text",
    value,
    maxlength: edits.LONGEST_NAME,
    autocomplete: "off",
  });
  const fault = html("small", { role: "status" });
  input.addEventListener("input", () => {
    fault.textContent = put(input.value.trim().replace(/\s+/g, " ")) || "";
    input.ariaInvalid = String(fault.textContent !== "");
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") surface.element.focus({ preventScroll: true });
  });
  return html("div", {}, html("label", { class: "labelled" }, voice.say(label), input), fault);
}

/**
 * @param {Hand} hand
 * @param {string} key
 * @param {import("../../../kit/dom.js").Child} content
 */
function fold({ voice }, key, content) {
  const summary = html("summary", {}, html("span", {}, voice.say(`maps.${key}`)), sign("down"));
  const ontoggle = () => (details.open ? unfolded.add(key) : unfolded.delete(key));
  const details = html("details", { open: unfolded.has(key), ontoggle }, summary, content);
  return details;
}

/** @param {HTMLElement[]} fields */
function clear(fields) {
  for (const field of fields) Object.assign(field.querySelector("input") ?? {}, { value: "" });
}

/** @type {(hand: Hand, what: string) => HTMLElement} */
function remover(hand, what) {
  return button(hand.voice.say(`maps.remove.${what}`), "bin", () => hand.removeChosen(), "small");
}

/** @type {(hand: Hand, place: edits.Place) => import("../../../kit/dom.js").Child[]} */
function placePanel(hand, place) {
  const { voice, work } = hand;
  const number = work.map.places.indexOf(place);
  const isInRules = new RegExp(`["~.]${place.id}["~.]`).test(JSON.stringify(work.kept.settings));
  const rename = (/** @type {string} */ name) => {
    const others = work.map.places.filter((_, index) => index !== number);
    if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
      return voice.say("maps.place.taken");
    }
    if (!name) return;
    hand.changePlace((map, it) => edits.rename(map, it, name, isInRules), `name ${number}`);
    clear(translations);
  };
  const translations = /** @type {const} */ (["fi", "sv"]).map((language) =>
    textField(hand, `maps.name_${language}`, place[language], (name) => {
      const changes = {
        [language]: name || undefined,
        ...(language === "fi" && { fi_cases: undefined }),
      };
      hand.changePlace((_, it) => Object.assign(it, changes), `${language} ${number}`);
    }),
  );
  const { starts, goals } = work.map;
  const roles = choice(
    voice.say("maps.place.role"),
    ["city", "start", "goal"].map((role) => [role, voice.say(`maps.place.${role}`)]),
    starts.includes(place.id) ? "start" : goals.includes(place.id) ? "goal" : "city",
    (role) => hand.changePlace((map, { id }) => edits.setRole(map, id, role)),
  );
  if (place.fork) return [html("p", {}, voice.say("maps.place.fork")), remover(hand, "place")];
  return [
    textField(hand, "maps.place.name", place.name, rename),
    roles,
    specials(hand, ["city", "town"], () => [hand.chosen.place ?? ""]),
    fold(hand, "translations", translations),
    remover(hand, "place"),
  ];
}

/** @type {(hand: Hand, link: edits.Link) => import("../../../kit/dom.js").Child[]} */
function linkPanel(hand, link) {
  const { voice, work } = hand;
  const ends = link.ends.map((end) => work.map.places.find(({ id }) => id === end));
  const names = ends.map((place) => place?.name);
  const title = html("h2", {}, voice.say(`maps.link.${link.way}`, { names }));
  const route = edits.found(work.map, link);
  if (!route || Array.isArray(route)) return [title, remover(hand, "link")];
  const placeholder = voice.say("maps.link.by_length");
  const dots = html("input", {
    type: "number",
    min: ends.filter((place) => place?.fork).length === 1 ? 0 : 1,
    max: edits.MOST_DOTS,
    value: route.dots,
    placeholder,
  });
  dots.addEventListener("input", () => {
    const count = dots.value ? dots.valueAsNumber : undefined;
    if (dots.validity.valid)
      work.change((map) => edits.setDots(map, link, count), `dots ${link.ends}`);
  });
  return [
    title,
    html("label", { class: "labelled" }, voice.say("maps.link.dots"), dots),
    specials(hand, [link.way === "roads" ? "road" : "lane"], () => link.ends),
    remover(hand, "link"),
  ];
}

/** @type {(hand: Hand, kinds: string[], at: () => string[]) => HTMLElement} */
function specials(hand, kinds, at) {
  const { voice, work } = hand;
  const fitting = Object.entries(work.answer?.special ?? {}).filter(([, needs]) =>
    needs.some((need) => kinds.includes(need)),
  );
  const switches = fitting.map(([key, needs]) => {
    const flip = () => work.change((map) => edits.toggleMark(map, key, needs, at()));
    const control = toggle(
      voice.say(`maps.special.${key}`),
      edits.isMarked(work.map, key, at()),
      flip,
    );
    control.prepend(icon(PICTURES[key]));
    return control;
  });
  return fold(hand, "specials", [
    html("p", { class: "soft" }, voice.say("maps.specials_how")),
    ...switches,
  ]);
}

/** @param {Hand} hand */
function coastPanel(hand) {
  const { voice, surface } = hand;
  const chooser = html("input", { type: "file", accept: "image/*", hidden: true });
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    surface.showPhoto(file && URL.createObjectURL(file));
    chooser.value = "";
  });
  return [
    toggle(voice.say("maps.coast.lakes"), hand.drawsLakes, (on) => (hand.drawsLakes = on)),
    html(
      "div",
      { class: "menu" },
      button(voice.say("maps.coast.photo"), "folder", () => chooser.click(), "small"),
      button(
        voice.say("maps.coast.no_photo"),
        "close",
        () => surface.showPhoto(undefined),
        "small",
      ),
    ),
    html("p", { class: "soft" }, voice.say("maps.coast.private")),
    chooser,
  ];
}

/** @param {Hand} hand */
function mapPanel(hand) {
  const { voice, work } = hand;
  const named = (/** @type {"fi" | "sv"} */ key, /** @type {string} */ label) =>
    textField(hand, label, work.map[key], (name) => work.change((map) => (map[key] = name), key));
  const translations = [named("fi", "maps.name_fi"), named("sv", "maps.name_sv")];
  const rename = (/** @type {string} */ name) => {
    work.change((map) => Object.assign(map, { name, fi: undefined, sv: undefined }), "name");
    clear(translations);
  };
  return [
    textField(hand, "maps.name", work.map.name, rename),
    choice(
      voice.say("maps.climate.title"),
      edits.CLIMATES.map((each) => [each, voice.say(`maps.climate.${each}`)]),
      work.map.climate,
      (climate) => work.change((map) => (map.climate = climate)),
    ),
    fold(hand, "translations", translations),
    fold(hand, "keyboard", html("p", { class: "soft" }, voice.say("maps.keys"))),
  ];
}
