import { POINTER } from './c-types.js';
import * as check from './check.js';
import { attach, detach, registerClass } from './outline-objects.js';
import { addPathData, addPoints, partCommand, strokeCommand, TOO_DETAILED } from './path-data.js';
import { BAD_ARGUMENT, OVER_LIMIT } from './structs.js';
import { commandsOf } from './svg-shapes.js';
import { matrix } from './transform.js';
import { core, read, scratch, succeed, withArray } from './wasm.js';

/** @import { OutlineFromOptions, OutlineOptions, Point } from './types.js' */

const OPTIONS = {
  fillRule: check.oneOf(['nonzero', 'evenodd']),
  transform: matrix,
  tolerance: check.positive,
  strokeWidth: check.length,
};
const FROM_OPTIONS = { tolerance: OPTIONS.tolerance, strokeWidth: OPTIONS.strokeWidth, painted: check.boolean };

const FAILURES = { [BAD_ARGUMENT]: 'the shape draws nothing, or reaches beyond 1e+9', [OVER_LIMIT]: TOO_DETAILED };

/** Gives the address of a new carom_outline. @param {number[]} commands */
function create(commands, tolerance = 0) {
  const status = withArray(Float64Array, commands, (path) =>
    core().carom_outline_create(path, commands.length, tolerance, scratch.result),
  );
  succeed(status, 'Outline', FAILURES);
  return read(POINTER);
}

/** The area that an SVG shape fills or strokes: a hit area, or the shape of an obstacle, a container or a sensor. */
export class Outline {
  /**
   * @param {string | ArrayLike<Point> | ArrayLike<readonly number[]> | ArrayLike<number>} shape Path data, or
   *   the corners of a polygon, or of a polyline if it is stroked: as {x, y}, as [x, y], or flat.
   * @param {OutlineOptions} [options]
   */
  constructor(shape, options = {}) {
    const { fillRule, transform, tolerance, strokeWidth } = check.options(OPTIONS, options, 'Outline');
    const commands = partCommand(fillRule, transform);
    if (strokeWidth !== undefined) commands.push(...strokeCommand(strokeWidth));
    if (typeof shape === 'string') addPathData(shape, commands);
    else addPoints(shape, commands);
    attach(this, create(commands, tolerance));
  }

  /**
   * The outline of a shape or a group as it stands now, in the user units of its outermost <svg>.
   * @param {SVGElement} element
   * @param {OutlineFromOptions} [options]
   * @returns {Outline}
   */
  static from(element, options = {}) {
    const { tolerance, ...paint } = check.options(FROM_OPTIONS, options, 'Outline.from');
    if (paint.painted && paint.strokeWidth !== undefined) {
      throw new TypeError('Outline.from: painted takes each width from the drawing, so it cannot go with strokeWidth');
    }
    return attach(Object.create(Outline.prototype), create(commandsOf(element, paint), tolerance));
  }

  /** Frees its memory now, not when it is collected. Bodies that use it keep their shape. */
  dispose() {
    detach(this);
  }
}

registerClass(Outline);
