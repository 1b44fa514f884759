/** How circles and outlines lie to each other. */
import * as check from './check.js';
import { intersectCircles, relateCircles } from './circles.js';
import { isOutline, liveHandle } from './outline-handles.js';

/** @import { Outline } from '../svg/outline.js' */
/** @import { Circle, Point, Related } from './types.js' */

/** @param {string} call @param {Circle | Outline} a @param {Circle} b @returns {Related} */
function relateAs(call, a, b, tolerance = 0) {
  if (!isOutline(a)) return relateCircles(check.circle(a, `${call}: a`), check.circle(b, `${call}: b`), tolerance);
  // A getter on b could dispose of a, so b is read first.
  const circle = check.circle(b, `${call}: b`);
  return liveHandle(a, `${call}: a`).relate(circle, tolerance);
}

/**
 * What `a` is to `b`, how far apart they are, and which way.
 * @param {Circle | Outline} a
 * @param {Circle} b
 * @param {{ tolerance?: number }} [options] Rims within `tolerance` px count as touching.
 * @returns {Related}
 */
export function relate(a, b, options = {}) {
  const { tolerance } = check.options({ tolerance: check.length }, options, 'relate');
  const { relation, gap, nx, ny } = relateAs('relate', a, b, tolerance);
  return { relation, gap, nx, ny };
}

/**
 * Whether `b` is wholly inside `a`, without touching its boundary.
 * @param {Circle | Outline} a
 * @param {Circle} b
 */
export function contains(a, b) {
  return relateAs('contains', a, b).relation === 'contains';
}

/**
 * Whether they share area. Touching is not overlapping.
 * @param {Circle | Outline} a
 * @param {Circle} b
 */
export function overlaps(a, b) {
  return relateAs('overlaps', a, b).gap < 0;
}

/**
 * The 0, 1 or 2 points where two rims meet.
 * @param {Circle} a
 * @param {Circle} b
 * @returns {Point[]}
 */
export function intersections(a, b) {
  return intersectCircles(check.circle(a, 'intersections: a'), check.circle(b, 'intersections: b'));
}
