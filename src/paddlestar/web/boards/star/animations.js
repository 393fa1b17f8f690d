/** Acts out events on the map. An event that is not named here needs only its line in the log. */

import { actionButton } from "../../kit/action.js";
import { isPointing } from "../../kit/announce.js";
import { fill, html, set } from "../../kit/dom.js";
import { loadScript } from "../../net/files.js";
import { arc } from "./map/atlas.js";
import { px } from "./map/camera.js";
import { icon } from "./sprites.js";

/**
 * @typedef {import("./types.js").GameEvent} GameEvent
 * @typedef {import("./types.js").Events} Events
 * @typedef {object} Props All that there is to act with.
 * @property {import("./types.js").Table} table
 * @property {import("./map/atlas.js").Atlas} atlas
 * @property {import("./map/camera.js").Camera} camera
 * @property {import("./pieces/pawns.js").Pawns} pawns
 * @property {import("./pieces/tokens.js").Tokens} tokens
 * @property {import("./pieces/dice.js").Dice} dice
 * @property {import("./choices/targets.js").Targets} targets
 * @property {boolean} hasThrown Whether somebody here has set the opening rolls going.
 */

/**
 * @template Event
 * @typedef {(props: Props, event: Event, picture: string) => Promise<unknown> | void} Act
 */

/** @type {Record<string, string>} The drawing for each means of being carried. */
const VEHICLES = { air: "plane", hijack: "plane", rail: "train", whale: "whale", gull: "gulls" };
/** @type {Record<string, import("../contract.js").Sound>} */
const TOKEN_SOUNDS = { blank: "flip", robber: "bad", horseshoe: "good", star: "win" };
/** These rolls are laid beside the one before. */
const FOLLOWING_ROLLS = ["order", "second", "aim"];
/** Nobody holds up a table for longer than this by not rolling. */
const PATIENCE = 60_000;

/** @type {{[Kind in keyof Events]?: Act<Events[Kind]>}} */
const ACTS = {
  async set_out(props, { seat, at }) {
    props.pawns.put(seat, at);
    await look(props, [at]);
  },
  async turn_began(props, { seat }) {
    props.dice.clear();
    props.pawns.spotlight(seat);
    await look(props, [props.pawns.spaces[seat]]);
  },
  async rolled(props, event) {
    const { table, dice } = props;
    const { seat, purpose } = event;
    if (purpose === "order") table.callOn(seat);
    if (purpose === "order" && table.holds(seat) && !props.hasThrown) {
      props.hasThrown = true;
      await askToRoll(table, seat);
    }
    await dice.tumble(seat, roll(table, event));
  },
  kept({ dice }, { value }) {
    dice.keep(value);
  },
  async walked(props, { seat, path }) {
    await look(props, path);
    await props.pawns.walk(seat, path);
  },
  async carried(props, { seat, means, origin, to }) {
    await look(props, [origin, to]);
    props.table.sound(means === "whale" ? "splash" : "whoosh");
    await props.pawns.ride(seat, to, VEHICLES[means]);
  },
  async token_turned(props, { at, token }) {
    await look(props, [at]);
    await props.tokens.flip(at, token, () => props.table.sound(TOKEN_SOUNDS[token] ?? "gem"));
  },
  async drew({ table }, event) {
    const { showCard } = await loadScript(() => import("../event-card.js"));
    await showCard(table, event);
  },
  paid: ({ table }, { seat, to, pounds }) => handOver(table, seat, to ?? "bank", pounds),
  received: ({ table }, { seat, pounds }) => handOver(table, "bank", seat, pounds),
  robbed: ({ table }, { seat, pounds }) => handOver(table, seat, "bank", pounds),
  async corrected(props, { seat, what, was, now }) {
    if (what !== "at") return props.pawns.jump(seat);
    await look(props, [`${was}`, `${now}`]);
    await props.pawns.ride(seat, `${now}`);
  },
  delayed: setback,
  held: setback,
  still_held: setback,
  try_failed: setback,
  freed: cheer,
  late_horseshoe: cheer,
  won: cheer,
};

/**
 * What a house rule can ask for, for an event of its own.
 * @type {{cheer: Act<{seat: number}>, setback: Act<{seat: number}>,
 *   take: Act<Events["stole" | "took_share"]>, ruin: Act<Events["crisis"]>,
 *   throw: Act<Events["thrown"]>, shoot: Act<Events["fired"]>, chase: Act<Events["milou_ran"]>}}
 */
const CUES = {
  cheer,
  setback,
  take: ({ table }, { seat, victim, pounds }) => handOver(table, victim, seat, pounds),
  async ruin({ table }, { losses }) {
    table.sound("bang");
    await Promise.all(losses.map((pounds, seat) => handOver(table, seat, "bank", pounds)));
  },
  async throw(props, { seat, at, outcome }, picture) {
    const from = props.pawns.spaces[seat];
    if (!from || !["hit", "missed"].includes(outcome)) return setback(props, { seat });
    await look(props, [from, at]);
    await send(props, picture, from, at);
    props.table.sound(outcome === "hit" ? "bang" : "whoosh");
  },
  async shoot(props, { seat, hit }, picture) {
    props.table.sound("bang");
    await aimAt(props, picture, seat, hit);
  },
  async chase(props, { seat, covers, hit }, picture) {
    const from = props.pawns.spaces[seat];
    await look(props, [from, ...covers]);
    props.targets.draw([{ area: covers, hostile: true }]);
    if (hit.length) await aimAt(props, picture, seat, hit);
    else if (from) await send(props, picture, from, covers[covers.length - 1]);
    props.targets.draw();
  },
};

/**
 * @param {Props} props
 * @param {GameEvent} event
 */
export async function act(props, event) {
  const cue = props.table.board.cues[event.kind];
  const play = /** @type {Act<GameEvent> | undefined} */ (cue ? CUES[cue.act] : ACTS[event.kind]);
  await play?.(props, event, cue?.picture ?? "");
}

/**
 * Lays this turn's rolls back on the map.
 * @param {Pick<Props, "table" | "dice">} props
 * @param {GameEvent[]} past
 */
export function recall({ table, dice }, past) {
  for (const event of past.slice(past.findLastIndex(({ kind }) => kind === "turn_began") + 1)) {
    if (event.kind === "rolled") dice.lay(event.seat, roll(table, event));
    if (event.kind === "kept") dice.keep(event.value);
  }
}

/**
 * Those whose money or turns it touches, perhaps in somebody else's turn.
 * @param {GameEvent} event
 * @returns {number[]}
 */
export function befalls(event) {
  switch (event.kind) {
    case "crisis":
      return event.losses.flatMap((pounds, seat) => (pounds > 0 ? seat : []));
    case "paid":
      return event.to === null ? [] : [event.to];
    case "stole":
    case "took":
      return [event.victim];
    case "took_share":
    case "delayed":
      return [event.seat];
    default:
      return event.kind === "last_round" ? event.seats : [];
  }
}

/**
 * @param {import("./types.js").Table} table
 * @param {Events["rolled"]} event
 * @returns {import("./pieces/dice.js").Roll}
 */
function roll({ voice }, { rule, purpose, face, value, digits }) {
  const key = `board.star.roll.${purpose}`;
  const caption = voice.say(voice.knows(key) ? key : `star.${rule}.name`);
  return { face, value, digits, caption, follows: FOLLOWING_ROLLS.includes(purpose) };
}

/**
 * @param {Props} props
 * @param {(string | null)[]} spaces
 */
function look({ camera, atlas }, spaces) {
  return camera.follow(spaces.flatMap((id) => (id ? atlas.at(id) : [])));
}

/** @type {(props: Props, event: {seat: number}) => Promise<void>} */
function setback({ table, pawns }, { seat }) {
  table.sound("bad");
  return pawns.shake(seat);
}

/** @type {(props: Props, event: {seat: number}) => Promise<void>} */
function cheer({ table, pawns }, { seat }) {
  table.sound("good");
  return pawns.jump(seat);
}

/**
 * @param {import("./types.js").Table} table
 * @param {number | string} from A seat, or the bank.
 * @param {number | string} to
 * @param {number} pounds
 */
async function handOver({ motion, voice, anchor, sound }, from, to, pounds) {
  if (!pounds) return;
  const note = html("span", { class: "star-money" }, icon("coin"), voice.money(pounds));
  await motion.fly(note, anchor(from), anchor(to), 700);
  sound("coin");
}

/**
 * @param {Props} props
 * @param {string} picture
 * @param {number} seat
 * @param {number[]} victims
 */
async function aimAt(props, picture, seat, victims) {
  const { spaces } = props.pawns;
  const from = spaces[seat];
  const marks = victims.flatMap((victim) => spaces[victim] ?? []);
  await look(props, [from, ...marks]);
  if (from) await Promise.all(marks.map((to) => send(props, picture, from, to)));
}

/**
 * Sends a drawing across the map.
 * @param {Props} props
 * @param {string} picture
 * @param {string} from
 * @param {string} to
 */
async function send({ table, atlas, camera }, picture, from, to) {
  const translate = arc(atlas.at(from), atlas.at(to)).map(({ x, y }) => px(x, y));
  const missile = camera.pieces.appendChild(html("div", { class: "star-missile" }, icon(picture)));
  await table.motion.animate(missile, { translate }, 750);
  missile.remove();
}

/**
 * The server has already rolled for the order, but somebody here still gets to throw the dice.
 * @param {import("./types.js").Table} table
 * @param {number} seat
 */
async function askToRoll({ actions, motion, voice, prompt }, seat) {
  if (motion.skipping) return;
  const thrown = new Promise((press) => {
    const button = actionButton({
      label: voice.say("star.move.roll_"),
      picture: icon("die"),
      primary: true,
      press: () => press(true),
    });
    fill(actions, set(button, { "data-opening-roll": seat }));
    if (!isPointing()) button.focus();
  });
  prompt(voice.say("board.star.prompt.order"));
  await Promise.race([thrown, motion.wait(PATIENCE)]);
  fill(actions);
  prompt("");
}
