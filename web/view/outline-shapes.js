/** The path data that shows an outline. */
import { handleOf } from '../core/world.js';

/** @import { Outline } from '../svg/outline.js' */
/** @import { Subpath } from '../core/outline-objects.js' */
/** @import { World } from '../core/world.js' */

/** @typedef {{ data: string, hasArea: boolean, hasThinWalls: boolean }} Shape */

/** @type {WeakMap<Outline, Shape>} */
const shapes = new WeakMap();

/** Browsers keep a path in floats, which nine digits describe exactly. @param {number} value */
const shorten = (value) => Number(value.toPrecision(9));

/** @param {Subpath[]} subpaths @returns {Shape} */
function shapeFrom(subpaths) {
  const hasArea = subpaths.some(({ isLoop }) => isLoop);
  const texts = subpaths.map(({ points: corners, isLoop }) => {
    const points = corners.map(({ x, y }) => `${shorten(x)} ${shorten(y)}`);
    if (isLoop) return `M${points.join(' ')}Z`;
    // A fill would close an open run. One that goes out and back encloses nothing.
    const wayBack = hasArea ? points.slice(0, -1).reverse() : [];
    return `M${points.concat(wayBack).join(' ')}`;
  });
  return { data: texts.join(''), hasArea, hasThinWalls: subpaths.some(({ isLoop }) => !isLoop) };
}

/** @param {World} world @param {number} id of a body @param {Outline} outline that body's */
export function shapeOf(world, id, outline) {
  const shape = shapes.get(outline) ?? shapeFrom(handleOf(world).outlinePath(id));
  shapes.set(outline, shape);
  return shape;
}
