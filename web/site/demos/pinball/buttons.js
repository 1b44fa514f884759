/** The buttons of a pinball table: keys, or fingers on its two halves. */
import { takeArrow } from '../../kit/arrows.js';

/**
 * Returns a test of whether a side is held: -1 is the left, and 1 the right.
 * @param {HTMLElement} stage
 * @param {() => void} launch
 */
export function watchButtons(stage, launch) {
  /** The side that each key or pointer holds. */
  const held = new Map();

  stage.addEventListener('keydown', (event) => {
    const arrow = takeArrow(event);
    if (arrow) held.set(event.key, arrow.x);
    if (event.key !== ' ' || event.target !== stage) return;
    event.preventDefault();
    launch();
  });
  stage.addEventListener('keyup', ({ key }) => held.delete(key));
  stage.addEventListener('blur', () => held.clear());

  stage.addEventListener('pointerdown', ({ button, pointerId, clientX }) => {
    if (button) return;
    const { left, width } = stage.getBoundingClientRect();
    held.set(pointerId, clientX < left + width / 2 ? -1 : 1);
    launch();
  });
  const letGo = (/** @type {PointerEvent} */ event) =>
    held.delete(event.pointerId);
  addEventListener('pointerup', letGo);
  addEventListener('pointercancel', letGo);
  // A finger that holds a flipper up must not open a menu.
  stage.addEventListener('contextmenu', (event) => {
    if (held.size) event.preventDefault();
  });

  return (/** @type {number} */ side) => [...held.values()].includes(side);
}
