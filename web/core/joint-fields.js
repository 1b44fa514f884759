/** A joint's fields: their checks, and their form in the core. */
import * as check from './check.js';
import { JOINT } from './structs.js';
import { read, scratch, writeArgument } from './wasm.js';
import { bodyId } from './world-fields.js';

/** @import { Joint, Point } from './types.js' */
/** @import { WorldHandle } from './world-handle.js' */

const LENGTH_AS_NOW = -1;

/** Any object with an x or a y will do, such as a body's copy. @type {check.Check<number | Partial<Point>>} */
function bodyOrPoint(value, name) {
  if (typeof value === 'number') return bodyId(value, name);
  const { x, y } = value ?? {};
  if (x === undefined && y === undefined) check.refuse(TypeError, name, "a body's id, or a point { x, y }", value);
  return {
    x: x === undefined ? x : check.signed(x, `${name}.x`),
    y: y === undefined ? y : check.signed(y, `${name}.y`),
  };
}

const JOINT_CHECKS = {
  a: bodyId,
  b: bodyOrPoint,
  length: check.orElse(LENGTH_AS_NOW, check.length),
  // It is at most CAROM_MAX_FREQUENCY.
  frequency: check.orElse(0, check.number(0, 100)),
  dampingRatio: check.orElse(0, check.length),
  rope: check.boolean,
};

/** @param {unknown} given @param {string} call */
export const checkJointFields = (given, call) => check.options(JOINT_CHECKS, given, call);

/** As checkJointFields, but both ends must be given. @param {unknown} given @param {string} call */
export const checkNewJoint = (given, call) => check.options(JOINT_CHECKS, given, call, ['a', 'b']);

/** @param {number | Partial<Point> | undefined} end */
function fieldsOfEnd(end) {
  if (typeof end !== 'object') return { b: end };
  return { b: 0, x: end.x ?? 0, y: end.y ?? 0, freeX: end.x === undefined, freeY: end.y === undefined };
}

/**
 * Writes fields over the carom_joint that is the argument of the next call, and gives its address.
 * @param {ReturnType<typeof checkJointFields>} fields
 * @param {WorldHandle} handle
 * @param {string} call
 */
export function writeJoint({ b: end, ...others }, handle, call) {
  writeArgument(JOINT, others);
  writeArgument(JOINT, fieldsOfEnd(end));
  const { a, b, frequency } = read(JOINT, scratch.argument);
  if (!frequency && others.dampingRatio) {
    throw new TypeError(`${call}: only a spring has a dampingRatio; give a frequency too, or leave both out for a rod`);
  }
  if (!frequency) writeArgument(JOINT, { dampingRatio: 0 });
  handle.body(a, call, 'a');
  if (b) handle.body(b, call, 'b');
  if (a === b) throw new RangeError(`${call}: a and b are both ${a}, and a body cannot be joined to itself`);
  return scratch.argument;
}

/** The carom_joint that is the result of the last call. @returns {Joint} */
export function readJoint() {
  const { a, b, x, y, freeX, freeY, length, frequency, dampingRatio, rope } = read(JOINT);
  const point = { ...(freeX ? {} : { x }), ...(freeY ? {} : { y }) };
  return { a, b: b || point, length, frequency, dampingRatio, rope };
}
