/** Turns CSS colours and shades into what a canvas can paint with. */

/** @import { Shade } from '../shapes.js' */
/** @import { CanvasSurface } from './canvas-surface.js' */

/** @param {string} color A computed colour, such as rgba(1, 2, 3, 0.5) or color(srgb 1 0 0). @param {number} factor */
function faded(color, factor) {
  const [name, ...parts] = color.split(/[\s,/()]+/).filter(Boolean);
  const channels = parts.splice(0, name === 'color' ? 4 : 3);
  return `${name}(${channels.join(' ')} / ${Number(parts[0] ?? 1) * factor})`;
}

/**
 * What is kept of a colour for as long as each frame uses it.
 * @typedef {object} Paint
 * @property {number} frame The last frame that used it.
 * @property {string} resolved The colour as the page had it then.
 * @property {WeakMap<Shade, CanvasGradient>} [gradients]
 */

export class CanvasPaints {
  #surface;
  /** @type {Map<string, Paint>} */
  #paints = new Map();
  #frame = 0;

  /** @param {CanvasSurface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** The page may have changed a colour since the last frame. @param {string} color */
  #paintOf(color) {
    let paint = this.#paints.get(color);
    if (paint?.frame === this.#frame) return paint;
    const resolved = this.#surface.resolve(color);
    if (paint?.resolved !== resolved) {
      paint = { frame: this.#frame, resolved };
      this.#paints.set(color, paint);
    }
    paint.frame = this.#frame;
    return paint;
  }

  /** @param {string} color */
  color(color) {
    return this.#paintOf(color).resolved;
  }

  /** The gradient for a ball of radius 1 at the origin. @param {Shade} shade @param {string} color */
  shade(shade, color) {
    const paint = this.#paintOf(color);
    const known = paint.gradients?.get(shade);
    if (known) return known;
    const gradient = this.#surface.context.createRadialGradient(shade.focus, shade.focus, 0, 0, 0, 1);
    const computed = this.#surface.compute(color);
    // A canvas that is not in a document has no computed colours.
    if (!computed) return gradient;
    for (const [offset, opacity] of shade.stops) gradient.addColorStop(offset, faded(computed, opacity));
    paint.gradients = (paint.gradients ?? new WeakMap()).set(shade, gradient);
    return gradient;
  }

  /** Forgets the colours that this frame has not used. */
  endFrame() {
    this.#paints.forEach(({ frame }, color) => {
      if (frame !== this.#frame) this.#paints.delete(color);
    });
    this.#surface.keepSwatches(this.#paints);
    this.#frame++;
  }
}
