/** Reads a transform, as SVG's attribute or as a matrix. What is not understood is an error, never passed over. */
import * as check from '../core/check.js';
import { NUMBER } from './path-data.js';

const RADIANS = Math.PI / 180;

/** A name, and its arguments in brackets. */
const OPERATION = /\b(\w+)\s*\(([^()]*)\)/g;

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

/** The transform that does `inner` first, and then `outer`. @param {number[]} outer @param {number[]} inner */
function multiply([a, b, c, d, e, f], inner) {
  return [
    a * inner[0] + c * inner[1],
    b * inner[0] + d * inner[1],
    a * inner[2] + c * inner[3],
    b * inner[2] + d * inner[3],
    a * inner[4] + c * inner[5] + e,
    b * inner[4] + d * inner[5] + f,
  ];
}

/** @param {string} list @param {string} name */
function readList(list, name) {
  /** @param {string} leftover */
  function refuseUnlessSeparators(leftover) {
    if (/[^\s,]/.test(leftover)) check.refuse(RangeError, name, 'an SVG transform list', list);
  }

  refuseUnlessSeparators(list.replace(OPERATION, ''));
  let product = [1, 0, 0, 1, 0, 0];
  for (const [, operation, text] of list.matchAll(OPERATION)) {
    refuseUnlessSeparators(text.replace(NUMBER, ''));
    const values = (text.match(NUMBER) ?? []).map(Number);
    const toMatrix = OPERATIONS[`${operation}${values.length}`];
    if (!toMatrix) check.refuse(RangeError, name, 'an SVG transform list', list);
    product = multiply(product, toMatrix(...values));
  }
  return product;
}

/** The matrix a to f. @type {check.Check<number[]>} */
export function matrix(value, name) {
  const given = typeof value === 'string' ? readList(value, name) : value;
  if (!given || typeof given !== 'object' || (given.length ?? 6) !== 6) {
    check.refuse(TypeError, name, 'a string, or a matrix of 6 numbers', value);
  }
  const isList = given.length === 6;
  return [...'abcdef'].map((letter, i) => check.signed(isList ? given[i] : given[letter], `${name}.${letter}`));
}
