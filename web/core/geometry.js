/** How circles and outlines lie to each other. */
import * as check from './check.js';
import { Outline, outlineHandle } from './outline.js';
import { CIRCLE, CROSSINGS, RELATED } from './structs.js';
import { core, scratch } from './wasm.js';

/** @import { Circle, Point, Related, Relation } from './types.js' */

/** In the order of carom_relation. @type {Relation[]} */
const RELATIONS = [
  'apart',
  'touching',
  'overlapping',
  'contains',
  'contains-touching',
  'inside',
  'inside-touching',
  'equal',
];

/** @param {number} address @param {Circle} circle @param {string} name */
const writeCircle = (address, circle, name) => CIRCLE.write(address, check.circle(circle, name));

/** @param {string} call @param {Circle | Outline} a @param {Circle} b @returns {Related} */
function relateAs(call, a, b, tolerance = 0) {
  const wasm = core();
  const isOutline = a instanceof Outline;
  const first = isOutline ? outlineHandle(a, `${call}: a`) : writeCircle(scratch.first, a, `${call}: a`);
  const second = writeCircle(scratch.second, b, `${call}: b`);
  (isOutline ? wasm.carom_outline_relate : wasm.carom_relate)(first, second, tolerance, scratch.result);
  const { relation, gap, nx, ny } = RELATED.read(scratch.result);
  return { relation: RELATIONS[relation], gap, nx, ny };
}

/**
 * What `a` is to `b`, how far apart they are, and which way.
 * @param {Circle | Outline} a
 * @param {Circle} b
 * @param {{ tolerance?: number }} [options] Rims within `tolerance` px count as touching.
 * @returns {Related}
 */
export function relate(a, b, options = {}) {
  return relateAs('relate', a, b, check.options({ tolerance: check.length }, options, 'relate').tolerance);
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
  core().carom_intersections(
    writeCircle(scratch.first, a, 'intersections: a'),
    writeCircle(scratch.second, b, 'intersections: b'),
    scratch.result,
  );
  const { x1, y1, x2, y2, count } = CROSSINGS.read(scratch.result);
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ].slice(0, count);
}
