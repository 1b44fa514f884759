/** The renderers that the option `renderer` chooses from. */
import { CanvasRenderer } from './canvas-renderer.js';
import { SvgRenderer } from './svg-renderer.js';

/** @import { Renderer } from '../interfaces.js' */
/** @import { Size } from '../types.js' */

/**
 * What a renderer may draw in.
 * @typedef {object} Layer
 * @property {HTMLElement} box It fills the host.
 * @property {SVGSVGElement} svg It fills the box, and its viewBox is the world.
 * @property {Size} size The size of the box in CSS px, which is kept up to date.
 */

/** @typedef {(layer: Layer) => Renderer} CreateRenderer */

export const RENDERERS = {
  svg: /** @type {CreateRenderer} */ (({ svg }) => new SvgRenderer(svg)),
  canvas: /** @type {CreateRenderer} */ (({ box, size }) => new CanvasRenderer(box, size)),
};
