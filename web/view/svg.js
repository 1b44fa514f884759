/** Small helpers for SVG elements. */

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
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 */
export const createSvg = (name) => document.createElementNS('http://www.w3.org/2000/svg', name);

/** @param {Element} element */
export function dropEmptyStyle(element) {
  if (element.getAttribute('style') === '') element.removeAttribute('style');
}

/**
 * A point of the window in an svg's user units, with the size of a screen px in them. Undefined while the
 * svg is not shown.
 * @param {SVGSVGElement} svg
 * @param {{ x: number, y: number }} client
 */
export function clientToSvg(svg, client) {
  const toUser = DOMMatrix.fromMatrix(svg.getScreenCTM() ?? { a: 0 }).inverse();
  const { x, y } = toUser.transformPoint(client);
  return Number.isFinite(x + y) ? { x, y, scale: Math.hypot(toUser.a, toUser.b) } : undefined;
}
