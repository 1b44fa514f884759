/** A world's options and a body's fields: their checks, and their form in the core. */
import * as check from './check.js';
import { checkOutline, liveHandle } from './outline-handles.js';
import { BODY, COLLISIONS, DRAG_TARGET, EDGES, WORLD_OPTIONS } from './structs.js';
import { read, scratch, writeArgument } from './wasm.js';

/** @import { Outline } from '../svg/outline.js' */
/** @import { Body, DragTarget, Edge, Edges, Point, WorldOptions } from './types.js' */
/** @typedef {Required<WorldOptions> & { gravity: Point, edges: Edge | Edges }} Rules */

const MASS_FROM_AREA = 0;
const FROM_WORLD = -1;

/** Negative numbers are allowed because JavaScript's bit operators give them. */
const bits = check.number(-(2 ** 31), 2 ** 32 - 1, true);
/** Up to CAROM_MAX_OUTLINE_SPIN. */
const outlineSpin = check.number(-300, 300);
const finiteMass = check.number(1e-15, 1e30);

/** Up to CAROM_MAX_BODIES. */
export const bodyCount = check.number(0, 2e6, true);
export const bodyId = check.number(1, 2 ** 31 - 1, true);

/** An id, or an array, a typed array or a Set of them. @type {check.Check<number[]>} */
export function bodyIds(value, name) {
  if (typeof value === 'number') return [bodyId(value, name)];
  if (typeof value !== 'object' || !value?.[Symbol.iterator]) {
    check.refuse(TypeError, name, 'an id or a list of ids', value);
  }
  return Array.from(value, (id, i) => bodyId(id, `${name}[${i}]`));
}

/** @type {check.Check<number | ReturnType<typeof check.box>>} */
export function bodyIdOrBox(value, name) {
  if (typeof value === 'number') return bodyId(value, name);
  if (value && typeof value === 'object') return check.box(value, name);
  return check.refuse(TypeError, name, "a container's id or a box", value);
}

const edge = check.oneOf(EDGES.words);
const SIDE_CHECKS = { left: edge, top: edge, right: edge, bottom: edge };

/** @param {Edge} kind @returns {Edges} */
const onAllSides = (kind) => ({ left: kind, top: kind, right: kind, bottom: kind });

export const WORLD_CHECKS = {
  width: check.positive,
  height: check.positive,
  /** @type {check.Check<Edge | Edges>} */
  edges(value, name) {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return edge(value, name);
    return { ...onAllSides('bounce'), ...check.options(SIDE_CHECKS, value, name) };
  },
  collisions: check.oneOf(COLLISIONS.words),
  restitution: check.fraction,
  friction: check.length,
  rollingResistance: check.length,
  /** @type {check.Check<Point>} */
  gravity(value, name) {
    if (typeof value !== 'object' || Array.isArray(value)) check.refuse(TypeError, name, '{ x, y }', value);
    const { x = 0, y = 0 } = check.options({ x: check.signed, y: check.signed }, value, name);
    return { x, y };
  },
  damping: check.length,
  seed: check.seed,
  sleep: check.boolean,
};

/** @type {Rules} */
export const WORLD_DEFAULTS = {
  width: 800,
  height: 600,
  edges: 'bounce',
  collisions: 'bounce',
  restitution: 1,
  friction: 0,
  rollingResistance: 0.05,
  gravity: { x: 0, y: 0 },
  damping: 0,
  seed: 1,
  sleep: true,
};

/** Writes the rules as the argument of the next call, and gives its address. @param {Rules} rules */
export function writeRules({ edges, gravity, ...others }) {
  const sides = typeof edges === 'string' ? onAllSides(edges) : edges;
  return writeArgument(WORLD_OPTIONS, {
    edges: 'bounce',
    gravityX: gravity.x,
    gravityY: gravity.y,
    ...sides,
    ...others,
  });
}

/**
 * The carom_world_options that are the result of the last call.
 * @param {number} givenSeed The core keeps only its low 32 bits, so it stands if those are the same.
 * @returns {Rules}
 */
export function readRules(givenSeed) {
  const { gravityX, gravityY, edges: usual, left, top, right, bottom, seed, ...others } = read(WORLD_OPTIONS);
  const overrides = Object.entries({ left, top, right, bottom }).filter(([, kind]) => kind !== 'as-edges');
  const edges = overrides.length
    ? { left: usual, top: usual, right: usual, bottom: usual, ...Object.fromEntries(overrides) }
    : usual;
  return { ...others, edges, gravity: { x: gravityX, y: gravityY }, seed: givenSeed >>> 0 === seed ? givenSeed : seed };
}

/** @param {Rules} rules @returns {Rules} */
export const copyRules = (rules) => ({
  ...rules,
  gravity: { ...rules.gravity },
  edges: typeof rules.edges === 'string' ? rules.edges : { ...rules.edges },
});

const BODY_CHECKS = {
  x: check.signed,
  y: check.signed,
  r: check.positive,
  outline: checkOutline,
  angle: check.signed,
  vx: check.signed,
  vy: check.signed,
  spin: check.signed,
  mass: check.orElse(MASS_FROM_AREA, (value, name) =>
    value === Infinity ? value : finiteMass(value, `${name}, unless Infinity,`),
  ),
  restitution: check.orElse(FROM_WORLD, check.fraction),
  friction: check.orElse(FROM_WORLD, check.length),
  damping: check.orElse(FROM_WORLD, check.length),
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
  if (isCircle && 'outline' in fields) throw new TypeError(`${call}: a circle has no outline`);
  if (!isCircle && 'r' in fields) throw new TypeError(`${call}: an outline has no r`);
  if (!isCircle && 'spin' in fields) outlineSpin(fields.spin, `${call}: the spin of an outline`);
  const outline = fields.outline && liveHandle(fields.outline, `${call}: outline`).address;
  const role = 'container' in fields || 'sensor' in fields ? changedRole(fields, call) : undefined;
  // V8 makes a new hidden class for each literal that starts with a spread and then adds a key, which is slow.
  return writeArgument(BODY, { role, ...fields, outline });
}

/** @param {number} value @param {number} worlds */
const ownOrWorlds = (value, worlds) => (value === FROM_WORLD ? worlds : value);

/**
 * Setting only the angle of a circle that cannot turn is refused, and programs rely on that to catch a circle that was
 * taken for an outline. The circle is the argument of the next call.
 * @param {CheckedFields} fields
 * @param {Rules} rules
 * @param {string} call
 */
export function checkCanTurn(fields, rules, call) {
  if (!('angle' in fields) || 'spin' in fields || 'friction' in fields) return;
  const { angle, spin, friction } = read(BODY, scratch.argument);
  if (angle || spin || ownOrWorlds(friction, rules.friction)) return;
  throw new TypeError(`${call}: a circle has no angle until it has spin or friction; set spin too, even if to 0`);
}

/** While these are all 0 they can be read but are not listed, so a world without them compares and saves as plainly. */
const UNLISTED_ZERO = { value: 0, writable: true, configurable: true, enumerable: false };

/**
 * The carom_body that is the result of the last call.
 * @param {Rules} rules
 * @param {Outline | undefined} outline
 * @returns {Body}
 */
export function readBody(rules, outline) {
  const { x, y, r, angle, vx, vy, spin, mass, restitution, friction, damping, gravityScale, group, mask, role } =
    read(BODY);
  const ownMass = mass === MASS_FROM_AREA ? Math.PI * (r * r) : mass;
  /** @type {any} */
  const body = {
    x,
    y,
    ...(outline ? { outline, angle } : { r }),
    vx,
    vy,
    mass: outline || role !== 'solid' ? Infinity : ownMass,
    restitution: ownOrWorlds(restitution, rules.restitution),
    damping: ownOrWorlds(damping, rules.damping),
    gravityScale,
    ...fieldsOfRole(role),
    group,
    mask,
  };
  const turning = { friction: ownOrWorlds(friction, rules.friction), ...(outline ? {} : { angle }), spin };
  if (turning.friction || turning.angle || turning.spin) return Object.assign(body, turning);
  for (const name in turning) Object.defineProperty(body, name, UNLISTED_ZERO);
  return body;
}

/**
 * Any object will do, such as an event's point or a body's copy.
 * @param {any} given
 * @param {string} name
 * @returns {DragTarget}
 */
export function checkDragTarget(given, name) {
  const { x, y, angle } = given ?? {};
  const parts = Object.entries({ x, y, angle }).filter(([, value]) => value !== undefined);
  if (!parts.length) check.refuse(TypeError, name, 'null, or an object with an x, a y or an angle', given);
  return Object.fromEntries(parts.map(([part, value]) => [part, check.signed(value, `${name}.${part}`)]));
}

/** Writes a target as the argument of the next call, and gives its address. @param {DragTarget} target */
export function writeDragTarget({ x, y, angle }) {
  const has = { hasX: x !== undefined, hasY: y !== undefined, hasAngle: angle !== undefined };
  return writeArgument(DRAG_TARGET, { x: x ?? 0, y: y ?? 0, angle: angle ?? 0, ...has });
}
