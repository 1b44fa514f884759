/** Moves any element by `translate` and `rotate`, which leave its own `transform` and `scale` to the page. */

import { styledLength } from '../../svg/lengths.js';
import { determinant, numbersOf } from '../../svg/matrices.js';
import { isInDrawing } from '../../svg/tree.js';
import { setAttributes } from '../dom.js';
import { Follower, instantTransitions, isSamePlace, MOVING_SMIL } from './follower.js';
import { LAYOUT_NOISE } from './noise.js';

/** @import { Point } from '../../core/types.js' */
/** @import { Pose } from '../types.js' */
/** @import { Survey } from './survey.js' */

/** A transform has no effect on a box with one of these displays. */
const INLINE_DISPLAYS = ['inline', 'ruby', 'inline list-item'];

/** Rounding spares the browser the moves that nobody could see. A drawing's units can be of any size, so it gets finer steps. */
const BOX_STEPS_PER_PX = 100;
const SHAPE_STEPS_PER_UNIT = 1e6;
const STEPS_PER_RADIAN = 1e4;

/** @param {number} value @param {number} steps */
const round = (value, steps) => Math.round(value * steps) / steps;

export class TransformFollower extends Follower {
  /** From the element's pivot space to the world, and back. @type {{ toWorld: DOMMatrix, fromWorld: number[], turn: number } | undefined} */
  #space;
  /** What `translate` and `rotate` did at the last reading. */
  #motion = new DOMMatrix();
  /** The point that follows the body, in pivot space without the motion. */
  #anchor = { x: 0, y: 0 };
  /** The middle of a CSS box, likewise. @type {Point | undefined} */
  #middle;
  /** The page's own `rotate`, in radians. */
  #ownAngle = 0;
  /** What `translate` and `rotate` were last set to. */
  #shown = { x: NaN, y: NaN, angle: NaN };
  #isShape = isInDrawing(this.element);
  /** The `href` that each silenced animation had. @type {Map<Element, string | null>} */
  #silenced = new Map();

  planStyles() {
    const { element } = this;
    const style = getComputedStyle(element);
    const forced = instantTransitions(style, ['translate', 'rotate']);
    if (this.#isShape && 'cx' in element && style.animationName !== 'none') {
      for (const name of ['cx', 'cy']) forced[name] = `${styledLength(/** @type {any} */ (element), name)}px`;
    }
    /** @type {Record<string, string>} */
    const preferred = {};
    if (!this.#isShape && INLINE_DISPLAYS.includes(style.display)) preferred.display = 'inline-block';
    // With a layer of its own, a box is not painted again as it moves.
    if (!this.#isShape && style.willChange === 'auto') preferred['will-change'] = 'translate';
    const animations = this.#isShape && element.firstElementChild ? element.querySelectorAll(MOVING_SMIL) : [];
    return () => {
      this.patch.set(forced, 'important');
      this.patch.set(preferred);
      for (const animation of animations) this.#silence(animation);
      // The page may have rewritten the style attribute.
      this.#shown = { x: NaN, y: NaN, angle: NaN };
    };
  }

  /** An animation whose target does not exist does nothing. @param {Element} animation */
  #silence(animation) {
    if (this.#silenced.has(animation)) return;
    this.#silenced.set(animation, animation.getAttribute('href'));
    animation.setAttribute('href', '#');
  }

  /** Whether a box is drawn just where it was put. This is far cheaper than working out its pivot. @param {Survey} survey */
  #isInPlace(survey) {
    if (!this.#space || !this.#middle) return false;
    const { x, y, angle } = this.#shown;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const middle = this.#middle;
    const moved = { x: x + cos * middle.x - sin * middle.y, y: y + sin * middle.x + cos * middle.y };
    const expected = this.#space.toWorld.transformPoint(moved);
    const drawn = survey.middleOf(this.element);
    return Boolean(drawn && Math.hypot(drawn.x - expected.x, drawn.y - expected.y) <= LAYOUT_NOISE);
  }

  /** Reads where the layout has put the element, and returns whether that has changed. @param {Survey} survey */
  locate(survey) {
    const pivot = this.#isInPlace(survey) ? undefined : survey.pivotOf(this.element);
    if (!pivot) return false;
    const { toWorld, motion } = pivot;
    this.#motion = motion;
    this.#middle = pivot.middle;
    if (!this.patch.has('rotate')) this.#ownAngle = Math.atan2(motion.b, motion.a);
    if (this.#space && isSamePlace(this.#space.toWorld, toWorld)) return false;
    this.#space = { toWorld, fromWorld: numbersOf(toWorld.inverse()), turn: Math.sign(determinant(toWorld)) };
    return true;
  }

  /** Chooses the point that follows the body, by where it is in the world now. Prepare and locate it first. @param {Point} point */
  anchorAt(point) {
    if (this.#space) this.#anchor = this.#space.toWorld.multiply(this.#motion).inverse().transformPoint(point);
  }

  /** Where that point is in the world while the element is not moved. */
  get home() {
    return this.#space?.toWorld.transformPoint(this.#anchor);
  }

  /** @param {Pose} pose */
  show(pose) {
    if (!this.#space || this.isReleased) return;
    const { fromWorld, turn } = this.#space;
    // A browser's floats would be too coarse for the angle of a ball that has rolled for long.
    const angle = round(this.#ownAngle + ((turn * pose.angle) % (2 * Math.PI)), STEPS_PER_RADIAN);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const anchor = this.#anchor;
    const steps = this.#isShape ? SHAPE_STEPS_PER_UNIT : BOX_STEPS_PER_PX;
    const targetX = fromWorld[0] * pose.x + fromWorld[2] * pose.y + fromWorld[4];
    const targetY = fromWorld[1] * pose.x + fromWorld[3] * pose.y + fromWorld[5];
    const x = round(targetX - (cos * anchor.x - sin * anchor.y), steps);
    const y = round(targetY - (sin * anchor.x + cos * anchor.y), steps);

    const shown = this.#shown;
    if (x !== shown.x || y !== shown.y) this.patch.animate('translate', `${x}px ${y}px`, 'important');
    // An element that has never turned needs no `rotate`, which would cost the browser time in every frame.
    const hasTurned = pose.angle !== 0 || this.patch.has('rotate');
    if (hasTurned && angle !== shown.angle) this.patch.animate('rotate', `${angle}rad`);
    shown.x = x;
    shown.y = y;
    shown.angle = angle;
  }

  goHome() {
    this.patch.undo(['translate', 'rotate']);
    for (const [animation, href] of this.#silenced) setAttributes(animation, { href });
  }
}
