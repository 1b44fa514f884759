/** Shows figures in SVG: a <path> for each outline, and a <line> for each joint. */
import { setAttributes } from '../dom.js';
import { createPainted, setPaint, watchScriptPaint } from './svg-paint.js';

/** @import { Figure } from '../figures.js' */
/** @import { Picture } from '../picture.js' */

const DEGREES_PER_RADIAN = 180 / Math.PI;

export class SvgFigures {
  /** Its owner puts this in the page. */
  group = createPainted('g');
  /** Each element, and the figure that it last showed. @type {Map<number, { element: SVGElement, figure?: Figure }>} */
  #shown = new Map();

  constructor() {
    setAttributes(this.group, { 'stroke-linecap': 'round', 'stroke-linejoin': 'round', 'pointer-events': 'none' });
  }

  /** @param {Figure[]} figures @param {Picture} picture */
  draw(figures, picture) {
    if (!figures.length && !this.#shown.size) return;
    const ids = new Set(figures.map(({ id }) => id));
    for (const [id, { element }] of this.#shown) {
      if (ids.has(id)) continue;
      element.remove();
      this.#shown.delete(id);
    }

    let next = this.group.firstChild;
    for (const figure of figures) {
      const element = this.#applyStyle(figure);
      if (element === next) next = element.nextSibling;
      else this.group.insertBefore(element, next);
      if (figure.shape) {
        const { x, y, angle } = picture.pose(figure.id);
        // A browser's floats would be too coarse for the angle of an outline that has spun for long.
        setAttributes(element, { transform: `translate(${x} ${y}) rotate(${(angle * DEGREES_PER_RADIAN) % 360})` });
      } else {
        setAttributes(element, picture.ends(figure.id));
      }
    }
  }

  /** Returns the figure's element, with its shape and its look. @param {Figure} figure */
  #applyStyle(figure) {
    const { id, shape, look } = figure;
    const before = this.#shown.get(id);
    if (before?.figure === figure) return before.element;
    const tag = shape ? 'path' : 'line';
    const element = before?.element.localName === tag ? before.element : createPainted(tag, id);
    if (element !== before?.element) before?.element.remove();
    if (shape && shape !== before?.figure?.shape) element.setAttribute('d', shape.data);
    const { fill, stroke, strokeWidth, opacity } = look;
    setPaint(element, { fill, stroke, 'stroke-width': strokeWidth, opacity });
    this.#shown.set(id, { element, figure });
    return element;
  }

  /** @param {number} id */
  element(id) {
    return watchScriptPaint(this.#shown.get(id)?.element);
  }
}
