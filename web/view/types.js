/** The types that a scene's parts pass to each other, and to scripts. */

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
 * @property {number} [scale] A circle is drawn this many times as large as it is.
 * @property {string | HTMLImageElement} [image] A circle is drawn as this picture, or the one at this address.
 */

export {};
