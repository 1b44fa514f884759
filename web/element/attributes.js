/** Reads a scene's options from the text of attributes, and writes values as such text. */
import { findMeant } from '../core/check.js';
import { dashed } from '../view/dom.js';
import { OPTIONS } from '../view/options.js';

/** The option that each attribute mirrors. */
export const OPTION_NAMES = new Map(
  Object.keys(OPTIONS)
    .filter((name) => OPTIONS[name].form)
    .map((name) => [dashed(name), name]),
);

/** These belong to the element, and are no options of its scene. */
export const SWITCHES = ['paused', 'adopt'];

export const ATTRIBUTES = [...OPTION_NAMES.keys(), ...SWITCHES];

/** @typedef {{ attribute: string, message: string, level: 'warn' | 'error' }} Problem */

/** A switch is on if it is there, unless it says "false", as frameworks write it. @param {Element} element @param {string} attribute */
export const isOn = (element, attribute) =>
  element.hasAttribute(attribute) && element.getAttribute(attribute)?.trim().toLowerCase() !== 'false';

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
    const name = /** @type {string} */ (OPTION_NAMES.get(attribute));
    const { check, form } = OPTIONS[name];
    const text = element.getAttribute(attribute);
    const warn = (/** @type {string} */ message) => problems.push({ attribute, message, level: 'warn' });
    options[name] = null;
    try {
      if (text !== null) options[name] = check(form?.(text), attribute, warn);
    } catch (error) {
      problems.push({ attribute, message: /** @type {Error} */ (error).message, level: 'error' });
    }
  }
  return { options, problems };
}

/** The text of an attribute that stands for a value, or null if the attribute should go. @param {string} attribute @param {unknown} value */
export function textOf(attribute, value) {
  if (value === null || value === undefined) return null;
  if (SWITCHES.includes(attribute) && typeof value !== 'string') return value ? '' : null;
  if (typeof value !== 'object') return String(value);
  const write = OPTIONS[OPTION_NAMES.get(attribute) ?? '']?.write;
  if (write) return write(value);
  if (Array.isArray(value)) return value.join(', ');
  const given = Object.entries(value).filter(([, part]) => part !== undefined);
  return given.map(([name, part]) => `${name}: ${part}`).join(', ') || null;
}

/** A page and its framework may add any attributes, so only one that is nearly the element's own is a mistake. @param {string} attribute @returns {Problem | undefined} */
export function findMisspelling(attribute) {
  if (ATTRIBUTES.includes(attribute) || attribute in HTMLElement.prototype || /^[^a-z]/.test(attribute))
    return undefined;
  const meant = findMeant(attribute, ATTRIBUTES);
  if (!meant) return undefined;
  return { attribute, message: `unknown attribute "${attribute}"; did you mean "${meant}"?`, level: 'warn' };
}
