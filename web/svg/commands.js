/** Turns the parts of a drawing into the commands of an outline. */
import { pathOf, withOutline } from '../core/outline-objects.js';
import { fillRuleOf } from './paint.js';
import { addPathData, partCommand, strokeCommand } from './path-data.js';
import { matrix } from './transform.js';

/** @import { Point } from '../core/types.js' */
/** @import { Part } from './parts.js' */

/**
 * The commands for a part's fill, for its stroke, or for each.
 * @param {Part} part
 * @param {{ filled: boolean, width?: number, scales?: boolean }} paint
 */
export function commandsOf(part, { filled, width, scales }) {
  const transform = matrix(part.matrix, "A shape's transform");
  /** @type {number[]} */
  const commands = [];
  if (filled) {
    commands.push(...partCommand(fillRuleOf(part), transform));
    addPathData(part.data, commands);
  }
  if (width !== undefined) {
    commands.push(...partCommand(undefined, transform), ...strokeCommand(width, scales));
    addPathData(part.data, commands);
  }
  return commands;
}

/**
 * The corners of the polygons that a path flattens to. There are none if it is broken, or draws nothing.
 * @param {Pick<Part, 'data' | 'matrix'>} part
 * @returns {Point[]}
 */
export function cornersOf({ data, matrix: transform }) {
  try {
    const commands = partCommand(undefined, matrix(transform, "A shape's transform"));
    addPathData(data, commands);
    return withOutline(commands, pathOf).flatMap(({ points }) => points);
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}
