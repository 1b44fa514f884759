/** Finds the descendants of a host that are to be bodies. */
import * as check from '../../core/check.js';
import { isInDrawing, SVG_NAMESPACE } from '../../svg/matrices.js';
import { LAYER_MARK } from '../dom.js';

/**
 * A 'circle' is a <circle> of a drawing that nothing has singled out.
 * @typedef {'ball' | 'circle' | 'obstacle' | 'container'} Role
 */

/** Nothing in these is the host's to move. The first few are not drawn where they stand. */
const CLOSED = `defs,symbol,clipPath,mask,pattern,marker,carom-scene,[${LAYER_MARK}]`;

const checkMark = check.oneOf(/** @type {const} */ (['ball', 'obstacle', 'container', 'ignore']));

/** The hosts of running scenes. An element belongs to the nearest one. @type {WeakSet<Element>} */
export const hosts = new WeakSet();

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
  /** Whether its children may be bodies. Those of an HTML wall may, since they are no part of its box. @param {Element} element @returns {boolean} */
  function isOpen(element) {
    if (!open.has(element)) {
      const role = found.get(element);
      const isWhole = role === 'ignore' || role === 'ball' || (role !== undefined && isInDrawing(element));
      open.set(element, !isWhole && !hosts.has(element) && !element.matches(CLOSED) && isOwn(element));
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
