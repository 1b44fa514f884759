/** Draws the same picture as the SVG renderer, at less cost for each circle. */
import { handleOf } from '../core/world.js';
import { bandOpacities } from './links.js';

/** @import { World } from '../core/world.js' */
/** @import { Picture } from './links.js' */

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

  /** Lines go straight from the columns: a canvas has no use for path text. @param {Picture} picture */
  #drawLinks({ world, settings, hub }) {
    const bands = bandOpacities(settings);
    if (!bands.length) return;
    const { count, a, b, distance } = handleOf(world).links(settings.links, hub, 'Scene');
    const { x, y } = world;
    const context = this.#context;
    context.strokeStyle = this.#resolve(settings.linkColor);
    context.lineWidth = settings.linkWidth;
    bands.forEach((opacity, band) => {
      const [shortest, longest] = [band, band + 1].map((end) => (settings.links * end) / bands.length);
      context.globalAlpha = opacity;
      context.beginPath();
      for (let i = 0; i < count; i++) {
        if (distance[i] <= shortest || distance[i] > longest) continue;
        // The hub has the row after the last.
        context.moveTo(x[a[i]] ?? hub?.x, y[a[i]] ?? hub?.y);
        context.lineTo(x[b[i]] ?? hub?.x, y[b[i]] ?? hub?.y);
      }
      context.stroke();
    });
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { world, looks } = picture;
    this.#begin(world);
    this.#drawLinks(picture);

    // Circles are drawn look by look, since setting a colour costs more than a circle does.
    const { count, ids, x, y, r } = world;
    const rowsByLook = new Map();
    for (let row = 0; row < count; row++) {
      const look = looks.of(ids[row]);
      const rows = rowsByLook.get(look);
      if (rows) rows.push(row);
      else rowsByLook.set(look, [row]);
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
        context.closePath();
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
