/** A scene's options: their checks and their defaults. */
import * as check from '../core/check.js';
import { bodyCount, WORLD_CHECKS, WORLD_DEFAULTS } from '../core/world-fields.js';

/** @import { Frame, SceneOptions } from './types.js' */

/** Adds to a warning what comes of it. @param {string} message */
export const leftOut = (message) => `${message}, and is left out`;

/**
 * A colour that the browser does not know is a warning, not an error, since a newer one may know it.
 * @param {unknown} value
 * @param {string} name
 * @param {(message: string) => void} [warn]
 */
function color(value, name, warn = (message) => console.warn(leftOut(message))) {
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
function colors(value, name, warn) {
  const list = typeof value === 'string' ? splitList(value) : value;
  if (!Array.isArray(list) || !list.length) check.refuse(TypeError, name, 'a list of one or more CSS colours', value);
  const known = /** @type {string[]} */ (list.map((item) => color(item, name, warn)).filter(Boolean));
  return known.length ? known : null;
}

/** @type {check.Check<string | null>} */
const paint = (value, name) => (value === 'none' ? value : color(value, name));

export const STYLE_CHECKS = { fill: paint, stroke: paint, strokeWidth: check.length, opacity: check.fraction };

export const SCENE_CHECKS = {
  ...WORLD_CHECKS,
  count: bodyCount,
  density: check.length,
  radius: check.range(check.positive),
  speed: check.range(check.length),
  colors,
  links: check.length,
  linkColor: color,
  linkWidth: check.length,
  linkFade: check.boolean,
  pointer: check.oneOf(/** @type {const} */ (['none', 'repel', 'attract', 'link', 'drag'])),
  renderer: check.oneOf(/** @type {const} */ (['svg', 'canvas'])),
  /** @type {check.Check<number>} */
  maxFps: (value, name) => (value === Infinity ? value : check.number(1, 1000)(value, name)),
  reducedMotion: check.oneOf(/** @type {const} */ (['pause', 'play'])),
  /** @type {check.Check<(frame: Frame) => void>} */
  onFrame: (value, name) => (typeof value === 'function' ? value : check.refuse(TypeError, name, 'a function', value)),
};

/**
 * @typedef {{ [Name in keyof typeof SCENE_CHECKS]: NonNullable<ReturnType<typeof SCENE_CHECKS[Name]>> }} AllSet
 * @typedef {'width' | 'height' | 'count' | 'density' | 'onFrame'} MayBeUnset
 * @typedef {Omit<AllSet, MayBeUnset> & Partial<Pick<AllSet, MayBeUnset>>} Settings
 */

/** @type {Settings} */
export const SCENE_DEFAULTS = {
  ...WORLD_DEFAULTS,
  width: undefined,
  height: undefined,
  radius: [2, 5],
  speed: [15, 45],
  colors: ['#3b82f6', '#14b8a6', '#f59e0b', '#ec4899'],
  links: 120,
  linkColor: 'currentColor',
  linkWidth: 1,
  linkFade: true,
  pointer: 'none',
  renderer: 'svg',
  maxFps: Infinity,
  reducedMotion: 'pause',
};

const NULLABLE_CHECKS = Object.fromEntries(
  Object.entries(SCENE_CHECKS).map(([name, rule]) => [name, check.orNull(/** @type {check.Check<unknown>} */ (rule))]),
);

/**
 * The settings that the options change, with each null as its default.
 * @param {SceneOptions} options
 * @param {Record<string, unknown>} defaults
 * @param {string} call
 * @returns {Partial<Settings>}
 */
export function readOptions(options, defaults, call) {
  const given = Object.entries(check.options(NULLABLE_CHECKS, options, call));
  return Object.fromEntries(given.map(([name, value]) => [name, value ?? defaults[name]]));
}
