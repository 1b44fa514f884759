/**
 * Works out the transforms of elements from their styles and attributes. `getScreenCTM` would not do: it needs a
 * layout, has no inverse under `scale(0)`, leaves out CSS transforms in WebKit, and cannot see into a <use>.
 */

import {
  attributeLength,
  isRoundedFrom,
  repeatsAttribute,
  resolveLength,
  splitLengths,
  viewBoxOf,
  viewportOf,
} from './lengths.js';
import { isInDrawing } from './tree.js';

/** @import { Box, Point } from '../core/types.js' */

const LETTERS = /** @type {const} */ (['a', 'b', 'c', 'd', 'e', 'f']);

/** The numbers a to f. @param {DOMMatrixReadOnly} matrix */
export const numbersOf = (matrix) => LETTERS.map((letter) => matrix[letter]);

/** @param {number} x @param {number} y */
export const translation = (x, y) => new DOMMatrix([1, 0, 0, 1, x, y]);

/** The matrix without its translation and its third dimension. @param {DOMMatrixReadOnly} matrix */
export const linearPart = ({ a, b, c, d }) => new DOMMatrix([a, b, c, d, 0, 0]);

/** It is negative for a mirror image, and 0 if the matrix has no inverse. @param {DOMMatrixReadOnly} matrix */
export const determinant = ({ a, b, c, d }) => a * d - b * c;

/** The most that a matrix stretches any line. @param {DOMMatrixReadOnly} matrix */
export const greatestScale = ({ a, b, c, d }) => (Math.hypot(a + d, b - c) + Math.hypot(a - d, b + c)) / 2;

/** @param {string} value */
const isSet = (value) => Boolean(value) && value !== 'none';

/** The `rotate` property, which may name an axis first. @param {string} value */
function rotationOf(value) {
  if (!isSet(value)) return new DOMMatrix();
  const parts = value.split(' ');
  if (parts.length === 4) return new DOMMatrix(`rotate3d(${parts})`);
  return new DOMMatrix(parts.length === 2 ? `rotate${parts[0].toUpperCase()}(${parts[1]})` : `rotate(${value})`);
}

/** @param {string} value */
function scalingOf(value) {
  const [x, y = x] = isSet(value) ? value.split(' ').map(Number) : [1];
  return new DOMMatrix([x, 0, 0, y, 0, 0]);
}

/** The `transform` property or, where that is not set, the attribute. @param {Element} element @param {string} computed */
function transformMatrixOf(element, computed) {
  const exact = new DOMMatrix();
  if (isInDrawing(element)) for (const { matrix } of element.transform?.baseVal ?? []) exact.multiplySelf(matrix);
  // Only an element that is not displayed still has percentages.
  if (!isSet(computed) || computed.includes('%')) return exact;
  const matrix = new DOMMatrix(numbersOf(new DOMMatrix(computed)));
  const isSame =
    LETTERS.slice(0, 4).every((letter) => isRoundedFrom(matrix[letter], exact[letter])) &&
    LETTERS.slice(4).every((letter) => repeatsAttribute(element, matrix[letter], exact[letter]));
  return isSame ? exact : matrix;
}

/** An element's `rotate`, `scale` and `transform` together, without translation. @param {Element} element @param {CSSStyleDeclaration} style */
export function linearTransformOf(element, { rotate, scale, transform }) {
  return linearPart(
    linearPart(rotationOf(rotate)).multiply(scalingOf(scale)).multiply(transformMatrixOf(element, transform)),
  );
}

/**
 * An element's own transforms, which act about `origin`. `motion` is what `translate` and `rotate` do, and it acts
 * after `base`, which is what `scale` and `transform` do.
 * @param {Element} element
 * @param {() => Box} referenceBox What its percentages refer to.
 * @returns {{ origin: Point, motion: DOMMatrix, base: DOMMatrix }}
 */
export function decomposeTransforms(element, referenceBox) {
  const { transformOrigin, translate, rotate, scale, transform } = getComputedStyle(element);
  /** @param {string} list */
  const pointOf = (list) => {
    const [x = '0', y = '0'] = isSet(list) ? splitLengths(list) : [];
    return { x: resolveLength(x, () => referenceBox().width), y: resolveLength(y, () => referenceBox().height) };
  };
  const [shift, offset, corner] = [pointOf(translate), pointOf(transformOrigin), referenceBox()];
  return {
    origin: { x: corner.x + offset.x, y: corner.y + offset.y },
    motion: translation(shift.x, shift.y).multiply(linearPart(rotationOf(rotate))),
    base: scalingOf(scale).multiply(transformMatrixOf(element, transform)),
  };
}

/** The same for an element of a drawing, in its parent's user units. @param {SVGGraphicsElement} element */
export function decomposeSvgTransforms(element) {
  const isOwnBox = /^(fill|stroke|content|border)-box/.test(getComputedStyle(element).transformBox) && element.getBBox;
  // The viewport can take a layout to find, so it is read only if a percentage needs it.
  const viewport = {
    x: 0,
    y: 0,
    get width() {
      return viewportOf(element).width;
    },
    get height() {
      return viewportOf(element).height;
    },
  };
  return decomposeTransforms(element, () => (isOwnBox ? element.getBBox() : viewport));
}

/**
 * Fits the viewBox of an <svg> or a <symbol> into a viewport of this size.
 * @param {Element} element
 * @param {{ width: number, height: number }} size
 */
export function viewBoxMatrix(element, { width, height }) {
  const box = viewBoxOf(element);
  if (!box) return new DOMMatrix();
  const rule = element.getAttribute('preserveAspectRatio') ?? '';
  const stretches = [width / box.width, height / box.height];
  const even = rule.includes('slice') ? Math.max(...stretches) : Math.min(...stretches);
  const [scaleX, scaleY] = rule.includes('none') ? stretches : [even, even];
  /** The share of the spare room that comes first. @param {string} axis */
  const share = (axis) => (rule.includes(`${axis}Min`) ? 0 : rule.includes(`${axis}Max`) ? 1 : 0.5);
  const x = share('x') * (width - box.width * scaleX) - box.x * scaleX;
  const y = share('Y') * (height - box.height * scaleY) - box.y * scaleY;
  return new DOMMatrix([scaleX, 0, 0, scaleY, x, y]);
}

/**
 * From the user units of an element of a drawing to those of its parent.
 * @param {SVGGraphicsElement} element
 * @param {SVGUseElement} [use] The <use> that shows it, which can give an <svg> or a <symbol> its size.
 */
export function matrixToParent(element, use) {
  const { origin, motion, base } = decomposeSvgTransforms(element);
  const matrix = translation(origin.x, origin.y).multiply(motion).multiply(base).translate(-origin.x, -origin.y);
  if (element.localName !== 'svg' && element.localName !== 'symbol') return matrix;

  // A <symbol> has these attributes, but no properties for them.
  /** @param {string} name @param {number} fallback */
  const own = (name, fallback) => {
    if (name in element) return attributeLength(element, name);
    return parseFloat(element.getAttribute(name) ?? '') || fallback;
  };
  /** @param {'width' | 'height'} name */
  const side = (name) =>
    use?.hasAttribute(name) ? attributeLength(use, name) : own(name, viewportOf(use ?? element)[name]);
  const size = { width: side('width'), height: side('height') };
  return matrix.translate(own('x', 0), own('y', 0)).multiply(viewBoxMatrix(element, size));
}

/** From an element's user units to those of its outermost <svg>. @param {Element} element @returns {DOMMatrix} */
export function matrixToRoot(element) {
  if (isInDrawing(element))
    return matrixToRoot(/** @type {Element} */ (element.parentElement)).multiply(matrixToParent(element));
  // A shape or a group that is in no <svg> still has its own transform.
  const product = new DOMMatrix();
  const { transform } = /** @type {Partial<SVGGraphicsElement>} */ (element.localName === 'svg' ? {} : element);
  for (const { matrix } of transform?.baseVal ?? []) product.multiplySelf(matrix);
  return product;
}
