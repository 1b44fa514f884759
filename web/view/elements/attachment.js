/** An element that a script has tied to a body. */
import { handleOf } from '../../core/world.js';
import { boundsOf } from '../../svg/parts.js';
import { circlesOf } from './ball-shape.js';
import { isInPassingState } from './passing-states.js';
import { TransformFollower } from './transform-follower.js';

/** @import { World } from '../../core/world.js' */
/** @import { Pose } from '../types.js' */
/** @import { Survey } from './survey.js' */

export class Attachment {
  role = /** @type {const} */ ('attached');
  /** The body has a shape of its own. */
  shape = undefined;
  #world;
  #follower;
  #isAnchored = false;
  /** The middle of an outline, from its origin. */
  #offset = { x: 0, y: 0 };

  /** @param {Element} element @param {number} id @param {World} world */
  constructor(element, id, world) {
    this.element = element;
    this.id = id;
    this.#world = world;
    this.#follower = new TransformFollower(element);
    this.followers = [this.#follower];
    this.patch = this.#follower.patch;
  }

  /** A ball gets the centre of the element's own ball, and an outline the middle of its box. @param {Survey} survey */
  read(survey) {
    // It is read again when an animation ends, but a hover must not shift it.
    if (isInPassingState(this.element, survey) && this.#isAnchored) return false;
    this.#isAnchored = true;
    const { round, boxed } = circlesOf(this.element, survey);
    const isOutline = Boolean(this.#world.get(this.id).outline);
    const centre = isOutline ? boxed : (round ?? boxed);
    if (centre) this.#follower.anchorAt(centre);
    if (!isOutline) return false;
    const corners = handleOf(this.#world)
      .outlinePath(this.id)
      .flatMap(({ points }) => points);
    const { x, y, width, height } = boundsOf(corners);
    this.#offset = { x: x + width / 2, y: y + height / 2 };
    return false;
  }

  /** @param {Pose} pose */
  show({ x, y, angle }) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const offset = this.#offset;
    this.#follower.show({ x: x + cos * offset.x - sin * offset.y, y: y + sin * offset.x + cos * offset.y, angle });
  }
}
