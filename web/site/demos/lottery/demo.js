import { Outline, Scene } from 'carom';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';

const find = finderIn('.lottery');

const BALLS = 30;
const DRAWS = 6;
/** In seconds. Each ball is clear of the outlet before the next one drops. */
const DRAW_GAP = 0.6;
const COLORS = ['#f7c948', '#ff9580', '#8fdcf7', '#8fe0b0', '#d5b3f5'];
const DRUM = `M200 0A200 200 0 0 1-200 0A200 200 0 0 1 200 0
  M200 0H135M-200 0H-135M0 200V135M0-200V-135`;
const RAILS = `M268 445Q268 488 320 492L450 502
  M520 470V505Q520 552 470 556L140 572V535`;
const IN_DRUM = { x: 160, y: 85, width: 280, height: 280 };
const OUTLET = { x: 300, y: 402, r: 1 };
/** What is outside the drum collides only with what else is. */
const OUTSIDE = { group: 2, mask: 2, friction: 0, restitution: 0.2 };

const scene = new Scene(find('.stage'), {
  width: 600,
  height: 600,
  count: 0,
  links: 0,
  gravity: { y: 1100 },
  restitution: 0.7,
  friction: 0.3,
  seed: Math.floor(Math.random() * 2 ** 31),
  onStep: ({ dt }) => advance(dt),
  onFrame: showNumbers,
});
const { world } = scene;

const stroke = (/** @type {string} */ path) =>
  new Outline(path, { strokeWidth: 8 });
const drum = world.add({ x: 300, y: 225, outline: stroke(DRUM) });
const rails = world.add({ outline: stroke(RAILS), ...OUTSIDE });
scene.style(drum, {});
scene.style(rails, { fill: 'var(--outline)' });

find('.numbers').innerHTML = Array.from(
  { length: BALLS },
  (_, i) => `<text dy="0.35em">${i + 1}</text>`,
).join('');
const labels = find('.numbers').children;

/** A ball's number is its place in this list, from 1. @type {number[]} */
let balls = [];
/** @type {number[]} */
let drawn = [];
let wanted = 0;
let wait = 0;
/** In rad/s. */
let spin = 0;

function refill() {
  for (const id of balls) world.remove(id);
  balls = world.spawn({ count: BALLS, radius: 20, within: IN_DRUM });
  for (const [i, id] of balls.entries())
    scene.style(id, { fill: COLORS[i % COLORS.length] });
  // The drum turns only while the scene plays, so a still picture is settled.
  world.set(drum, { spin: 0 });
  drawn = [];
  want(0);
  find('.reading').textContent = '';
}

/** @param {number} count */
function want(count) {
  wanted = Math.min(count, DRAWS);
  find('[name=draw]').setAttribute('aria-disabled', `${wanted === DRAWS}`);
}

/** @param {number} dt */
function advance(dt) {
  if (world.get(drum).spin !== spin) world.set(drum, { spin });
  wait -= dt;
  if (wait > 0 || drawn.length === wanted) return;
  const ball = world.query(OUTLET).find((id) => balls.includes(id));
  if (!ball) return;
  world.set(ball, { ...OUTSIDE, x: OUTLET.x, vx: 0, vy: 200 });
  drawn.push(balls.indexOf(ball) + 1);
  wait = DRAW_GAP;
  find('.reading').textContent = `Drawn: ${drawn.join(', ')}`;
}

function showNumbers() {
  for (const [i, id] of balls.entries()) {
    const { x, y } = scene.pose(id);
    labels[i].setAttribute('transform', `translate(${x} ${y})`);
  }
}

bindControls(find('.controls'), {
  draw: () => play(() => want(wanted + 1)),
  refill: () => play(refill),
  speed(turnsPerMinute) {
    spin = (turnsPerMinute * Math.PI) / 30;
  },
});
const play = offerPlay(scene, find('.controls'), {
  start: refill,
  draw: showNumbers,
});
