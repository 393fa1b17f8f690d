/** A map as it is being drawn, and each change that can be made to it. These change it in place. */

/**
 * @typedef {{id: string, name: string, x: number, y: number, fi?: string, sv?: string,
 *   fi_cases?: string[], fork?: boolean}} Place
 * @typedef {{from: string, to: string, dots?: number}} Route Without dots, its length decides.
 * @typedef {"roads" | "sea_lanes" | "flights"} Way
 * @typedef {string | string[]} Mark A place, a dot, or the two ends of a route.
 * @typedef {{name: string, fi?: string, sv?: string, climate: string, size: number[],
 *   land: string[], credit?: string, places: Place[], starts: string[], goals: string[],
 *   roads: Route[], sea_lanes: Route[], flights: string[][], special: Record<string, Mark[]>}} Drawn
 * @typedef {{way: Way, ends: string[]}} Link A route or a flight.
 */

/** @type {Way[]} */
export const WAYS = ["roads", "sea_lanes", "flights"];
// A test compares these five with the map's form.
export const RESERVED = ["kristina-cruises", "ss-tasa-arvo", "mecca"];
export const REPEATED = ["bedouin", "pirates", "casino"];
export const CLIMATES = ["temperate", "north", "tropical"];
export const LONGEST_NAME = 40;
export const MOST_DOTS = 20;

/** @type {(sheet: Partial<Drawn> & {size: number[]}) => Drawn} */
export const blank = (sheet) => ({
  name: "",
  climate: "temperate",
  land: [],
  places: [],
  starts: [],
  goals: [],
  roads: [],
  sea_lanes: [],
  flights: [],
  special: {},
  ...sheet,
});

/** @type {(each: Route | string[]) => string[]} */
export const endsOf = (each) => (Array.isArray(each) ? each : [each.from, each.to]);

/** @type {(one: string[], other: string[]) => boolean} */
export const sameEnds = (one, other) =>
  one.length === other.length && one.every((end) => other.includes(end));

/** @type {(mark: Mark) => string[]} The place, or the two ends of the route. */
export const placesOf = (mark) => (Array.isArray(mark) ? mark : mark.split(/[.~]/).slice(0, 2));

/** @type {(map: Drawn) => Link[]} */
export const linksOf = (map) =>
  WAYS.flatMap((way) => map[way].map((each) => ({ way, ends: endsOf(each) })));

/** @type {(map: Drawn, link: Link) => Route | string[] | undefined} */
export const found = (map, { way, ends }) => map[way].find((each) => sameEnds(endsOf(each), ends));

/**
 * What the notation will call a place of that name.
 * @param {Drawn} map
 * @param {string} name
 * @param {string} [own] The id that it has now.
 */
export function idFor(map, name, own) {
  const spelt = name.toLowerCase().replaceAll("ø", "o").replaceAll("æ", "ae").replaceAll("ß", "ss");
  const letters = spelt.normalize("NFKD").replace(/\p{M}/gu, "");
  const stem = (letters.match(/[a-z0-9]+/g) ?? ["place"]).join("-").slice(0, 36);
  const taken = [...RESERVED, ...map.places.map(({ id }) => id)].filter((id) => id !== own);
  let id = stem;
  for (let number = 2; taken.includes(id); number += 1) id = `${stem}-${number}`;
  return id;
}

/**
 * Its old translations go.
 * @type {(map: Drawn, place: Place, name: string, keepsId: boolean) => void}
 */
export function rename(map, place, name, keepsId) {
  const old = place.id;
  const id = keepsId ? old : idFor(map, name, old);
  const swap = (/** @type {string} */ each) => (each === old ? id : each);
  const swapIn = (/** @type {string} */ space) => space.replace(/^[^.~]+|[^.~]+(?=\.)/g, swap);
  Object.assign(place, { id, name, fi: undefined, sv: undefined, fi_cases: undefined });
  for (const route of [...map.roads, ...map.sea_lanes]) {
    [route.from, route.to] = endsOf(route).map(swap);
  }
  [map.starts, map.goals] = [map.starts.map(swap), map.goals.map(swap)];
  map.flights = map.flights.map((ends) => ends.map(swap));
  changeMarks(map, (mark) => [Array.isArray(mark) ? mark.map(swap) : swapIn(mark)]);
}

/**
 * Its routes are measured anew.
 * @type {(map: Drawn, place: Place, to: number[]) => void}
 */
export function move(map, place, [x, y]) {
  Object.assign(place, { x, y });
  loosenMarks(map, place.id);
  for (const route of [...map.roads, ...map.sea_lanes]) {
    if (endsOf(route).includes(place.id)) delete route.dots;
  }
}

/** @type {(map: Drawn, id: string) => void} */
export function remove(map, id) {
  for (const link of linksOf(map)) if (link.ends.includes(id)) part(map, link);
  map.places = map.places.filter((place) => place.id !== id);
  setRole(map, id, "city");
  changeMarks(map, (mark) => (mark === id ? [] : [mark]));
}

/** @type {(map: Drawn, id: string, role: string) => void} */
export function setRole(map, id, role) {
  map.starts = [...map.starts.filter((each) => each !== id), ...(role === "start" ? [id] : [])];
  map.goals = [...map.goals.filter((each) => each !== id), ...(role === "goal" ? [id] : [])];
}

/** @type {(map: Drawn, link: Link) => void} */
export function join(map, { way, ends }) {
  if (found(map, { way, ends })) return;
  if (way === "flights") map.flights.push(ends);
  else map[way].push({ from: ends[0], to: ends[1] });
}

/** @type {(map: Drawn, link: Link) => void} */
export function part(map, link) {
  Object.assign(map, { [link.way]: map[link.way].filter((each) => each !== found(map, link)) });
  if (link.way === "flights") return;
  changeMarks(map, (mark, key) => {
    const isOnIt = (key === "bedouin") === (link.way === "roads");
    return isOnIt && sameEnds(placesOf(mark), link.ends) ? [] : [mark];
  });
}

/** @type {(map: Drawn, link: Link, dots: number | undefined) => void} */
export function setDots(map, link, dots) {
  Object.assign(found(map, link) ?? {}, { dots });
  changeMarks(map, (mark) => [sameEnds(placesOf(mark), link.ends) ? placesOf(mark) : mark]);
}

/** @type {(map: Drawn, key: string, at: string[]) => boolean} */
export const isMarked = (map, key, at) =>
  (map.special[key] ?? []).some((mark) => sameEnds(placesOf(mark), at));

/**
 * Puts a special space at a place or on a route, or takes it away. One too many displaces the oldest.
 * @param {Drawn} map
 * @param {string} key
 * @param {string[]} needs The kinds of space that it takes.
 * @param {string[]} at
 */
export function toggleMark(map, key, needs, at) {
  const marks = (map.special[key] ?? []).filter((mark) => !sameEnds(placesOf(mark), at));
  if (!isMarked(map, key, at)) marks.push(at.length === 1 ? at[0] : at);
  const latest = (/** @type {boolean} */ onRoute) => {
    const room = needs.filter((need) => ["road", "lane"].includes(need) === onRoute).length;
    const ofKind = marks.filter((mark) => (placesOf(mark).length === 2) === onRoute);
    return REPEATED.includes(key) ? ofKind : ofKind.slice(-room);
  };
  map.special[key] = [...latest(true), ...latest(false)];
  changeMarks(map, (mark) => [mark]);
}

/** @type {(map: Drawn, id: string) => void} A dot that may be lost becomes the middle of its route. */
function loosenMarks(map, id) {
  changeMarks(map, (mark) => [mark !== id && placesOf(mark).includes(id) ? placesOf(mark) : mark]);
}

/** @type {(map: Drawn, change: (mark: Mark, key: string) => Mark[]) => void} */
function changeMarks(map, change) {
  for (const [key, marks] of Object.entries(map.special)) {
    map.special[key] = marks.flatMap((mark) => change(mark, key));
    if (map.special[key].length === 0) delete map.special[key];
  }
}
