/** Where a scene draws in an existing <svg>, whose own elements are its bodies: it adds only figures and links. */

import { contentSizeOf, viewBoxOf } from '../../svg/lengths.js';
import { matrixToRoot, numbersOf, translation } from '../../svg/matrices.js';
import { rootOf } from '../../svg/tree.js';
import { isDisplayed, markAsLayer, removeCopiedLayers } from '../dom.js';
import { hasLinks, showLinks } from '../renderers/links.js';
import { SvgFigures } from '../renderers/svg-figures.js';
import { createPainted } from '../renderers/svg-paint.js';

/** @import { Coordinates } from '../../svg/coordinates.js' */
/** @import { Picture } from '../picture.js' */

export class DrawingHost {
  /** The size of its viewBox or, if it has none, of its box. It is 0 until that is known. */
  size = { width: 0, height: 0 };
  /** The world's origin is the corner of the viewBox. */
  #origin = { x: 0, y: 0 };
  #figures = new SvgFigures();
  #links = markAsLayer(createPainted('g'));
  /** From the world to the parent of each of those two, until the drawing changes. @type {Map<Element, string>} */
  #transforms = new Map();

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.target = this.box = svg;
    markAsLayer(this.#figures.group);
    removeCopiedLayers(svg);
  }

  /** Gives whether the size or the origin has changed. */
  measure() {
    this.#transforms.clear();
    const viewBox = viewBoxOf(this.target);
    if (!viewBox && this.size.width && !isDisplayed(this.target)) return false;
    const { x, y, width, height } = viewBox ?? { x: 0, y: 0, ...contentSizeOf(this.target) };
    const isSame =
      x === this.#origin.x && y === this.#origin.y && width === this.size.width && height === this.size.height;
    if (isSame || !(width > 0 && height > 0)) return false;
    this.#origin = { x, y };
    this.size = { width, height };
    return true;
  }

  /** The outermost <svg>, and the matrix from its user units to the world. This needs no layout. */
  get drawing() {
    const toWorld = translation(-this.#origin.x, -this.#origin.y).multiply(matrixToRoot(this.target).inverse());
    return { root: rootOf(this.target), toWorld };
  }

  /** @param {Coordinates} coordinates */
  worldToWindow(coordinates) {
    return coordinates.userToWindow(this.target)?.translate(this.#origin.x, this.#origin.y);
  }

  /** Puts a group below an element, unless it has its place, and gives its transform. @param {SVGGElement} group @param {Element} [above] */
  #place(group, above) {
    if (!this.target.contains(group)) {
      if (above) above.before(group);
      else this.target.append(group);
      this.#transforms.delete(group);
    }
    if (!this.#transforms.has(group)) {
      const toWorld = this.drawing.toWorld.multiply(matrixToRoot(/** @type {Element} */ (group.parentElement)));
      this.#transforms.set(group, `matrix(${numbersOf(toWorld.inverse())})`);
    }
    return /** @type {string} */ (this.#transforms.get(group));
  }

  /** Figures go just under the links. @param {Picture} picture @param {Element} [firstBall] */
  #drawFigures(picture, firstBall) {
    const figures = picture.figures.list();
    const { group } = this.#figures;
    this.#figures.draw(figures, picture);
    if (!figures.length) return group.remove();
    group.setAttribute('transform', this.#place(group, this.#links.parentNode ? this.#links : firstBall));
  }

  /** Links go just under the first ball: above a background, and below all the balls. @param {Picture} picture @param {Element} [firstBall] */
  #drawLinks(picture, firstBall) {
    const first = hasLinks(picture) ? firstBall : undefined;
    if (first) showLinks(this.#links, picture, this.#place(this.#links, first));
    else this.#links.remove();
  }

  /** @param {Picture} picture @param {Element} [firstBall] */
  draw(picture, firstBall) {
    this.#drawFigures(picture, firstBall);
    this.#drawLinks(picture, firstBall);
  }

  /** @param {number} id */
  element(id) {
    return this.#figures.element(id);
  }

  dispose() {
    this.#figures.group.remove();
    this.#links.remove();
  }
}
