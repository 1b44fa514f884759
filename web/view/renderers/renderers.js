/** The renderers that the option `renderer` chooses from. */
import { CanvasRenderer } from './canvas-renderer.js';
import { PixelRenderer } from './pixel-renderer.js';
import { SvgRenderer } from './svg-renderer.js';

/** @import { Renderer } from '../interfaces.js' */
/** @import { Layer } from './layer.js' */

/** @typedef {(layer: Layer) => Renderer} CreateRenderer */

export const RENDERERS = {
  svg: /** @type {CreateRenderer} */ ((layer) => new SvgRenderer(layer)),
  canvas: /** @type {CreateRenderer} */ ((layer) => new CanvasRenderer(layer)),
  pixels: /** @type {CreateRenderer} */ ((layer) => new PixelRenderer(layer)),
};
