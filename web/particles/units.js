/** Converts the amounts of a config into those of a scene. */

/** particles.js counts in frames, and is taken to run at this many a second. */
export const FRAME_RATE = 60;

/** A derived number keeps only the digits that can be seen. Adding 0 turns -0 into 0. @param {number} value */
export const rounded = (value) => Number(value.toPrecision(4)) + 0;

/**
 * A range with the smaller end first, or one number if the ends are equal.
 * @param {number} a
 * @param {number} b
 * @returns {number | [number, number]}
 */
export const optionRange = (a, b) => (a === b ? a : [Math.min(a, b), Math.max(a, b)]);
