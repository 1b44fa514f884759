/** Shows on one of the page's elements the style that a script has given its body. */
import { isInDrawing } from '../../svg/tree.js';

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
export function applyStyle(element, patch, look = {}) {
  const isShape = isInDrawing(element);
  const properties = isShape ? SVG_PROPERTIES : BOX_PROPERTIES;
  patch.undo([...Object.values(properties), 'outline-style']);
  // An outline follows the corners as a border does, and moves nothing else.
  const outline = !isShape && look.stroke ? { 'outline-style': 'solid', 'outline-width': '1px' } : undefined;
  const styles = Object.entries(look).map(([name, value]) => {
    const text = name === 'strokeWidth' ? `${value}px` : `${value}`;
    return [
      properties[/** @type {keyof typeof properties} */ (name)],
      !isShape && text === 'none' ? 'transparent' : text,
    ];
  });
  patch.set({ ...outline, ...Object.fromEntries(styles) });
}
