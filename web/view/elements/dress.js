/** Shows on one of the page's elements the style that a script has given its body. */
import { isInDrawing } from '../../svg/matrices.js';

/** @import { StylePatch } from '../style-patch.js' */
/** @import { CircleStyle } from '../types.js' */

const SVG_PROPERTIES = { fill: 'fill', stroke: 'stroke', strokeWidth: 'stroke-width', opacity: 'opacity' };
const BOX_PROPERTIES = {
  fill: 'background-color',
  stroke: 'outline-color',
  strokeWidth: 'outline-width',
  opacity: 'opacity',
};

/** @param {Element} element @param {StylePatch} patch @param {CircleStyle} [look] Without one, it has its own look again. */
export function dress(element, patch, look = {}) {
  const isShape = isInDrawing(element);
  const properties = isShape ? SVG_PROPERTIES : BOX_PROPERTIES;
  patch.undo([...Object.values(properties), 'outline-style']);
  // An outline follows the corners as a border does, and moves nothing else.
  if (!isShape && look.stroke) patch.set('outline-style', 'solid');
  const given = isShape || !look.stroke ? look : { strokeWidth: 1, ...look };
  for (const [name, value] of Object.entries(given)) {
    const text = name === 'strokeWidth' ? `${value}px` : `${value}`;
    patch.set(properties[/** @type {keyof CircleStyle} */ (name)], !isShape && text === 'none' ? 'transparent' : text);
  }
}
