/** @import { SavedElements } from './elements/entries.js' */
/** @import { SavedBalls } from './simulation/simulation.js' */
/** @import { CircleStyle } from './types.js' */

/**
 * What a scene knows of its world's ids, and a snapshot does not.
 * @typedef {object} ViewState
 * @property {Map<number, CircleStyle>} looks
 * @property {Map<number, CircleStyle>} figures
 * @property {SavedBalls} balls
 * @property {SavedElements} elements
 */

export {};
