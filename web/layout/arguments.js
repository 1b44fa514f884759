/** Checks the arguments of the layouts, and copies them into plain values. */
import * as check from '../core/check.js';
import { READ_COMMANDS } from '../core/outline-commands.js';
import { MAX_LAYOUT_CIRCLES, MIN_LAYOUT_LENGTH } from './structs.js';

/** @import { Circle } from '../core/types.js' */

/**
 * @typedef {{ kind: 'circle', x: number, y: number, r: number }
 *   | { kind: 'box', x: number, y: number, width: number, height: number }
 *   | { kind: 'outline', commands: Float64Array }} CheckedRegion
 */

/** A radius or a gap. @type {check.Check<number>} */
export function length(value, name) {
  if (check.length(value, name) === 0 || value >= MIN_LAYOUT_LENGTH) return value;
  return check.refuse(RangeError, name, `0, or at least ${MIN_LAYOUT_LENGTH}`, value);
}

/** @type {check.Check<number>} */
export const height = (value, name) => (value === Infinity ? value : check.length(value, name));

/** @type {check.Check<Circle>} */
export const radius = (value, name) => ({ x: 0, y: 0, r: length(value, name) });

/** @type {check.Check<Circle>} */
export const point = (value, name) => ({
  x: check.signed(check.object(value, name).x, `${name}.x`),
  y: 0,
  r: length(value.r, `${name}.r`),
});

/** @type {check.Check<Circle>} */
export function circle(value, name) {
  const { x, y } = check.point(value, name);
  return { x, y, r: length(value.r, `${name}.r`) };
}

/**
 * Checks an array or a typed array, an item at a time.
 * @param {check.Check<Circle>} checkItem
 * @param {any} items
 * @param {string} name
 */
export function list(checkItem, items, name) {
  const isList = typeof items === 'object' && Number.isInteger(items?.length) && items.length >= 0;
  if (!isList) check.refuse(TypeError, name, 'an array', items);
  const count = items.length;
  if (count > MAX_LAYOUT_CIRCLES) {
    throw new RangeError(`${name} has ${count} items, but a layout takes at most ${MAX_LAYOUT_CIRCLES}`);
  }
  return Array.from({ length: count }, (_, i) => checkItem(items[i], `${name}[${i}]`));
}

/** Whether it has any area is left to the C. @type {check.Check<CheckedRegion>} */
export function region(value, name) {
  if (value?.[READ_COMMANDS]) return { kind: 'outline', commands: value[READ_COMMANDS](name) };
  if (value?.r !== undefined) return { kind: 'circle', ...check.circle(value, name) };
  if (value?.width !== undefined) return { kind: 'box', ...check.box(value, name) };
  return check.refuse(TypeError, name, 'a circle { x, y, r }, a box { x, y, width, height } or an Outline', value);
}
