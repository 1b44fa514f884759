/** Checks and reads the text that names shapes and images. */
import * as check from '../core/check.js';
import { POLYGON_SIDES } from '../core/scene-limits.js';
import { NAMED_SHAPES, polygon } from './shapes.js';

/** @import { BallShape } from './shapes.js' */

const sides = check.number(POLYGON_SIDES.least, POLYGON_SIDES.most, true);
export const checkScale = check.number(0, 1000);

const SCALE = /^(\d+(?:\.\d*)?|\.\d+)x$/i;
/** One word of a list. A data: address may hold commas, but does not end with one. */
const WORD = /url\((?:\s*"[^"]*"|\s*'[^']*')?[^)]*\)?|data:\S*[^\s,]|[^\s,]+/gi;

/** The address in a CSS url(), if the text is one. @param {string} text */
function insideUrl(text) {
  const inside = /^url\((.*)\)$/is.exec(text)?.[1].trim();
  return inside?.replace(/^(["'])(.*)\1$/s, '$2');
}

/** The address of an image, from the address itself, a CSS url() or an <img>. @type {check.Check<string>} */
export function imageUrl(value, name) {
  const text = value?.localName === 'img' ? value.currentSrc || value.src : value;
  if (typeof text !== 'string') check.refuse(TypeError, name, 'the address of an image, or an <img>', value);
  const url = (insideUrl(text.trim()) ?? text).trim();
  return url || check.refuse(RangeError, name, 'the address of an image', text);
}

/** @param {unknown} value @param {string} name */
function checkShape(value, name) {
  const word = typeof value === 'string' ? value.toLowerCase() : undefined;
  if (typeof value === 'number' || /^[\d.-]+$/.test(word ?? '')) return `${sides(Number(value), `${name}: sides`)}`;
  if (word !== undefined && Object.hasOwn(NAMED_SHAPES, word)) return word;
  if (word !== undefined && !/[./:(]/.test(word)) {
    const allowed = `'${Object.keys(NAMED_SHAPES).join("', '")}', a number of sides, or the address of an image`;
    check.refuse(RangeError, name, allowed, value);
  }
  return `url("${imageUrl(value, name).replaceAll('"', '%22')}")`;
}

/** Parts a shape's text from the scale after it. @param {string} text @returns {[string, number?]} */
function splitScale(text) {
  const space = text.lastIndexOf(' ');
  const scale = space > 0 && SCALE.exec(text.slice(space + 1));
  return scale ? [text.slice(0, space).trim(), Number(scale[1])] : [text];
}

/** @param {string} list */
function splitList(list) {
  // A data: address with spaces in it can only be the whole of the text.
  if (/^\s*data:[^,]*,\s*</i.test(list)) return [list];
  /** @type {string[]} */
  const items = [];
  for (const word of list.match(WORD) ?? []) {
    if (items.length && SCALE.test(word)) items[items.length - 1] += ` ${word}`;
    else items.push(word);
  }
  return items;
}

/** Gives each shape as text in one spelling, which is safe to join with commas. @type {check.Check<string[]>} */
export function shapes(value, name) {
  const list = typeof value === 'string' ? splitList(value) : [value].flat();
  if (!list.length) check.refuse(TypeError, name, 'a list of one or more shapes', value);
  return list.map((item) => {
    const [shape, scale = 1] = typeof item === 'string' ? splitScale(item.trim()) : [item];
    const factor = Number(checkScale(scale, `${name}: scale`).toFixed(3));
    return checkShape(shape, name) + (factor === 1 ? '' : ` ${factor}x`);
  });
}

/** A list of shapes as an attribute's text. An address in it may hold commas and spaces. @param {unknown} value */
export function shapesText(value) {
  try {
    return shapes(value, 'shapes').join(', ');
  } catch {
    // The attribute's own check reports what is wrong.
    return [value].flat().join(', ');
  }
}

/** @param {string} text One of those that `shapes` gives. @returns {{ shape: BallShape, scale: number }} */
export function readShape(text) {
  const [word, scale = 1] = splitScale(text);
  const url = insideUrl(word);
  return { shape: url ? { url } : (NAMED_SHAPES[word]?.() ?? polygon(Number(word))), scale };
}
