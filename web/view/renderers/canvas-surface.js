/** A canvas that fills a layer. It asks to be drawn again when its picture is lost, or would no longer look the same. */
import { isolate, windowOf } from '../dom.js';

/** @import { Viewport } from '../../core/pixels.js' */
/** @import { Size } from '../types.js' */
/** @import { CanvasLayer } from './layer.js' */

/** Colours that depend on the page, which a canvas cannot look up for itself. */
const CONTEXTUAL = /var\(|currentcolor|light-dark/i;

/** Some browser leaves a canvas blank that has a longer side, or more pixels. */
const MAX_SIDE = 32767;
const MAX_PIXELS = 4096 * 4096;

const CANVAS_STYLES = 'position:absolute;inset:0;width:100%;height:100%';

export class CanvasSurface {
  #canvas;
  #layer;
  #maxPixels;
  /** Empty elements, which the browser keeps in each colour. @type {Map<string, HTMLElement>} */
  #swatches = new Map();
  #ratio = 0;
  #ratioWatch = new AbortController();

  /** @param {CanvasLayer} layer @param {number} [maxPixels] */
  constructor(layer, maxPixels = MAX_PIXELS) {
    this.#maxPixels = maxPixels;
    this.#layer = layer;
    this.#canvas = layer.canvas ?? layer.box.appendChild(isolate(document.createElement('canvas'), CANVAS_STYLES));
    this.context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
    this.#canvas.addEventListener('contextrestored', layer.redraw);
  }

  /** No event reports a change of theme, so each swatch has a colour transition whose end does. @param {string} color */
  #addSwatch(color) {
    const swatch = isolate(document.createElement('i'), 'position:absolute;transition:color 1ms step-start');
    swatch.style.setProperty('color', color, 'important');
    for (const type of ['transitionrun', 'transitionstart', 'transitioncancel', 'transitionend']) {
      swatch.addEventListener(type, (event) => event.stopPropagation());
    }
    swatch.addEventListener('transitionend', this.#layer.redraw);
    this.#layer.box.append(swatch);
    this.#swatches.set(color, swatch);
    return swatch;
  }

  /** Removes the swatches of all other colours. @param {{ has(color: string): boolean }} used */
  keepSwatches(used) {
    for (const [color, swatch] of this.#swatches) {
      if (used.has(color)) continue;
      swatch.remove();
      this.#swatches.delete(color);
    }
  }

  /** The colour as CSS computes it, which is always a function of numbers. @param {string} color */
  compute(color) {
    return getComputedStyle(this.#swatches.get(color) ?? this.#addSwatch(color)).color;
  }

  /** The colour in a form that a canvas understands. @param {string} color */
  resolve(color) {
    return CONTEXTUAL.test(color) ? this.compute(color) : color;
  }

  #readPixelRatio() {
    const view = windowOf(this.#canvas);
    if (view.devicePixelRatio === this.#ratio) return this.#ratio;
    this.#ratio = view.devicePixelRatio;
    this.#ratioWatch.abort();
    this.#ratioWatch = new AbortController();
    const { signal } = this.#ratioWatch;
    view.matchMedia(`(resolution: ${this.#ratio}dppx)`).addEventListener('change', this.#layer.redraw, { signal });
    return this.#ratio;
  }

  /**
   * Gives the canvas the screen's density, and fits a world in its middle as a viewBox would. Returns undefined if
   * there is no room to draw in.
   * @param {Size} world
   * @returns {Viewport | undefined}
   */
  fit(world) {
    const canvas = this.#canvas;
    const box = this.#layer.size;
    const largest = Math.min(
      MAX_SIDE / Math.max(box.width, box.height),
      Math.sqrt(this.#maxPixels / (box.width * box.height)),
    );
    const ratio = this.#readPixelRatio();
    const [width, height] = [box.width, box.height].map((side) =>
      ratio < largest ? Math.round(side * ratio) : Math.floor(side * largest) || 0,
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const scale = Math.min(box.width / world.width, box.height / world.height);
    if (!width || !height || !Number.isFinite(scale)) return undefined;
    const scaleX = (scale * width) / box.width;
    const scaleY = (scale * height) / box.height;
    const offsetX = (width - world.width * scaleX) / 2;
    const offsetY = (height - world.height * scaleY) / 2;
    return { width, height, scaleX, scaleY, offsetX, offsetY };
  }

  dispose() {
    this.#ratioWatch.abort();
    for (const element of [this.#canvas, ...this.#swatches.values()]) element.remove();
  }
}
