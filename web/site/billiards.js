import { createGauges, createScene, openDemo } from './demo.js';

const { controls, find, onInput } = openDemo('billiards');
const showGauges = createGauges(find('.gauges'));

const RADIUS = 14;
/** From one row of the rack to the next, and between the balls of a row: a hair more than touching. */
const ROW_PITCH = 24.3;
const BALL_PITCH = 28.05;

const scene = createScene(find('.stage'), {
  height: 450,
  colors: '#facc15, #3b82f6, #ef4444, #a855f7, #fb923c, #111, #f9a8d4',
  pointer: 'drag',
  onFrame: () => showGauges(world),
});
const { world } = scene;

const places = [{ x: 160, y: 225 }];
for (let row = 0; row < 5; row++) {
  for (let i = 0; i <= row; i++) places.push({ x: 540 + row * ROW_PITCH, y: 225 + (i - row / 2) * BALL_PITCH });
}
const balls = places.map((place) => world.add({ ...place, r: RADIUS }));
scene.style(balls[0], { fill: '#fff' });

/** @param {number} speed of the cue ball */
function rack(speed) {
  for (const [i, id] of balls.entries()) world.set(id, { ...places[i], vx: 0, vy: 0 });
  world.set(balls[0], { vx: speed, vy: (speed * (Math.random() - 0.5)) / 50 });
  showGauges(world);
}

controls.rack.addEventListener('click', () => rack(0));
controls.strike.addEventListener('click', () => rack(1100));
onInput(() => scene.configure({ damping: controls.cloth.checked ? 0.6 : 0 }));
rack(1100);
