/** How links look, and the SVG that shows them: a few paths, each with the links of one opacity. */
import { setAttributes } from '../dom.js';
import { createPainted, setPaint } from './svg-paint.js';

/** @import { Picture } from '../picture.js' */
/** @import { Area } from '../pointer-effects.js' */

/** Links that fade are grouped in this many equal ranges of length, and start from this opacity by default. */
const FADING_BANDS = 8;
const FADING_OPACITY = 0.6;

/** The most units across a world: a quarter px on a laptop, which is smooth and keeps the numbers short. */
const UNITS_ACROSS = 8192;
/** A browser goes through the whole of a path for each tile of the screen that it crosses, so the world is
 * cut into tiles too. */
const CIRCLES_PER_TILE = 300;
const MAX_TILES_ACROSS = 5;

/** The opacity that the circles' links start from, and the pointer's. It is 0 if there are none. @param {Picture} picture */
export function linkOpacities({ settings, hub }) {
  const { links, linkWidth, linkFade, linkOpacity = linkFade ? FADING_OPACITY : 1 } = settings;
  return {
    pairs: links && linkWidth ? linkOpacity : 0,
    hub: hub?.reach && linkWidth ? (settings.pointerLinkOpacity ?? linkOpacity) : 0,
  };
}

/** The opacity of each band, shortest first, of the circles' links and of the pointer's. @param {Picture} picture */
export function bandOpacities(picture) {
  /** @param {number} opacity */
  const bandsOf = (opacity) => {
    if (!opacity) return [];
    if (!picture.settings.linkFade) return [Math.min(opacity, 1)];
    return Array.from({ length: FADING_BANDS }, (_, band) =>
      Math.min((opacity * (FADING_BANDS - 0.5 - band)) / FADING_BANDS, 1),
    );
  };
  const { pairs, hub } = linkOpacities(picture);
  return { pairs: bandsOf(pairs), hub: bandsOf(hub) };
}

/** @param {Picture} picture */
export const hasLinks = (picture) => Object.values(linkOpacities(picture)).some(Boolean);

/**
 * The pointer has few links, so their path data is written here.
 * @param {Picture} picture
 * @param {Area} hub
 * @param {number} bands
 * @param {number} unit
 */
function hubPaths(picture, hub, bands, unit) {
  const links = picture.hubLinks(hub);
  const { x, y } = picture.centres();
  const { count, a, distance } = links;
  const start = `M${Math.round(hub.x / unit)} ${Math.round(hub.y / unit)}`;
  const paths = Array(bands).fill('');
  for (let i = 0; i < count; i++) {
    const band = Math.min(Math.floor((bands * distance[i]) / hub.reach), bands - 1);
    paths[band] += `${start} ${Math.round(x[a[i]] / unit)} ${Math.round(y[a[i]] / unit)}`;
  }
  return paths;
}

/**
 * @param {SVGGElement} group
 * @param {Picture} picture
 * @param {string} [transform] from the world to the group's parent
 */
export function showLinks(group, picture, transform = '') {
  const { world, settings, hub } = picture;
  const { width, height } = world.options;
  const unit = 2 ** Math.ceil(Math.log2(Math.max(width, height, 1) / UNITS_ACROSS));
  const bands = bandOpacities(picture);
  const tiles = Math.min(Math.ceil(Math.sqrt((world.count + 1) / CIRCLES_PER_TILE)), MAX_TILES_ACROSS);
  const paths = bands.pairs.length ? picture.linkPaths(bands.pairs.length, tiles, unit) : [];
  const opacities = paths.map((_, i) => bands.pairs[i % bands.pairs.length]).concat(bands.hub);
  if (hub && bands.hub.length) paths.push(...hubPaths(picture, hub, bands.hub.length, unit));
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
    setPaint(path, { 'stroke-opacity': opacities[i] });
  }
}
