/** Checks of CSS colours. */
import * as check from '../core/check.js';

/** Adds to a warning what comes of it. @param {string} message */
export const leftOut = (message) => `${message}, and is left out`;

/**
 * A colour that the browser does not know is a warning, not an error, since a newer one may know it.
 * @param {unknown} value
 * @param {string} name
 * @param {(message: string) => void} [warn]
 */
export function color(value, name, warn = (message) => console.warn(leftOut(message))) {
  if (typeof value !== 'string') check.refuse(TypeError, name, 'a CSS colour', value);
  if (CSS.supports('color', value)) return value;
  warn(`${name}: ${JSON.stringify(value)} is not a CSS colour`);
  return null;
}

/** Splits at the commas and spaces that are outside brackets. @param {string} list */
function splitList(list) {
  const items = [''];
  let depth = 0;
  for (const character of list) {
    depth += Number(character === '(') - Number(character === ')');
    if (depth <= 0 && /[\s,]/.test(character)) items.push('');
    else items[items.length - 1] += character;
  }
  return items.filter(Boolean);
}

/** @param {unknown} value @param {string} name @param {(message: string) => void} [warn] */
export function colors(value, name, warn) {
  const list = typeof value === 'string' ? splitList(value) : value;
  if (!Array.isArray(list) || !list.length) check.refuse(TypeError, name, 'a list of one or more CSS colours', value);
  const known = /** @type {string[]} */ (list.map((item) => color(item, name, warn)).filter(Boolean));
  return known.length ? known : null;
}

/** @type {check.Check<string | null>} */
export const paint = (value, name) => (value === 'none' ? value : color(value, name));
