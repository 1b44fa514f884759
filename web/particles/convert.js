/** Turns a config of particles.js or tsParticles into the options of a scene. */
import * as check from '../core/check.js';
import { convertLinks, convertNumber, convertOpacity, convertPaint, convertSize } from './appearance.js';
import { Config } from './config.js';
import { convertInteractivity } from './interactivity.js';
import { convertMotion } from './motion.js';
import { parseConfig } from './parse.js';
import { noteUnreadKeys } from './unread-keys.js';

/** @import { SceneOptions } from '../view/options.js' */

/** @param {Config} config */
function notePageSettings(config) {
  if (!config.get('playsAtOnce')) config.note('playsAtOnce', 'a scene starts at once, unless you pause it');
  if (config.get('fillsScreen')) {
    config.note('fillsScreen', 'a scene fills its element, so give that the CSS position: fixed; inset: 0');
  }
  const background = config.get('background');
  const color = check.isObject(background) ? background.value : background;
  if (color && color !== 'transparent') {
    const css = typeof color === 'string' ? `the CSS background: ${color.slice(0, 40)}` : 'this colour in CSS';
    config.note('background', `a scene is transparent, so give its element ${css}`);
  }
}

/** The config as an object, out of the { id, options } that tsParticles may have it in. @param {unknown} given */
export function readConfig(given) {
  const value = typeof given === 'string' ? parseConfig(given) : given;
  if (!check.isObject(value)) check.refuse(TypeError, 'the config', 'an object, or the text of one', value);
  return check.isObject(value.options) && !value.particles ? value.options : value;
}

/** @param {Record<string, unknown>} root */
export function convert(root) {
  const config = new Config(root);
  const interactivity = convertInteractivity(config);
  const options = {
    ...convertNumber(config),
    ...convertSize(config),
    ...convertPaint(config),
    ...convertOpacity(config),
    ...convertLinks(config, [interactivity.pointer].flat().includes('link')),
    ...convertMotion(config),
    ...interactivity,
  };
  notePageSettings(config);
  return {
    options: /** @type {SceneOptions} */ (
      Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined))
    ),
    notes: [...config.notes, ...noteUnreadKeys(root)],
  };
}

/**
 * Runs a job, and starts the message of any error with the name of the call.
 * @template Result
 * @param {string} call
 * @param {() => Result} job
 */
export function inCall(call, job) {
  try {
    return job();
  } catch (error) {
    if (error instanceof Error) error.message = `${call}: ${error.message}`;
    throw error;
  }
}

/**
 * Gives the options for a Scene that looks like a config of particles.js or tsParticles, and a note on each thing in
 * the config that it cannot honour.
 * @param {object | string} config An object, or its text as JSON or JavaScript. It is never run or changed.
 * @returns {{ options: SceneOptions, notes: string[] }}
 */
export const fromParticles = (config) => inCall('fromParticles', () => convert(readConfig(config)));
