/** A puppet moves one of a drawing's circles, and can put it back. */
import { dashed, dropEmptyStyle, setAttributes } from '../svg.js';

/** @import { Point } from '../../core/types.js' */
/** @import { CircleStyle } from '../types.js' */

export class Puppet {
  #element;
  #original;
  /** From the world to the circle's own user units. */
  #toOwn;
  #home;
  /** Gradients, clips and filters may be fixed to its user units, so that those must move as a whole. */
  #anchored;
  /** @type {CircleStyle | undefined} */
  #look;
  /** Its inline styles that a look has replaced. @type {Map<string, string>} */
  #replaced = new Map();

  /** @param {SVGCircleElement} element @param {DOMMatrix} toWorld */
  constructor(element, toWorld) {
    this.#element = element;
    this.#toOwn = toWorld.inverse();
    this.#home = { x: element.cx.baseVal.value, y: element.cy.baseVal.value };
    const { fill, stroke, clipPath, mask, filter } = getComputedStyle(element);
    this.#anchored = [fill, stroke, clipPath, mask, filter].some((value) => value?.includes('url('));
    const moved = this.#anchored ? ['transform'] : ['cx', 'cy'];
    this.#original = Object.fromEntries(moved.map((name) => [name, element.getAttribute(name)]));

    const { x, y } = toWorld.transformPoint(this.#home);
    // Under an uneven scale it is drawn as an ellipse, and collides as the circle around that.
    const { a, b, c, d } = toWorld;
    this.circle = { x, y, r: (element.r.baseVal.value * (Math.hypot(a + d, b - c) + Math.hypot(a - d, b + c))) / 2 };
  }

  /** @param {Point} place @param {CircleStyle} look */
  show(place, look) {
    const { x, y } = this.#toOwn.transformPoint(place);
    const shift = `${this.#original.transform ?? ''} translate(${x - this.#home.x} ${y - this.#home.y})`;
    setAttributes(this.#element, this.#anchored ? { transform: shift } : { cx: x, cy: y });
    if (look !== this.#look) this.#restyle(look);
  }

  /** @param {CircleStyle} look */
  #restyle(look) {
    const { style } = this.#element;
    for (const [name, value] of this.#replaced) style.setProperty(name, value);
    if (this.#replaced.size) dropEmptyStyle(this.#element);
    this.#replaced.clear();
    for (const [name, value] of Object.entries(look)) {
      this.#replaced.set(dashed(name), style.getPropertyValue(dashed(name)));
      style.setProperty(dashed(name), `${value}`);
    }
    this.#look = look;
  }

  restore() {
    setAttributes(this.#element, this.#original);
    this.#restyle({});
  }
}
