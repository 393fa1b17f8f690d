/** Who plays, and by which rules: the part that a new game and a typed result share. */

import { reseated, whole } from "../editor/rule-set.js";
import { button } from "../kit/controls.js";
import { fill, html, refill } from "../kit/dom.js";
import { fetchShelf } from "../net/api.js";
import { ruleSetName } from "../screens/rulebook.js";
import { SettingsForm } from "../screens/settings-form.js";
import { askForName } from "./parts.js";

/**
 * @typedef {import("./parts.js").Visit} Visit
 * @typedef {import("../net/api.js").Box} Box
 * @typedef {import("../editor/rule-set.js").RuleSet} RuleSet
 * @typedef {{name: string, member?: string, bot?: string}} Player With neither, a guest.
 */

export class Picking {
  /** @type {() => void} */
  onChange = () => {};
  /** @type {{label: string, icon: "bot" | "person", player: () => Player}[]} */
  others = [];
  people = html("div", { class: "chips", role: "group" });
  #rules = html("div", { class: "stack" });

  /**
   * It begins as the group's latest game did.
   * @param {Visit} visit
   */
  static async open(visit) {
    const { api, page } = visit;
    const [{ games }, kept] = await Promise.all([fetchShelf(), api.ruleSets()]);
    const boxes = games.filter((box) => box.own_board);
    const last = page.latest.results.find(({ game }) => boxes.some(({ name }) => name === game));
    const { game, preset } = last ?? page.tables[0] ?? {};
    const box = boxes.find(({ name }) => name === game) ?? boxes[0];
    const present = page.members.filter(({ gone }) => !gone);
    const then = last?.places.map(({ member }) => member) ?? present.map(({ id }) => id);
    const members = then
      .flatMap((id) => present.filter((each) => each.id === id))
      .slice(0, box.most_players);
    const settings = last && (await api.record(last.id)).rules;
    const seats = members.map(({ id }) => then.indexOf(id));
    const ruleSet = reseated(box, whole(box, { game: box.name, preset, settings }), seats);
    // The server works out the order from the last result.
    for (const { key, is_order: isOrder } of box.settings) if (isOrder) ruleSet.settings[key] = [];
    const players = members.map(({ id, name }) => ({ name, member: id }));
    return new Picking(visit, boxes, kept, players, box, ruleSet);
  }

  /**
   * @param {Visit} visit
   * @param {Box[]} boxes
   * @param {import("./wire.js").RuleSetView[]} kept
   * @param {Player[]} players
   * @param {Box} box
   * @param {RuleSet} ruleSet
   */
  constructor(visit, boxes, kept, players, box, ruleSet) {
    this.visit = visit;
    this.boxes = boxes;
    this.kept = kept;
    this.players = players;
    this.box = box;
    this.people.ariaLabel = visit.voice.say("page.setup.who");
    this.settings = this.#settingsForm(ruleSet);
  }

  /** The game, its rule sets and the editor. */
  rulesPart() {
    const { voice, say } = this.visit;
    const editions = this.boxes.flatMap((box) =>
      Object.keys(box.presets).map((preset) => ({ box, preset })),
    );
    const options = editions.map(({ box, preset }) => {
      const selected = box === this.box && preset === this.settings.ruleSet.preset;
      const words = `${voice.say(`${box.name}.name`)}, ${ruleSetName(voice, { game: box.name, preset })}`;
      return html("option", { selected }, words);
    });
    const onchange = () => {
      const { box, preset } = editions[select.selectedIndex];
      this.box = box;
      this.settings = this.#settingsForm(whole(box, { game: box.name, preset }));
      this.draw();
    };
    const select = html("select", { onchange }, options);
    const keep = button(say("rules.keep"), "download", () => this.#keep(), "quiet");
    return [html("label", { class: "field" }, say("new.game"), select), this.#rules, keep];
  }

  draw() {
    const { page } = this.visit;
    const members = page.members
      .filter(({ gone }) => !gone)
      .map(({ id, name }) => ({ name, member: id }));
    const chips = [...members, ...this.players.filter(({ member }) => !member)].map((player) => {
      const seat = this.players.findIndex((each) =>
        each.member ? each.member === player.member : each === player,
      );
      const look = {
        type: "button",
        class: "button",
        "aria-pressed": seat >= 0,
        "data-key": player.member,
      };
      const onclick = () => (seat < 0 ? this.#add(player) : this.#remove(seat));
      return html("button", { ...look, onclick }, html("bdi", {}, player.name));
    });
    const adders = this.others.map(({ label, icon, player }) =>
      button(label, icon, () => this.#add(player()), "quiet"),
    );
    refill(this.people, chips, adders);
    this.onChange();
  }

  /** @param {Player} player */
  #add(player) {
    this.players.push(player);
    this.settings.seatsChanged(this.#names());
    this.draw();
  }

  /** @param {number} seat */
  #remove(seat) {
    this.players.splice(seat, 1);
    this.settings.seatsChanged(this.#names(), seat);
    this.draw();
  }

  #names() {
    return this.players.map(({ name }) => name);
  }

  /** @param {RuleSet} ruleSet */
  #settingsForm(ruleSet) {
    const shared = this.kept.filter(({ game }) => game === this.box.name);
    const form = new SettingsForm(
      this.visit.voice,
      this.box,
      ruleSet,
      this.#names(),
      () => this.onChange(),
      shared,
    );
    fill(this.#rules, form.element);
    return form;
  }

  #keep() {
    const { api, voice, say } = this.visit;
    const { name: value } = this.settings.ruleSet;
    const words = {
      title: say("rules.keep"),
      how: say("rules.keep_how"),
      label: say("rules.name"),
      value,
    };
    askForName(voice, words, async (name) => {
      await api.post("/rule-sets", { ...this.settings.values(), name });
      this.kept = await api.ruleSets();
      this.settings = this.#settingsForm({ ...this.settings.ruleSet, name });
    });
  }
}
