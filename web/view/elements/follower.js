/** A follower keeps one point of an element on a body, and can put the element back. This is what its kinds share. */
import { numbersOf } from '../../svg/matrices.js';
import { StylePatch } from '../style-patch.js';
import { LAYOUT_NOISE, SCALE_NOISE } from './noise.js';

/** The SMIL animations that would move an element away from its body. */
export const MOVING_SMIL =
  ':scope > :is(animateMotion,animateTransform,[attributeName=cx],[attributeName=cy],[attributeName=x],[attributeName=y])';

/** These are set only where the page's own values need it, and would hide a change to those. */
const DERIVED_STYLES = ['display', 'transition-property', 'transition-duration', 'transition-delay'];

/** An element has one follower at a time, even if it moves to another scene. @type {WeakMap<Element, Follower>} */
const followers = new WeakMap();

/** @param {DOMMatrix} a @param {DOMMatrix} b */
export function isSamePlace(a, b) {
  const [scaleX, skewY, skewX, scaleY, x, y] = numbersOf(a.inverse().multiply(b));
  return Math.hypot(scaleX - 1, skewY, skewX, scaleY - 1) <= SCALE_NOISE && Math.hypot(x, y) <= LAYOUT_NOISE;
}

/**
 * The element's transitions, and after them ones that take no time for the properties that move it. There are none
 * if it would not lag anyway.
 * @param {CSSStyleDeclaration} style
 * @param {string[]} moving
 * @returns {Record<string, string>}
 */
export function instantTransitions({ transitionProperty, transitionDuration, transitionDelay }, moving) {
  const names = transitionProperty.split(', ');
  const takesTime = /[1-9]/.test(transitionDuration + transitionDelay);
  if (!takesTime || !names.some((name) => name === 'all' || moving.includes(name))) return {};
  /** A shorter list repeats. @param {string} list */
  const extend = (list) => {
    const times = list.split(', ');
    return [...names.map((_, i) => times[i % times.length]), ...moving.map(() => '0s')].join();
  };
  return {
    'transition-property': [...names, ...moving].join(),
    'transition-duration': extend(transitionDuration),
    'transition-delay': extend(transitionDelay),
  };
}

export class Follower {
  /** Whether it has let go of its element. */
  isReleased = false;

  /** @param {Element} element */
  constructor(element) {
    Follower.takeAway(element);
    followers.set(element, this);
    this.element = element;
    this.patch = new StylePatch(element);
  }

  /** Has any scene that moves an element put it back. @param {Element} element */
  static takeAway(element) {
    const previous = followers.get(element);
    if (previous) Follower.release([previous]);
  }

  /** Gets elements ready to be moved. Each stage is done for all at once, so that styles are computed only once. @param {Follower[]} all */
  static prepare(all) {
    const active = all.filter(({ isReleased }) => !isReleased);
    for (const { patch } of active) patch.undo(DERIVED_STYLES);
    const writes = active.map((follower) => follower.planStyles());
    for (const write of writes) write();
  }

  /** Puts elements back, in stages likewise. @param {Follower[]} all */
  static release(all) {
    const active = all.filter(({ isReleased }) => !isReleased);
    for (const follower of active) follower.goHome();
    // Reading a style applies the move. Otherwise the element would glide home once its transitions came back.
    for (const { element, patch } of active) if (patch.has('transition-property')) getComputedStyle(element).translate;
    for (const follower of active) {
      follower.patch.undo();
      follower.isReleased = true;
    }
  }

  /** Reads what must change before the element can be moved, and returns the function that changes it. @abstract @returns {() => void} */
  planStyles() {
    return () => {};
  }

  /** Undoes all motion. @abstract */
  goHome() {}
}
