/** A world's options and a body's fields: their checks, and their form in the core. */
import * as check from './check.js';
import { outlineHandle } from './outline.js';
import { BODY, WORLD_OPTIONS } from './structs.js';

/** @import { Outline } from './outline.js' */
/** @import { Body, Point, WorldOptions } from './types.js' */
/** @typedef {Required<WorldOptions> & { gravity: Point }} Rules */

// In the order of their enums in carom.h.
const EDGES = /** @type {const} */ (['bounce', 'wrap', 'open']);
const COLLISIONS = /** @type {const} */ (['bounce', 'scatter', 'none']);
const ROLES = /** @type {const} */ (['solid', 'container', 'overlap', 'inside']);

const MASS_FROM_AREA = 0;
const FROM_WORLD = -1;

/** Negative numbers are allowed because JavaScript's bit operators give them. */
const bits = check.number(-(2 ** 31), 2 ** 32 - 1, true);
const finiteMass = check.number(1e-15, 1e30);

/** Up to CAROM_MAX_BODIES. */
export const bodyCount = check.number(0, 2e6, true);
export const bodyId = check.number(1, 2 ** 31 - 1, true);

export const WORLD_CHECKS = {
  width: check.positive,
  height: check.positive,
  edges: check.oneOf(EDGES),
  collisions: check.oneOf(COLLISIONS),
  restitution: check.fraction,
  /** @type {check.Check<Point>} */
  gravity(value, name) {
    if (typeof value !== 'object' || Array.isArray(value)) check.refuse(false, name, '{ x, y }', value);
    const { x = 0, y = 0 } = check.options({ x: check.signed, y: check.signed }, value, name);
    return { x, y };
  },
  damping: check.length,
  seed: check.number(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, true),
  sleep: check.boolean,
};

/** @type {Rules} */
export const WORLD_DEFAULTS = {
  width: 800,
  height: 600,
  edges: 'bounce',
  collisions: 'bounce',
  restitution: 1,
  gravity: { x: 0, y: 0 },
  damping: 0,
  seed: 1,
  sleep: true,
};

/** @param {number} address @param {Rules} rules */
export function writeRules(address, rules) {
  return WORLD_OPTIONS.write(address, {
    ...rules,
    gravityX: rules.gravity.x,
    gravityY: rules.gravity.y,
    edges: EDGES.indexOf(rules.edges),
    collisions: COLLISIONS.indexOf(rules.collisions),
    sleep: Number(rules.sleep),
  });
}

/** @param {number} unset @param {check.Check<number>} checkSet @returns {check.Check<number>} */
const orUnset = (unset, checkSet) => (value, name) => (value === null ? unset : checkSet(value, name));

const BODY_CHECKS = {
  x: check.signed,
  y: check.signed,
  r: check.positive,
  outline: outlineHandle,
  angle: check.signed,
  vx: check.signed,
  vy: check.signed,
  mass: orUnset(MASS_FROM_AREA, (value, name) =>
    value === Infinity ? value : finiteMass(value, `${name}, unless Infinity,`),
  ),
  restitution: orUnset(FROM_WORLD, check.fraction),
  damping: orUnset(FROM_WORLD, check.length),
  gravityScale: check.signed,
  container: check.boolean,
  sensor: check.orNull(check.oneOf(ROLES.slice(2))),
  group: bits,
  mask: bits,
};

/**
 * Checks fields, and writes them over the carom_body at an address.
 * @param {number} address
 * @param {any} given
 * @param {string} call
 * @param {boolean} isNew
 */
export function writeBody(address, given, call, isNew) {
  const isCircle = isNew ? given?.outline === undefined : !BODY.read(address).outline;
  const fields = check.options(BODY_CHECKS, given, call, isNew && isCircle ? ['x', 'y', 'r'] : []);
  for (const name of isCircle ? ['outline', 'angle'] : ['r']) {
    if (name in fields) throw new TypeError(`${call}: ${isCircle ? 'a circle' : 'an outline'} has no ${name}`);
  }
  if (fields.container === undefined && fields.sensor === undefined) return BODY.write(address, fields);

  const was = ROLES[BODY.read(address).role];
  const { container = was === 'container', sensor = was === 'overlap' || was === 'inside' ? was : null } = fields;
  if (container && sensor) throw new RangeError(`${call}: a body cannot be both a container and a sensor`);
  return BODY.write(address, { ...fields, role: ROLES.indexOf(sensor ?? (container ? 'container' : 'solid')) });
}

/**
 * @param {number} address
 * @param {Rules} rules
 * @param {Outline | undefined} outline
 * @returns {Body}
 */
export function readBody(address, rules, outline) {
  const { x, y, r, angle, vx, vy, mass, restitution, damping, gravityScale, group, mask, role } = BODY.read(address);
  const kind = ROLES[role];
  return {
    x,
    y,
    ...(outline ? { outline, angle } : { r }),
    vx,
    vy,
    mass: outline || kind !== 'solid' ? Infinity : mass || Math.PI * (r * r),
    restitution: restitution === FROM_WORLD ? rules.restitution : restitution,
    damping: damping === FROM_WORLD ? rules.damping : damping,
    gravityScale,
    container: kind === 'container',
    sensor: kind === 'overlap' || kind === 'inside' ? kind : null,
    group,
    mask,
  };
}
