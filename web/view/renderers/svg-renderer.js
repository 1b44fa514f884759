/** Draws an element for each circle, reusing the elements and touching only what has changed. */

import { UNDRAWN } from '../looks.js';
import { showLinks } from './links.js';
import { SvgFigures } from './svg-figures.js';
import { createPainted, watchScriptPaint } from './svg-paint.js';
import { SvgShades } from './svg-shades.js';
import { Sprite } from './svg-sprite.js';

/** @import { Look } from '../looks.js' */
/** @import { Picture } from '../picture.js' */
/** @import { Layer } from './layer.js' */

export class SvgRenderer {
  #figures = new SvgFigures();
  #links = createPainted('g');
  #circles = createPainted('g');
  #shades;
  /** @type {Map<number, Sprite>} */
  #sprites = new Map();
  #hasNewcomers = false;
  #stack;

  /** @param {Layer} layer */
  constructor({ svg, stack }) {
    this.#stack = stack;
    this.#shades = new SvgShades(svg);
    svg.append(this.#links, this.#circles);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { looks } = picture;
    const figures = picture.figures.list();
    if (figures.length && !this.#figures.group.parentNode) this.#links.before(this.#figures.group);
    this.#figures.draw(figures, picture);
    if (picture.settings.links || picture.hub || this.#links.firstChild) showLinks(this.#links, picture);
    const circles = picture.circles();
    const { count, ids } = circles;
    let shown = 0;
    for (let row = 0; row < count; row++) {
      const look = looks.of(ids[row]);
      if (look === UNDRAWN) continue;
      const sprite = this.#sprites.get(ids[row]);
      (sprite?.look === look ? sprite : this.#dress(ids[row], look)).show(circles, row);
      shown++;
    }
    if (this.#sprites.size > shown) this.#removeOthers(ids.filter((id) => looks.of(id) !== UNDRAWN));
    if (this.#hasNewcomers) this.#insertNewcomers(ids);
    this.#shades.prune(this.#sprites);
  }

  /**
   * Returns a sprite with that look. It is the circle's present one if its element can show it.
   * @param {number} id
   * @param {Look} look
   */
  #dress(id, look) {
    let sprite = this.#sprites.get(id);
    if (!sprite?.canShow(look)) {
      sprite?.element.remove();
      sprite = new Sprite(id, look);
      this.#sprites.set(id, sprite);
      this.#hasNewcomers = true;
    }
    sprite.dress(look, this.#shades.fillOf(look));
    return sprite;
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
    this.#hasNewcomers = false;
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
    this.#shades.dispose();
    this.#circles.remove();
  }
}
