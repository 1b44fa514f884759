/** What a renderer and a host must provide. These stay out of types.js, which the package's public types import. */

/** @import { Point } from '../core/types.js' */
/** @import { Picture } from './picture.js' */
/** @import { Size } from './types.js' */

/**
 * @typedef {object} Renderer
 * @property {(picture: Picture) => void} draw
 * @property {(id: number) => SVGElement | undefined} element Finds the element that shows a body or a joint.
 * @property {() => void} dispose Removes all that it has added to the page.
 */

/**
 * A host is a scene's place in the page.
 * @typedef {object} Place
 * @property {Element} target The element that the scene was given, on which events are dispatched.
 * @property {Element} box The scene runs while this is in view.
 * @property {Size} size The room that it has for the world. It is 0 while it is not laid out.
 * @property {number[]} [adopted] The ids of the circles that it brings with it, in place of the scene's own.
 * @property {(client: Point) => Point & { scale: number } | undefined} toWorld `scale` is the size of a screen px.
 * @typedef {Place & Renderer} Host
 */

export {};
