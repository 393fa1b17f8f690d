/** Acts out events on the map. An event that is not named here needs only its line in the log. */

import { actionButton } from "../../kit/action.js";
import { isPointing } from "../../kit/announce.js";
import { fill, html, set } from "../../kit/dom.js";
import { arc } from "./map/atlas.js";
import { px } from "./map/camera.js";
import { icon } from "./sprites.js";

/**
 * @typedef {import("../contract.js").GameEvent} GameEvent
 * @typedef {object} Props All that there is to act with.
 * @property {import("../contract.js").Table} table
 * @property {import("./map/atlas.js").Atlas} atlas
 * @property {import("./map/camera.js").Camera} camera
 * @property {import("./pieces/pawns.js").Pawns} pawns
 * @property {import("./pieces/tokens.js").Tokens} tokens
 * @property {import("./pieces/dice.js").Dice} dice
 * @property {import("./choices/targets.js").Targets} targets
 * @property {boolean} hasThrown Whether somebody here has set the opening rolls going.
 */

/** @type {Record<string, string>} The drawing for each means of being carried. */
const VEHICLES = { air: "plane", hijack: "plane", rail: "train", whale: "whale", gull: "gulls" };
/** @type {Record<string, import("../contract.js").Sound>} */
const TOKEN_SOUNDS = { blank: "flip", robber: "bad", horseshoe: "good", star: "win" };
/** These rolls are laid beside the one before. */
const FOLLOWING_ROLLS = ["order", "second", "aim"];
/** Nobody holds up a table for longer than this by not rolling. */
const PATIENCE = 60_000;

/** @type {Record<string, (props: Props, event: GameEvent) => Promise<unknown> | void>} */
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
  paid: ({ table }, { seat, to, pounds }) => handOver(table, seat, to ?? "bank", pounds),
  received: ({ table }, { seat, pounds }) => handOver(table, "bank", seat, pounds),
  robbed: ({ table }, { seat, pounds }) => handOver(table, seat, "bank", pounds),
  stole: ({ table }, { seat, victim, pounds }) => handOver(table, victim, seat, pounds),
  took_share: ({ table }, { seat, victim, pounds }) => handOver(table, victim, seat, pounds),
  async crisis({ table }, { losses }) {
    table.sound("bang");
    const falls = [...losses.entries()].map(([seat, pounds]) =>
      handOver(table, seat, "bank", pounds),
    );
    await Promise.all(falls);
  },
  async bombed(props, { seat, at, outcome }) {
    const from = props.pawns.spaces[seat];
    if (outcome === "customs" || !from) return setback(props, { seat });
    await look(props, [from, at]);
    await send(props, "bomb", from, at);
    props.table.sound(outcome === "hit" ? "bang" : "whoosh");
  },
  async fired(props, { seat, hit }) {
    props.table.sound("bang");
    await aimAt(props, "sights", seat, hit);
  },
  async milou_ran(props, { seat, covers, hit }) {
    const from = props.pawns.spaces[seat];
    await look(props, [from, ...covers]);
    props.targets.draw([{ area: covers, hostile: true }]);
    if (hit.length) await aimAt(props, "tintti", seat, hit);
    else if (from) await send(props, "tintti", from, covers.at(-1));
    props.targets.draw();
  },
  async corrected(props, { seat, what, was, now }) {
    if (what !== "at") return props.pawns.jump(seat);
    await look(props, [was, now]);
    await props.pawns.ride(seat, now);
  },
  delayed: setback,
  held: setback,
  still_held: setback,
  try_failed: setback,
  lost_stake: setback,
  freed: cheer,
  lucky: cheer,
  late_horseshoe: cheer,
  converted: cheer,
  morphed: cheer,
  won: cheer,
};

/**
 * @param {Props} props
 * @param {GameEvent} event
 */
export async function act(props, event) {
  await ACTS[event.kind]?.(props, event);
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
export function befalls({ kind, seat, seats, victim, to, losses }) {
  if (kind === "crisis") return [...losses.keys()].filter((each) => losses[each] > 0);
  if (kind === "paid") return to === null ? [] : [to];
  return { stole: [victim], took_share: [seat], delayed: [seat], last_round: seats }[kind] ?? [];
}

/**
 * @param {import("../contract.js").Table} table
 * @param {GameEvent} event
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

/** @type {(props: Props, event: Record<string, any>) => Promise<void>} */
function setback({ table, pawns }, { seat }) {
  table.sound("bad");
  return pawns.shake(seat);
}

/** @type {(props: Props, event: GameEvent) => Promise<void>} */
function cheer({ table, pawns }, { seat }) {
  table.sound("good");
  return pawns.jump(seat);
}

/**
 * @param {import("../contract.js").Table} table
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
 * Sends a bomb, a shot or a dog across the map.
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
 * @param {import("../contract.js").Table} table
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
