/** Draws the same picture as the SVG renderer, at less cost for each circle. */
import { UNDRAWN } from '../looks.js';
import { CanvasSurface } from './canvas-surface.js';
import { bandOpacities } from './links.js';

/** @import { Shape } from '../outline-shapes.js' */
/** @import { Picture } from '../picture.js' */
/** @import { CircleStyle } from '../types.js' */
/** @import { Layer } from './renderers.js' */

export class CanvasRenderer {
  #surface;
  #context;
  #stack;
  /** @type {WeakMap<Shape, Path2D>} */
  #paths = new WeakMap();
  /** Each colour as the page has it in this frame. @type {Map<string, string>} */
  #colors = new Map();

  /** @param {Layer} layer */
  constructor(layer) {
    this.#surface = new CanvasSurface(layer);
    this.#context = this.#surface.context;
    this.#stack = layer.stack;
  }

  /** @param {string} color */
  #resolve(color) {
    const resolved = this.#colors.get(color);
    if (resolved) return resolved;
    this.#colors.set(color, this.#surface.resolve(color));
    return /** @type {string} */ (this.#colors.get(color));
  }

  /** Takes up a look, and returns whether it fills and whether it strokes. @param {CircleStyle} look */
  #use({ fill = 'none', stroke = 'none', strokeWidth = 1, opacity = 1 }) {
    const context = this.#context;
    const fills = fill !== 'none';
    const strokes = stroke !== 'none' && strokeWidth > 0;
    if (fills) context.fillStyle = this.#resolve(fill);
    if (strokes) {
      context.strokeStyle = this.#resolve(stroke);
      context.lineWidth = strokeWidth;
    }
    context.globalAlpha = opacity;
    return { fills, strokes };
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

  /** @param {Picture} picture */
  #drawCircles(picture) {
    const { ids, x, y, r } = picture.circles();
    const context = this.#context;
    let current = UNDRAWN;
    let paint = { fills: false, strokes: false };
    for (const row of this.#stack.rowsOf(ids)) {
      const look = picture.looks.of(ids[row]);
      if (look === UNDRAWN) continue;
      if (look !== current) paint = this.#use(look);
      current = look;
      context.beginPath();
      context.arc(x[row], y[row], r[row], 0, 2 * Math.PI);
      context.closePath();
      if (paint.fills) context.fill();
      if (paint.strokes) context.stroke();
    }
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#colors.clear();
    this.#surface.begin(picture.world.options);
    this.#drawFigures(picture);
    this.#drawLinks(picture);
    this.#drawCircles(picture);
    this.#surface.keepSwatches(this.#colors);
  }

  /** A canvas has no element for a body. @returns {undefined} */
  element() {
    return undefined;
  }

  dispose() {
    this.#surface.dispose();
  }
}
