import { Scene } from 'carom';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { limitSpeed } from '../../kit/speed-limit.js';

const find = finderIn('.billiards');

const RADIUS = 14;
const BREAK_SPEED = 1100;
/** The balls of the rack are slightly further apart than touching. */
const ROW_PITCH = 24.3;
const BALL_PITCH = 28.05;

const scene = new Scene(find('.stage'), {
  width: 800,
  height: 450,
  count: 0,
  links: 0,
  colors: '#facc15, #3b82f6, #ef4444, #a855f7, #fb923c, #111, #f9a8d4',
  pointer: 'drag',
  onFrame() {
    limitSpeed(world, 2000);
    showEnergy();
  },
});
const { world } = scene;

const places = [{ x: 160, y: 225 }];
for (let row = 0; row < 5; row++) {
  for (let i = 0; i <= row; i++) {
    places.push({
      x: 540 + row * ROW_PITCH,
      y: 225 + (i - row / 2) * BALL_PITCH,
    });
  }
}
const balls = places.map((place) => world.add({ ...place, r: RADIUS }));
const [cueBall] = balls;
scene.style(cueBall, { fill: '#fff' });

function rack() {
  for (const [i, id] of balls.entries())
    world.set(id, { ...places[i], vx: 0, vy: 0 });
}

function strike() {
  rack();
  const aim = (Math.random() - 0.5) / 50;
  world.set(cueBall, {
    vx: BREAK_SPEED * Math.cos(aim),
    vy: BREAK_SPEED * Math.sin(aim),
  });
}

const breakEnergy = (world.get(cueBall).mass * BREAK_SPEED ** 2) / 2;

function showEnergy() {
  const percent = ((100 * world.measure().energy) / breakEnergy).toFixed(4);
  find('.reading').textContent = `Energy: ${percent}% of the break's`;
}

bindControls(find('.controls'), {
  rack: () => play(rack),
  strike: () => play(strike),
  cloth: (on) => scene.configure({ damping: on ? 0.6 : 0 }),
});
const play = offerPlay(scene, find('.controls'), {
  start: strike,
  draw: showEnergy,
});
