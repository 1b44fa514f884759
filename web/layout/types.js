/** The public types of the layouts. */

/** @import { Box, Circle } from '../core/types.js' */
/** @import { Outline } from '../svg/outline.js' */

/** @typedef {Circle | Box | Outline} Region */

/**
 * @typedef {object} PackOptions
 * @property {Region | null} [within] The circles are all scaled alike to fill it.
 * @property {number} [gap] The least distance between two circles, in px. It is not scaled. By default 0.
 * @property {number} [seed] Another seed gives another packing. By default 1.
 * @property {number} [effort] Multiplies the work of the search, from 0 to 1,000. By default 1.
 */

/**
 * @typedef {object} Packed
 * @property {Circle[]} circles In the order of the radii.
 * @property {number} scale What each radius has been multiplied by.
 */

/**
 * @typedef {object} SwarmOptions
 * @property {number} [gap] The least distance between two circles, in px. By default 0.
 * @property {'both' | 'above' | 'below'} [side] Where the swarm lies to its axis, y = 0. By default 'both'.
 * @property {number} [height] The most that the swarm may take up, in px. By default there is no limit.
 */

/**
 * @typedef {object} Swarm
 * @property {Circle[]} circles In the order of the points.
 * @property {number} height What the swarm takes up, in px.
 * @property {number} shift The most that any x has changed, in px.
 */

/**
 * @typedef {object} SeparateOptions
 * @property {Region | null} [within] The circles end inside it.
 * @property {number} [gap] The least distance between two circles, in px. By default 0.
 */

/**
 * @typedef {object} Separated
 * @property {Circle[]} circles In the order of the input.
 * @property {number[]} unplaced The indices of those that found no room. They are left where they were.
 */

export {};
