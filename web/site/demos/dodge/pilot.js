/** Steers the ship towards the pointer, or by the arrow keys that are held. */
import { takeArrow } from '../../kit/arrows.js';

/** @import { Point, Scene } from 'carom' */

/** In px/s. The ship flies to a far pointer; it does not jump there. */
const POINTER_SPEED = 1600;
const KEY_SPEED = 420;

/** All of the ship stays in view, and far enough down to see a rock coming. */
const clamp = (/** @type {Point} */ { x, y }) => ({
  x: Math.min(Math.max(x, 48), 752),
  y: Math.min(Math.max(y, 120), 564),
});

/** @param {Scene} scene @param {HTMLElement} stage @param {Point} home */
export function createPilot(scene, stage, home) {
  let place = home;
  let target = home;
  /** @type {Map<string, Point>} */
  const held = new Map();

  /** @param {PointerEvent} event */
  function aim({ isPrimary, clientX, clientY }) {
    const point = scene.toWorld({ x: clientX, y: clientY });
    if (isPrimary && point) target = clamp(point);
  }
  stage.addEventListener('pointerdown', aim);
  stage.addEventListener('pointermove', aim);
  stage.addEventListener('keydown', (event) => {
    const arrow = takeArrow(event);
    if (arrow) held.set(event.key, arrow);
  });
  stage.addEventListener('keyup', ({ key }) => held.delete(key));
  stage.addEventListener('focusout', () => held.clear());

  return {
    reset() {
      place = target = home;
    },

    /** Returns where the ship is after `dt` seconds. @param {number} dt */
    fly(dt) {
      if (held.size) target = place;
      for (const { x, y } of held.values()) {
        target = {
          x: target.x + x * KEY_SPEED * dt,
          y: target.y + y * KEY_SPEED * dt,
        };
      }
      const [dx, dy] = [target.x - place.x, target.y - place.y];
      const reach = (held.size ? KEY_SPEED : POINTER_SPEED) * dt;
      const distance = Math.hypot(dx, dy);
      const share = distance > reach ? reach / distance : 1;
      place = clamp({ x: place.x + dx * share, y: place.y + dy * share });
      if (held.size) target = place;
      return place;
    },
  };
}
