/** One of the page's elements, as an obstacle or a container. */

import { outlineAt, withOutline } from '../../core/outline-objects.js';
import { readOutline } from '../../svg/element-outline.js';
import { linearPart, numbersOf } from '../../svg/matrices.js';
import { inheritedStyle } from '../../svg/paint.js';
import { addPathData, partCommand } from '../../svg/path-data.js';
import { boxData } from '../../svg/shapes.js';
import { isInDrawing, rootOf } from '../../svg/tree.js';
import { StylePatch } from '../style-patch.js';
import { roundedBoxOf } from './css-box.js';
import { LAYOUT_NOISE, SCALE_NOISE } from './noise.js';

/** @import { World } from '../../core/world.js' */
/** @import { Part } from '../../svg/parts.js' */
/** @import { Survey } from './survey.js' */

/** @typedef {{ x: number, y: number, commands: number[] }} WallShape An outline, and where its origin is. */

const NO_PAINT = ['none', 'rgba(0, 0, 0, 0)'];

/** A shape that is only stroked is a thin wall along its edge. @param {Part} part */
function paintAsSeen(part) {
  const isUnfilled = part.kind === 'shape' && NO_PAINT.includes(inheritedStyle(part, 'fill'));
  return isUnfilled && !NO_PAINT.includes(inheritedStyle(part, 'stroke'))
    ? { filled: false, width: 0 }
    : { filled: true };
}

const paintAsArea = () => ({ filled: true });

/** @param {SVGGraphicsElement} element @param {Survey} survey @returns {WallShape | undefined} */
function readShape(element, survey) {
  const toWorld = survey.userToWorld(rootOf(element));
  if (!toWorld) return undefined;
  const paintOf = element.hasAttribute('data-carom') ? paintAsArea : paintAsSeen;
  const { commands, warnings } = readOutline(element, linearPart(toWorld), paintOf, true);
  for (const warning of warnings) survey.warnings.add(warning);
  // Adding 0 turns -0 into 0.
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
  a.length === b.length && a.every((value, i) => Math.abs(value - b[i]) <= SCALE_NOISE * Math.max(Math.abs(value), 1));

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
    const shape = isInDrawing(element) ? readShape(element, survey) : readBox(element, survey);
    if (!shape) {
      if (this.id) this.#world.remove(this.id);
      this.id = 0;
      return false;
    }

    const { x, y, commands } = shape;
    const keepsOutline = this.id && before && isSameOutline(before.commands, commands);
    if (keepsOutline && Math.hypot(x - before.x, y - before.y) <= LAYOUT_NOISE) return false;
    if (keepsOutline) this.#world.set(this.id, { x, y });
    else if (this.id) this.#world.set(this.id, { x, y, outline: withOutline(commands, outlineAt) });
    else this.id = this.#world.add({ x, y, outline: withOutline(commands, outlineAt), container });
    this.shape = { x, y, commands: keepsOutline ? before.commands : commands };
    return true;
  }

  /** Does the same for an element that can only have been pushed along, which spares a drawing's outline. @param {Survey} survey */
  follow(survey) {
    const { element, shape } = this;
    const toWorld = isInDrawing(element) && survey.userToWorld(rootOf(element));
    const isInPlace = toWorld && shape && Math.hypot(toWorld.e - shape.x, toWorld.f - shape.y) <= LAYOUT_NOISE;
    return !isInPlace && this.read(survey);
  }

  /** The layout places a wall, and the world does not. */
  show() {}
}
