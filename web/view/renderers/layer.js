/** The types of what a host hands to a renderer. */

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

export {};
