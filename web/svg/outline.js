import * as check from '../core/check.js';
import { attach, createOutline, detach, registerClass } from '../core/outline-objects.js';
import { unwrap } from '../core/proxies.js';
import { readOutline } from './element-outline.js';
import { paintOf } from './paint.js';
import { addPathData, addPoints, partCommand, strokeCommand } from './path-data.js';
import { matrix } from './transform.js';
import { SVG_NAMESPACE } from './tree.js';

/** @import { OutlineFromOptions, OutlineOptions, Point } from '../core/types.js' */

const OPTIONS = {
  fillRule: check.oneOf(['nonzero', 'evenodd']),
  transform: matrix,
  tolerance: check.positive,
  strokeWidth: check.length,
};
const FROM_OPTIONS = { tolerance: OPTIONS.tolerance, strokeWidth: OPTIONS.strokeWidth, painted: check.boolean };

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
    attach(this, createOutline(commands, tolerance));
  }

  /**
   * The outline of a shape or a group as it stands now, in the user units of its outermost <svg>.
   * @param {SVGElement} element
   * @param {OutlineFromOptions} [options]
   * @returns {Outline}
   */
  static from(element, options = {}) {
    const { tolerance, painted, strokeWidth } = check.options(FROM_OPTIONS, options, 'Outline.from');
    if (painted && strokeWidth !== undefined) {
      throw new TypeError('Outline.from: painted takes each width from the drawing, so it cannot go with strokeWidth');
    }
    if (element?.namespaceURI !== SVG_NAMESPACE) {
      check.refuse(TypeError, 'Outline.from: element', 'an SVG shape or group', element);
    }
    const uniform = () => ({ filled: strokeWidth === undefined, width: strokeWidth });
    const shape = /** @type {SVGGraphicsElement} */ (element);
    const { commands, warnings } = readOutline(shape, new DOMMatrix(), painted ? paintOf : uniform);
    for (const warning of warnings) console.warn(`Outline.from: ${warning}`);
    return attach(Object.create(Outline.prototype), createOutline(commands, tolerance));
  }

  /** Frees its memory now, not when it is collected. Bodies that use it keep their shape. */
  dispose() {
    detach(unwrap(this));
  }
}

registerClass(Outline);
