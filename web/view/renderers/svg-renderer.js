/** Draws a <circle> for each circle, reusing the elements and touching only what has changed. */

import { createSvg, setAttributes } from '../svg.js';
import { showLinks } from './links.js';
import { SvgFigures } from './svg-figures.js';

/** @import { Picture } from '../picture.js' */
/** @import { CircleStyle } from '../types.js' */

/** A circle's element, and what it shows. Writing to `baseVal` is cheaper than setting an attribute. */
class Sprite {
  element = createSvg('circle');
  #cx = this.element.cx.baseVal;
  #cy = this.element.cy.baseVal;
  #x = NaN;
  #y = NaN;
  #r = NaN;
  /** @type {CircleStyle | undefined} */
  #look;

  /** @param {number} x @param {number} y @param {number} r @param {CircleStyle} look */
  show(x, y, r, look) {
    if (x !== this.#x) this.#cx.value = x;
    if (y !== this.#y) this.#cy.value = y;
    if (r !== this.#r) this.element.r.baseVal.value = r;
    this.#x = x;
    this.#y = y;
    this.#r = r;
    if (look === this.#look) return;
    this.#look = look;
    const { fill, stroke, strokeWidth, opacity } = look;
    setAttributes(this.element, { fill, stroke, 'stroke-width': strokeWidth, opacity });
  }
}

export class SvgRenderer {
  #figures = new SvgFigures();
  #links = createSvg('g');
  #circles = createSvg('g');
  /** @type {Map<number, Sprite>} */
  #sprites = new Map();

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    svg.append(this.#links, this.#circles);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { looks } = picture;
    const figures = picture.figures.list();
    if (figures.length && !this.#figures.group.parentNode) this.#links.before(this.#figures.group);
    this.#figures.draw(figures, picture);
    showLinks(this.#links, picture);
    const { count, ids, x, y, r } = picture.circles();
    for (let row = 0; row < count; row++) {
      const id = ids[row];
      const sprite = this.#sprites.get(id) ?? this.#add(id);
      sprite.show(x[row], y[row], r[row], looks.of(id));
    }
    if (this.#sprites.size === count) return;
    const living = new Set(ids);
    for (const [id, { element }] of this.#sprites) {
      if (living.has(id)) continue;
      element.remove();
      this.#sprites.delete(id);
    }
  }

  /** @param {number} id */
  #add(id) {
    const sprite = new Sprite();
    this.#sprites.set(id, sprite);
    this.#circles.append(sprite.element);
    return sprite;
  }

  /** @param {number} id @returns {SVGElement | undefined} */
  element(id) {
    return this.#sprites.get(id)?.element ?? this.#figures.element(id);
  }

  dispose() {
    this.#figures.group.remove();
    this.#links.remove();
    this.#circles.remove();
  }
}
