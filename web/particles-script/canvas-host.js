/** A host that is itself the canvas. Sites place the canvas of particles.js with CSS, so the picture must be in it. */
import { fittedInBox, readSize } from '../view/hosts/layer-host.js';
import { CanvasRenderer } from '../view/renderers/canvas-renderer.js';
import { Stack } from '../view/renderers/stack.js';

/** @import { Coordinates } from '../svg/coordinates.js' */
/** @import { Picture } from '../view/picture.js' */
/** @import { Size } from '../view/types.js' */

export class CanvasHost {
  /** The canvas's size in CSS px: 0 until it is laid out. */
  size = { width: 0, height: 0 };
  #renderer;

  /** @param {HTMLCanvasElement} canvas @param {() => void} redraw */
  constructor(canvas, redraw) {
    this.target = this.box = canvas;
    this.#renderer = new CanvasRenderer({ box: canvas, canvas, size: this.size, stack: new Stack(), redraw });
  }

  /** Gives whether the size has changed. */
  measure() {
    return readSize(this.box, this.size);
  }

  /** @param {Coordinates} coordinates @param {Size} world */
  worldToWindow(coordinates, world) {
    return fittedInBox(coordinates, this.box, world);
  }

  /** @param {Picture} picture */
  draw(picture) {
    if (this.size.width) this.#renderer.draw(picture);
  }

  element() {
    return this.#renderer.element();
  }

  /** It removes the canvas too. */
  dispose() {
    this.#renderer.dispose();
  }
}
