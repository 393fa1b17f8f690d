/**
 * Where everything lies. The river runs along x from the dock to the fall, with its left arm at
 * negative y. An upright screen swaps x and y for the whole picture: see scene.js.
 */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {turn: number, size: number}} Pose `turn` is in degrees from downstream. */

/** What must always be in sight. The landscape goes on beyond it. */
export const FRAME = { length: 1070, width: 540 };
/** A large screen can spare the room to show the foot of the fall too. */
export const FOOT_OF_FALL = 70;
export const DISC_RADIUS = 57;
export const SITE_RADIUS = 53;
export const BRINK = 1000;
export const GAUGE = { x: 292, y: -192 };
export const LIFEBUOY = { x: 290, y: 212 };
export const SHOWN_CARD = { x: 412, y: 202 };

/** @type {Record<string, Point>} */
export const SPACES = {
  dock: { x: 84, y: 0 },
  1: { x: 208, y: 8 },
  2: { x: 327, y: 22 },
  3: { x: 446, y: 14 },
  4: { x: 564, y: -8 },
  5: { x: 683, y: 0 },
  "6L": { x: 806, y: -141 },
  "7L": { x: 925, y: -153 },
  "6R": { x: 806, y: 141 },
  "7R": { x: 925, y: 153 },
};

/** Blue and red lie on the island, where both arms touch them. @type {Record<string, Point>} */
export const SITES = {
  purple: { x: 446, y: -150 },
  white: { x: 564, y: 156 },
  yellow: { x: 660, y: -182 },
  blue: { x: 822, y: 0 },
  red: { x: 934, y: 0 },
};

const BEAM = 43;
const DOCK_WIDTH = 450;
const JETTY = 14;

/** @param {string} arm */
export function side(arm) {
  return arm === "L" ? -1 : 1;
}

/** Just over the edge. @param {string} arm */
export function beyond(arm) {
  return { x: BRINK + 40, y: side(arm) * 156 };
}

/**
 * The dock has a bay for each player, between two jetties.
 * @param {number} players
 */
export function bays(players) {
  const width = Math.min(2 * BEAM + JETTY + 8, DOCK_WIDTH / players);
  const jetties = Array.from({ length: players + 1 }, (_, at) => (at - players / 2) * width);
  return { width, jetties };
}

/**
 * A canoe's own place at the dock.
 * @param {number} players
 * @param {number} seat
 * @param {number} index 0 or 1
 * @returns {Pose}
 */
export function berth(players, seat, index) {
  const { width, jetties } = bays(players);
  const beam = (width - JETTY) / 2;
  const y = jetties[seat] + JETTY / 2 + beam * (index + 0.5);
  return { x: SPACES.dock.x, y, turn: 0, size: Math.min(1, beam / BEAM) };
}

/**
 * Places for the canoes on one space: side by side, or bow to stern in a crowd, so that no
 * canoe ever hides another's gem.
 * @param {string} space
 * @param {number} count
 * @returns {Pose[]}
 */
export function raft(space, count) {
  const { x, y } = SPACES[space];
  const room = /[LR]/.test(space) ? 172 : 216;
  const abreast = Math.min(1, room / (count * BEAM));
  const crowded = abreast < 0.78;
  const size = crowded ? Math.min(0.74, room / (BEAM * (0.55 * count + 0.45))) : abreast;
  const pitch = BEAM * size * (crowded ? 0.55 : 1);
  return Array.from({ length: count }, (_, at) => ({
    x: x + (crowded ? (at % 2 ? 32 : -32) * size : 0),
    y: y + (at - (count - 1) / 2) * pitch,
    turn: 0,
    size,
  }));
}

/**
 * Just outside the canoes on a space.
 * @param {string} space
 * @param {number} count
 * @param {number} lane -1 for their left, 1 for their right.
 */
export function alongside(space, count, lane) {
  const { x, y } = SPACES[space];
  const outermost = raft(space, count).at(-1)?.y ?? y - 18;
  return { x, y: y + lane * (outermost - y + BEAM - 2) };
}

/** A pose as a CSS transform. @param {Point & Partial<Pose>} pose */
export function placed({ x, y, turn = 0, size = 1 }) {
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`;
}
