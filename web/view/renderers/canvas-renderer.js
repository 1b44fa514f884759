/** Draws the same picture as the SVG renderer, at less cost for each circle. */
import { UNDRAWN } from '../looks.js';
import { DISC } from '../shapes.js';
import { CanvasPaints } from './canvas-paints.js';
import { CanvasSurface } from './canvas-surface.js';
import { bandOpacities } from './links.js';

/** @import { Links } from '../../core/types.js' */
/** @import { Look } from '../looks.js' */
/** @import { Picture } from '../picture.js' */
/** @import { CanvasLayer } from './layer.js' */

const UNIT_CIRCLE = 'M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z';

export class CanvasRenderer {
  #surface;
  #context;
  #paints;
  #stack;
  /** By the shape of an outline or of a ball. @type {WeakMap<object, Path2D>} */
  #paths = new WeakMap();
  /** Whether the look that is in use fills, and whether it strokes. */
  #fills = false;
  #strokes = false;

  /** @param {CanvasLayer} layer */
  constructor(layer) {
    this.#surface = new CanvasSurface(layer);
    this.#context = this.#surface.context;
    this.#paints = new CanvasPaints(this.#surface);
    this.#stack = layer.stack;
  }

  /** @param {object} shape @param {string} data */
  #pathOf(shape, data) {
    if (!this.#paths.has(shape)) this.#paths.set(shape, new Path2D(data));
    return /** @type {Path2D} */ (this.#paths.get(shape));
  }

  /** Takes up a look. @param {Partial<Look>} look */
  #use({ fill = 'none', stroke = 'none', strokeWidth = 1, opacity = 1, shape }) {
    const context = this.#context;
    this.#fills = fill !== 'none';
    this.#strokes = stroke !== 'none' && strokeWidth > 0;
    if (this.#fills)
      context.fillStyle = shape?.shade ? this.#paints.shade(shape.shade, fill) : this.#paints.color(fill);
    if (this.#strokes) {
      context.strokeStyle = this.#paints.color(stroke);
      context.lineWidth = strokeWidth;
    }
    context.globalAlpha = opacity;
  }

  /** @param {Picture} picture */
  #drawFigures(picture) {
    const context = this.#context;
    for (const { id, look, shape } of picture.figures.list()) {
      context.save();
      context.lineCap = 'round';
      context.lineJoin = 'round';
      this.#use(look);
      if (shape) {
        const { x, y, angle } = picture.pose(id);
        const path = this.#pathOf(shape, shape.data);
        context.translate(x, y);
        context.rotate(angle % (2 * Math.PI));
        if (this.#fills) context.fill(path);
        if (this.#strokes) context.stroke(path);
      } else if (this.#strokes) {
        const { x1, y1, x2, y2 } = picture.ends(id);
        context.beginPath();
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
        context.stroke();
      }
      context.restore();
    }
  }

  /**
   * Lines go straight from the columns: a canvas has no use for path text.
   * @param {Picture} picture
   * @param {Links} links
   * @param {number} reach
   * @param {number[]} bands
   */
  #drawLinks(picture, links, reach, bands) {
    const { settings, hub } = picture;
    // This call may grow the memory, so the views of the links are taken after it.
    const { x, y } = picture.centres();
    const { count, a, b, distance } = links;
    const context = this.#context;
    context.strokeStyle = this.#paints.color(settings.linkColor);
    context.lineWidth = settings.linkWidth;
    // A browser draws a path of lines quickly only if they are at most one device pixel wide. It fills wider ones as
    // one huge polygon, which takes twice as long as a stroke for each.
    const { a: across, d: down } = context.getTransform();
    const isHairline = settings.linkWidth * Math.max(across, down) <= 1;
    bands.forEach((opacity, band) => {
      const [shortest, longest] = [band, band + 1].map((end) => (reach * end) / bands.length);
      context.globalAlpha = opacity;
      context.beginPath();
      for (let i = 0; i < count; i++) {
        if (distance[i] <= shortest || distance[i] > longest) continue;
        context.moveTo(x[a[i]], y[a[i]]);
        // The hub has the row after the last.
        context.lineTo(x[b[i]] ?? hub?.x, y[b[i]] ?? hub?.y);
        if (isHairline) continue;
        context.stroke();
        context.beginPath();
      }
      context.stroke();
    });
  }

  /**
   * Paints a path, or else the present one. Its stroke does not fade.
   * @param {Look} look
   * @param {number} fade
   * @param {Path2D} [path]
   */
  #paint(look, fade, path) {
    const context = this.#context;
    const fades = fade < 1 && look.opacity === undefined;
    if (fades) context.globalAlpha = fade;
    if (this.#fills && path) context.fill(path);
    else if (this.#fills) context.fill();
    if (fades) context.globalAlpha = 1;
    if (this.#strokes && path) context.stroke(path);
    else if (this.#strokes) context.stroke();
  }

  /**
   * Draws a ball of radius 1 at the origin.
   * @param {Look} look
   * @param {number} fade
   * @param {number} r Its radius in the world.
   */
  #drawUnitShape(look, fade, r) {
    const context = this.#context;
    const { shape, image, strokeWidth = 1 } = look;
    if (image) {
      context.globalAlpha = look.opacity ?? fade;
      context.drawImage(image.element, -image.x, -image.y, 2 * image.x, 2 * image.y);
    } else if (!shape.url) {
      if (this.#strokes) context.lineWidth = strokeWidth / r;
      this.#paint(look, fade, this.#pathOf(shape, shape.path ?? UNIT_CIRCLE));
    }
  }

  /** @param {Picture} picture */
  #drawCircles(picture) {
    const { ids, x, y, r, angle, opacity } = picture.circles();
    const context = this.#context;
    const { a: across, d: down, e: left, f: top } = context.getTransform();
    const rows = this.#stack.rowsOf(ids);
    let current = UNDRAWN;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const look = picture.looks.of(ids[row]);
      const radius = r[row] * look.scale;
      if (look === UNDRAWN || !radius) continue;
      if (look !== current) {
        if (current.shape !== DISC) context.setTransform(across, 0, 0, down, left, top);
        this.#use(look);
        current = look;
      }
      const fade = opacity ? opacity[row] : 1;
      if (look.shape === DISC) {
        context.beginPath();
        context.arc(x[row], y[row], radius, 0, 2 * Math.PI);
        context.closePath();
        this.#paint(look, fade);
      } else {
        context.setTransform(across * radius, 0, 0, down * radius, left + across * x[row], top + down * y[row]);
        // A shade stands for light, which does not turn with the ball.
        if (angle[row] && !look.shape.shade) context.rotate(angle[row] % (2 * Math.PI));
        this.#drawUnitShape(look, fade, radius);
      }
    }
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { settings, hub } = picture;
    const bands = bandOpacities(picture);
    const viewport = this.#surface.fit(picture.world.options);
    if (!viewport) return;
    const { width, height, scaleX, scaleY, offsetX, offsetY } = viewport;
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    this.#context.setTransform(scaleX, 0, 0, scaleY, offsetX, offsetY);
    this.#drawFigures(picture);
    if (bands.pairs.length) this.#drawLinks(picture, picture.links(), settings.links, bands.pairs);
    if (hub && bands.hub.length) this.#drawLinks(picture, picture.hubLinks(hub), hub.reach, bands.hub);
    this.#drawCircles(picture);
    this.#paints.endFrame();
  }

  /** A canvas has no element for a body. @returns {undefined} */
  element() {
    return undefined;
  }

  dispose() {
    this.#surface.dispose();
  }
}
