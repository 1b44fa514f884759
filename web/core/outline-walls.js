/**
 * How the layouts read an Outline. They have a wasm of their own, and may come from another script tag, so they can
 * share neither an address nor a module with it. A page may even mix releases, so this key and its function stay.
 */

/** @import { Point } from './types.js' */

/** @typedef {{ points: Point[], isLoop: boolean }} Subpath A loop has the fill on its right. The rest are thin walls. */

/** The key of a function `(name: string) => Subpath[]`. If the outline is disposed, its error calls it `name`. */
export const READ_WALLS = Symbol.for('carom.outline.walls');
