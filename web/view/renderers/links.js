/** How links look, and the SVG that shows them: a few paths, each with the links of one opacity. */
import { setAttributes } from '../dom.js';
import { createPainted, setPaint } from './svg-paint.js';

/** @import { Settings } from '../options.js' */
/** @import { Picture } from '../picture.js' */

/** Of each equal range of length, shortest first. */
const FADING = Array.from({ length: 8 }, (_, band) => (0.6 * (7.5 - band)) / 8);

/** The most units across a world: a quarter px on a laptop, which is smooth and keeps the numbers short. */
const UNITS_ACROSS = 8192;
/** A browser goes through the whole of a path for each tile of the screen that it crosses, so the world is
 * cut into tiles too. */
const CIRCLES_PER_TILE = 300;
const MAX_TILES_ACROSS = 5;

/** The opacity of each band; none if there are no links. @param {Settings} settings */
export function bandOpacities({ links, linkWidth, linkFade }) {
  if (!links || !linkWidth) return [];
  return linkFade ? FADING : [1];
}

/**
 * @param {SVGGElement} group
 * @param {Picture} picture
 * @param {string} [transform] from the world to the group's parent
 */
export function showLinks(group, picture, transform = '') {
  const { world, settings } = picture;
  const { width, height } = world.options;
  const unit = 2 ** Math.ceil(Math.log2(Math.max(width, height, 1) / UNITS_ACROSS));
  const bands = bandOpacities(settings);
  const tiles = Math.min(Math.ceil(Math.sqrt((world.count + 1) / CIRCLES_PER_TILE)), MAX_TILES_ACROSS);
  const paths = bands.length ? picture.linkPaths(bands.length, tiles, unit) : [];
  setAttributes(group, {
    transform: `${transform}scale(${unit})`,
    'stroke-linejoin': 'bevel',
    'pointer-events': 'none',
  });
  setPaint(group, { fill: 'none', stroke: settings.linkColor, 'stroke-width': settings.linkWidth / unit });
  while (group.children.length > paths.length) group.lastChild?.remove();
  while (group.children.length < paths.length) group.append(createPainted('path'));
  for (const [i, d] of paths.entries()) {
    const path = /** @type {SVGPathElement} */ (group.children[i]);
    setAttributes(path, { d });
    setPaint(path, { 'stroke-opacity': bands[i % bands.length] });
  }
}
