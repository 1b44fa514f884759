/** The gradients that shaded balls are filled with: one for each shade in each colour. */
import { createSvg, setAttributes } from '../dom.js';

/** @import { Look } from '../looks.js' */
/** @import { Shade } from '../shapes.js' */

/** Gradients are removed only once there are this many more than two for each ball. */
const SPARE = 32;

/** @param {Shade} shade @param {string} color */
function createGradient({ focus, stops }, color) {
  const gradient = createSvg('radialGradient');
  // An id must differ from those of every other scene in the page, even of another copy of Carom.
  const id = `carom-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  setAttributes(gradient, { id, fx: 0.5 + focus / 2, fy: 0.5 + focus / 2 });
  for (const [offset, opacity] of stops) {
    const stop = gradient.appendChild(createSvg('stop'));
    setAttributes(stop, { offset, 'stop-color': color, 'stop-opacity': opacity });
    Object.assign(stop.style, { color: 'inherit', stopColor: color, stopOpacity: opacity });
  }
  gradient.style.color = 'inherit';
  return gradient;
}

/** @param {Look} look */
const keyOf = ({ shape, fill }) => `${shape.shade?.stops} ${fill}`;

export class SvgShades {
  #svg;
  /** @type {Map<string, SVGRadialGradientElement>} */
  #gradients = new Map();

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
  }

  /** The value of `fill` that paints a look. @param {Look} look */
  fillOf(look) {
    const { shape, fill = 'none' } = look;
    if (!shape.shade || fill === 'none') return fill;
    const key = keyOf(look);
    const gradient = this.#gradients.get(key) ?? this.#svg.appendChild(createGradient(shape.shade, fill));
    this.#gradients.set(key, gradient);
    return `url(#${gradient.id})`;
  }

  /** Removes the gradients that no sprite uses, if there are many. @param {Map<number, { look: Look }>} sprites */
  prune(sprites) {
    if (this.#gradients.size <= 2 * sprites.size + SPARE) return;
    const used = new Set(Array.from(sprites.values(), ({ look }) => keyOf(look)));
    for (const [key, gradient] of this.#gradients) {
      if (used.has(key)) continue;
      gradient.remove();
      this.#gradients.delete(key);
    }
  }

  dispose() {
    for (const gradient of this.#gradients.values()) gradient.remove();
  }
}
