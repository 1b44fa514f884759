/** The types that a scene's parts share. These stay out of types.js, which the package's public types import. */

/** @import { Coordinates } from '../svg/coordinates.js' */
/** @import { Picture } from './picture.js' */
/** @import { Size } from './types.js' */

/**
 * @typedef {object} Renderer
 * @property {(picture: Picture, firstBall?: Element) => void} draw A drawing puts what it adds below that ball.
 * @property {(id: number) => SVGElement | undefined} element Finds the element that shows a body or a joint.
 * @property {() => void} dispose Removes all that it has added to the page.
 */

/**
 * A host is a scene's place in the page.
 * @typedef {object} Place
 * @property {Element} target The element that the scene was given, on which events are dispatched.
 * @property {Element} box The scene runs while this is in view.
 * @property {Size} size The room that it has for the world. It is 0 while it is not laid out.
 * @property {() => boolean} measure Reads that size again, and returns whether it has changed.
 * @property {(coordinates: Coordinates, world: Size) => DOMMatrix | undefined} worldToWindow
 * @property {{ root: SVGSVGElement, toWorld: DOMMatrix }} [drawing] The drawing that it is in, if it is an <svg>.
 * @property {() => void} [clipChildren] Hides what its children have outside it.
 * @typedef {Place & Renderer} Host
 */

export {};
