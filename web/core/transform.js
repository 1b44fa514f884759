/** Reads a transform. svgpath's reader passes over what it does not understand, which would hide a slip. */
import * as check from './check.js';
import { NUMBER } from './path-data.js';

const RADIANS = Math.PI / 180;

/**
 * Each operation as a matrix, by its name and its number of arguments.
 * @type {Record<string, (...values: number[]) => number[]>}
 */
const OPERATIONS = {
  matrix6: (...values) => values,
  translate1: (x) => [1, 0, 0, 1, x, 0],
  translate2: (x, y) => [1, 0, 0, 1, x, y],
  scale1: (x) => [x, 0, 0, x, 0, 0],
  scale2: (x, y) => [x, 0, 0, y, 0, 0],
  skewX1: (angle) => [1, 0, Math.tan(angle * RADIANS), 1, 0, 0],
  skewY1: (angle) => [1, Math.tan(angle * RADIANS), 0, 1, 0, 0],
  rotate1: (angle) => OPERATIONS.rotate3(angle, 0, 0),
  rotate3(angle, x, y) {
    const cos = Math.cos(angle * RADIANS);
    const sin = Math.sin(angle * RADIANS);
    return [cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos];
  },
};

/** @param {string} list @param {string} name */
function readList(list, name) {
  let product = [1, 0, 0, 1, 0, 0];
  const unread = list.replace(/(\w+)\s*\(([^)]*)\)/g, (whole, operation, /** @type {string} */ text) => {
    const values = (text.match(NUMBER) ?? []).map(Number);
    const next = OPERATIONS[operation + values.length]?.(...values);
    if (!next) return whole;
    const outer = product;
    product = outer.map(
      (value, i) => outer[i % 2] * next[i & 6] + outer[2 + (i % 2)] * next[i | 1] + (i > 3 ? value : 0),
    );
    return text.replace(NUMBER, '');
  });
  return /[^\s,]/.test(unread) ? check.refuse(true, name, 'an SVG transform list', list) : product;
}

/** The matrix a to f. @type {check.Check<number[]>} */
export function matrix(value, name) {
  const given = typeof value === 'string' ? readList(value, name) : value;
  if (!given || typeof given !== 'object' || (given.length ?? 6) !== 6) {
    check.refuse(false, name, 'a string, or a matrix of 6 numbers', value);
  }
  return [...'abcdef'].map((letter, i) => check.signed(given[given.length ? i : letter], `${name}.${letter}`));
}
