/** The Star of Africa board: a poster, the pieces on it, and the choices of whoever is to move. */

import { fill, html, patch, set } from "../../kit/dom.js";
import { act, befalls, recall } from "./animations.js";
import { card, epilogue, facts, score } from "./cards.js";
import { Choices } from "./choices/choices.js";
import { Targets } from "./choices/targets.js";
import { Atlas } from "./map/atlas.js";
import { around, overlap } from "./map/boxes.js";
import { Camera, px } from "./map/camera.js";
import { listen, zoomButtons } from "./map/gestures.js";
import { poster } from "./map/poster.js";
import { Dice } from "./pieces/dice.js";
import { Pawns } from "./pieces/pawns.js";
import { Tokens } from "./pieces/tokens.js";
import { describe } from "./position.js";
import { addArt, icon } from "./sprites.js";

export { loadSprites as prepare } from "./sprites.js";

/**
 * @param {import("./types.js").Table} table
 * @returns {import("./types.js").Board}
 */
export function createBoard(table) {
  const { voice, stage, actions } = table;
  addArt(table.board);
  const atlas = new Atlas(table.board, voice);
  const map = poster(atlas);
  const camera = new Camera(atlas.bounds, table.motion, map.element);
  const [pawns, tokens, dice] = [
    new Pawns(table, atlas),
    new Tokens(table, atlas),
    new Dice(table, camera),
  ];
  const targets = new Targets(table, atlas, camera, map.names);
  const choices = new Choices(table, atlas, camera, targets);
  const { x, y } = atlas.spaces.get("cape-town") ?? atlas.bounds;
  const prize = html("div", {
    class: "star-prize",
    style: { translate: px(x, y) },
    "aria-hidden": true,
  });

  fill(camera.pieces, prize, targets.sketches, tokens.element, targets.element, pawns.element);
  fill(
    stage,
    camera.element,
    dice.element,
    zoomButtons(camera, voice),
    targets.note.element,
    choices.tray,
  );
  actions.classList.add("star-actions");
  listen(camera, {
    hover: (point, event) => targets.hover(point, event),
    tap(point, event, byMouse) {
      const where = targets.tap(point, event, byMouse);
      if (where !== "nowhere") return where === "on";
      const drawing = map.rules.find(({ box }) => overlap(box, around(point, 1)));
      if (drawing) table.openRule(drawing.rule);
      return Boolean(drawing);
    },
    zoomed: () => targets.dismiss(),
  });
  const leaving = new AbortController();
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && choices.close();
  for (const part of [stage, actions]) part.addEventListener("keydown", onKey, leaving);

  const props = { table, atlas, camera, pawns, tokens, dice, targets, hasThrown: false };
  /** @type {import("./types.js").View | null} On the map, until an event changes it. */
  let drawn = null;

  /** @param {import("./types.js").View} view */
  function draw(view) {
    drawn = view;
    const at = view.players[view.mover ?? 0].at;
    // A pawn that is not where it was drawn got there unseen: by a take-back, or in a replay.
    if (at && at !== pawns.spaces[view.mover ?? 0]) camera.follow([atlas.at(at)]);
    if (view.phase !== "setting_out" && view.mover !== dice.seat) dice.clear();
    pawns.show(view);
    pawns.spotlight(view.mover);
    tokens.show(view.face_down);
    set(prize, { hidden: !view.cape_town_prize });
    patch(prize, icon("coin"), voice.money(view.cape_town_prize));
  }

  return {
    show(view, decision) {
      if (view !== drawn) draw(view);
      choices.show(view, decision);
    },
    animate(event) {
      drawn = null;
      return act(props, event);
    },
    recall: (past) => recall({ table, dice }, past),
    card: (view, seat) => card(table, view.players[seat]),
    facts: (view) => facts(table, view),
    describe: (view) => describe(atlas, view),
    score: (view, seat) => score(table, view, seat),
    epilogue: (view, winners) => epilogue(table, view, winners),
    befalls,
    highlight: (moves) => choices.highlight(moves),
    destroy() {
      camera.observer.disconnect();
      leaving.abort();
    },
  };
}
