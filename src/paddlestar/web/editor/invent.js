/** The form for one invention: when, if and then are picked, and the server reads it back. */

import { button } from "../kit/controls.js";
import { fill, html, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { spliced } from "../kit/lists.js";
import { openSheet } from "../kit/sheet.js";
import { Refusal } from "../net/api.js";
import { message } from "../screens/rulebook.js";
import { numberBox } from "./controls.js";
import { inventionWords } from "./differences.js";
import { ask } from "./draft.js";
import { Fields, select, textField } from "./invent-fields.js";
import * as inventions from "./invention.js";
import { same } from "./rule-set.js";
import { opened } from "./short-forms.js";
import { keepUnfinished, unfinished } from "./unfinished.js";

/**
 * @typedef {import("./invention.js").Invention} Invention
 * @typedef {import("./invention.js").Clause} Clause
 * @typedef {import("./wire.js").PartView} PartView
 * @typedef {object} Bench
 * @property {import("./draft.js").Draft} draft
 * @property {import("./wire.js").Menu} menu
 * @property {((name: string) => SVGElement) | undefined} picture
 */

const KEY = "custom";
const MOST_CLAUSES = 8;
/** A rule's parts that most rules do without. */
const SELDOM = ["picture"];
/** Those that read better after what happens. */
const LATE = ["either", "uses"];

/**
 * Opens the form for the invention at `index`, and waits until it closes.
 * @param {Bench} bench
 * @param {number} index
 * @param {Invention} [seed] What is known of a new one. A blank one has at most a `kind`.
 */
export async function invent(bench, index, seed = {}) {
  const { draft, menu } = bench;
  const stored = draft.settings[KEY][index] ?? seed;
  const isBlank = !stored.name;
  const { kind = "rule", ...known } = stored;
  const first = isBlank ? { ...inventions.blank(menu, kind), ...known } : opened(stored);
  const left = unfinished(draft.game, stored);
  for (const begun of [left && opened(left), undefined]) {
    const form = new InventionForm(bench, index, { stored, first, begun });
    if ((await form.open()) !== "afresh") return;
  }
}

class InventionForm {
  #body = html("div", { class: "invention" });
  #reading = html("div", { class: "messages", role: "status" });
  #checks = 0;
  #showsMore = false;

  /**
   * @param {Bench} bench
   * @param {number} index
   * @param {{stored: Invention, first: Invention, begun?: Invention}} start
   */
  constructor({ draft, menu, picture }, index, start) {
    this.draft = draft;
    this.menu = menu;
    this.index = index;
    this.start = start;
    /** @type {Invention[]} */
    this.rules = draft.settings[KEY];
    this.invention = start.begun ?? structuredClone(start.first);
    this.kind = inventions.kindOf(this.invention);
    this.fields = new Fields(draft, menu, picture, () => this.#draw());
  }

  /** Gives "afresh" if the form is to be opened again without what was left in it. */
  async open() {
    const keep = async () => {
      const rules = await this.#check();
      if (!rules) return this.#reading.classList.add("asked");
      this.draft.set(KEY, rules);
      keepUnfinished(this.draft.game, this.start.stored, undefined);
      sheet.close();
    };
    const title = this.#say(`kind.${this.kind}`);
    const sheet = openSheet(this.draft.voice, title, this.#body, { style: "editor invent" });
    const adding = this.kind === "character" ? "add_character" : "add";
    const isNew = this.index === this.rules.length;
    const add = button(this.#say(isNew ? adding : "keep"), "yes", keep, "primary");
    const afresh = button(this.#say("afresh"), "again", () => sheet.close("afresh"));
    const foot = [this.#reading, Boolean(this.start.begun) && afresh, add];
    sheet.append(html("div", { class: "sheet-foot" }, foot));
    this.#draw();
    this.#check();
    await new Promise((resolve) => sheet.addEventListener("close", resolve));
    return sheet.returnValue;
  }

  /** The focus stays on the control that now stands where the focused one stood. */
  #draw() {
    const controls = () => [...this.#body.querySelectorAll("select, input, button")];
    const focused = controls().findIndex((each) => each === document.activeElement);
    this.fields.given = inventions.gives(this.menu, this.invention);
    const name = textField(this.#say("name"), this.invention.name, (value) => {
      this.#put(this.invention, "name", value);
    });
    fill(this.#body, name, this.kind === "railway" ? this.#railway() : this.#parts());
    this.#suggestName();
    const heir = controls()[focused];
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  #railway() {
    const { invention } = this;
    const ends = ["start", "end"].map((end, at) =>
      this.fields.place(this.#say(`part.${end}`), invention.between[at], "city", (id) => {
        this.#put(invention.between, at, id);
      }),
    );
    const fare = numberBox(
      this.draft.voice,
      { kind: "pounds", low: 0 },
      this.#say("part.fare"),
      () => invention.fare,
      (value) => this.#put(invention, "fare", value),
    );
    return [html("div", { class: "ends" }, ends), fare.element];
  }

  #parts() {
    const parts = inventions.partsOf(this.menu, this.invention);
    const isSeldom = (/** @type {PartView} */ { key }) => this.kind === "rule" && SELDOM.includes(key);
    const usual = parts.filter((part) => !isSeldom(part) && !["name", "when"].includes(part.key));
    const seldom = parts.filter(isSeldom).map((part) => this.#part(part));
    const summary = html("summary", {}, html("span", {}, this.#say("more")), icon("down"));
    const more = html("details", { open: this.#showsMore }, summary, seldom);
    more.addEventListener("toggle", () => (this.#showsMore = more.open));
    const [own, late] = [false, true].map((isLate) =>
      usual.filter(({ key }) => LATE.includes(key) === isLate).map((part) => this.#part(part)),
    );
    return [
      this.kind === "rule" ? this.#section("when", this.#moment(), own) : own,
      this.kind !== "character" && inventions.ROLES.map((role) => this.#clauses(role)),
      late,
      seldom.length > 0 && more,
    ];
  }

  /** @param {PartView} part */
  #part(part) {
    const { key, usual, among } = part;
    const put = (/** @type {unknown} */ value) => this.#put(this.invention, key, value, key === "of");
    const get = () => this.invention[key] ?? usual;
    const none = among ? this.#say(key === "of" ? "anyone" : "nobody") : undefined;
    const label = this.#say(`part.${key === "price" && part.kind !== "pounds" ? "gem_price" : key}`);
    const { characters, settings } = this.draft.rules;
    const lacks = { of: characters.length === 0, special: !settings.special_abilities };
    const isIdle = !get() && (key === "of" || key === "special") && lacks[key];
    return !isIdle && this.fields.control({ part, label, get, put, none });
  }

  /** A place that was never picked goes with the moment that suggested it. */
  #moment() {
    const { invention, menu, draft } = this;
    const become = (/** @type {string} */ when) => {
      invention.if = invention.if?.filter((/** @type {Clause} */ { at }) => at?.length !== 0);
      this.#put(invention, "when", when, true);
    };
    /** @type {[string, string][]} */
    const options = menu.moments.map(({ key, label }) => [key, draft.voice.say(label)]);
    return set(select(options, invention.when, become), { "aria-label": this.#say("part.when") });
  }

  /** @param {string} role */
  #clauses(role) {
    const { invention, menu, fields } = this;
    const words = menu.words.filter((it) => it.role === role && inventions.fits(it, fields.given));
    /** @type {Clause[]} */
    const all = invention[role] ?? [];
    const shown = all.filter((clause) => words.includes(inventions.wordOf(menu, clause)));
    /** @type {[string, string][]} */
    const options = words.map(({ value, label }) => [value.key, this.draft.voice.say(label)]);
    /** @type {(at: number, key?: string) => void} */
    const replace = (at, key) => {
      const word = words.filter(({ value }) => value.key === key);
      this.#put(invention, role, spliced(all, at, ...word.map(inventions.newClause)), true);
    };
    const cards = shown.map((clause) => {
      const [at, word] = [all.indexOf(clause), inventions.wordOf(menu, clause)];
      const name = this.draft.voice.say(word.label);
      const which = select(options, word.value.key, (key) => replace(at, key));
      const drop = button(this.#say("drop", { name }), "bin", () => replace(at), "round quiet");
      const head = html("div", {}, set(which, { "aria-label": this.#say(`part.${role}`) }), drop);
      return html("div", { class: "clause" }, head, this.#values(word, clause));
    });
    const label = this.#say(`add_${role}`);
    const add = select([["", label], ...options], "", (key) => replace(all.length, key));
    set(add, { class: "add", "aria-label": label });
    return this.#section(role, cards, shown.length < MOST_CLAUSES && add);
  }

  /** @param {import("./wire.js").WordView} word @param {Clause} clause */
  #values({ value, more }, clause) {
    const { menu, fields } = this;
    const own = ["pounds", "number"].includes(value.kind) ? value.kind : "value";
    const [before, after] = [true, false].map((isHow) =>
      more.filter(({ key }) => (key === "how") === isHow),
    );
    return [...before, value, ...after].map((part) => {
      const hasNoChoice = part.among && inventions.namesFor(menu, part, fields.given).length < 2;
      if (part !== value && hasNoChoice) return false;
      const isShare = part === value && clause.how === "percent";
      return fields.control({
        part: isShare ? { ...part, kind: "number" } : part,
        label: this.#say(`part.${part === value ? own : part.key}`),
        get: () => inventions.beside(menu, part, clause, fields.given),
        put: (given) => this.#put(clause, part.key, given, part.key === "how"),
      });
    });
  }

  /** @param {string} key @param {...import("../kit/dom.js").Child} inside */
  #section(key, ...inside) {
    const title = html("h3", {}, this.#say(`part.${key}`));
    return html("section", { "data-part": key }, title, ...inside);
  }

  /**
   * @param {any} holder The invention, or something in it.
   * @param {string | number} key
   * @param {unknown} value
   */
  #put(holder, key, value, redraws = false) {
    holder[key] = value;
    const isUntouched = same(this.invention, this.start.first);
    keepUnfinished(this.draft.game, this.start.stored, isUntouched ? undefined : this.invention);
    this.#reading.classList.remove("asked");
    if (redraws) this.#draw();
    this.#check();
  }

  /** Reads it back in the server's words. Gives all the inventions, if the server accepts them. */
  async #check() {
    const { draft, index } = this;
    const turn = ++this.#checks;
    const rules = this.#withThisOne();
    const answer = rules && (await ask(draft.question({ [KEY]: rules })));
    if (turn !== this.#checks) return undefined;
    if (!answer) {
      fill(this.#reading, html("p", { class: "read-back soft" }, this.#say("unchosen")));
    } else if (answer instanceof Refusal) {
      fill(this.#reading, message(this.#labelled(answer).words(draft.voice), "refusal"));
    } else {
      const sentence = inventionWords(draft.usualVoice.under(answer), draft.game, index);
      fill(this.#reading, html("p", { class: "read-back" }, sentence));
    }
    return answer instanceof Refusal ? undefined : rules;
  }

  /** A value at fault goes by the label that it has here. @param {Refusal} refusal */
  #labelled(refusal) {
    const { setting } = refusal.args;
    const word = this.menu.words.find(({ value }) => value.key === setting);
    const label = word?.label ?? `page.invent.${setting === "name" ? "" : "part."}${setting}`;
    if (this.draft.voice.knows(label)) refusal.args.label = [label];
    return refusal;
  }

  #withThisOne() {
    const name = this.invention.name || this.#suggestName();
    const rule = inventions.toRule(this.menu, { ...this.invention, name });
    const { name: was, kind } = this.rules[this.index] ?? {};
    const others = kind ? inventions.renamed(this.rules, was, name) : this.rules;
    return rule && spliced(others, this.index, rule);
  }

  #suggestName() {
    const { voice } = this.draft;
    const [effect] = Object.keys(this.invention.then?.[0] ?? { between: true });
    const own = `page.invent.suggestion.${effect}`;
    const isApt = ["rule", "railway"].includes(this.kind) && voice.knows(own);
    const stem = isApt ? voice.say(own) : this.#say(`untitled.${this.kind}`);
    const name = freeName(spliced(this.rules, this.index), stem);
    this.#body.querySelector("input")?.setAttribute("placeholder", name);
    return name;
  }

  /** @param {string} key @param {object} [values] */
  #say(key, values) {
    return this.draft.voice.say(`page.invent.${key}`, values);
  }
}

/** @param {Invention[]} rules @param {string} stem */
export function freeName(rules, stem) {
  const taken = rules.map(({ name }) => name.toLowerCase());
  let name = stem;
  for (let number = 2; taken.includes(name.toLowerCase()); number++) name = `${stem} ${number}`;
  return name;
}
