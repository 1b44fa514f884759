/**
 * Paints the SVG elements that a scene creates. Any rule of the page, such as `circle { fill: black }`, would beat an
 * attribute, so each attribute is repeated as an inline style.
 */
import { createSvg } from '../dom.js';

/** The value of each property while its attribute is not set. @type {Record<string, string>} */
const UNSET = {
  fill: 'inherit',
  stroke: 'inherit',
  'stroke-width': 'inherit',
  'fill-opacity': 'inherit',
  'stroke-opacity': 'inherit',
  opacity: '1',
  // With `none` in place of `initial`, Chromium would look for animations on every circle in every frame.
  'transition-duration': 'initial',
  'transition-delay': 'initial',
  'animation-name': 'initial',
};
/** Each inline property adds to the cost of every frame, so `fill-opacity` is there only once it has been set. */
const UNSET_TEXT = Object.entries(UNSET)
  .filter(([name]) => name !== 'fill-opacity')
  .map((entry) => entry.join(':'))
  .join(';');

/** The body or the joint that each element was made for. @type {WeakMap<Element, number>} */
export const paintedIds = new WeakMap();

/** @template {keyof SVGElementTagNameMap} Name @param {Name} name @param {number} [id] */
export function createPainted(name, id) {
  const element = createSvg(name);
  if (id) paintedIds.set(element, id);
  element.style.cssText = UNSET_TEXT;
  return element;
}

/** @param {SVGElement} element @param {string} name */
const paintOf = (element, name) => element.getAttribute(name) ?? UNSET[name];

/** @param {SVGElement} element @param {string} name @param {string | undefined} value */
export function writePaint(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
  if (!element.hasAttribute('class')) element.style.setProperty(name, value ?? UNSET[name]);
}

/**
 * Writes only those that differ.
 * @param {SVGElement} element
 * @param {Record<string, string | number | undefined>} attributes
 */
export function setPaint(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value?.toString();
    if (element.getAttribute(name) !== (text ?? null)) writePaint(element, name, text);
  }
}

/** Takes away the inline styles, but for those that a script has set. @param {SVGElement} element */
function yieldToClass({ style, attributes }) {
  const expected = createSvg('g').style;
  for (const name of Object.keys(UNSET)) {
    expected.setProperty(name, attributes.getNamedItem(name)?.value ?? UNSET[name]);
    if (style.getPropertyValue(name) === expected.getPropertyValue(name)) style.removeProperty(name);
  }
}

/** @param {MutationRecord[]} records */
function followScript(records) {
  for (const { target, attributeName } of records) {
    const element = /** @type {SVGElement} */ (target);
    const name = /** @type {string} */ (attributeName);
    if (!element.hasAttribute('class')) element.style.setProperty(name, paintOf(element, name));
    else if (name === 'class') yieldToClass(element);
    else element.style.removeProperty(name);
  }
}

/** @type {MutationObserver | undefined} */
let scriptObserver;

/** Lets a script paint the element as it would any other, by an attribute or a class. @param {SVGElement | undefined} element */
export function watchScriptPaint(element) {
  scriptObserver ??= new MutationObserver(followScript);
  if (element) scriptObserver.observe(element, { attributeFilter: [...Object.keys(UNSET), 'class'] });
  return element;
}
