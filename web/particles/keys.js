/**
 * The keys of particles.js 2.0, and their twins in tsParticles. In a path, | separates the spellings of one key, and a
 * space separates whole paths. A last key that ends in ? may be left out, so `resize: true` is `resize.enable`.
 */
import { amount, anything, colors, flag, numberIn, rangeOf, signed, text, typical, words } from './values.js';

/** @import { Check } from '../core/check.js' */

/**
 * @template Value
 * @typedef {object} Key
 * @property {string[]} paths
 * @property {Check<Value>} check
 * @property {Value} initial The default in particles.js.
 * @property {Value} tsInitial The default in tsParticles.
 */

/**
 * @template Value
 * @param {string} paths
 * @param {Check<Value>} check
 * @param {NoInfer<Value>} initial
 * @returns {Key<Value>}
 */
const key = (paths, check, initial, tsInitial = initial) => ({ paths: paths.split(' '), check, initial, tsInitial });

/** A key with no default. @template Value @param {string} paths @param {Check<Value | undefined>} check */
const optional = (paths, check) => key(paths, check, undefined);

const NUMBER = 'particles.number';
const SHAPE = 'particles.shape';
const LINKS = 'particles.line_linked|links';
const MOVE = 'particles.move';
const EVENTS = 'interactivity.events';
const MODES = 'interactivity.modes';
const OPACITY_SWING = 'particles.opacity.anim|animation';
const SIZE_SWING = 'particles.size.anim|animation';

const counted = numberIn(0, 1e9);

export const KEYS = {
  count: key(`${NUMBER}.value?`, counted, 400, 0),
  hasDensity: key(`${NUMBER}.density.enable?`, flag, true, false),
  densityArea: key(`${NUMBER}.density.value_area|area`, numberIn(1e-9, 1e9), 800),
  densityFactor: key(`${NUMBER}.density.factor`, numberIn(1e-9, 1e9), 1000),
  densityWidth: key(`${NUMBER}.density.width`, numberIn(1, 1e9), 1920),
  densityHeight: key(`${NUMBER}.density.height`, numberIn(1, 1e9), 1080),

  colors: key('particles.color.value? particles.paint.fill.color particles.paint.color', colors, ['#fff']),
  shapes: key(`${SHAPE}.type?`, words, ['circle']),
  sides: key(`${SHAPE}.polygon.nb_sides|sides ${SHAPE}.options.polygon.nb_sides|sides`, amount, 5),
  starSides: optional(`${SHAPE}.options.star.nb_sides|sides`, amount),
  images: key(`${SHAPE}.image|images ${SHAPE}.options.image|images`, anything, {}),
  isFilled: key(`${SHAPE}.fill particles.paint.fill.enable`, flag, true),
  strokeWidth: key(`${SHAPE}.stroke.width particles.stroke.width`, typical, 0),
  strokeColors: key(`${SHAPE}.stroke.color particles.stroke.color`, colors, ['#ff0000'], ['#fff']),

  opacity: key('particles.opacity.value?', rangeOf(amount), [1, 1]),
  isOpacityRandom: key('particles.opacity.random.enable?', flag, false),
  leastOpacity: key('particles.opacity.random.minimumValue', amount, 0, 0.1),
  opacitySwings: key(`${OPACITY_SWING}.enable?`, flag, false),
  opacitySpeed: key(`${OPACITY_SWING}.speed`, typical, 2),
  opacityLow: optional(`${OPACITY_SWING}.opacity_min|minimumValue`, amount),
  isOpacityInStep: key(`${OPACITY_SWING}.sync`, flag, false),

  size: key('particles.size.value?', rangeOf(amount), [20, 20], [3, 3]),
  isSizeRandom: key('particles.size.random.enable?', flag, false),
  leastSize: key('particles.size.random.minimumValue', amount, 0, 1),
  sizeSwings: key(`${SIZE_SWING}.enable?`, flag, false),
  sizeSpeed: key(`${SIZE_SWING}.speed`, typical, 20, 5),
  sizeLow: optional(`${SIZE_SWING}.size_min|minimumValue`, amount),
  isSizeInStep: key(`${SIZE_SWING}.sync`, flag, false),

  hasLinks: key(`${LINKS}.enable?`, flag, true, false),
  linkDistance: key(`${LINKS}.distance`, amount, 100),
  linkColors: key(`${LINKS}.color`, colors, ['#fff']),
  linkOpacity: key(`${LINKS}.opacity`, amount, 1),
  linkFrequency: key(`${LINKS}.frequency`, amount, 1),
  linkWidth: key(`${LINKS}.width`, amount, 1),

  moves: key(`${MOVE}.enable?`, flag, true, false),
  speed: key(`${MOVE}.speed`, rangeOf(signed), [2, 2]),
  direction: key(`${MOVE}.direction`, anything, 'none'),
  spread: key(`${MOVE}.angle.value?`, typical, 90),
  isSpeedRandom: key(`${MOVE}.random`, flag, false),
  isStraight: key(`${MOVE}.straight`, flag, false),
  outMode: key(`${MOVE}.outModes.default? ${MOVE}.out_mode`, text, 'out'),
  left: optional(`${MOVE}.outModes.left`, text),
  top: optional(`${MOVE}.outModes.top`, text),
  right: optional(`${MOVE}.outModes.right`, text),
  bottom: optional(`${MOVE}.outModes.bottom`, text),
  bounces: key(`particles.collisions.enable? ${MOVE}.bounce|collisions`, flag, false),
  bounceMode: key('particles.collisions.mode', text, 'bounce'),
  attracts: key(`${MOVE}.attract.enable?`, flag, false),

  hovers: key(`${EVENTS}.onhover.enable?`, flag, true, false),
  hoverModes: key(`${EVENTS}.onhover.mode`, words, ['grab'], []),
  clicks: key(`${EVENTS}.onclick.enable?`, flag, true, false),
  clickModes: key(`${EVENTS}.onclick.mode`, words, ['push'], []),
  resizes: key(`${EVENTS}.resize.enable?`, flag, true),
  grabDistance: key(`${MODES}.grab.distance`, amount, 100),
  grabOpacity: key(`${MODES}.grab.line_linked|links.opacity`, amount, 1),
  bubbleDistance: key(`${MODES}.bubble.distance`, amount, 200),
  bubbleSize: key(`${MODES}.bubble.size`, amount, 80),
  bubbleOpacity: optional(`${MODES}.bubble.opacity`, amount),
  bubbleDuration: key(`${MODES}.bubble.duration`, amount, 0.4),
  bubbleColors: optional(`${MODES}.bubble.color`, anything),
  repulseDistance: key(`${MODES}.repulse.distance`, amount, 200),
  repulseDuration: key(`${MODES}.repulse.duration`, amount, 0.4),
  pushCount: key(`${MODES}.push.particles_nb|quantity`, typical, 4),
  removeCount: key(`${MODES}.remove.particles_nb|quantity`, typical, 2),

  playsAtOnce: key('autoPlay', flag, true),
  frameRate: key('fpsLimit', amount, 0),
  fillsScreen: key('fullScreen.enable?', flag, false),
  background: optional('background.color', anything),
};

/** These keys change nothing that Carom shows, or matter only with another key, which gets its own note. */
export const INERT_PATHS = [
  'retina_detect|detectRetina|config_demo|clear|motion|name|key|zLayers|$schema',
  'pauseOnBlur|pauseOnOutsideViewport',
  'background.opacity|position|repeat|size',
  'fullScreen.zIndex',
  'interactivity.detect_on|detectsOn',
  `${EVENTS}.resize.delay`,
  `${MODES}.trail|attract|bounce|connect|slow|light|emitters|absorbers|particle`,
  `${MODES}.bubble.speed|mix|divs`,
  `${MODES}.repulse.factor|speed|maxSpeed|easing|divs`,
  `${MODES}.push.default`,
  'particles.bounce',
  'particles.collisions.absorb|bounce|maxSpeed|overlap',
  'particles.opacity|size.anim|animation.mode|startValue',
  `${SHAPE}.close|character`,
  `${SHAPE}.options.char|character`,
  `${MOVE}.center`,
  `${MOVE}.attract.rotateX|rotateY|rotate|distance`,
];

/** A config with one of these was written for tsParticles, unless it also has particles.js's key for links. */
export const TS_PARTICLES_PATHS = [
  'interactivity.detectsOn',
  `${MODES}.push|remove.quantity`,
  'particles.links|collisions|paint',
  'particles.opacity|size.animation',
  'particles.opacity|size.value.max',
  `${NUMBER}.density.area|width`,
  `${MOVE}.outModes`,
];

/** So was one with one of these, but they say nothing of the particles, so the choice gets a note. */
export const TS_PARTICLES_HINTS = 'fullScreen|detectRetina|emitters';
