/** Reads lengths as the browser has them, whether they come from an attribute or from CSS. */

import { NUMBER } from './path-data.js';
import { flatParentOf } from './tree.js';

const PERCENTAGE = new RegExp(`(${NUMBER.source})%`, 'gi');

/** A computed style has six digits, so it differs from an attribute by up to this share. */
const ROUNDING = 1e-5;

/** Whether a computed number is an attribute's, rounded. @param {number} computed @param {number} exact */
export const isRoundedFrom = (computed, exact) => Math.abs(computed - exact) <= ROUNDING * Math.max(Math.abs(exact), 1);

/** @param {Element | null | undefined} element @returns {number} */
const zoomOf = (element) =>
  element ? (Number(getComputedStyle(element).zoom) || 1) * zoomOf(flatParentOf(element)) : 1;

/**
 * Whether a computed length only repeats an attribute. Firefox multiplies some by the CSS zoom, and WebKit divides some.
 * @param {Element} element
 * @param {number} computed
 * @param {number} exact
 */
export function repeatsAttribute(element, computed, exact) {
  if (isRoundedFrom(computed, exact)) return true;
  const zoom = zoomOf(element);
  return isRoundedFrom(computed * zoom, exact) || isRoundedFrom(computed / zoom, exact);
}

/**
 * A computed length in px. The browser has resolved every unit but the percentage.
 * @param {string} length
 * @param {() => number} whole What 100% is.
 */
export function resolveLength(length, whole) {
  if (!length.includes('%')) return parseFloat(length);
  const absolute = length.replace(PERCENTAGE, (_, share) => `${(share * whole()) / 100}px`);
  // A transform is the one place where a browser evaluates calc() without an element.
  return new DOMMatrix(`translateX(${absolute})`).e;
}

/** Splits a computed list at the spaces that are outside brackets. @param {string} list */
export const splitLengths = (list) => list.split(/ (?![^(]*\))/);

/** The size of an outermost <svg>'s content box, which CSS may set whatever its attributes say. @param {SVGSVGElement} svg */
export function contentSizeOf(svg) {
  const style = getComputedStyle(svg);
  /** @param {'width' | 'height'} name @param {string[]} sides */
  const side = (name, sides) => {
    if (!svg.getClientRects().length)
      return style[name].endsWith('px') ? parseFloat(style[name]) : fixedLength(svg, name);
    const frames = sides.flatMap((one) => [`padding-${one}`, `border-${one}-width`]);
    const frame = frames.reduce((sum, property) => sum + parseFloat(style.getPropertyValue(property)), 0);
    return parseFloat(style[name]) - (style.boxSizing === 'border-box' ? frame : 0);
  };
  return { width: side('width', ['left', 'right']), height: side('height', ['top', 'bottom']) };
}

/** It is 0 if it is a percentage, which means nothing without a layout. @param {SVGSVGElement} svg @param {'width' | 'height'} name */
function fixedLength(svg, name) {
  const length = svg[name].baseVal;
  return length.unitType === length.SVG_LENGTHTYPE_PERCENTAGE ? 0 : length.value;
}

/** The viewBox of an <svg> or a <symbol>, if it has one. @param {Element} element */
export function viewBoxOf(element) {
  const box = /** @type {SVGSVGElement} */ (element).viewBox.baseVal;
  return box?.width && box.height ? box : undefined;
}

/** The size that an element's percentages refer to, in its user units. @param {SVGElement} element @returns {{ width: number, height: number }} */
export function viewportOf(element) {
  const svg = element.ownerSVGElement;
  if (!svg) return { width: 0, height: 0 };
  if (viewBoxOf(svg)) return svg.viewBox.baseVal;
  if (!svg.ownerSVGElement) return contentSizeOf(svg);
  return { width: attributeLength(svg, 'width'), height: attributeLength(svg, 'height') };
}

/** What 100% is in a length of that name. @param {SVGElement} element @param {string} name */
export function wholeOf(element, name) {
  const { width, height } = viewportOf(element);
  if (/x$|^x|^width/.test(name)) return width;
  return /y$|^y|^height/.test(name) ? height : Math.hypot(width, height) / Math.SQRT2;
}

/** An attribute in user units. @param {any} element @param {string} name @returns {number} */
export function attributeLength(element, name) {
  const length = element[name].baseVal;
  const isShare = length.unitType === length.SVG_LENGTHTYPE_PERCENTAGE;
  return isShare ? (length.valueInSpecifiedUnits * wholeOf(element, name)) / 100 : length.value;
}

/** A length that CSS can set too, such as `cx`, in user units. @param {SVGElement} element @param {string} name */
export function styledLength(element, name) {
  const exact = attributeLength(element, name);
  const computed = resolveLength(getComputedStyle(element).getPropertyValue(name), () => wholeOf(element, name));
  return Number.isNaN(computed) || repeatsAttribute(element, computed, exact) ? exact : computed;
}
