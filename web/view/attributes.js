/** Reads a scene's options from the text of attributes. */
import { OPTIONS } from './options.js';
import { dashed } from './svg.js';

/** The option that each attribute mirrors. */
export const OPTION_NAMES = new Map(
  Object.keys(OPTIONS)
    .filter((name) => OPTIONS[name].form)
    .map((name) => [dashed(name), name]),
);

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
