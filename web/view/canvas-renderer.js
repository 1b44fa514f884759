/** Draws the same picture as the SVG renderer, at less cost for each circle. */

/** @import { World } from '../core/world.js' */
/** @import { LinkBands } from './links.js' */
/** @import { Looks } from './looks.js' */

/** Colours that depend on the page, which a canvas cannot look up for itself. */
const CONTEXTUAL = /var\(|currentcolor|light-dark/i;

export class CanvasRenderer {
  #canvas = document.createElement('canvas');
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
  #box;
  /** Hidden children of the canvas, which the browser keeps in each colour. @type {Map<string, HTMLElement>} */
  #swatches = new Map();

  /** @param {HTMLElement} layer @param {{ width: number, height: number }} box its size, kept up to date */
  constructor(layer, box) {
    this.#box = box;
    this.#canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
    layer.append(this.#canvas);
  }

  /** @param {string} color */
  #resolve(color) {
    if (!CONTEXTUAL.test(color)) return color;
    const swatch = this.#swatches.get(color) ?? this.#canvas.appendChild(document.createElement('i'));
    if (!this.#swatches.has(color)) swatch.style.color = color;
    this.#swatches.set(color, swatch);
    return getComputedStyle(swatch).color;
  }

  /** Clears it, and fits the world in its middle as a viewBox would. @param {World} world */
  #begin(world) {
    const canvas = this.#canvas;
    const context = this.#context;
    const width = Math.round(this.#box.width * devicePixelRatio);
    const height = Math.round(this.#box.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const size = world.options;
    const scale = Math.min(width / size.width, height / size.height);
    context.setTransform(scale, 0, 0, scale, (width - size.width * scale) / 2, (height - size.height * scale) / 2);
  }

  /** @param {LinkBands} links */
  #drawLinks({ bands, unit, color, width }) {
    const context = this.#context;
    context.save();
    context.scale(unit, unit);
    context.strokeStyle = this.#resolve(color);
    context.lineWidth = width;
    context.lineJoin = 'bevel';
    for (const { data, opacity } of width > 0 ? bands : []) {
      context.globalAlpha = opacity;
      context.stroke(new Path2D(data));
    }
    context.restore();
  }

  /** @param {World} world @param {Looks} looks @param {LinkBands} links */
  draw(world, looks, links) {
    this.#begin(world);
    this.#drawLinks(links);

    // Circles are drawn look by look, since setting a colour costs more than a circle does.
    const { count, ids, x, y, r } = world;
    const rowsByLook = new Map();
    for (let row = 0; row < count; row++) {
      const look = looks.of(ids[row]);
      if (!rowsByLook.get(look)?.push(row)) rowsByLook.set(look, [row]);
    }
    const context = this.#context;
    for (const [{ fill = 'none', stroke = 'none', strokeWidth = 1, opacity = 1 }, rows] of rowsByLook) {
      context.fillStyle = this.#resolve(fill);
      context.strokeStyle = this.#resolve(stroke);
      context.lineWidth = strokeWidth;
      context.globalAlpha = opacity;
      for (const row of rows) {
        context.beginPath();
        context.arc(x[row], y[row], r[row], 0, 2 * Math.PI);
        if (fill !== 'none') context.fill();
        if (stroke !== 'none' && strokeWidth > 0) context.stroke();
      }
    }
  }

  /** A canvas has no element for a circle. @returns {undefined} */
  element() {
    return undefined;
  }

  dispose() {
    this.#canvas.remove();
  }
}
