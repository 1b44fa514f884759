/** Reads a scene's options from the text of attributes. */
import { SCENE_CHECKS } from './settings.js';
import { dashed } from './svg.js';

/** The option that each attribute mirrors. */
export const OPTION_NAMES = new Map(
  Object.keys(SCENE_CHECKS)
    .filter((name) => name !== 'onFrame')
    .map((name) => [dashed(name), name]),
);

/** What is not understood stays text, for the option's own check to refuse. @param {string} text */
function parseWords(text) {
  const word = text.trim().toLowerCase();
  const numbers = word.split(/\s*,\s*|\s+/).map((part) => Number(part.replace(/(?<=[\d.])px$/, '') || NaN));
  if (numbers.some(Number.isNaN)) return /^[a-z]*$/.test(word) ? word : text;
  return numbers.length === 1 ? numbers[0] : numbers;
}

/** Reads pairs such as "top: open, left: wrap". Anything else gives undefined. @param {string} text */
function parsePairs(text) {
  const words = text.toLowerCase().match(/[^\s,;:={}'"]+/g) ?? [];
  if (!words.length || words.length % 2) return undefined;
  return Object.fromEntries(words.flatMap((word, i) => (i % 2 ? [] : [[word, words[i + 1]]])));
}

/**
 * @param {string} name of the option
 * @param {string | null} text null if the attribute is absent
 * @returns {unknown} null for the default
 */
function parseAttribute(name, text) {
  if (text === null || name === 'colors' || name === 'linkColor') return text;
  const value = parseWords(text);
  if (name === 'edges') return parsePairs(text) ?? value;
  if (name === 'gravity' && typeof value === 'number') return { y: value };
  if (name === 'gravity' && Array.isArray(value) && value.length === 2) return { x: value[0], y: value[1] };
  if ((name === 'linkFade' || name === 'sleep') && ['', 'true', 'false'].includes(`${value}`)) return value !== 'false';
  return value;
}

/** @typedef {{ attribute: string, message: string, level: 'warn' | 'error' }} Problem */

/**
 * Returns the options that some of an element's attributes give, and what is wrong with them. A bad value gives the
 * default.
 * @param {Element} element
 * @param {Iterable<string>} attributes
 */
export function readAttributes(element, attributes) {
  /** @type {Record<string, unknown>} */
  const options = {};
  /** @type {Problem[]} */
  const problems = [];
  for (const attribute of attributes) {
    const name = /** @type {keyof typeof SCENE_CHECKS} */ (OPTION_NAMES.get(attribute));
    const value = parseAttribute(name, element.getAttribute(attribute));
    const warn = (/** @type {string} */ message) => problems.push({ attribute, message, level: 'warn' });
    options[name] = null;
    try {
      if (value !== null) options[name] = SCENE_CHECKS[name](value, attribute, warn);
    } catch (error) {
      problems.push({ attribute, message: /** @type {Error} */ (error).message, level: 'error' });
    }
  }
  return { options, problems };
}
