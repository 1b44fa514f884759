/** One reading of where the page's elements are in the world. Nothing may be laid out anew while it is in use. */
import { borderBoxOf, Coordinates } from '../../svg/coordinates.js';
import {
  determinant,
  isInDrawing,
  matrixToParent,
  svgTransformsOf,
  transformsOf,
  translation,
} from '../../svg/matrices.js';
import { isLeftOut } from '../../svg/parts.js';
import { isDisplayed } from '../dom.js';

/** @import { Box } from '../../core/types.js' */
/** @import { Host } from '../interfaces.js' */
/** @import { Size } from '../types.js' */

/**
 * The space in which an element's `translate` and `rotate` act, whose origin is the element's transform-origin.
 * @typedef {object} Pivot
 * @property {DOMMatrix} toWorld From that space to the world.
 * @property {DOMMatrix} motion What those two properties do now.
 */

/** @param {DOMMatrix | undefined} matrix */
const ifInvertible = (matrix) => (matrix && Math.abs(determinant(matrix)) > 0 ? matrix : undefined);

export class Survey {
  /** What could not be read. @type {Set<string>} */
  warnings = new Set();
  /** The bounds and the roundness of path data, which many elements may share. @type {Map<string, { bounds: Box, isRound: boolean }>} */
  paths = new Map();
  /** The groups whose clips have been looked at. @type {Set<Element>} */
  checkedGroups = new Set();
  #host;
  #coordinates = new Coordinates();
  /** @type {{ matrix?: DOMMatrix } | undefined} */
  #fromWindow;
  /** @type {Map<Element, DOMMatrix | undefined>} */
  #userSpaces = new Map();
  /** @type {Map<Element, boolean>} */
  #drawn = new Map();

  /** @param {Host} host @param {Size} world */
  constructor(host, world) {
    this.#host = host;
    this.world = world;
    const { drawing } = host;
    if (drawing) this.#userSpaces.set(drawing.root, drawing.toWorld);
  }

  /** It is undefined while the scene has no area in the window. */
  get windowToWorld() {
    this.#fromWindow ??= { matrix: ifInvertible(this.#host.worldToWindow(this.#coordinates, this.world))?.inverse() };
    return this.#fromWindow.matrix;
  }

  /** @param {DOMMatrix | undefined} toWindow */
  #toWorld(toWindow) {
    return toWindow && this.windowToWorld?.multiply(toWindow);
  }

  /** From a CSS box to the world. @param {Element} element */
  boxToWorld(element) {
    return this.#toWorld(this.#coordinates.boxToWindow(element));
  }

  /** From the user units of an SVG element to the world. @param {Element} element @returns {DOMMatrix | undefined} */
  userToWorld(element) {
    if (!this.#userSpaces.has(element)) {
      const matrix = isInDrawing(element)
        ? this.userToWorld(/** @type {Element} */ (element.parentElement))?.multiply(matrixToParent(element))
        : this.#toWorld(this.#coordinates.userToWindow(element));
      this.#userSpaces.set(element, ifInvertible(matrix));
    }
    return this.#userSpaces.get(element);
  }

  /** @param {Element} element @returns {Pivot | undefined} */
  pivotOf(element) {
    if (isInDrawing(element)) {
      const { origin, motion } = svgTransformsOf(element);
      const toWorld = this.userToWorld(/** @type {Element} */ (element.parentElement))?.translate(origin.x, origin.y);
      return toWorld && { toWorld, motion };
    }
    const box = borderBoxOf(element);
    const { origin, motion, base } = transformsOf(element, () => box);
    const boxToPivot = motion.multiply(base).multiply(translation(-origin.x, -origin.y));
    const toWorld = ifInvertible(this.boxToWorld(element)?.multiply(boxToPivot.inverse()));
    return toWorld && { toWorld, motion };
  }

  /** Whether `display` and <switch> let it be drawn, when the host is. @param {Element} element @returns {boolean} */
  isDrawn(element) {
    if (element === this.#host.target) return true;
    if (!this.#drawn.has(element)) {
      const isDrawn = isInDrawing(element)
        ? !isLeftOut(element) && this.isDrawn(/** @type {Element} */ (element.parentElement))
        : isDisplayed(element);
      this.#drawn.set(element, isDrawn);
    }
    return Boolean(this.#drawn.get(element));
  }

  /** Whether it can be seen, when the host can. @param {Element} element */
  isVisible(element) {
    if (!this.isDrawn(element)) return false;
    if (getComputedStyle(element).visibility === 'visible') return true;
    const { target } = this.#host;
    const hiddenHere = element.closest('[visibility=hidden],[style*=visibility]');
    return getComputedStyle(target).visibility !== 'visible' && (!hiddenHere || hiddenHere.contains(target));
  }
}
