/** Finds the descendants of a host that are to be bodies. */

import * as check from '../../core/check.js';
import { isInDrawing, SVG_NAMESPACE } from '../../svg/tree.js';
import { LAYER_MARK } from '../dom.js';
import { isHost } from './page-watch.js';

/**
 * A 'circle' is a <circle> of a drawing that nothing has singled out.
 * @typedef {'ball' | 'circle' | 'obstacle' | 'container'} Role
 */

/** Nothing in these is the host's to move. The first few are not drawn where they stand. */
const CLOSED = `defs,symbol,clipPath,mask,pattern,marker,carom-scene,[${LAYER_MARK}]`;

const checkMark = check.oneOf(/** @type {const} */ (['ball', 'obstacle', 'container', 'ignore']));

/** An empty one finds nothing. @type {check.Check<string>} */
export function selector(value, name) {
  if (typeof value !== 'string') check.refuse(TypeError, name, 'a CSS selector', value);
  if (!value.trim()) return '';
  try {
    document.createDocumentFragment().querySelector(value);
    return value;
  } catch {
    return check.refuse(RangeError, name, 'a CSS selector', value);
  }
}

/**
 * @param {Element} host
 * @param {{ balls?: string, obstacles?: string }} selectors
 * @returns {{ roles: Map<Element, Role>, errors: Error[] }} There is an error for each mark that means nothing.
 */
export function findRoles(host, { balls, obstacles }) {
  const takesCircles = host.namespaceURI === SVG_NAMESPACE && !balls;
  /** @type {Map<Element, Role | 'ignore'>} */
  const found = new Map();
  // Marks are read below. They are listed here so that a drawing's bodies come in the order of its markup.
  for (const element of host.querySelectorAll(takesCircles ? '[data-carom],circle' : '[data-carom]')) {
    found.set(element, 'circle');
  }
  for (const element of balls ? host.querySelectorAll(balls) : []) found.set(element, 'ball');
  for (const element of obstacles ? host.querySelectorAll(obstacles) : []) found.set(element, 'obstacle');

  /** @type {Map<Element, Error>} */
  const errors = new Map();
  for (const element of found.keys()) {
    const mark = element.getAttribute('data-carom')?.trim().toLowerCase();
    try {
      if (mark !== undefined) found.set(element, checkMark(mark, `data-carom of <${element.localName}>`));
    } catch (error) {
      found.set(element, 'ignore');
      errors.set(element, /** @type {Error} */ (error));
    }
  }

  const open = new Map([[host, true]]);
  /** Whether its children may be bodies. An HTML wall's children may, since the wall is only its box. @param {Element} element @returns {boolean} */
  function isOpen(element) {
    if (!open.has(element)) {
      const role = found.get(element);
      const isWhole = role === 'ignore' || role === 'ball' || (role !== undefined && isInDrawing(element));
      open.set(element, !isWhole && !isHost(element) && !element.matches(CLOSED) && isOwn(element));
    }
    return Boolean(open.get(element));
  }
  /** @param {Element} element */
  const isOwn = (element) =>
    !element.hasAttribute(LAYER_MARK) && isOpen(/** @type {Element} */ (element.parentElement));

  const roles = [...found].filter(([element, role]) => role !== 'ignore' && isOwn(element));
  return {
    roles: new Map(/** @type {[Element, Role][]} */ (roles)),
    errors: [...errors].filter(([element]) => isOwn(element)).map(([, error]) => error),
  };
}
