/** Converts the keys that say how many particles there are, and how they and their links look. */

import { findMeant, isObject } from '../core/check.js';
import { clamp } from '../core/clamp.js';
import { MOST_FADING_OPACITY, MOST_SWING_RATE, POLYGON_SIDES } from '../core/scene-limits.js';
import { FRAME_RATE, optionRange, rounded } from './units.js';
import { simplified } from './values.js';

/** @import { SceneOptions } from '../view/options.js' */
/** @import { Config } from './config.js' */

/** particles.js itself stalls long before this. */
const MOST_PARTICLES = 20_000;
/** px. A ball must have a radius, and this one cannot be seen. */
const LEAST_RADIUS = 0.001;

/** @param {Config} config @returns {SceneOptions} */
export function convertNumber(config) {
  const value = config.get('count');
  const hasDensity = config.get('hasDensity');
  if (!hasDensity && value > MOST_PARTICLES) config.note('count', 'Carom draws at most 20,000 of these particles');
  if (!hasDensity || !value) return { count: Math.min(Math.ceil(value), MOST_PARTICLES) };

  const hasArea = config.has('densityArea') || config.has('densityFactor');
  const hasSides = config.has('densityWidth') || config.has('densityHeight');
  const isByArea = !config.isTsParticles || (hasArea && !hasSides);
  if (!isByArea && !hasSides)
    config.note('hasDensity', 'it gives no area, so that of tsParticles 3 is used: 1920 by 1080');
  const area = isByArea
    ? config.get('densityArea') * config.get('densityFactor')
    : config.get('densityWidth') * config.get('densityHeight');
  // A scene's density is for each 100 by 100 px, and its count is then a limit.
  const density = Math.min((value * 100 * 100) / area, MOST_PARTICLES);
  if ((density * 1920 * 1080) / (100 * 100) > MOST_PARTICLES) {
    config.note('count', 'Carom draws at most 20,000 of these particles, which a large screen would exceed');
  }
  return { density, count: MOST_PARTICLES };
}

/** The keys of the two properties that can be random or animated. */
const SIZE = /** @type {const} */ ({
  value: 'size',
  isRandom: 'isSizeRandom',
  least: 'leastSize',
  swings: 'sizeSwings',
  speed: 'sizeSpeed',
  low: 'sizeLow',
  isInStep: 'isSizeInStep',
});
const OPACITY = /** @type {const} */ ({
  value: 'opacity',
  isRandom: 'isOpacityRandom',
  least: 'leastOpacity',
  swings: 'opacitySwings',
  speed: 'opacitySpeed',
  low: 'opacityLow',
  isInStep: 'isOpacityInStep',
});

/**
 * An animated particle goes to and fro between the low value and the full one, wherever it began.
 * @param {Config} config
 * @param {typeof SIZE | typeof OPACITY} keys
 * @param {number} [ceiling] Any higher value looks the same as this.
 * @returns {{ min: number, max: number, rate?: number | [number, number], depth?: number }}
 */
function readVarying(config, keys, ceiling = Infinity) {
  const [given, max] = config.get(keys.value);
  const min = given === max && config.get(keys.isRandom) ? Math.min(config.get(keys.least), max) : given;
  if (!config.get(keys.swings) || !config.isAnimated) return { min, max };
  const low = config.get(keys.low) ?? (min < max ? min : 0);
  const change = (config.get(keys.speed) / 100) * FRAME_RATE;
  if (!change) return { min, max };
  const high = Math.min(max, ceiling);
  if (low >= high) return { min: max, max };

  const rate = rounded(Math.min(change / (2 * (max - low)), MOST_SWING_RATE));
  const isInStep = config.get(keys.isInStep);
  if (isInStep && min === max) config.note(keys.isInStep, 'the particles all swing at this rate, but not in step');
  return { min: max, max, rate: optionRange(isInStep ? rate : 0, rate), depth: rounded(1 - low / high) };
}

/** @param {Config} config @returns {SceneOptions} */
export function convertSize(config) {
  const { min, max, rate, depth } = readVarying(config, SIZE);
  const radius = optionRange(Math.max(min, LEAST_RADIUS), Math.max(max, LEAST_RADIUS));
  return { radius, pulse: rate, pulseDepth: depth };
}

/** @param {Config} config */
function readTypes(config) {
  const types = config.get('shapes').map(simplified);
  return types.length ? types : ['circle'];
}

/** particles.js fills these shapes twice, which makes them more opaque. */
const FILLED_TWICE = ['triangle', 'polygon', 'star'];

/** @param {Config} config @returns {SceneOptions} */
export function convertOpacity(config) {
  const { min, max, rate, depth } = readVarying(config, OPACITY, 1);
  // Opacities above 1 are drawn as 1, so this range keeps the mean of what is seen.
  const least = max > 1 && min < 1 ? rounded(1 - (1 - min) ** 2 / (max - min)) : Math.min(min, 1);
  const isFilledTwice = !config.isTsParticles && readTypes(config).every((type) => FILLED_TWICE.includes(type));
  const seen = (/** @type {number} */ opacity) => (isFilledTwice ? rounded(1 - (1 - opacity) ** 2) : opacity);
  return { opacity: optionRange(seen(least), seen(Math.min(max, 1))), twinkle: rate, twinkleDepth: depth };
}

/** @param {string | number} shape @param {number} scale */
const scaled = (shape, scale) => (rounded(scale) === 1 ? `${shape}` : `${shape} ${scale.toFixed(2)}x`);

/** @param {Config} config */
function imageShapes(config) {
  const images = [config.get('images')]
    .flat()
    .filter((image) => isObject(image) && typeof image.src === 'string' && image.src.trim());
  if (!images.length) config.note('images', 'the shape is an image, but it has no src, so circles are drawn');
  const isTinted = config.isTsParticles
    ? (/** @type {any} */ image) => image.replaceColor
    : (/** @type {any} */ image) => image.src.endsWith('svg');
  if (images.some(isTinted)) config.note('images', 'an SVG image keeps its own colours');
  // Both libraries make an image as wide as the particle, however tall it is.
  const shapes = images.map(({ src, width, height }) =>
    scaled(`url("${src.trim().replaceAll('"', '%22')}")`, clamp(height / width || 1, 1, 100)),
  );
  return shapes.length ? shapes : ['circle'];
}

/** In radii. The sides of a polygon add up to this in particles.js, and the lines of a star to twice this. */
const PERIMETER = 7.98;

/** @param {Config} config */
function polygonShape(config) {
  const given = config.get('sides');
  const sides = clamp(Math.round(given), POLYGON_SIDES.least, POLYGON_SIDES.most);
  if (sides !== given) config.note('sides', `Carom cannot draw this many sides, so it draws ${sides}`);
  return scaled(sides, PERIMETER / sides / (2 * Math.sin(Math.PI / sides)));
}

/** @param {Config} config */
function starShape(config) {
  const name = config.has('starSides') ? 'starSides' : 'sides';
  if (config.get(name) !== 5) config.note(name, 'a star always has five points');
  // Each line of a pentagram is a chord across two fifths of its circle.
  const pentagram = (2 * PERIMETER) / 5 / (2 * Math.sin((2 * Math.PI) / 5));
  return scaled('star', config.isTsParticles ? 2 : pentagram);
}

/**
 * Carom's shapes fit in their balls, and those of particles.js do not, so each has a scale.
 * @type {Record<string, (config: Config) => string | string[]>}
 */
const SHAPES = {
  circle: () => 'circle',
  edge: () => scaled('square', Math.SQRT2),
  triangle: () => scaled('triangle', 2 / Math.sqrt(3)),
  polygon: polygonShape,
  star: starShape,
  image: imageShapes,
};

/** @type {typeof SHAPES} */
const TS_SHAPES = { ...SHAPES, edge: () => 'square', square: () => 'square', images: imageShapes };

/** @param {Config} config @param {string} type */
function shapeOf(config, type) {
  const known = config.isTsParticles ? TS_SHAPES : SHAPES;
  if (Object.hasOwn(known, type)) return known[type](config);
  const quoted = JSON.stringify(type.slice(0, 40));
  if (config.isTsParticles) {
    config.note('shapes', `Carom has no shape ${quoted}, so circles are drawn`);
    return 'circle';
  }
  const meant = type === 'square' ? 'edge' : (findMeant(type, Object.keys(known)) ?? 'circle');
  config.note('shapes', `${quoted} is no shape, so it is not drawn, as in particles.js; did you mean "${meant}"?`);
  return 'circle 0x';
}

/** @param {Config} config @param {'strokeColors' | 'linkColors'} name */
function oneColor(config, name) {
  const [first, ...others] = config.get(name);
  if (others.length) config.note(name, `Carom uses one colour here, which is ${first}`);
  return first;
}

/** @param {Config} config @returns {SceneOptions} */
export function convertPaint(config) {
  const types = readTypes(config);
  // A type that is listed twice is twice as common, but gets one note.
  const byType = new Map(Array.from(new Set(types), (type) => [type, shapeOf(config, type)]));
  const shapes = types.flatMap((type) => byType.get(type) ?? []);
  if (!config.get('isFilled')) config.note('isFilled', 'shapes are always filled');
  const strokeWidth = config.get('strokeWidth');
  return {
    colors: config.get('colors'),
    shapes: shapes.some((shape) => shape !== 'circle') ? shapes : undefined,
    ...(strokeWidth && { stroke: oneColor(config, 'strokeColors'), strokeWidth }),
  };
}

/**
 * @param {Config} config
 * @param {boolean} hasPointerLinks They take their colour and width from these keys.
 * @returns {SceneOptions}
 */
export function convertLinks(config, hasPointerLinks) {
  const links = config.get('hasLinks') ? config.get('linkDistance') : 0;
  if (!links && !hasPointerLinks) return { links };
  if (config.get('linkFrequency') < 1) config.note('linkFrequency', 'all particles that are near enough are linked');
  // A canvas ignores a line width of 0, and keeps its default.
  const linkWidth = config.get('linkWidth') || Number(!config.isTsParticles);
  return {
    links,
    linkColor: oneColor(config, 'linkColors'),
    linkOpacity: Math.min(config.get('linkOpacity'), MOST_FADING_OPACITY),
    linkWidth,
  };
}
