/** The styles that scripts give with `scene.style`. */
import * as check from '../core/check.js';
import { paint } from './colors.js';
import { checkScale, imageUrl } from './shape-text.js';

/** @import { CircleStyle } from './types.js' */

const STYLE_CHECKS = {
  fill: paint,
  stroke: paint,
  strokeWidth: check.length,
  opacity: check.fraction,
  scale: checkScale,
  image: imageUrl,
};

/** Checks a style, and leaves out the colours that the browser does not know. @param {CircleStyle} style @param {string} call @returns {CircleStyle} */
export function readStyle(style, call) {
  const checked = Object.entries(check.options(STYLE_CHECKS, style, call));
  return Object.fromEntries(checked.filter(([, value]) => value !== null));
}

/** Lays a style over the one that an id has, or removes that. @param {Map<number, CircleStyle>} styles @param {number} id @param {CircleStyle | null} style */
export function mergeStyle(styles, id, style) {
  if (style) styles.set(id, { ...styles.get(id), ...style });
  else styles.delete(id);
}
