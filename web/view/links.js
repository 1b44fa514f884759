/** Links as a few bands of path data, each with one opacity, and the SVG that shows them. */
import { handleOf } from '../core/world.js';
import { createSvg, setAttributes } from './svg.js';

/** @import { Point } from '../core/types.js' */
/** @import { World } from '../core/world.js' */
/** @import { Settings } from './settings.js' */

/**
 * @typedef {object} LinkBands
 * @property {{ data: string, opacity: number }[]} bands
 * @property {number} unit of the data, in px
 * @property {string} color
 * @property {number} width in units
 */

const FADING_BANDS = 8;
/** Of the shortest links, when they fade. */
const STRONGEST = 0.6;
/** The most units across a world: a quarter px on a laptop, which is smooth and keeps the numbers short. */
const UNITS_ACROSS = 8192;

/**
 * @param {World} world
 * @param {Settings} settings
 * @param {Point | undefined} hub
 * @returns {LinkBands}
 */
export function linkBands(world, { links, linkColor, linkWidth, linkFade }, hub) {
  const { width, height } = world.options;
  const unit = 2 ** Math.ceil(Math.log2(Math.max(width, height, 1e-3) / UNITS_ACROSS));
  const paths = links > 0 ? handleOf(world).linkPaths(links, linkFade ? FADING_BANDS : 1, unit, hub) : [];
  const bands = paths.map((data, i) => ({ data, opacity: linkFade ? STRONGEST * (1 - (i + 0.5) / FADING_BANDS) : 1 }));
  return { bands, unit, color: linkColor, width: linkWidth / unit };
}

/**
 * Shows the bands as the paths of a group.
 * @param {SVGGElement} group
 * @param {LinkBands} links
 * @param {string} [transform] from the world to the group's parent
 */
export function showLinks(group, { bands, unit, color, width }, transform = '') {
  setAttributes(group, {
    transform: `${transform}scale(${unit})`,
    fill: 'none',
    stroke: color,
    'stroke-width': width,
    'stroke-linejoin': 'bevel',
    'pointer-events': 'none',
  });
  while (group.children.length > bands.length) group.lastChild?.remove();
  bands.forEach(({ data, opacity }, i) => {
    setAttributes(group.children[i] ?? group.appendChild(createSvg('path')), { d: data, 'stroke-opacity': opacity });
  });
}
