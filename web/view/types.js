/** The types of a scene's options, and of what its parts pass to each other. */

/** @import { Range, WorldOptions } from '../core/types.js' */

/**
 * @typedef {object} Frame
 * @property {number} dt The seconds that the world has just advanced.
 * @property {number} stepMs How long that took.
 * @property {number} drawMs How long it took to write the picture; the browser paints it later.
 */

/**
 * @typedef {object} ViewOptions
 * @property {number} [count] Of circles. With `density`, the most there may be.
 * @property {number} [density] Circles to each 100 by 100 px. Without either, it is 1.5, up to 200 circles.
 * @property {Range} [radius]
 * @property {Range} [speed] In px/s.
 * @property {string | readonly string[]} [colors] Any CSS colours.
 * @property {number} [links] Lines join centres that are at most this far apart. 0 for none.
 * @property {string} [linkColor]
 * @property {number} [linkWidth]
 * @property {boolean} [linkFade] Whether longer links are fainter.
 * @property {'none' | 'repel' | 'attract' | 'link' | 'drag'} [pointer]
 * @property {'svg' | 'canvas'} [renderer]
 * @property {number} [maxFps] Draws less often, at the same speed.
 * @property {'pause' | 'play'} [reducedMotion] What to do for a visitor who prefers reduced motion.
 * @property {(frame: Frame) => void} [onFrame] Called after each step is drawn.
 */

/**
 * Null puts back an option's default. Without `width` and `height`, the world follows the host's size.
 * @typedef {{ [Name in keyof (WorldOptions & ViewOptions)]?: (WorldOptions & ViewOptions)[Name] | null }} SceneOptions
 */

/**
 * @typedef {object} CircleStyle
 * @property {string} [fill] A CSS colour, or 'none'.
 * @property {string} [stroke]
 * @property {number} [strokeWidth]
 * @property {number} [opacity]
 */

export {};
