/** Draws a <circle> for each circle, reusing the elements and touching only what has changed. */

import { UNDRAWN } from '../looks.js';
import { showLinks } from './links.js';
import { SvgFigures } from './svg-figures.js';
import { createPainted, paintedIds, setPaint, watchScriptPaint } from './svg-paint.js';

/** @import { Picture } from '../picture.js' */
/** @import { CircleStyle } from '../types.js' */
/** @import { Layer } from './renderers.js' */

/** A circle's element, and what it shows. Writing to `baseVal` is cheaper than setting an attribute. */
class Sprite {
  element = createPainted('circle');
  /** Whether it has yet to be put in the page. */
  isNew = true;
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
    setPaint(this.element, { fill, stroke, 'stroke-width': strokeWidth, opacity });
  }
}

export class SvgRenderer {
  #figures = new SvgFigures();
  #links = createPainted('g');
  #circles = createPainted('g');
  /** @type {Map<number, Sprite>} */
  #sprites = new Map();
  #stack;

  /** @param {Layer} layer */
  constructor({ svg, stack }) {
    this.#stack = stack;
    svg.append(this.#links, this.#circles);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { looks } = picture;
    const figures = picture.figures.list();
    if (figures.length && !this.#figures.group.parentNode) this.#links.before(this.#figures.group);
    this.#figures.draw(figures, picture);
    if (picture.settings.links || this.#links.firstChild) showLinks(this.#links, picture);
    const { count, ids, x, y, r } = picture.circles();
    let shown = 0;
    let hasNewcomers = false;
    for (let row = 0; row < count; row++) {
      const look = looks.of(ids[row]);
      if (look === UNDRAWN) continue;
      let sprite = this.#sprites.get(ids[row]);
      if (!sprite) {
        sprite = new Sprite();
        this.#sprites.set(ids[row], sprite);
        paintedIds.set(sprite.element, ids[row]);
        hasNewcomers = true;
      }
      sprite.show(x[row], y[row], r[row], look);
      shown++;
    }
    if (this.#sprites.size > shown) this.#removeOthers(ids.filter((id) => looks.of(id) !== UNDRAWN));
    if (hasNewcomers) this.#insertNewcomers(ids);
  }

  /** @param {Uint32Array} ids */
  #removeOthers(ids) {
    const kept = new Set(ids);
    for (const [id, { element }] of this.#sprites) {
      if (kept.has(id)) continue;
      element.remove();
      this.#sprites.delete(id);
    }
  }

  /** @param {Uint32Array} ids */
  #insertNewcomers(ids) {
    let next = this.#circles.firstChild;
    for (const row of this.#stack.rowsOf(ids)) {
      const sprite = this.#sprites.get(ids[row]);
      if (sprite?.isNew) this.#circles.insertBefore(sprite.element, next);
      else if (sprite?.element.parentNode === this.#circles) next = sprite.element.nextSibling;
      if (sprite) sprite.isNew = false;
    }
  }

  /** @param {number} id @returns {SVGElement | undefined} */
  element(id) {
    return watchScriptPaint(this.#sprites.get(id)?.element) ?? this.#figures.element(id);
  }

  dispose() {
    this.#figures.group.remove();
    this.#links.remove();
    this.#circles.remove();
  }
}
