/** Converts the keys of `particles.move`. */
import { FRAME_RATE, optionRange, rounded } from './units.js';
import { simplified } from './values.js';

/** @import { Edge, Point } from '../core/types.js' */
/** @import { SceneOptions } from '../view/options.js' */
/** @import { Config } from './config.js' */

/** A frame moves a particle by half of its velocity times `speed`, so this is the px/s of a speed of 1. */
export const UNIT_SPEED = FRAME_RATE / 2;

/**
 * The velocities of particles.js, by simplified name. Its bottom-left is steeper than the other diagonals.
 * @type {Record<string, Point>}
 */
const DIRECTIONS = {
  top: { x: 0, y: -1 },
  topright: { x: 0.5, y: -0.5 },
  right: { x: 1, y: 0 },
  bottomright: { x: 0.5, y: 0.5 },
  bottom: { x: 0, y: 1 },
  bottomleft: { x: -0.5, y: 1 },
  left: { x: -1, y: 0 },
  topleft: { x: -0.5, y: -0.5 },
};

/**
 * particles.js adds up to 0.5 either way on each axis. An even spread over this range has the same mean and variance.
 */
const JITTER = [0.136, 0.629];

/** It is undefined if the particles go every way. @param {Config} config @returns {Point | undefined} */
function readDirection(config) {
  const given = config.get('direction');
  const towards = (/** @type {number} */ angle) => ({ x: Math.cos(angle), y: Math.sin(angle) });
  if (Number.isFinite(given) && config.isTsParticles) return towards((given * Math.PI) / 180);
  const name = typeof given === 'string' ? simplified(given) : '';
  if (Object.hasOwn(DIRECTIONS, name)) {
    const { x, y } = DIRECTIONS[name];
    return config.isTsParticles ? towards(Math.atan2(Math.sign(y), Math.sign(x))) : { x, y };
  }
  if (given && name !== 'none' && name !== 'random') {
    config.note('direction', 'this is not one of the eight directions, so the particles go every way');
  }
  return undefined;
}

/** A cosine of a right angle is not quite 0, so tiny values are rounded away first. @param {number[]} ends */
const roundedRange = ([a, b]) => optionRange(rounded(Math.round(a * 1e6) / 1e6), rounded(Math.round(b * 1e6) / 1e6));

/** @param {Point | undefined} direction @param {number[]} speeds */
const driftOf = (direction, speeds) =>
  direction && speeds.some(Boolean)
    ? {
        x: roundedRange(speeds.map((speed) => speed * direction.x)),
        y: roundedRange(speeds.map((speed) => speed * direction.y)),
      }
    : undefined;

/** @param {Config} config @returns {SceneOptions} */
function convertVelocity(config) {
  if (!config.get('moves')) return { speed: 0 };
  const direction = readDirection(config);
  const [slowest, fastest] = config.get('speed').map((speed) => speed * UNIT_SPEED);
  const isStraight = config.get('isStraight');
  // In particles.js, `random` matters only to particles that go straight.
  const isRandom = config.get('isSpeedRandom') && (isStraight || config.isTsParticles) && slowest === fastest;
  const speeds = [isRandom ? 0 : slowest, fastest];
  if (!config.isTsParticles) {
    const jitter = JITTER.map((share) => (isStraight ? 0 : share * Math.abs(fastest)));
    return { speed: roundedRange(jitter), drift: driftOf(direction, speeds) };
  }

  if (!direction) return { speed: roundedRange(speeds.map(Math.abs)) };
  // tsParticles fans the headings out. The drift is the mean of that fan, and the speed is the scatter about it.
  const halfAngle = isStraight ? 0 : Math.min((config.get('spread') * Math.PI) / 360, Math.PI);
  const forwards = halfAngle ? Math.sin(halfAngle) / halfAngle : 1;
  const scatter = Math.sqrt(1 - forwards ** 2) * Math.abs((speeds[0] + speeds[1]) / 2);
  return {
    speed: roundedRange([scatter / 2, (3 * scatter) / 2]),
    drift: driftOf(
      direction,
      speeds.map((speed) => speed * forwards),
    ),
  };
}

/** @param {Config} config @returns {SceneOptions['edges']} */
function convertEdges(config) {
  /** @param {'outMode' | 'left' | 'top' | 'right' | 'bottom'} name @returns {Edge} */
  function edgeOf(name) {
    const mode = simplified(config.get(name) ?? '');
    if (mode !== 'bounce' && mode !== 'out')
      config.note(name, 'only "out" and "bounce" are known, so this is taken as "out"');
    return mode === 'bounce' ? 'bounce' : 'wrap';
  }
  const usual = edgeOf('outMode');
  const sides = /** @type {const} */ (['left', 'top', 'right', 'bottom']).map((side) => [
    side,
    config.has(side) ? edgeOf(side) : usual,
  ]);
  return sides.every(([, edge]) => edge === usual) ? usual : Object.fromEntries(sides);
}

/** @param {Config} config */
function convertCollisions(config) {
  if (!config.get('bounces')) return 'none';
  if (simplified(config.get('bounceMode')) !== 'bounce') config.note('bounceMode', 'particles that meet always bounce');
  // particles.js tests for hits only in its loop over links and attraction.
  return config.isTsParticles || config.get('hasLinks') || config.get('attracts') ? 'bounce' : 'none';
}

/** @param {Config} config @returns {SceneOptions} */
export function convertMotion(config) {
  if (config.get('attracts')) config.note('attracts', 'particles do not attract each other');
  // A limit at or above the rate of most screens is only the default of tsParticles.
  const limit = config.get('frameRate');
  const maxFps = limit >= 1 && limit < FRAME_RATE ? limit : undefined;
  return { maxFps, ...convertVelocity(config), edges: convertEdges(config), collisions: convertCollisions(config) };
}
