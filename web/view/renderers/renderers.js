/** The renderers that the option `renderer` chooses from. */
import { CanvasRenderer } from './canvas-renderer.js';
import { PixelRenderer } from './pixel-renderer.js';
import { SvgRenderer } from './svg-renderer.js';

/** @import { Renderer } from '../interfaces.js' */
/** @import { Size } from '../types.js' */
/** @import { Stack } from './stack.js' */

/**
 * What a renderer may draw in.
 * @typedef {object} Layer
 * @property {HTMLElement} box It fills the host.
 * @property {SVGSVGElement} svg It fills the box, and its viewBox is the world.
 * @property {Size} size The size of the box in CSS px, which is kept up to date.
 * @property {Stack} stack The order of the circles, which outlasts a change of renderer.
 * @property {() => void} redraw Asks for the picture again, even if the scene is still.
 */

/**
 * @typedef {Omit<Layer, 'svg'> & { canvas?: HTMLCanvasElement }} CanvasLayer With `canvas`, that is the one to draw in.
 */

/** @typedef {(layer: Layer) => Renderer} CreateRenderer */

export const RENDERERS = {
  svg: /** @type {CreateRenderer} */ ((layer) => new SvgRenderer(layer)),
  canvas: /** @type {CreateRenderer} */ ((layer) => new CanvasRenderer(layer)),
  pixels: /** @type {CreateRenderer} */ ((layer) => new PixelRenderer(layer)),
};
