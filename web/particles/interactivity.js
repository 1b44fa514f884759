/** Converts the keys of `interactivity`. */

import { findMeant } from '../core/check.js';
import { clamp } from '../core/clamp.js';
import { MOST_ADDED, MOST_FADING_OPACITY, PRESS_DURATIONS } from '../core/scene-limits.js';
import { UNIT_SPEED } from './motion.js';
import { rounded } from './units.js';
import { simplified } from './values.js';

/** @import { SceneOptions } from '../view/options.js' */
/** @import { Config } from './config.js' */

const HOVER_MODES = /** @type {const} */ ({ grab: 'link', bubble: 'grow', repulse: 'repel' });
const CLICK_MODES = /** @type {const} */ ({ push: 'add', remove: 'remove', bubble: 'grow', repulse: 'repel' });

/** People write these to turn a mode off, and any unknown word does so in particles.js. */
const NO_MODE = ['false', 'none', 'null', 'off'];

/**
 * @template {string} Mode
 * @param {Config} config
 * @param {'hoverModes' | 'clickModes'} name
 * @param {Record<string, Mode>} known
 */
function readModes(config, name, known) {
  return Array.from(new Set(config.get(name).map(simplified))).flatMap((word) => {
    if (Object.hasOwn(known, word)) return [known[word]];
    const meant = findMeant(word, Object.keys(known));
    const advice = meant ? `did you mean "${meant}"?` : `Carom has ${Object.keys(known).join(', ')}`;
    if (!NO_MODE.includes(word))
      config.note(name, `the mode ${JSON.stringify(word.slice(0, 40))} is ignored; ${advice}`);
    return [];
  });
}

/** One mode is given as a word, and none is left out. @template Mode @param {Mode[]} modes */
const briefly = (modes) => (modes.length > 1 ? modes : modes[0]);

/** @param {Config} config @returns {SceneOptions} */
function convertBubble(config) {
  if (config.has('bubbleColors')) config.note('bubbleColors', 'a particle keeps its colour as it grows');
  const [least, size] = config.get('size');
  const meanRadius = (size + (least === size && config.get('isSizeRandom') ? 0 : least)) / 2;
  const grown = config.isTsParticles && !config.has('bubbleSize') ? size : config.get('bubbleSize');
  const opacity = config.get('bubbleOpacity');
  // particles.js adds a larger size to a particle's own, and shrinks a particle to a smaller one.
  const growRadius = grown > size && !config.isTsParticles ? grown + meanRadius : grown;
  return { growRadius: rounded(growRadius), growOpacity: opacity && Math.min(opacity, MOST_FADING_OPACITY) };
}

/**
 * The radius that a click clears. Within a range R of (distance / 6)^1.5, particles.js moves a particle at d from the
 * click at speed * (R / d)^2. So in a time t, one that starts at the click gets to the cube root of 3 * R^2 * speed *
 * t.
 * @param {Config} config
 */
function clickRepulseReach(config) {
  const range = (config.get('repulseDistance') / 6) ** 1.5;
  const speed = Math.abs(config.get('speed')[1]) * UNIT_SPEED;
  return rounded(Math.min(range, Math.cbrt(3 * range ** 2 * speed * config.get('repulseDuration')), 1e5));
}

/** @param {Config} config @param {string[]} press @returns {SceneOptions} */
function convertPress(config, press) {
  /** @type {SceneOptions} */
  const options = {};
  if (press.includes('add') || press.includes('remove')) {
    const name = press.includes('add') ? 'pushCount' : 'removeCount';
    options.pressCount = Math.min(Math.ceil(config.get(name)), MOST_ADDED);
    if (press.includes('add') && press.includes('remove') && config.get('removeCount') !== config.get(name)) {
      config.note('removeCount', 'a click removes as many particles as it adds');
    }
    if (config.get(name) > MOST_ADDED) config.note(name, `a click adds or removes at most ${MOST_ADDED}`);
  }
  if (press.includes('grow') || press.includes('repel')) {
    const duration = config.get(press.includes('grow') ? 'bubbleDuration' : 'repulseDuration');
    if (press.includes('repel') && config.get('repulseDuration') !== duration) {
      config.note('repulseDuration', 'a click repels for as long as its bubble grows');
    }
    options.pressDuration = clamp(duration, PRESS_DURATIONS.least, PRESS_DURATIONS.most);
  }
  return options;
}

/** @param {Config} config @returns {SceneOptions} */
export function convertInteractivity(config) {
  if (!config.get('resizes')) config.note('resizes', 'a scene always follows the size of its element');
  const { isAnimated } = config;
  const pointer = isAnimated && config.get('hovers') ? readModes(config, 'hoverModes', HOVER_MODES) : [];
  const clicks = config.get('clicks') ? readModes(config, 'clickModes', CLICK_MODES) : [];
  const press = clicks.filter((mode) => isAnimated || mode === 'add' || mode === 'remove');
  const modes = new Set([...pointer, ...press]);

  /** @type {Record<string, number>} */
  const reach = {};
  if (modes.has('link')) reach.link = config.get('grabDistance');
  if (modes.has('grow')) reach.grow = config.get('bubbleDistance');
  if (modes.has('repel')) {
    reach.repel =
      pointer.includes('repel') || config.isTsParticles ? config.get('repulseDistance') : clickRepulseReach(config);
  }
  return {
    pointer: briefly(pointer),
    reach: Object.keys(reach).length > 1 ? reach : Object.values(reach)[0],
    pointerLinkOpacity: modes.has('link') ? Math.min(config.get('grabOpacity'), MOST_FADING_OPACITY) : undefined,
    ...(modes.has('grow') && convertBubble(config)),
    press: briefly(press),
    ...convertPress(config, press),
  };
}
