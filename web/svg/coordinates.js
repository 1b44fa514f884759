/** Finds where elements are in the window. One of these remembers what it has read, so use it for one moment only. */

import { contentSizeOf } from './lengths.js';
import { determinant, linearPart, linearTransformOf, matrixToParent, translation, viewBoxMatrix } from './matrices.js';
import { flatParentOf, isInDrawing, isInTopLayer } from './tree.js';

/** px. */
const RECT_ROUNDING = 0.1;

/** The size of a CSS box with its border, before transforms. @param {Element} element */
export function borderBoxOf(element) {
  const style = getComputedStyle(element);
  /** @param {string} name @param {string[]} sides @param {number | undefined} rounded */
  const side = (name, sides, rounded) => {
    const frames =
      style.boxSizing === 'border-box' ? [] : sides.flatMap((one) => [`padding-${one}`, `border-${one}-width`]);
    const exact = [name, ...frames].reduce((sum, property) => sum + parseFloat(style.getPropertyValue(property)), 0);
    // An inline box has no computed size, and that of a scroller leaves out its scrollbar.
    return rounded === undefined || Math.abs(exact - rounded) < 1 ? exact : rounded;
  };
  const { offsetWidth, offsetHeight } = /** @type {Partial<HTMLElement>} */ (element);
  return {
    x: 0,
    y: 0,
    width: side('width', ['left', 'right'], offsetWidth),
    height: side('height', ['top', 'bottom'], offsetHeight),
  };
}

/** From an outermost <svg>'s user units to its border box. @param {SVGSVGElement} svg */
function userToBox(svg) {
  const { paddingLeft, paddingTop, borderLeftWidth, borderTopWidth } = getComputedStyle(svg);
  const inset = translation(
    parseFloat(paddingLeft) + parseFloat(borderLeftWidth),
    parseFloat(paddingTop) + parseFloat(borderTopWidth),
  );
  return inset.multiply(viewBoxMatrix(svg, contentSizeOf(svg)));
}

export class Coordinates {
  /** @type {Map<Element, { linear: DOMMatrix, zoom: number }>} */
  #transforms = new Map();
  /** @type {Map<Element, DOMMatrix | undefined>} */
  #userSpaces = new Map();

  /** How an element's content is turned, stretched and zoomed on its way to the window. @param {Element} [element] @returns {{ linear: DOMMatrix, zoom: number }} */
  #transformOf(element) {
    if (!element) return { linear: new DOMMatrix(), zoom: 1 };
    const known = this.#transforms.get(element);
    if (known) return known;
    const style = getComputedStyle(element);
    const outer = this.#transformOf(flatParentOf(element));
    const linear = isInTopLayer(element) ? new DOMMatrix() : outer.linear;
    const found = {
      linear: linear.multiply(this.#ownLinear(element, style)),
      zoom: outer.zoom * (Number(style.zoom) || 1),
    };
    this.#transforms.set(element, found);
    return found;
  }

  /** @param {Element} element @param {CSSStyleDeclaration} style */
  #ownLinear(element, style) {
    if (isInDrawing(element)) return linearPart(matrixToParent(element));
    if (style.display === 'contents') return new DOMMatrix();
    const own = linearTransformOf(element, style);
    return element.localName === 'svg'
      ? own.multiply(linearPart(userToBox(/** @type {SVGSVGElement} */ (element))))
      : own;
  }

  /**
   * From a CSS box to the window, or undefined if it has no area there. The styles give the turn, and the bounding
   * rectangle gives the place and the size.
   * @param {Element} element
   */
  boxToWindow(element) {
    const rect = element.getBoundingClientRect();
    if (!rect.width || !rect.height) return undefined;
    const { width, height } = borderBoxOf(element);
    let { linear, zoom } = this.#transformOf(element);
    if (element.localName === 'svg')
      linear = linear.multiply(linearPart(userToBox(/** @type {SVGSVGElement} */ (element))).inverse());
    const { a, b, c, d } = linear;
    const spans = [Math.abs(a) * width + Math.abs(c) * height, Math.abs(b) * width + Math.abs(d) * height];
    // Some browsers divide a bounding rectangle by the zoom, and some do not.
    const unit = Math.abs(rect.width - spans[0]) < Math.abs(rect.width - zoom * spans[0]) ? zoom : 1;
    // The rectangle is rounded, so it sets the scale only where the styles miss something, such as perspective.
    const [across, down] = [rect.width, rect.height].map((side, axis) =>
      Math.abs(unit * side - zoom * spans[axis]) < RECT_ROUNDING ? zoom : (unit * side) / spans[axis],
    );
    const [x, y] = [unit * (rect.x + rect.width / 2), unit * (rect.y + rect.height / 2)];
    const matrix = new DOMMatrix([a * across, b * down, c * across, d * down, x, y]).translate(-width / 2, -height / 2);
    return Math.abs(determinant(matrix)) > 0 ? matrix : undefined;
  }

  /** From the user units of an SVG element to the window. @param {Element} element @returns {DOMMatrix | undefined} */
  userToWindow(element) {
    if (!this.#userSpaces.has(element)) {
      const matrix = isInDrawing(element)
        ? this.userToWindow(/** @type {Element} */ (element.parentElement))?.multiply(matrixToParent(element))
        : this.boxToWindow(element)?.multiply(userToBox(/** @type {SVGSVGElement} */ (element)));
      this.#userSpaces.set(element, matrix);
    }
    return this.#userSpaces.get(element);
  }
}
