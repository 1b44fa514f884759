/** A cue that is aimed by the pointer or the arrow keys, and its guide. */
import { takeArrow } from '../../kit/arrows.js';
import { finderIn } from '../../kit/find.js';

/** @import { Scene } from 'carom' */

const find = finderIn('.billiards');
const stage = find('.stage');

/** A pointer this many px from the cue ball gives full power. */
const FULL_REACH = 400;
/** The guide looks this many px ahead, which is beyond any cushion. */
const SIGHT = 900;

const clampPower = (/** @type {number} */ power) =>
  Math.min(Math.max(power, 0.05), 1);

/**
 * @param {Scene} scene
 * @param {() => number | undefined} readyBall The cue ball, if it may be hit.
 * @param {() => void} shoot
 */
export function createCue(scene, readyBall, shoot) {
  const { world } = scene;
  const cue = { angle: 0, power: 1, draw };

  function draw() {
    const ball = readyBall();
    stage.classList.toggle('rolling', !ball);
    if (!ball) return;
    const { x, y, r = 0 } = world.get(ball);
    const back = r + 4 + 50 * cue.power;
    find('.cue').style.transform =
      `translate(${x}px, ${y}px) rotate(${cue.angle}rad) translate(${-back}px)`;

    const [dx, dy] = [SIGHT * Math.cos(cue.angle), SIGHT * Math.sin(cue.angle)];
    const hit = world.cast({ x, y, r, dx, dy, ignore: ball });
    if (!hit) return;
    const end = { x: x + dx * hit.fraction, y: y + dy * hit.fraction };
    find('.line').setAttribute('d', `M${x} ${y}L${end.x} ${end.y}`);
    find('.ghost').setAttribute('transform', `translate(${end.x} ${end.y})`);
    // A ball that is struck leaves along the normal.
    const length = world.get(hit.id).outline ? 0 : 70;
    const onward = `l${-length * hit.nx} ${-length * hit.ny}`;
    find('.onward').setAttribute('d', `M${hit.x} ${hit.y}${onward}`);
  }

  /**
   * Returns false if the pointer is on the cue ball, which calls a shot off.
   * @param {PointerEvent} event
   */
  function aim({ isPrimary, clientX, clientY }) {
    const ball = readyBall();
    const point = scene.toWorld({ x: clientX, y: clientY });
    if (!isPrimary || !ball || !point) return false;
    const { x, y, r = 0 } = world.get(ball);
    const reach = Math.hypot(point.x - x, point.y - y);
    cue.angle = Math.atan2(point.y - y, point.x - x);
    cue.power = clampPower(reach / FULL_REACH);
    draw();
    return reach > 2 * r;
  }

  stage.addEventListener('pointermove', aim);
  stage.addEventListener('pointerdown', (event) => {
    if (!event.button) stage.setPointerCapture(event.pointerId);
    aim(event);
  });
  stage.addEventListener('pointerup', (event) => {
    if (stage.hasPointerCapture(event.pointerId) && aim(event)) shoot();
  });
  stage.addEventListener('keydown', (event) => {
    const arrow = takeArrow(event);
    if (arrow) {
      cue.angle += (arrow.x * Math.PI) / (event.shiftKey ? 900 : 60);
      cue.power = clampPower(cue.power - arrow.y / 20);
      draw();
    } else if (event.key === ' ') {
      event.preventDefault();
      if (readyBall() && !event.repeat) shoot();
    }
  });
  return cue;
}
