/** The world's coasts, from Natural Earth, and the cutting of a sheet out of them. */

import { once } from "../../../kit/once.js";
import { fetchText } from "../../../net/files.js";
import { area, clipped, simplified, written } from "./shapes.js";

/**
 * @typedef {{lon: number, lat: number, span: number}} Outlook The sheet's middle, and about how
 *   many degrees its longer side covers.
 * @typedef {{points: number[][], isHole: boolean}} Coast Its points lie on the unit sphere.
 */

const RADIANS = Math.PI / 180;
const MOST_POINTS = 1700;

/** @type {() => Promise<Coast[]>} The file is TopoJSON. */
export const loadCoasts = once(async () => {
  const { arcs, transform, objects } = JSON.parse(
    await fetchText(new URL("land-50m.json", import.meta.url)),
  );
  const lines = arcs.map((/** @type {number[][]} */ steps) => {
    const at = [0, 0];
    return steps.map((step) => {
      const [lon, lat] = [0, 1].map(
        (axis) => (at[axis] += step[axis]) * transform.scale[axis] + transform.translate[axis],
      );
      return onSphere(lon, lat);
    });
  });
  /** @type {number[][][]} */
  const polygons = objects.land.geometries[0].arcs;
  return polygons.flatMap((rings) =>
    rings.map((ring, index) => ({
      points: ring.flatMap((arc) => (arc < 0 ? [...lines[~arc]].reverse() : lines[arc])),
      isHole: index > 0,
    })),
  );
});

/** @type {(lon: number, lat: number) => number[]} */
function onSphere(lon, lat) {
  const ring = Math.cos(lat * RADIANS);
  return [ring * Math.cos(lon * RADIANS), ring * Math.sin(lon * RADIANS), Math.sin(lat * RADIANS)];
}

/**
 * Stereographic, which keeps shapes true at any latitude.
 * @param {Outlook} outlook
 * @param {number[]} size
 * @returns {(point: number[]) => number[]}
 */
function projection({ lon, lat, span }, [width, height]) {
  const [up, east, north] = [onSphere(lon, lat), onSphere(lon + 90, 0), onSphere(lon, lat + 90)];
  const scale = Math.max(width, height) / (2 * Math.tan((span * RADIANS) / 4));
  return ([x, y, z]) => {
    const stretch = scale / (1.000001 + x * up[0] + y * up[1] + z * up[2]);
    return [
      width / 2 + stretch * (x * east[0] + y * east[1]),
      height / 2 - stretch * (x * north[0] + y * north[1] + z * north[2]),
    ];
  };
}

/**
 * The rings that reach the sheet, uncut.
 * @param {Coast[]} coasts
 * @param {Outlook} outlook
 * @param {number[]} size
 */
export function ringsOn(coasts, outlook, size) {
  const [project, [width, height]] = [projection(outlook, size), size];
  return coasts.flatMap(({ points, isHole }) => {
    const ring = points.map(project);
    // A shore that runs round the far side of the earth comes out inside out.
    if (area(ring) < -width * height && !isHole) {
      const all = [[0, 0], [width, 0], size, [0, height]];
      return [all.map(([x, y]) => [3 * x - width, 3 * y - height]), ring];
    }
    const reaches = [0, 1].every(
      (axis) => ring.some((at) => at[axis] > 0) && ring.some((at) => at[axis] < size[axis]),
    );
    return reaches ? [ring] : [];
  });
}

/**
 * The shores of a sheet, as finely as a map has room for.
 * @param {Coast[]} coasts
 * @param {Outlook} outlook
 * @param {number[]} size
 */
export function cut(coasts, outlook, size) {
  const whole = ringsOn(coasts, outlook, size).map((ring) => clipped(ring, size));
  for (let slack = 0.6; ; slack *= 1.25) {
    const large = whole.filter((ring) => Math.abs(area(ring)) > 16 * slack ** 2);
    const rings = large.map((ring) => simplified(ring, slack)).filter(({ length }) => length > 2);
    if (rings.flat().length <= MOST_POINTS) return rings.map(written);
  }
}
