/** One of the page's elements, as an obstacle or a container. */
import { createOutline, outlineAt } from '../../core/outline-objects.js';
import { core } from '../../core/wasm.js';
import { readOutline } from '../../svg/element-outline.js';
import { isInDrawing, linearPart, numbersOf, rootOf } from '../../svg/matrices.js';
import { inheritedStyle } from '../../svg/paint.js';
import { addPathData, partCommand } from '../../svg/path-data.js';
import { boxData } from '../../svg/shapes.js';
import { StylePatch } from '../style-patch.js';
import { roundedBoxOf } from './css-box.js';

/** @import { World } from '../../core/world.js' */
/** @import { Part } from '../../svg/parts.js' */
/** @import { Survey } from './survey.js' */

/** @typedef {{ x: number, y: number, commands: number[] }} WallShape An outline, and where its origin is. */

/** Two readings of a layout that has not changed can differ by this much, in px. */
const LAYOUT_NOISE = 0.05;
/** Those of any other number can differ by this share. */
const SHAPE_NOISE = 1e-4;

const NO_FILL = ['none', 'rgba(0, 0, 0, 0)'];

/** A line that is neither closed nor filled is a thin wall. Anything else counts as its area. @param {Part} part */
function obstaclePaintOf(part) {
  const isLine = part.kind === 'shape' && !/z$/i.test(part.data) && NO_FILL.includes(inheritedStyle(part, 'fill'));
  return isLine ? { filled: false, width: 0 } : { filled: true };
}

const containerPaintOf = () => ({ filled: true });

/** @param {SVGGraphicsElement} element @param {Survey} survey @param {boolean} isContainer @returns {WallShape | undefined} */
function readShape(element, survey, isContainer) {
  const toWorld = survey.userToWorld(rootOf(element));
  if (!toWorld) return undefined;
  const { commands, warnings } = readOutline(
    element,
    linearPart(toWorld),
    isContainer ? containerPaintOf : obstaclePaintOf,
    true,
  );
  for (const warning of warnings) survey.warnings.add(warning);
  return commands.length ? { x: toWorld.e + 0, y: toWorld.f + 0, commands } : undefined;
}

/** @param {Element} element @param {Survey} survey @returns {WallShape | undefined} */
function readBox(element, survey) {
  const toWorld = survey.boxToWorld(element);
  if (!toWorld) return undefined;
  const { box, corners } = roundedBoxOf(element);
  const commands = partCommand(undefined, numbersOf(linearPart(toWorld)));
  addPathData(boxData({ ...box, x: -box.width / 2, y: -box.height / 2 }, corners), commands);
  const { x, y } = toWorld.transformPoint({ x: box.width / 2, y: box.height / 2 });
  return { x, y, commands };
}

/** @param {number[]} a @param {number[]} b */
const isSameOutline = (a, b) =>
  a.length === b.length && a.every((value, i) => Math.abs(value - b[i]) <= SHAPE_NOISE * Math.max(Math.abs(value), 1));

/** @param {number[]} commands */
function outlineOf(commands) {
  const address = createOutline(commands);
  const outline = outlineAt(address);
  core().carom_outline_release(address);
  return outline;
}

export class ElementWall {
  /** It is 0 while the element has no body. */
  id = 0;
  /** What the body was last given. @type {WallShape | undefined} */
  shape;
  /** @type {never[]} */
  followers = [];
  #world;

  /** @param {Element} element @param {'obstacle' | 'container'} role @param {World} world */
  constructor(element, role, world) {
    this.element = element;
    this.role = role;
    this.patch = new StylePatch(element);
    this.#world = world;
  }

  /** A script that moves a wall has taken charge of it. */
  get #isMovedByScript() {
    if (!this.id || !this.shape) return false;
    const { x, y, angle } = this.#world.get(this.id);
    return x !== this.shape.x || y !== this.shape.y || angle !== 0;
  }

  /** Brings the wall into line with the element, and returns whether it has changed. @param {Survey} survey */
  read(survey) {
    if (this.#isMovedByScript) return false;
    const { element, shape: before } = this;
    const container = this.role === 'container';
    const shape = isInDrawing(element) ? readShape(element, survey, container) : readBox(element, survey);
    if (!shape) {
      if (this.id) this.#world.remove(this.id);
      this.id = 0;
      return false;
    }

    const { x, y, commands } = shape;
    const keepsOutline = this.id && before && isSameOutline(before.commands, commands);
    if (keepsOutline && Math.hypot(x - before.x, y - before.y) <= LAYOUT_NOISE) return false;
    if (keepsOutline) this.#world.set(this.id, { x, y });
    else if (this.id) this.#world.set(this.id, { x, y, outline: outlineOf(commands) });
    else this.id = this.#world.add({ x, y, outline: outlineOf(commands), container });
    this.shape = { x, y, commands: keepsOutline ? before.commands : commands };
    return true;
  }

  /** The layout places a wall, and the world does not. */
  show() {}

  release() {
    this.patch.undo();
  }
}
