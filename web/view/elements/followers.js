/** A follower keeps one point of an element on a body, and can put the element back. */
import { attributeLength, isRoundedFrom, styledLength } from '../../svg/lengths.js';
import { determinant, isInDrawing, numbersOf } from '../../svg/matrices.js';
import { setAttributes } from '../dom.js';
import { StylePatch } from '../style-patch.js';

/** @import { Point } from '../../core/types.js' */
/** @import { Pose } from '../types.js' */
/** @import { Survey } from './survey.js' */

/** The SMIL animations that would move an element away from its body. */
const MOVING_SMIL =
  ':scope > :is(animateMotion,animateTransform,[attributeName=cx],[attributeName=cy],[attributeName=x],[attributeName=y])';

/** Two readings of a layout that has not changed can differ by this much, in px. */
const LAYOUT_NOISE = 0.05;
/** Those of a turn or a scale can differ by this share. */
const SCALE_NOISE = 1e-4;

/** Rounding spares the browser the moves that nobody could see. A drawing's units can be of any size, so its shapes get finer steps. */
const BOX_STEPS_PER_PX = 100;
const SHAPE_STEPS_PER_UNIT = 1e6;
const STEPS_PER_RADIAN = 1e4;

/** @param {number} value @param {number} steps */
const round = (value, steps) => Math.round(value * steps) / steps;

/** @param {DOMMatrix} a @param {DOMMatrix} b */
function isSamePlace(a, b) {
  const difference = numbersOf(a.inverse().multiply(b));
  return difference.every(
    (value, i) => Math.abs(value - Number(i === 0 || i === 3)) <= (i < 4 ? SCALE_NOISE : LAYOUT_NOISE),
  );
}

/** @param {CSSStyleDeclaration} style */
const hasTransitions = ({ transitionDuration, transitionDelay }) => /[1-9]/.test(transitionDuration + transitionDelay);

/** Moves any element by `translate` and `rotate`, which leave its own `transform` and `scale` to the page. */
export class TransformFollower {
  patch;
  /** From the element's pivot space to the world, and back. @type {{ toWorld: DOMMatrix, fromWorld: number[], turn: number } | undefined} */
  #space;
  /** What `translate` and `rotate` did at the last reading. */
  #motion = new DOMMatrix();
  /** The point that follows the body, in pivot space without the motion. */
  #anchor = { x: 0, y: 0 };
  /** The page's own `rotate`, in radians. */
  #ownAngle = 0;
  /** What `translate` and `rotate` were last set to. */
  #shown = { x: NaN, y: NaN, angle: NaN };
  #stepsPerUnit;
  /** The `href` that each silenced animation had. @type {Map<Element, string | null>} */
  #silenced = new Map();

  /** @param {Element} element */
  constructor(element) {
    this.element = element;
    this.patch = new StylePatch(element);
    this.#stepsPerUnit = isInDrawing(element) ? SHAPE_STEPS_PER_UNIT : BOX_STEPS_PER_PX;
  }

  /** Reads what it must change before it can move the element, and returns the function that changes it. */
  prepare() {
    const { element } = this;
    const style = getComputedStyle(element);
    const styles = this.#instantTransitions(style);
    const isShape = isInDrawing(element);
    // A transform has no effect on an inline box. With a layer of its own, a box is not painted again as it moves.
    if (!isShape && style.display === 'inline') styles.display = 'inline-block';
    if (!isShape && style.willChange === 'auto') styles['will-change'] = 'translate';
    if (isShape && 'cx' in element && style.animationName !== 'none') {
      for (const name of ['cx', 'cy']) styles[name] = `${styledLength(element, name)}px`;
    }
    const animations = isShape && element.firstElementChild ? element.querySelectorAll(MOVING_SMIL) : [];
    return () => {
      for (const [name, value] of Object.entries(styles))
        this.patch.set(name, value, name === 'display' ? '' : 'important');
      for (const animation of animations) this.#silence(animation);
      // The page may have rewritten the style attribute.
      this.#shown = { x: NaN, y: NaN, angle: NaN };
    };
  }

  /** The element's transitions, and after them ones that take no time for its motion. @param {CSSStyleDeclaration} style @returns {Record<string, string>} */
  #instantTransitions(style) {
    const names = style.transitionProperty.split(', ');
    const isDone = this.patch.has('transition-property') && names.slice(-2).join() === 'translate,rotate';
    if (isDone || !hasTransitions(style) || !names.some((name) => /^(all|translate|rotate)$/.test(name))) return {};
    /** A shorter list repeats. @param {string} list */
    const extend = (list) => {
      const times = list.split(', ');
      return [...names.map((_, i) => times[i % times.length]), '0s', '0s'].join();
    };
    return {
      'transition-property': [...names, 'translate', 'rotate'].join(),
      'transition-duration': extend(style.transitionDuration),
      'transition-delay': extend(style.transitionDelay),
    };
  }

  /** An animation whose target does not exist does nothing. @param {Element} animation */
  #silence(animation) {
    if (this.#silenced.has(animation)) return;
    this.#silenced.set(animation, animation.getAttribute('href'));
    animation.setAttribute('href', '#');
  }

  /** Reads where the layout has put the element, and returns whether that has changed. @param {Survey} survey */
  locate(survey) {
    const pivot = survey.pivotOf(this.element);
    if (!pivot) return false;
    const { toWorld, motion } = pivot;
    this.#motion = motion;
    if (!this.patch.has('rotate')) this.#ownAngle = Math.atan2(motion.b, motion.a);
    if (this.#space && isSamePlace(this.#space.toWorld, toWorld)) return false;
    this.#space = { toWorld, fromWorld: numbersOf(toWorld.inverse()), turn: Math.sign(determinant(toWorld)) };
    return true;
  }

  /** Chooses the point that follows the body, by where that is in the world now. Call `locate` first. @param {Point} point */
  anchorAt(point) {
    if (this.#space) this.#anchor = this.#space.toWorld.multiply(this.#motion).inverse().transformPoint(point);
  }

  /** Where that point is in the world while the element is not moved. */
  get home() {
    return this.#space?.toWorld.transformPoint(this.#anchor);
  }

  /** @param {Pose} pose */
  show(pose) {
    if (!this.#space) return;
    const { fromWorld, turn } = this.#space;
    // A browser's floats would be too coarse for the angle of a ball that has rolled for long.
    const angle = round(this.#ownAngle + ((turn * pose.angle) % (2 * Math.PI)), STEPS_PER_RADIAN);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const anchor = this.#anchor;
    const targetX = fromWorld[0] * pose.x + fromWorld[2] * pose.y + fromWorld[4];
    const targetY = fromWorld[1] * pose.x + fromWorld[3] * pose.y + fromWorld[5];
    const x = round(targetX - (cos * anchor.x - sin * anchor.y), this.#stepsPerUnit);
    const y = round(targetY - (sin * anchor.x + cos * anchor.y), this.#stepsPerUnit);

    const shown = this.#shown;
    if (x !== shown.x || y !== shown.y) this.patch.set('translate', `${x}px ${y}px`, 'important');
    // An element that has never turned needs no `rotate`, which would cost the browser time in every frame.
    const hasTurned = pose.angle !== 0 || this.patch.has('rotate');
    if (hasTurned && angle !== shown.angle) this.patch.set('rotate', `${angle}rad`, 'important');
    shown.x = x;
    shown.y = y;
    shown.angle = angle;
  }

  release() {
    if (this.patch.has('transition-property')) {
      // The element must be home before its transitions come back, or it would glide there.
      this.patch.undo(['translate', 'rotate']);
      getComputedStyle(this.element).translate;
    }
    this.patch.undo();
    for (const [animation, href] of this.#silenced) setAttributes(animation, { href });
  }
}

/** Moves a plain <circle> by its `cx` and `cy`, so that scripts can read it there and a saved copy shows it there. */
export class CentreFollower {
  patch;
  #original;
  /** @type {DOMMatrix | undefined} */
  #fromWorld;

  /** @param {Element} circle */
  constructor(circle) {
    this.element = circle;
    this.patch = new StylePatch(circle);
    this.#original = { cx: circle.getAttribute('cx'), cy: circle.getAttribute('cy') };
  }

  /** Picks the circles that are drawn just where `cx` and `cy` say. @param {Element[]} circles */
  static pick(circles) {
    const plain = /** @type {SVGCircleElement[]} */ (circles).filter((circle) => {
      const style = getComputedStyle(circle);
      // Gradients, clips and filters may be fixed to its user units, so such a circle must move as a whole.
      const isAnchored = [style.fill, style.stroke, style.clipPath, style.mask, style.filter].join().includes('url(');
      const isAnimated = hasTransitions(style) || style.animationName !== 'none' || circle.querySelector(MOVING_SMIL);
      return !isAnchored && !isAnimated && style.transformBox === 'view-box';
    });
    // Only a change of the attributes shows whether a style sheet overrules them.
    const followers = plain.map((circle) => new CentreFollower(circle));
    const names = ['cx', 'cy'];
    for (const circle of plain)
      for (const name of names) circle.setAttribute(name, `${2 * Math.abs(attributeLength(circle, name)) + 1}`);
    const obeying = plain.filter((circle) =>
      names.every((name) => isRoundedFrom(styledLength(circle, name), attributeLength(circle, name))),
    );
    for (const follower of followers) follower.release();
    return new Set(/** @type {Element[]} */ (obeying));
  }

  prepare() {
    return () => {};
  }

  /** @param {Survey} survey */
  locate(survey) {
    const before = this.#fromWorld;
    this.#fromWorld = survey.userToWorld(this.element)?.inverse() ?? before;
    return Boolean(before && this.#fromWorld && !isSamePlace(before.inverse(), this.#fromWorld.inverse()));
  }

  /** Its centre is always what follows. */
  anchorAt() {}

  /** @param {Pose} pose */
  show(pose) {
    const centre = this.#fromWorld?.transformPoint(pose);
    if (centre) setAttributes(this.element, { cx: centre.x, cy: centre.y });
  }

  release() {
    setAttributes(this.element, this.#original);
    this.patch.undo();
  }
}
