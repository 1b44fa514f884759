/** Moves a plain <circle> by its `cx` and `cy`, so that scripts can read it there and a saved copy shows it there. */
import { attributeLength, styledLength } from '../../svg/lengths.js';
import { setAttributes } from '../dom.js';
import { Follower, instantTransitions, isSamePlace, MOVING_SMIL } from './follower.js';

/** @import { Pose } from '../types.js' */
/** @import { Survey } from './survey.js' */

const CENTRE = ['cx', 'cy'];

/** @param {Element} circle */
const centreAttributesOf = (circle) => ({ cx: circle.getAttribute('cx'), cy: circle.getAttribute('cy') });

/** @param {Element} circle */
function looksPlain(circle) {
  const style = getComputedStyle(circle);
  // Gradients, clips and filters may be fixed to its user units, so such a circle must move as a whole.
  const isAnchored = [style.fill, style.stroke, style.clipPath, style.mask, style.filter].join().includes('url(');
  const lags = Object.keys(instantTransitions(style, CENTRE)).length > 0;
  const isAnimated = lags || style.animationName !== 'none' || circle.querySelector(MOVING_SMIL);
  return !isAnchored && !isAnimated && style.transformBox === 'view-box';
}

/** Picks the circles that are drawn just where `cx` and `cy` say. @param {Element[]} circles @returns {Set<Element>} */
export function pickPlainCircles(circles) {
  for (const circle of circles) Follower.takeAway(circle);
  const plain = /** @type {SVGCircleElement[]} */ (circles.filter(looksPlain));
  // Only a change of the attributes shows whether a style sheet overrules them.
  const originals = plain.map(centreAttributesOf);
  for (const circle of plain) {
    for (const name of CENTRE) circle.setAttribute(name, `${3.7 * Math.abs(attributeLength(circle, name)) + 1}`);
  }
  const obeying = plain.filter((circle) =>
    CENTRE.every((name) => styledLength(circle, name) === attributeLength(circle, name)),
  );
  for (const [i, circle] of plain.entries()) setAttributes(circle, originals[i]);
  return new Set(obeying);
}

export class CentreFollower extends Follower {
  #original = centreAttributesOf(this.element);
  /** From the circle's user units to the world, and back. @type {{ toWorld: DOMMatrix, fromWorld: DOMMatrix } | undefined} */
  #space;

  planStyles() {
    const styles = instantTransitions(getComputedStyle(this.element), CENTRE);
    return () => Object.keys(styles).length && this.patch.set(styles, 'important');
  }

  /** Reads where the circle's user units are, and returns whether that has changed. @param {Survey} survey */
  locate(survey) {
    const toWorld = survey.userToWorld(this.element);
    if (!toWorld || (this.#space && isSamePlace(this.#space.toWorld, toWorld))) return false;
    this.#space = { toWorld, fromWorld: toWorld.inverse() };
    return true;
  }

  /** Its centre is always what follows. */
  anchorAt() {}

  /** @param {Pose} pose */
  show(pose) {
    if (!this.#space || this.isReleased) return;
    const { x, y } = this.#space.fromWorld.transformPoint(pose);
    setAttributes(this.element, { cx: x, cy: y });
  }

  goHome() {
    setAttributes(this.element, this.#original);
  }
}
