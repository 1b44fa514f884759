/** The properties of <carom-scene>. Each writes its attribute, which is the one place where the value is kept. */
import { ATTRIBUTES, isOn, OPTION_NAMES, readAttributes, SWITCHES, textOf } from './attributes.js';

/** The attribute of each property. React and Vue look for a property with the attribute's own name, so it has both. */
const PROPERTIES = new Map(
  ATTRIBUTES.flatMap((attribute) =>
    [attribute, OPTION_NAMES.get(attribute) ?? attribute].map((name) => [name, attribute]),
  ),
);

/** What each property was given, which it gives back while the attribute agrees. @type {WeakMap<Element, Map<string, unknown>>} */
const assigned = new WeakMap();

/** @param {Element} element @param {string} attribute */
function getProperty(element, attribute) {
  if (SWITCHES.includes(attribute)) return isOn(element, attribute);
  if (!element.hasAttribute(attribute)) return null;
  const value = assigned.get(element)?.get(attribute);
  if (textOf(attribute, value) === element.getAttribute(attribute)) return value;
  return Object.values(readAttributes(element, [attribute]).options)[0];
}

/** Whether a property wrote the attribute's present text. @param {Element} element @param {string} attribute */
export const isAssigned = (element, attribute) =>
  textOf(attribute, assigned.get(element)?.get(attribute)) === element.getAttribute(attribute);

/** @param {Element} element @param {string} attribute @param {unknown} value */
function setProperty(element, attribute, value) {
  assigned.set(element, (assigned.get(element) ?? new Map()).set(attribute, value));
  const text = textOf(attribute, value);
  if (text === null) element.removeAttribute(attribute);
  else element.setAttribute(attribute, text);
}

/** @param {object} prototype */
export function defineProperties(prototype) {
  for (const [name, attribute] of PROPERTIES) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get() {
        return getProperty(this, attribute);
      },
      set(value) {
        setProperty(this, attribute, value);
      },
    });
  }
}

/** A value that was set before the element was defined hides the real property. @param {Element} element */
export function takeEarlyProperties(element) {
  for (const [name, attribute] of PROPERTIES) {
    if (!Object.hasOwn(element, name)) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    setProperty(element, attribute, value);
  }
}
