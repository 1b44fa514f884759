import * as check from './check.js';
import { addPathData, addPoints, partCommand, TOO_DETAILED } from './path-data.js';
import { commandsOf } from './svg-shapes.js';
import { matrix } from './transform.js';
import { arrayAt, backstop, core, resultWord, scratch, succeed } from './wasm.js';

/** @import { OutlineOptions, Point } from './types.js' */

const OPTIONS = { fillRule: check.oneOf(['nonzero', 'evenodd']), transform: matrix, tolerance: check.positive };

const FAILURES = { 1: 'the shape draws nothing, or reaches beyond 1e+9', 3: TOO_DETAILED };

/** The core's outline behind each that is not disposed. @type {WeakMap<Outline, number>} */
const handles = new WeakMap();

/** @param {Outline} outline @param {number[]} commands */
function build(outline, commands, tolerance = 0) {
  const wasm = core();
  const address = wasm.carom_alloc(commands.length * Float64Array.BYTES_PER_ELEMENT);
  succeed(address ? 0 : 4, 'Outline');
  arrayAt(Float64Array, address, commands.length)().set(commands);
  const status = wasm.carom_outline_create(address, commands.length, tolerance, scratch.result);
  wasm.carom_free(address);
  succeed(status, 'Outline', FAILURES);
  handles.set(outline, resultWord());
  backstop.register(outline, ['carom_outline_release', resultWord()], outline);
  return outline;
}

/** The area that an SVG shape fills: a hit area, or the shape of an obstacle, a container or a sensor. */
export class Outline {
  /**
   * @param {string | ArrayLike<Point> | ArrayLike<readonly number[]> | ArrayLike<number>} shape Path data, or
   *   a polygon's corners: as {x, y}, as [x, y], or flat.
   * @param {OutlineOptions} [options]
   */
  constructor(shape, options = {}) {
    const { fillRule, transform, tolerance } = check.options(OPTIONS, options, 'Outline');
    const commands = partCommand(fillRule, transform);
    if (typeof shape === 'string') addPathData(shape, commands);
    else addPoints(shape, commands);
    build(this, commands, tolerance);
  }

  /**
   * The outline of a shape or a group as it stands now, in the user units of its outermost <svg>.
   * @param {SVGElement} element
   * @param {Pick<OutlineOptions, 'tolerance'>} [options]
   * @returns {Outline}
   */
  static from(element, options = {}) {
    const { tolerance } = check.options({ tolerance: OPTIONS.tolerance }, options, 'Outline.from');
    return build(Object.create(Outline.prototype), commandsOf(element), tolerance);
  }

  /** Frees its memory now, not when it is collected. Bodies that use it keep their shape. */
  dispose() {
    if (backstop.unregister(this)) core().carom_outline_release(handles.get(this) ?? 0);
    handles.delete(this);
  }
}

/** @type {check.Check<number>} */
export function outlineHandle(outline, name) {
  const handle = handles.get(outline);
  if (handle) return handle;
  if (outline instanceof Outline) throw new TypeError(`${name} is an Outline that has been disposed`);
  return check.refuse(false, name, 'an Outline', outline);
}
