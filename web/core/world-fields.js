/** A world's options and a body's fields: their checks, and their form in the core. */
import * as check from './check.js';
import { checkOutline, liveHandle } from './outline-handles.js';
import { BODY, COLLISIONS, EDGES, WORLD_OPTIONS } from './structs.js';
import { read, scratch, writeArgument } from './wasm.js';

/** @import { Outline } from './outline.js' */
/** @import { Body, Point, WorldOptions } from './types.js' */
/** @typedef {Required<WorldOptions> & { gravity: Point }} Rules */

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
  edges: check.oneOf(EDGES.words),
  collisions: check.oneOf(COLLISIONS.words),
  restitution: check.fraction,
  /** @type {check.Check<Point>} */
  gravity(value, name) {
    if (typeof value !== 'object' || Array.isArray(value)) check.refuse(TypeError, name, '{ x, y }', value);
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

/** Writes the rules as the argument of the next call, and gives its address. @param {Rules} rules */
export const writeRules = (rules) =>
  writeArgument(WORLD_OPTIONS, { ...rules, gravityX: rules.gravity.x, gravityY: rules.gravity.y });

/** @param {number} unset @param {check.Check<number>} checkSet @returns {check.Check<number>} */
const orUnset = (unset, checkSet) => (value, name) => (value === null ? unset : checkSet(value, name));

const BODY_CHECKS = {
  x: check.signed,
  y: check.signed,
  r: check.positive,
  outline: checkOutline,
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
  sensor: check.orNull(check.oneOf(/** @type {const} */ (['overlap', 'inside']))),
  group: bits,
  mask: bits,
};

/** @param {unknown} given @param {string} call */
export const checkFields = (given, call) => check.options(BODY_CHECKS, given, call);

/** @typedef {ReturnType<typeof checkFields>} CheckedFields */
/** @typedef {ReturnType<typeof BODY.read>['role']} Role */

/** As checkFields, but a circle must have its place and its radius. @param {unknown} given @param {string} call */
export function checkNewBody(given, call) {
  const fields = checkFields(given, call);
  if (fields.outline) return fields;
  for (const name of /** @type {const} */ (['x', 'y', 'r'])) BODY_CHECKS[name](fields[name], `${call}: ${name}`);
  return fields;
}

/** @param {Role} role */
const fieldsOfRole = (role) => ({
  container: role === 'container',
  sensor: role === 'overlap' || role === 'inside' ? role : null,
});

/** The role of the body that is being written, once the fields have changed it. @param {CheckedFields} fields @param {string} call @returns {Role} */
function changedRole(fields, call) {
  const current = fieldsOfRole(read(BODY, scratch.argument).role);
  const { container = current.container, sensor = current.sensor } = fields;
  if (container && sensor) throw new RangeError(`${call}: a body cannot be both a container and a sensor`);
  return sensor ?? (container ? 'container' : 'solid');
}

/**
 * Writes fields over the carom_body that is the argument of the next call, and gives its address.
 * @param {CheckedFields} fields
 * @param {string} call
 * @param {boolean} isCircle
 */
export function writeBody(fields, call, isCircle) {
  for (const name of isCircle ? ['outline', 'angle'] : ['r']) {
    if (name in fields) throw new TypeError(`${call}: ${isCircle ? 'a circle' : 'an outline'} has no ${name}`);
  }
  const outline = fields.outline && liveHandle(fields.outline, `${call}: outline`).address;
  const role = 'container' in fields || 'sensor' in fields ? changedRole(fields, call) : undefined;
  // V8 makes a new hidden class for each literal that starts with a spread and then adds a key, which is slow.
  return writeArgument(BODY, { role, ...fields, outline });
}

/**
 * The carom_body that is the result of the last call.
 * @param {Rules} rules
 * @param {Outline | undefined} outline
 * @returns {Body}
 */
export function readBody(rules, outline) {
  const { x, y, r, angle, vx, vy, mass, restitution, damping, gravityScale, group, mask, role } = read(BODY);
  const ownMass = mass === MASS_FROM_AREA ? Math.PI * (r * r) : mass;
  return {
    x,
    y,
    ...(outline ? { outline, angle } : { r }),
    vx,
    vy,
    mass: outline || role !== 'solid' ? Infinity : ownMass,
    restitution: restitution === FROM_WORLD ? rules.restitution : restitution,
    damping: damping === FROM_WORLD ? rules.damping : damping,
    gravityScale,
    ...fieldsOfRole(role),
    group,
    mask,
  };
}
