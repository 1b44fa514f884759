/** The types that a scene's parts pass to each other, and to scripts. */

/** @import { Point } from '../core/types.js' */
/** @import { Picture } from './picture.js' */

/** @typedef {{ width: number, height: number }} Size */

/**
 * @typedef {object} Step
 * @property {number} dt The seconds that the world is about to advance.
 * @property {number} index The number of steps that the scene has taken before this one.
 */

/**
 * @typedef {object} Frame
 * @property {number} dt The seconds that the world has just advanced, in all the steps of this frame.
 * @property {number} stepMs How long that took.
 * @property {number} drawMs How long it took to write the picture; the browser paints it later.
 */

/** @typedef {{ x: number, y: number, angle: number }} Pose Where a body is drawn, and how far it is turned. */

/**
 * The style of a circle, an outline or a joint.
 * @typedef {object} CircleStyle
 * @property {string} [fill] A CSS colour, or 'none'.
 * @property {string} [stroke]
 * @property {number} [strokeWidth]
 * @property {number} [opacity]
 */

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
