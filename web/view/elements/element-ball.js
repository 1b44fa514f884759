/** One of the page's elements, as a ball. */

import { describeHidingClip } from '../../svg/clips.js';
import { describe, groupsAround, isInDrawing } from '../../svg/tree.js';
import { circlesOf } from './ball-shape.js';
import { CentreFollower } from './centre-follower.js';
import { Follower } from './follower.js';
import { findLabels } from './labels.js';
import { isInPassingState } from './passing-states.js';
import { TransformFollower } from './transform-follower.js';

/** @import { World } from '../../core/world.js' */
/** @import { Pose } from '../types.js' */
/** @import { Survey } from './survey.js' */

/** A change of radius by less than this share is rounding. */
const SAME_RADIUS = 2e-3;

export class ElementBall {
  /** It is 0 while the element has no body. */
  id = 0;
  /** The radius that the body was last given. @type {number | undefined} */
  shape;
  /** The element's own, and then those of its labels. @type {[CentreFollower | TransformFollower, ...TransformFollower[]]} */
  followers;
  #world;
  /** The size of the element's CSS box, which transforms do not change. */
  #boxSize = '';

  /** @param {Element} element @param {'ball' | 'circle'} role @param {World} world @param {boolean} isPlainCircle */
  constructor(element, role, world, isPlainCircle) {
    this.element = element;
    this.role = role;
    this.#world = world;
    this.followers = [isPlainCircle ? new CentreFollower(element) : new TransformFollower(element)];
    this.patch = this.followers[0].patch;
  }

  /** Brings the ball into line with the element, and returns whether it is new or has another size. @param {Survey} survey */
  read(survey) {
    const { element } = this;
    const boxSize = isInDrawing(element) ? '' : `${element.clientWidth} ${element.clientHeight}`;
    const isPassing = (this.id !== 0 || this.role === 'ball') && isInPassingState(element, survey);
    if (this.id && isPassing && boxSize === this.#boxSize) return false;
    this.#boxSize = boxSize;

    const { round, boxed } = circlesOf(element, survey);
    const { x, y, r } = round ?? boxed ?? { x: 0, y: 0, r: 0 };
    if (!(r >= 1e-6)) return false;
    this.followers[0].anchorAt({ x, y });
    if (this.role === 'ball' && isInDrawing(element)) this.#takeLabels(r, survey);
    if (this.id && Math.abs(r - (this.shape ?? 0)) <= SAME_RADIUS * r) return false;

    if (this.id) this.#world.set(this.id, { r });
    else this.id = this.#world.add({ x, y, r });
    this.shape = r;
    this.#warnOfClips(survey);
    return true;
  }

  /** @param {number} r @param {Survey} survey */
  #takeLabels(r, survey) {
    const [own, ...labels] = /** @type {TransformFollower[]} */ (this.followers);
    const { home } = own;
    if (!home) return;
    Follower.release(labels.filter(({ element }) => !element.isConnected));
    const kept = labels.filter(({ isReleased }) => !isReleased);
    const known = kept.map(({ element }) => element);
    const found = findLabels(this.element, { x: home.x, y: home.y, r }, survey, known).map(
      (label) => new TransformFollower(label),
    );
    for (const label of found) {
      label.locate(survey);
      label.anchorAt(home);
    }
    survey.newLabels.push(...found);
    this.followers = [own, ...kept, ...found];
  }

  /** A group's clip stays where it is, while the ball goes all over the world. @param {Survey} survey */
  #warnOfClips(survey) {
    const world = () => ({ x: 0, y: 0, width: survey.world.width, height: survey.world.height });
    for (const group of groupsAround(this.element)) {
      if (survey.checkedGroups.has(group)) return;
      survey.checkedGroups.add(group);
      const clip = describeHidingClip(group, () => survey.userToWorld(group) ?? new DOMMatrix(), world);
      if (clip) survey.warnings.add(`${clip} does not move, and may hide the ${describe(this.element)} in it`);
    }
  }

  /** @param {Pose} pose */
  show(pose) {
    for (const follower of this.followers) follower.show(pose);
  }
}
