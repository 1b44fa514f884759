/** The layouts. In each result, no two circles overlap and none crosses the boundary. */

import * as check from '../core/check.js';
import * as argument from './arguments.js';
import { withCall } from './call.js';
import {
  MAX_EFFORT,
  PACK_OPTIONS,
  PACK_RESULT,
  SEPARATE_OPTIONS,
  SWARM_OPTIONS,
  SWARM_RESULT,
  SWARM_SIDE,
} from './structs.js';

/** @import { Circle } from '../core/types.js' */
/** @import { Packed, PackOptions, Separated, SeparateOptions, Swarm, SwarmOptions } from './types.js' */

const SEPARATE_CHECKS = { within: check.orNull(argument.region), gap: argument.length };
const PACK_CHECKS = { ...SEPARATE_CHECKS, seed: check.seed, effort: check.number(0, MAX_EFFORT) };
const SWARM_CHECKS = { gap: argument.length, side: check.oneOf(SWARM_SIDE.words), height: argument.height };

/**
 * Packs circles tightly. With `within`, they are all scaled alike to fill it. Without, they keep their radii, and fill
 * the smallest circle about (0, 0) that it can find.
 * @param {ArrayLike<number>} radii
 * @param {PackOptions} [options]
 * @returns {Packed}
 */
export function pack(radii, options = {}) {
  const given = argument.list(argument.radius, radii, 'pack: radii');
  const { within, ...settings } = check.options(PACK_CHECKS, options, 'pack');
  return withCall('pack', (call) => {
    const { carom_pack, carom_pack_defaults } = call.wasm;
    const circles = call.writeCircles(given);
    const written = call.write(PACK_OPTIONS, { ...settings, within: call.writeRegion(within) }, carom_pack_defaults);
    const result = call.allocate();
    call.succeed(carom_pack(circles, given.length, written, result));
    return { circles: call.readCircles(circles, given.length), ...PACK_RESULT.read(call.memory, result) };
  });
}

/**
 * Lays out a beeswarm along the axis y = 0. Each x is kept exactly, unless `height` is too low for that.
 * @param {ArrayLike<{ x: number, r: number }>} points
 * @param {SwarmOptions} [options]
 * @returns {Swarm}
 */
export function swarm(points, options = {}) {
  const given = argument.list(argument.point, points, 'swarm: points');
  const settings = check.options(SWARM_CHECKS, options, 'swarm');
  const { height = Infinity } = settings;
  const tooLarge = given.findIndex(({ r }) => 2 * r > height);
  if (tooLarge >= 0) {
    check.refuse(
      RangeError,
      `swarm: points[${tooLarge}].r`,
      `at most half of the height of ${height}`,
      given[tooLarge].r,
    );
  }
  return withCall('swarm', (call) => {
    const { carom_swarm, carom_swarm_defaults } = call.wasm;
    const circles = call.writeCircles(given);
    const written = call.write(SWARM_OPTIONS, settings, carom_swarm_defaults);
    const result = call.allocate();
    call.succeed(carom_swarm(circles, given.length, written, result));
    return { circles: call.readCircles(circles, given.length), ...SWARM_RESULT.read(call.memory, result) };
  });
}

/**
 * Moves circles as little as it can, until none overlaps.
 * @param {ArrayLike<Circle>} circles
 * @param {SeparateOptions} [options]
 * @returns {Separated}
 */
export function separate(circles, options = {}) {
  const given = argument.list(argument.circle, circles, 'separate: circles');
  const { within, gap } = check.options(SEPARATE_CHECKS, options, 'separate');
  return withCall('separate', (call) => {
    const { carom_separate, carom_separate_defaults } = call.wasm;
    const moved = call.writeCircles(given);
    const written = call.write(SEPARATE_OPTIONS, { gap, within: call.writeRegion(within) }, carom_separate_defaults);
    const flags = call.allocate(given.length);
    call.succeed(carom_separate(moved, given.length, written, flags));
    const placed = new Uint8Array(call.wasm.memory.buffer, flags, given.length);
    return { circles: call.readCircles(moved, given.length), unplaced: [...placed.keys()].filter((i) => !placed[i]) };
  });
}
