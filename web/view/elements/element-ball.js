/** One of the page's elements, as a ball. */
import { clipOf, groupsAround } from '../../svg/clips.js';
import { isInDrawing } from '../../svg/matrices.js';
import { describe, readParts } from '../../svg/parts.js';
import { circlesOf } from './ball-shape.js';
import { CentreFollower, TransformFollower } from './followers.js';

/** @import { Circle } from '../../core/types.js' */
/** @import { World } from '../../core/world.js' */
/** @import { Pose } from '../types.js' */
/** @import { Survey } from './survey.js' */

/** A change of radius by less than this share is rounding. */
const SAME_RADIUS = 2e-3;

/** Hovering and the like may scale an element for a moment, which must not shove its neighbours. @param {Element} element */
const isInPassingState = (element) =>
  element.matches(':hover, :focus-within') || element.getAnimations().some(({ playState }) => playState === 'running');

/** The element after this one, or after the group that holds nothing else. @param {Element} element @returns {Element | null} */
function successorOf(element) {
  const parent = /** @type {Element} */ (element.parentElement);
  return parent.childElementCount === 1 && isInDrawing(parent) ? successorOf(parent) : element.nextElementSibling;
}

export class ElementBall {
  /** It is 0 while the element has no body. */
  id = 0;
  #world;
  #follower;
  /** Exporters often write a label after its shape, and not in a group with it. @type {TransformFollower[]} */
  #labels = [];
  /** The radius that the element was last seen to have. */
  #radius = 0;

  /** @param {Element} element @param {'ball' | 'circle'} role @param {World} world @param {boolean} isPlainCircle */
  constructor(element, role, world, isPlainCircle) {
    this.element = element;
    this.role = role;
    this.#world = world;
    this.#follower = isPlainCircle ? new CentreFollower(element) : new TransformFollower(element);
  }

  get followers() {
    return [this.#follower, ...this.#labels];
  }

  get patch() {
    return this.#follower.patch;
  }

  /**
   * Brings the ball into line with the element, and returns whether it is new or has another size.
   * @param {Survey} survey
   * @param {(element: Element) => boolean} isTaken Whether an element is a body of its own.
   */
  read(survey, isTaken) {
    const { round, boxed } = circlesOf(this.element, survey);
    const circle = round ?? boxed;
    if (!circle || !(circle.r >= 1e-6)) return false;
    const { x, y, r } = circle;
    const isResized = Math.abs(r - this.#radius) > SAME_RADIUS * r;
    if (this.id && !isInDrawing(this.element) && isInPassingState(this.element) && !this.#hasNewBox()) return false;
    this.#follower.anchorAt(circle);
    if (this.role === 'ball' && isInDrawing(this.element)) this.#takeLabels(circle, survey, isTaken);
    if (this.id && !isResized) return false;

    if (this.id) this.#world.set(this.id, { r });
    else this.id = this.#world.add({ x, y, r });
    this.#radius = r;
    this.#hasNewBox();
    this.#warnOfClips(survey);
    return true;
  }

  /** The size of an HTML element's box, without transforms. */
  #box = '';

  /** Returns whether that has changed since the last call. */
  #hasNewBox() {
    const before = this.#box;
    this.#box = `${this.element.clientWidth} ${this.element.clientHeight}`;
    return this.#box !== before;
  }

  /** @param {Circle} circle @param {Survey} survey @param {(element: Element) => boolean} isTaken */
  #takeLabels({ r }, survey, isTaken) {
    const { home } = /** @type {TransformFollower} */ (this.#follower);
    for (const label of this.#labels) if (!label.element.isConnected) label.release();
    this.#labels = this.#labels.filter(({ element }) => element.isConnected);
    for (let next = successorOf(this.element); home && next && !isTaken(next); next = next.nextElementSibling) {
      if (this.#labels.some(({ element }) => element === next)) continue;
      if (
        !next.matches('text, g, a, switch, foreignObject') ||
        next.querySelector('path, circle, ellipse, rect, polygon, use')
      )
        return;
      const { parts } = readParts(/** @type {SVGGraphicsElement} */ (next), new DOMMatrix());
      const centre = parts.length && parts.every(({ kind }) => kind === 'text') && circlesOf(next, survey).boxed;
      if (!centre || Math.hypot(centre.x - home.x, centre.y - home.y) > r) return;
      const label = new TransformFollower(next);
      label.locate(survey);
      label.anchorAt(home);
      label.prepare()();
      this.#labels.push(label);
    }
  }

  /** A group's clip stays where it is, while the ball goes all over the world. @param {Survey} survey */
  #warnOfClips(survey) {
    const world = () => ({ x: 0, y: 0, width: survey.world.width, height: survey.world.height });
    for (const group of groupsAround(this.element)) {
      if (survey.checkedGroups.has(group)) return;
      survey.checkedGroups.add(group);
      const clip = clipOf(group, () => survey.userToWorld(group) ?? new DOMMatrix(), world);
      if (clip) survey.warnings.add(`${clip} does not move, and may hide the ${describe(this.element)} in it`);
    }
  }

  /** @param {Pose} pose */
  show(pose) {
    this.#follower.show(pose);
    for (const label of this.#labels) label.show(pose);
  }

  /** Puts the element back. */
  release() {
    for (const follower of this.followers) follower.release();
  }
}
