/** Turns CSS colours and shades into what a canvas can paint with. */

/** @import { Shade } from '../shapes.js' */
/** @import { CanvasSurface } from './canvas-surface.js' */

/** @param {string} color A computed colour, such as rgba(1, 2, 3, 0.5) or color(srgb 1 0 0). @param {number} factor */
function faded(color, factor) {
  const [name, ...parts] = color.split(/[\s,/()]+/).filter(Boolean);
  const channels = parts.splice(0, name === 'color' ? 4 : 3);
  return `${name}(${channels.join(' ')} / ${Number(parts[0] ?? 1) * factor})`;
}

export class CanvasPaints {
  #surface;
  /** Each colour as the page has it in this frame. @type {Map<string, string>} */
  #colors = new Map();
  /** The gradients of this frame, by shade and colour. @type {Map<Shade, Map<string, CanvasGradient>>} */
  #gradients = new Map();
  /** The colours that have been used in this frame. @type {Set<string>} */
  #used = new Set();

  /** @param {CanvasSurface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @param {string} color */
  color(color) {
    if (!this.#colors.has(color)) {
      this.#colors.set(color, this.#surface.resolve(color));
      this.#used.add(color);
    }
    return /** @type {string} */ (this.#colors.get(color));
  }

  /** The gradient for a ball of radius 1 at the origin. @param {Shade} shade @param {string} color */
  shade(shade, color) {
    const known = this.#gradients.get(shade)?.get(color);
    if (known) return known;
    const computed = this.#surface.compute(color);
    const gradient = this.#surface.context.createRadialGradient(shade.focus, shade.focus, 0, 0, 0, 1);
    // A canvas that is not in a document has no computed colours.
    for (const [offset, opacity] of computed ? shade.stops : [])
      gradient.addColorStop(offset, faded(computed, opacity));
    this.#gradients.set(shade, (this.#gradients.get(shade) ?? new Map()).set(color, gradient));
    this.#used.add(color);
    return gradient;
  }

  /** Forgets them all, since the page may change its colours before the next frame. */
  endFrame() {
    this.#surface.keepSwatches(this.#used);
    for (const cache of [this.#colors, this.#gradients, this.#used]) cache.clear();
  }
}
