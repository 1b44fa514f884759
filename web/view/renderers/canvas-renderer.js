/** Draws the same picture as the SVG renderer, at less cost for each circle. */
import { bandOpacities } from './links.js';

/** @import { World } from '../../core/world.js' */
/** @import { Shape } from '../outline-shapes.js' */
/** @import { Picture } from '../picture.js' */
/** @import { CircleStyle } from '../types.js' */

/** Colours that depend on the page, which a canvas cannot look up for itself. */
const CONTEXTUAL = /var\(|currentcolor|light-dark/i;

export class CanvasRenderer {
  #canvas = document.createElement('canvas');
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
  #box;
  /** Hidden children of the canvas, which the browser keeps in each colour. @type {Map<string, HTMLElement>} */
  #swatches = new Map();
  /** @type {WeakMap<Shape, Path2D>} */
  #paths = new WeakMap();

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

  /** Takes up a look, and returns whether it fills and whether it strokes. @param {CircleStyle} look */
  #use({ fill = 'none', stroke = 'none', strokeWidth = 1, opacity = 1 }) {
    const context = this.#context;
    context.fillStyle = this.#resolve(fill);
    context.strokeStyle = this.#resolve(stroke);
    context.lineWidth = strokeWidth;
    context.globalAlpha = opacity;
    return { fills: fill !== 'none', strokes: stroke !== 'none' && strokeWidth > 0 };
  }

  /** @param {Picture} picture */
  #drawFigures(picture) {
    const context = this.#context;
    for (const { id, look, shape } of picture.figures.list()) {
      context.save();
      context.lineCap = 'round';
      context.lineJoin = 'round';
      const { fills, strokes } = this.#use(look);
      if (shape) {
        const { x, y, angle } = picture.pose(id);
        const path = this.#paths.get(shape) ?? new Path2D(shape.data);
        this.#paths.set(shape, path);
        context.translate(x, y);
        context.rotate(angle % (2 * Math.PI));
        if (fills) context.fill(path);
        if (strokes) context.stroke(path);
      } else if (strokes) {
        const { x1, y1, x2, y2 } = picture.ends(id);
        context.beginPath();
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
        context.stroke();
      }
      context.restore();
    }
  }

  /** Lines go straight from the columns: a canvas has no use for path text. @param {Picture} picture */
  #drawLinks(picture) {
    const { settings, hub } = picture;
    const bands = bandOpacities(settings);
    if (!bands.length) return;
    // Either call may grow the memory, so the views of the links are taken last.
    const links = picture.links();
    const { x, y } = picture.circles();
    const { count, a, b, distance } = links;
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

  /** They are drawn look by look, since setting a colour costs more than a circle does. @param {Picture} picture */
  #drawCircles(picture) {
    const { count, ids, x, y, r } = picture.circles();
    const rowsByLook = new Map();
    for (let row = 0; row < count; row++) {
      const look = picture.looks.of(ids[row]);
      const rows = rowsByLook.get(look);
      if (rows) rows.push(row);
      else rowsByLook.set(look, [row]);
    }
    const context = this.#context;
    for (const [look, rows] of rowsByLook) {
      const { fills, strokes } = this.#use(look);
      for (const row of rows) {
        context.beginPath();
        context.arc(x[row], y[row], r[row], 0, 2 * Math.PI);
        context.closePath();
        if (fills) context.fill();
        if (strokes) context.stroke();
      }
    }
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#begin(picture.world);
    this.#drawFigures(picture);
    this.#drawLinks(picture);
    this.#drawCircles(picture);
  }

  /** A canvas has no element for a body. @returns {undefined} */
  element() {
    return undefined;
  }

  dispose() {
    this.#canvas.remove();
  }
}
