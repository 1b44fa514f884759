import { Scene } from 'carom';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { limitSpeed } from '../../kit/speed-limit.js';

const find = finderIn('.cradle');
const stage = find('.stage');

const RADIUS = 28;
const ROD = 255;
/** In radians, to the right of straight down. */
const LIFT = -0.7;
const pivots = [288, 344, 400, 456, 512].map((x) => ({ x, y: 70 }));

const scene = new Scene(stage, {
  width: 800,
  height: 450,
  count: 0,
  links: 0,
  gravity: { y: 1800 },
  colors: '#d9a12b',
  pointer: 'drag',
  onFrame: () => limitSpeed(world, 950),
});
const { world } = scene;

const balls = pivots.map((pivot) => {
  const ball = world.add({ x: pivot.x, y: pivot.y + ROD, r: RADIUS });
  const rod = world.addJoint({ a: ball, b: pivot });
  scene.style(rod, { strokeWidth: 2, opacity: 0.6 });
  return ball;
});

/**
 * Stills the row, with one ball and those in its way held out at an angle.
 * @param {number} index
 * @param {number} angle
 */
function lift(index, angle) {
  pivots.forEach(({ x, y }, i) => {
    const swing = (i - index) * angle >= 0 ? angle : 0;
    const [dx, dy] = [ROD * Math.sin(swing), ROD * Math.cos(swing)];
    world.set(balls[i], { x: x + dx, y: y + dy, vx: 0, vy: 0 });
  });
}

// The scene does the dragging. This keeps the other balls calm meanwhile.
stage.addEventListener('pointerdown', ({ button, clientX, clientY }) => {
  const point = scene.toWorld({ x: clientX, y: clientY });
  if (button || !point) return;
  const [ball] = [0, RADIUS].flatMap((r) => world.query({ ...point, r }));
  if (!ball) return;
  const index = balls.indexOf(ball);
  const { x, y } = world.get(ball);
  const angle = Math.atan2(x - pivots[index].x, y - pivots[index].y);
  play(() => lift(index, angle));
  scene.configure({ damping: 6 });
});
for (const type of ['pointerup', 'pointercancel']) {
  addEventListener(type, () => scene.configure({ damping: 0 }));
}

bindControls(find('.controls'), {
  liftOne: () => play(() => lift(0, LIFT)),
  liftTwo: () => play(() => lift(1, LIFT)),
  liftThree: () => play(() => lift(2, LIFT)),
});
const play = offerPlay(scene, find('.controls'), {
  start: () => lift(0, LIFT),
});
