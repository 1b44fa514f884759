/** The shapes that a ball can be drawn as, and the text that names them. */
import * as check from '../core/check.js';

/**
 * A shape fits in its ball. With none of `path`, `shade` and `url`, it is a plain disc.
 * @typedef {object} BallShape
 * @property {string} [path] Its path data, for a ball of radius 1 at the origin.
 * @property {Shade} [shade]
 * @property {string} [url] The address of an image.
 */

/**
 * A radial gradient of the fill's opacity.
 * @typedef {object} Shade
 * @property {number} focus The gradient starts this many radii to the right of the centre, and as far down.
 * @property {[offset: number, opacity: number][]} stops
 */

const sides = check.number(3, 64, true);
export const checkScale = check.number(0, 1000);

/** The ratio of a pentagram's inner radius to its outer one. */
const STAR_WAIST = 0.382;

/** Corners at even angles. @param {number[]} radii @param {number} start In turns, clockwise from the top. */
function pathThrough(radii, start) {
  const corners = radii.map((radius, i) => {
    const angle = 2 * Math.PI * (start + i / radii.length);
    return `${(radius * Math.sin(angle)).toFixed(4)} ${(-radius * Math.cos(angle)).toFixed(4)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** It stands on a side. @param {number} count @returns {BallShape} */
const polygon = (count) => ({ path: pathThrough(Array(count).fill(1), 0.5 + 0.5 / count) });

/** @type {BallShape} */
export const DISC = {};

/** @type {Record<string, () => BallShape>} */
const NAMED = {
  circle: () => DISC,
  square: () => polygon(4),
  triangle: () => polygon(3),
  star: () => ({
    path: pathThrough(
      Array.from({ length: 10 }, (_, i) => (i % 2 ? STAR_WAIST : 1)),
      0,
    ),
  }),
  glow: () => ({
    shade: {
      focus: 0,
      stops: [
        [0, 1],
        [0.16, 1],
        [0.26, 0.42],
        [0.5, 0.13],
        [0.75, 0.035],
        [1, 0],
      ],
    },
  }),
  bubble: () => ({
    shade: {
      focus: -0.3,
      stops: [
        [0, 0.03],
        [0.62, 0.1],
        [0.86, 0.3],
        [0.96, 0.62],
        [1, 0.9],
      ],
    },
  }),
};

const URL_FUNCTION = /^url\(\s*(["']?)(.*)\1\s*\)$/is;
const SCALE = /^(\d+\.?\d*|\.\d+)x$/i;
/** One word of a list. A data: address may hold commas, but does not end with one. */
const WORD = /url\(\s*(?:"[^"]*"|'[^']*'|[^)]*)\s*\)|data:\S*[^\s,]|[^\s,]+/gi;

/** The address of an image, from the address itself, a CSS url() or an <img>. @type {check.Check<string>} */
export function imageUrl(value, name) {
  const text = value?.localName === 'img' ? value.currentSrc || value.src : value;
  if (typeof text !== 'string') check.refuse(TypeError, name, 'the address of an image, or an <img>', value);
  const url = (URL_FUNCTION.exec(text.trim())?.[2] ?? text).trim();
  return url || check.refuse(RangeError, name, 'the address of an image', text);
}

/** @param {unknown} value @param {string} name */
function checkShape(value, name) {
  const word = typeof value === 'string' ? value.toLowerCase() : undefined;
  if (typeof value === 'number' || /^[\d.-]+$/.test(word ?? '')) return `${sides(Number(value), `${name}: sides`)}`;
  if (word !== undefined && Object.hasOwn(NAMED, word)) return word;
  if (word !== undefined && !/[./:(]/.test(word)) {
    const allowed = `'${Object.keys(NAMED).join("', '")}', a number of sides, or the address of an image`;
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
  const url = URL_FUNCTION.exec(word)?.[2];
  return { shape: url ? { url } : (NAMED[word]?.() ?? polygon(Number(word))), scale };
}
