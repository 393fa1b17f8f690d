/** Acts out each event. One that is not named here changes nothing that can be seen. */

import { html } from "../../kit/dom.js";
import { loadScript } from "../../net/files.js";
import { gemPicture } from "./art/gems.js";
import { ARROW, WAVES, icon } from "./art/things.js";
import { signed, sky } from "./art/weather.js";
import { cardFace } from "./cards.js";

/**
 * @typedef {import("./types.js").Events} Events
 * @typedef {{[Kind in keyof Events]?: Act<Events[Kind]>}} Acts
 */

/**
 * @template Event
 * @typedef {(event: Event) => Promise<unknown> | void} Act
 */

const PUSH = 620;

/**
 * @param {import("./board.js").Pieces} pieces
 * @returns {Acts}
 */
export function acts({ table, scene, discs, fleet, heaps, bankside }) {
  const { motion } = table;
  const canoeOf = (/** @type {{seat: number, canoe: string}} */ { seat, canoe }) =>
    fleet.find(seat, canoe);

  /** @param {string} gem @param {Element} from @param {Element} to */
  async function carry(gem, from, to) {
    await motion.fly(html("span", { class: "niagara-gem" }, gemPicture(gem)), from, to, 560);
    table.sound("gem");
  }

  /** @param {{seat: number, gem: string}} event */
  async function giveBack({ seat, gem }) {
    await carry(gem, table.anchor(seat), heaps.anchor(gem));
    heaps.add(gem, gem, 1);
  }

  return {
    round_began: ({ lifebuoy }) => bankside.passLifebuoy(lifebuoy),

    card_shown({ seat, card }) {
      table.sound("flip");
      return bankside.turnCard({ seat, card });
    },

    cards_shown: () => table.sound("flip"),
    card_played: ({ seat, card }) => bankside.turnCard({ seat, card }),

    weather_moved({ weather }) {
      table.sound("whoosh");
      return bankside.moveWeather(weather);
    },

    paddled(event) {
      table.sound("water");
      return fleet.move(new Map([[canoeOf(event), event.path]]), 300 + 170 * event.path.length);
    },

    async loaded(event) {
      heaps.add(event.site, event.gem, -1);
      await carry(event.gem, heaps.anchor(event.site), canoeOf(event).element);
      fleet.stow(canoeOf(event), event.gem);
    },

    async unloaded(event) {
      fleet.stow(canoeOf(event), null);
      await carry(event.gem, canoeOf(event).element, heaps.anchor(event.site));
      heaps.add(event.site, event.gem, 1);
    },

    async stole(event) {
      const robbed = fleet.find(event.victim, event.victim_canoe);
      fleet.stow(robbed, null);
      await carry(event.gem, robbed.element, canoeOf(event).element);
      fleet.stow(canoeOf(event), event.gem);
    },

    async collected(event) {
      fleet.stow(canoeOf(event), null);
      await carry(event.gem, canoeOf(event).element, table.anchor(event.seat));
    },

    async flowed({ lowest, weather, pushes }) {
      const sum = html(
        "div",
        { class: "flow-sum", "aria-hidden": true },
        cardFace(lowest ? String(lowest) : "cloud"),
        html("span", {}, icon(sky(weather)), signed(weather)),
        icon(ARROW),
        html("strong", {}, icon(WAVES), pushes),
      );
      scene.root.append(sum);
      await motion.animate(sum, { opacity: [0, 1], scale: [0.8, 1] }, 180);
      await motion.wait(900);
      sum.remove();
    },

    pushed({ arm, carried }) {
      table.sound("water");
      const paths = new Map();
      const falls = [];
      for (const drift of carried) {
        if (drift.to === "lost") falls.push(fleet.teeter(canoeOf(drift), arm, PUSH));
        else paths.set(canoeOf(drift), [drift.to]);
      }
      return Promise.all([discs.push(arm, PUSH), ...falls, fleet.move(paths, PUSH)]);
    },

    async canoe_lost(event) {
      await fleet.tipOver(canoeOf(event));
      table.sound("splash");
    },

    async gem_washed_back(event) {
      fleet.stow(canoeOf(event), null);
      await carry(event.gem, scene.fall, heaps.anchor(event.gem));
      heaps.add(event.gem, event.gem, 1);
    },

    swept(event) {
      table.sound("water");
      return fleet.move(new Map([[canoeOf(event), [event.to]]]), PUSH);
    },

    async spilled(event) {
      fleet.stow(canoeOf(event), null);
      table.sound("splash");
      await carry(event.gem, canoeOf(event).element, heaps.anchor(event.gem));
      heaps.add(event.gem, event.gem, 1);
    },

    async drew(event) {
      const { showCard } = await loadScript(() => import("../event-card.js"));
      await showCard(table, event);
    },

    paid: giveBack,
    forfeited: giveBack,

    async awarded({ seat, gem }) {
      heaps.add(gem, gem, -1);
      await carry(gem, heaps.anchor(gem), table.anchor(seat));
    },

    canoe_returned(event) {
      table.sound("good");
      return fleet.restore(canoeOf(event));
    },
  };
}
