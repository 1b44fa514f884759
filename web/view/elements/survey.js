/** One reading of where the page's elements are in the world. Nothing may be laid out anew while it is in use. */

import { borderBoxOf, Coordinates } from '../../svg/coordinates.js';
import {
  decomposeSvgTransforms,
  decomposeTransforms,
  determinant,
  matrixToParent,
  translation,
} from '../../svg/matrices.js';
import { isLeftOut } from '../../svg/parts.js';
import { isInDrawing } from '../../svg/tree.js';
import { isDisplayed } from '../dom.js';
import { transformBoxOf } from './css-box.js';

/** @import { Box, Point } from '../../core/types.js' */
/** @import { Host } from '../interfaces.js' */
/** @import { Size } from '../types.js' */
/** @import { Follower } from './follower.js' */

/**
 * The space in which an element's `translate` and `rotate` act, whose origin is the element's transform-origin.
 * @typedef {object} Pivot
 * @property {DOMMatrix} toWorld From that space to the world.
 * @property {DOMMatrix} motion What those two properties do now.
 * @property {Point} [middle] The middle of a CSS box in that space, without the motion.
 */

/** @param {DOMMatrix | undefined} matrix */
const ifInvertible = (matrix) => (matrix && Math.abs(determinant(matrix)) > 0 ? matrix : undefined);

/** What a closed <details> hides still has a box. */
const FOLDED = 'details:not([open]) > :not(summary), details:not([open]) > :not(summary) *';

export class Survey {
  /** What could not be read. @type {Set<string>} */
  warnings = new Set();
  /** The bounds and the roundness of path data, which many elements may share. @type {Map<string, { bounds: Box, isRound: boolean }>} */
  paths = new Map();
  /** The groups whose clips have been looked at. @type {Set<Element>} */
  checkedGroups = new Set();
  /** The elements that were read in a passing state, each with the animations that it waits for. @type {Map<Element, Animation[]>} */
  passing = new Map();
  /** The followers of the labels that were found, which have yet to be prepared. @type {Follower[]} */
  newLabels = [];
  #host;
  #coordinates = new Coordinates();
  /** @type {{ matrix?: DOMMatrix } | undefined} */
  #fromWindow;
  /** @type {Map<Element, DOMMatrix | undefined>} */
  #userSpaces = new Map();
  /** @type {Map<Element, boolean>} */
  #drawn = new Map();

  /** @param {Host} host @param {Size} world @param {Map<Element, string>} [roles] The elements that have roles. */
  constructor(host, world, roles = new Map()) {
    this.roles = roles;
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

  /** Where the middle of an element's bounding rectangle is in the world. @param {Element} element */
  middleOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return this.windowToWorld?.transformPoint({ x: x + width / 2, y: y + height / 2 });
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
      const { origin, motion } = decomposeSvgTransforms(element);
      const toWorld = this.userToWorld(/** @type {Element} */ (element.parentElement))?.translate(origin.x, origin.y);
      return toWorld && { toWorld, motion };
    }
    const box = borderBoxOf(element);
    const { origin, motion, base } = decomposeTransforms(element, () => transformBoxOf(element, box));
    const boxToPivot = motion.multiply(base).multiply(translation(-origin.x, -origin.y));
    const toWorld = ifInvertible(this.boxToWorld(element)?.multiply(boxToPivot.inverse()));
    const middle = base.transformPoint({ x: box.width / 2 - origin.x, y: box.height / 2 - origin.y });
    return toWorld && { toWorld, motion, middle };
  }

  /** Whether `display` and <switch> let it be drawn, when the host is. @param {Element} element @returns {boolean} */
  isDrawn(element) {
    if (element === this.#host.target) return true;
    if (!this.#drawn.has(element)) {
      const isDrawn = isInDrawing(element)
        ? !isLeftOut(element) && this.isDrawn(/** @type {Element} */ (element.parentElement))
        : isDisplayed(element) && !element.matches(FOLDED);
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
