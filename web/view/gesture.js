/** Shares a press between a scene and its page: the scene gets a drag, and the page gets a click. */
import { ancestorsOf } from '../svg/tree.js';

/** A press in one of these places a caret or works a control, even inside a ball. */
const FIELDS =
  'input:not([type=button],[type=submit],[type=reset],[type=image],[type=checkbox],[type=radio]),select,textarea,[contenteditable]';
/** A press in one of these is the page's, unless it is part of a ball. */
const CONTROLS = `a[href],button,input,label,summary,${FIELDS}`;
/** One of these shields what is under it. */
const OVERLAYS = [
  'dialog,[popover],[aria-modal=true]',
  ...['dialog', 'alertdialog', 'menu', 'button', 'link', 'checkbox', 'switch', 'tab', 'slider'].map(
    (role) => `[role=${role}]`,
  ),
].join();

/** A press that has moved this many px is a drag, and no longer a click. */
const MOUSE_SLOP = 4;
const TOUCH_SLOP = 7;

/**
 * Whether the pointer has gone too far from its press for a click.
 * @param {PointerEvent} press
 * @param {PointerEvent} event
 */
export const hasStrayed = (press, { clientX, clientY }) =>
  Math.hypot(clientX - press.clientX, clientY - press.clientY) >
  (press.pointerType === 'touch' ? TOUCH_SLOP : MOUSE_SLOP);

/**
 * @param {Element[]} path The pressed element and its ancestors.
 * @param {Element} host
 * @param {boolean} isOnBall Whether one of them is a ball.
 */
export function isMeantForScene(path, host, isOnBall) {
  const around = new Set([host, ...ancestorsOf(host)]);
  const above = path.filter((element) => !around.has(element));
  const isInert = [...around].some((element) => element.hasAttribute('inert'));
  if (isInert) return false;
  if (isOnBall) return !above.some((element) => element.matches(FIELDS));
  return !above.some((element) => element.matches(OVERLAYS)) && !path.some((element) => element.matches(CONTROLS));
}

/** One press that has taken hold of a ball. */
export class Gesture {
  /** The events whose default actions can get in the way of a drag. */
  static GUARDED = ['touchmove', 'mousedown', 'dragstart', 'selectstart', 'click'];

  #start;
  #isOnElement;
  #isDrag = false;

  /** @param {PointerEvent} event @param {Element} target @param {boolean} isOnElement Whether the ball is one of the page's elements. */
  constructor(event, target, isOnElement) {
    this.pointerId = event.pointerId;
    this.#start = event;
    this.#isOnElement = isOnElement;
    // The release then arrives even over an iframe. The pressed element captures, so that a click is still its own.
    // An event that a script made has no pointer to capture.
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  move(event) {
    this.#isDrag ||= hasStrayed(this.#start, event);
  }

  /** @param {UIEvent} event One of `GUARDED`. @param {boolean} isHolding */
  guard(event, isHolding) {
    if (event.type === 'click') {
      // A click that the keyboard or a script made has no count.
      if (!this.#isDrag || !event.detail) return;
      this.#isDrag = false;
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (isHolding && event.cancelable) {
      // An element needs `mousedown` to take the focus, and loses its click if a finger's tremor is prevented.
      const elementNeedsIt = event.type === 'mousedown' || (event.type === 'touchmove' && !this.#isDrag);
      if (!(elementNeedsIt && this.#isOnElement)) event.preventDefault();
    }
  }
}
