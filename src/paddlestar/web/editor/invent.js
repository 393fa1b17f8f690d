/** Inventing a rule: say what happens, point at the map, and read it back. */

import { loadTools } from "../boards/load.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { spliced } from "../kit/lists.js";
import { openSheet } from "../kit/sheet.js";
import { Refusal } from "../net/api.js";
import { message } from "../screens/rulebook.js";
import { numberBox, placeButton, ticks, write } from "./controls.js";
import { inventionWords, onBoard, placeName, usualName } from "./differences.js";
import { ask } from "./draft.js";
import { fromRule, KINDS, placeCount, toRule } from "./invention.js";
import { same } from "./rule-set.js";
import { keepUnfinished, unfinished } from "./unfinished.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("../boards/contract.js").Tools} Tools
 * @typedef {import("./invention.js").Kind} Kind
 * @typedef {import("./rule-set.js").Setting} Setting
 */

const PICTURES = {
  receive: "coin",
  pay: "bank",
  lose_turns: "hourglass",
  carry_to: "swap",
  between: "train",
};
/** @type {Record<string, string>} The label of each amount, by its key in a rule. */
const AMOUNTS = { receive: "pounds", pay: "pounds", lose_turns: "turns", fare: "fare" };
const FACES = [1, 2, 3, 4, 5, 6];

/**
 * Opens the form for the rule at `index`, which may be a new one, and waits until it closes.
 * @param {Draft} draft
 * @param {Setting} setting
 * @param {number} index
 */
export async function invent(draft, setting, index) {
  const tools = await loadTools(draft.game);
  const left = unfinished(draft.game, draft.settings[setting.key][index]);
  for (const begun of [left, undefined]) {
    const form = new InventionForm(tools, draft, setting, index, begun);
    await form.drawMap();
    if ((await form.open()) !== "afresh") return;
  }
}

class InventionForm {
  #map = html("div", { class: "invent-map" });
  #details = html("div", { class: "invent-details" });
  #reading = html("div", { class: "messages", role: "status" });
  #name = html("input", { type: "text", autocomplete: "off" });
  /** Which of the rule's places the map is asking for. */
  #slot = 0;
  #slots = [0, 1].map((slot) => {
    const title = html("span");
    return { title, ...placeButton(title, () => this.#askFor(slot)) };
  });
  /** @type {Awaited<ReturnType<Tools["mapPicker"]>> | undefined} */
  #picker;
  #checks = 0;

  /**
   * @param {Tools} tools
   * @param {Draft} draft
   * @param {Setting} setting
   * @param {number} index
   * @param {import("./invention.js").Invention} [begun] What was left unfinished.
   */
  constructor(tools, draft, setting, index, begun) {
    this.tools = tools;
    this.draft = draft;
    this.setting = setting;
    this.index = index;
    /** @type {Record<string, any>[]} */
    this.rules = draft.settings[setting.key];
    this.isResumed = Boolean(begun);
    this.invention = begun ?? fromRule(this.rules[index]);
    this.#name.value = this.invention.name;
    this.#name.addEventListener("input", () => this.#change({ name: this.#name.value.trim() }));
  }

  /** Gives "afresh" if the form is to be opened again without what was left in it. */
  async open() {
    const isNew = this.index === this.rules.length;
    const keep = async () => {
      if (!(await this.#check())) return this.#reading.classList.add("asked");
      this.draft.set(this.setting.key, this.#withThisRule());
      keepUnfinished(this.draft.game, this.rules[this.index], undefined);
      sheet.close();
    };
    const name = html("label", { class: "labelled" }, this.#say("name"), this.#name);
    const slots = html("div", { class: "invent-slots" });
    slots.append(...this.#slots.map(({ element }) => element));
    const body = [this.#kinds(), slots, this.#map, html("div", {}, name, this.#details)];
    const sheet = openSheet(this.draft.voice, this.#say("title"), body, { style: "editor invent" });
    const add = button(this.#say(isNew ? "add" : "keep"), "yes", keep, "primary");
    const afresh = button(this.#say("afresh"), "again", () => sheet.close("afresh"));
    const foot = [this.#reading, this.isResumed && afresh, add];
    sheet.append(html("div", { class: "sheet-foot" }, foot));
    this.#drawDetails();
    this.#refresh();
    await new Promise((resolve) => sheet.addEventListener("close", resolve));
    this.#picker?.destroy();
    return sheet.returnValue;
  }

  async drawMap() {
    const picker = await this.tools.mapPicker({
      board: this.draft.rules.board,
      voice: this.draft.voice,
      only: this.invention.kind === "between" ? "city" : "space",
      chosen: this.#places(),
      label: this.#say("map"),
      onPick: (/** @type {string} */ id) => this.#pick(id),
    });
    this.#picker?.destroy();
    this.#picker = picker;
    fill(this.#map, picker.element);
  }

  #kinds() {
    const labels = KINDS.map((kind) => {
      const [checked, onchange] = [kind === this.invention.kind, () => this.#become(kind)];
      const radio = html("input", { type: "radio", name: "invention", checked, onchange });
      const picture = this.tools.icon(PICTURES[kind]);
      return html("label", {}, radio, picture, this.#say(`kind.${kind}`));
    });
    const legend = html("legend", { class: "visually-hidden" }, this.#say("what"));
    return html("fieldset", { class: "chips kinds" }, legend, labels);
  }

  /** @param {Kind} kind */
  #become(kind) {
    const isOtherMap = (kind === "between") !== (this.invention.kind === "between");
    const places = isOtherMap ? [] : this.invention.places;
    this.#slot = placeCount(kind) === 2 && places[0] ? 1 : 0;
    this.#change({ kind, places });
    this.#drawDetails();
    if (isOtherMap) this.drawMap();
  }

  /** @param {string} id */
  #pick(id) {
    const places = [...this.invention.places];
    places[this.#slot] = id;
    if (placeCount(this.invention.kind) === 2 && !places[1 - this.#slot]) {
      this.#slot = 1 - this.#slot;
    }
    this.#change({ places });
  }

  /** @param {number} slot */
  #askFor(slot) {
    this.#slot = slot;
    this.#drawSlots();
    this.#map.scrollIntoView({ block: "nearest" });
  }

  #drawSlots() {
    const { voice, rules } = this.draft;
    const { kind, places } = this.invention;
    const titles = kind === "between" ? ["from", "to"] : ["where", "whither"];
    this.#slots.forEach(({ element, title, name }, slot) => {
      const id = places[slot];
      write(title, this.#say(titles[slot]));
      write(name, id ? placeName(voice, rules.board, id) : this.#say("point"));
      element.hidden = slot >= placeCount(kind);
      element.ariaPressed = String(slot === this.#slot);
    });
  }

  #drawDetails() {
    const { kind } = this.invention;
    const hasCharacters = this.#characters().length > 0;
    /** @type {[number, string][]} */
    const faces = FACES.map((face) => [face, String(face)]);
    fill(
      this.#details,
      kind === "lose_turns" && this.#amount("turns", "turns", 1),
      (kind === "receive" || kind === "pay") && this.#amount("pounds", "pounds", 1),
      kind === "between" && this.#amount("fare", "pounds", 0),
      kind === "pay" && hasCharacters && this.#payee(),
      kind !== "between" && this.#some("faces", faces),
      kind !== "between" && hasCharacters && this.#some("characters", this.#characters()),
    );
  }

  /**
   * @param {string} label
   * @param {"pounds" | "turns"} key
   * @param {number} low
   */
  #amount(label, key, low) {
    const get = () => this.invention[key];
    const put = (/** @type {number} */ value) => this.#change({ [key]: value });
    return numberBox(this.draft.voice, { kind: key, low }, this.#say(label), get, put).element;
  }

  #payee() {
    const options = [["", this.#say("bank")], ...this.#characters()].map(([value, name]) =>
      html("option", { value, selected: value === this.invention.payee }, name),
    );
    const select = html("select", {}, options);
    select.addEventListener("change", () => this.#change({ payee: select.value }));
    return html("label", { class: "labelled" }, this.#say("payee"), select);
  }

  /**
   * The first choice, "always" or "everyone", stands for having taken none of the others.
   * @param {"faces" | "characters"} key
   * @param {[string | number, string][]} options
   */
  #some(key, options) {
    const get = () => (this.invention[key].length > 0 ? this.invention[key] : ["all"]);
    const put = (/** @type {(string | number)[]} */ taken) => {
      this.#change({ [key]: taken.at(-1) === "all" ? [] : taken.filter((each) => each !== "all") });
      boxes.refresh();
    };
    const boxes = ticks(this.#say(key), [["all", this.#say(`all_${key}`)], ...options], get, put);
    return boxes.element;
  }

  /** @returns {[string, string][]} Those that are in the game, or already in this rule. */
  #characters() {
    const { voice, game, settings } = this.draft;
    const { characters, payee } = this.invention;
    return this.setting.choices
      .filter((id) => settings[id] || characters.includes(id) || id === payee)
      .map((id) => [id, usualName(voice, game, id)]);
  }

  /** @param {Partial<import("./invention.js").Invention>} changes */
  #change(changes) {
    Object.assign(this.invention, changes);
    const rule = this.rules[this.index];
    const isUntouched = same(this.invention, fromRule(rule));
    keepUnfinished(this.draft.game, rule, isUntouched ? undefined : this.invention);
    this.#refresh();
  }

  #refresh() {
    this.#name.placeholder = this.#suggestedName();
    this.#reading.classList.remove("asked");
    this.#drawSlots();
    this.#picker?.choose(this.#places());
    this.#check();
  }

  /** Reads the rule back in the server's words, and says whether the server accepts it. */
  async #check() {
    const { draft, setting, index } = this;
    const turn = ++this.#checks;
    const isPlaced = this.#places().length === placeCount(this.invention.kind);
    const answer = isPlaced && (await ask(draft.question({ [setting.key]: this.#withThisRule() })));
    if (turn !== this.#checks) return false;
    if (!answer) {
      fill(this.#reading, html("p", { class: "read-back soft" }, this.#say("unplaced")));
    } else if (answer instanceof Refusal) {
      const label = AMOUNTS[answer.args.setting];
      if (label) answer.args.label = [`page.invent.${label}`];
      fill(this.#reading, message(answer.words(draft.voice), "refusal"));
    } else {
      const sentence = inventionWords(draft.usualVoice.under(answer), draft.game, index);
      fill(this.#reading, html("p", { class: "read-back" }, sentence));
    }
    return answer && !(answer instanceof Refusal);
  }

  #withThisRule() {
    const name = this.invention.name || this.#suggestedName();
    return spliced(this.rules, this.index, toRule({ ...this.invention, name }));
  }

  #suggestedName() {
    const taken = spliced(this.rules, this.index).map(({ name }) => name);
    const stem = this.#say(`suggestion.${this.invention.kind}`);
    let name = stem;
    for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
    return name;
  }

  #places() {
    const { kind, places } = this.invention;
    return onBoard(this.draft.voice, this.draft.rules.board, places.slice(0, placeCount(kind)));
  }

  /** @param {string} key */
  #say(key) {
    return this.draft.voice.say(`page.invent.${key}`);
  }
}
