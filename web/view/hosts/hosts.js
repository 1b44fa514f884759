/** Chooses the kind of host that an element is. */
import * as check from '../../core/check.js';
import { findRoles } from '../elements/roles.js';
import { DrawingHost } from './drawing-host.js';
import { LayerHost } from './layer-host.js';

/** @import { Host } from '../interfaces.js' */
/** @import { Settings } from '../options.js' */

/**
 * Another entry of Carom can supply the host for an element of its own.
 * @type {WeakMap<Element, (redraw: () => void) => Host>}
 */
export const customHosts = new WeakMap();

/** @param {Element} element @param {Settings} settings */
export function checkHost(element, settings) {
  if (customHosts.has(element)) return;
  if (element?.localName === 'svg') {
    const [error] = findRoles(element, settings).errors;
    if (error) throw new RangeError(`Scene: ${error.message}`);
  } else if (element?.namespaceURI !== 'http://www.w3.org/1999/xhtml' || element.localName === 'canvas') {
    check.refuse(TypeError, 'Scene: host', 'an <svg>, or an HTML element such as a <div>', element);
  }
}

/** @param {Element} element @param {() => void} redraw @returns {Host} */
export function createHost(element, redraw) {
  if (element.localName === 'svg') return new DrawingHost(/** @type {SVGSVGElement} */ (element));
  return customHosts.get(element)?.(redraw) ?? new LayerHost(/** @type {HTMLElement} */ (element), redraw);
}
