/** Small helpers for elements. */
import { SVG_NAMESPACE } from '../svg/tree.js';

/** Marks what a scene adds to a page. A copy of the page has the mark too, by which a new scene finds and removes it. */
export const LAYER_MARK = 'data-carom-layer';

/** The marked elements that belong to a scene, and are not copies. */
const originals = new WeakSet();

/** @template {Element} Layer @param {Layer} element */
export function markAsLayer(element) {
  element.setAttribute(LAYER_MARK, '');
  originals.add(element);
  return element;
}

/** @param {ParentNode} parent @param {string} [scope] A selector's start, such as ':scope >'. */
export function removeCopiedLayers(parent, scope = '') {
  for (const layer of parent.querySelectorAll(`${scope} [${LAYER_MARK}]`)) if (!originals.has(layer)) layer.remove();
}

/** An element can be in another window than the script, such as that of an iframe. @param {Element} element */
export const windowOf = (element) => element.ownerDocument.defaultView ?? window;

/** Whether it has a box, however small its transforms make it. @param {Element} element */
export const isDisplayed = (element) => element.getClientRects().length > 0;

/** @param {string} name in camel case */
export const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/**
 * Touches only those that differ. Null or undefined removes one.
 * @param {Element} element
 * @param {Record<string, string | number | null | undefined>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * Gives an element these styles, and none from the page's style sheets. It still inherits the colour.
 * @template {ElementCSSInlineStyle} Styled
 * @param {Styled} element
 * @param {string} styles
 */
export function isolate(element, styles) {
  const inherited = 'color:inherit;color-scheme:inherit;visibility:inherit;forced-color-adjust:inherit';
  const all = `all:initial;zoom:1;pointer-events:none;${inherited};${styles};`;
  element.style.cssText = all.replaceAll(';', '!important;');
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 */
export const createSvg = (name) => document.createElementNS(SVG_NAMESPACE, name);
