/**
 * What stands behind each Outline. The rest of Carom reaches an outline through here and not through its class, so
 * that a program that makes none brings in neither the path reader nor, for geometry, carom.wasm.
 */
import * as check from './check.js';
import { unwrap } from './proxies.js';

/** @import { Outline } from '../svg/outline.js' */
/** @import { Circle, Related } from './types.js' */

/**
 * @typedef {object} OutlineHandle
 * @property {number} address Of its carom_outline; 0 once it is disposed.
 * @property {(circle: Circle, tolerance: number) => Related} relate
 */

/** @type {WeakMap<object, OutlineHandle>} */
export const outlineHandles = new WeakMap();

/** @param {any} value @returns {value is Outline} */
export const isOutline = (value) => outlineHandles.has(unwrap(value));

/** @type {check.Check<Outline>} */
export const checkOutline = (value, name) =>
  isOutline(value) ? unwrap(value) : check.refuse(TypeError, name, 'an Outline', value);

/** Throws if the outline has been disposed. @param {Outline} outline @param {string} name */
export function liveHandle(outline, name) {
  const handle = outlineHandles.get(unwrap(outline));
  if (!handle?.address) throw new TypeError(`${name} is an Outline that has been disposed`);
  return handle;
}
