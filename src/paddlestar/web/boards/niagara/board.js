/** The Niagara board. See ../contract.js. */

import { offerButton } from "../../kit/action.js";
import { fill } from "../../kit/dom.js";
import { acts } from "./animations.js";
import { PADDLE, WAVES, icon } from "./art/things.js";
import { signed, sky } from "./art/weather.js";
import { Bankside } from "./bankside.js";
import { cardFace, collection, playerCard } from "./cards.js";
import { chooseCard, chooseWeather } from "./choosing.js";
import { Controls } from "./controls.js";
import { Discs } from "./discs.js";
import { Fleet } from "./fleet.js";
import { Heaps } from "./heaps.js";
import { ruleSigns } from "./marks.js";
import { Paddling } from "./paddling.js";
import { Scene } from "./scene.js";
import { Targets } from "./targets.js";
import { describe, span, victory } from "./words.js";

/**
 * @typedef {import("./types.js").Table} Table
 * @typedef {ReturnType<typeof layOut>} Pieces
 */

/** @param {Table} table */
function layOut(table) {
  const scene = new Scene(table.stage, table.seats.length);
  scene.layers.banks.append(...ruleSigns(table));
  return {
    table,
    scene,
    discs: new Discs(scene.layers.discs, table),
    heaps: new Heaps(scene.layers.banks),
    bankside: new Bankside(scene.layers.banks, table),
    fleet: new Fleet(scene.layers.canoes, table),
    targets: new Targets(scene),
    controls: new Controls(table),
  };
}

/** @param {Table} table @param {import("./types.js").View} view @returns {import("../contract.js").Fact[]} */
function facts({ voice }, { round, weather, forecast: { flows } }) {
  /** @param {string} rule @param {string} value @param {string} [art] */
  const fact = (rule, value, art) => {
    const label = voice.say(`board.niagara.fact.${rule}`);
    return { id: rule, rule, label, value, picture: art ? icon(art) : undefined };
  };
  return [
    fact("round", String(round)),
    fact("weather", signed(weather), sky(weather)),
    ...(flows.length ? [fact("flow", span(flows), WAVES)] : []),
  ];
}

/** @param {Table} table @returns {import("./types.js").Board} */
export function createBoard(table) {
  const pieces = layOut(table);
  const { scene, discs, heaps, bankside, fleet, targets, controls } = pieces;
  const act = acts(pieces);
  /** @type {string | undefined} The id of the decision whose choices are shown. */
  let asked;
  /** @type {unknown} The view on the board, until an event changes it. */
  let drawn;

  /** @param {string[]} moves */
  function highlight(moves) {
    targets.highlight(moves);
    controls.highlight(moves);
  }

  function clearChoices() {
    highlight([]);
    targets.show([]);
    controls.extras = [];
    controls.show();
    for (const part of [scene.layers.route, scene.layers.notes, scene.caption, scene.corner]) {
      fill(part);
    }
  }

  /** @param {import("./types.js").View} view @param {import("./types.js").Decision} decision */
  function offerChoices(view, decision) {
    const offers = decision.offers.filter(({ aside }) => !aside);
    const others = decision.offers.filter(({ aside }) => aside);
    controls.extras = others.map((offer) => {
      const detail = offer.price ? table.voice.say("board.niagara.price", offer) : undefined;
      const button = offerButton(table, offer, { picture: icon(PADDLE), detail });
      button.classList.add("house-move");
      return button;
    });
    if (offers.length === 0) controls.show();
    else if (!view.turn) chooseCard(pieces, { ...decision, offers });
    else if (view.turn.card === "cloud") chooseWeather(pieces, view, { ...decision, offers });
    else new Paddling(pieces, view, { ...decision, offers }).begin();
  }

  return {
    isWide: true,

    show(view, decision) {
      scene.root.classList.toggle("still", table.motion.speed === Infinity);
      if (view !== drawn) {
        drawn = view;
        discs.pointTo(view.next_arm);
        for (const part of [heaps, bankside, fleet]) part.show(view);
      }
      // Someone else's choice must not undo half of this player's, or take their focus.
      if (decision && decision.id === asked) return;
      asked = decision?.id;
      clearChoices();
      if (decision) offerChoices(view, decision);
    },

    async animate(event) {
      drawn = undefined;
      const play = /** @type {import("./animations.js").Act<typeof event>} */ (act[event.kind]);
      await play?.(event);
    },

    card: (view, seat) => playerCard(table, view, seat),
    facts: (view) => facts(table, view),
    describe: (view) => describe(table.voice, view),
    score: (view, seat) => collection(table, view.players[seat]),
    epilogue: (view, winners) => winners.map((seat) => victory(table.voice, view, seat)),
    befalls(event) {
      if (event.kind === "last_round") return [...table.seats.keys()];
      if (event.kind === "canoe_lost") return [event.seat];
      return event.kind === "stole" ? [event.victim] : [];
    },
    isSecret: ({ offers }) => offers.some(({ verb }) => verb === "card"),
    pictureOf: ({ card = "" }) => cardFace(card),
    highlight,

    destroy() {
      scene.destroy();
      controls.destroy();
    },
  };
}
