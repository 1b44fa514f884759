import { Outline, Scene } from 'carom';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { limitSpeed } from '../../kit/speed-limit.js';
import { watchButtons } from './buttons.js';

const find = finderIn('.pinball');
const stage = find('.stage');

/** The table is mirrored about this x. */
const MIDDLE = 183;
const PLUNGER = { x: 373, y: 578, vx: 0, vy: 0 };
/** A flipper swings this many radians each side of level, at this many rad/s. */
const SWING = 0.5;
const FLIP_SPEED = 16;

const scene = new Scene(stage, {
  width: 400,
  height: 640,
  count: 0,
  links: 0,
  colors: '#fbf5e4',
  edges: { bottom: 'open' },
  gravity: { y: 800 },
  restitution: 0.4,
  step: 1 / 120,
  onStep: ({ dt }) => advance(dt),
  onFrame: draw,
});
const { world } = scene;
const walls = /** @type {SVGElement} */ (stage.querySelector('.walls'));
world.add({ outline: Outline.from(walls, { painted: true }) });

/** The points for a hit on each body that kicks the ball away. */
const kickers = new Map();
for (const [x, y] of [
  [MIDDLE - 60, 180],
  [MIDDLE + 60, 180],
  [MIDDLE, 255],
]) {
  const bumper = world.add({ x, y, r: 22, mass: Infinity });
  scene.style(bumper, { fill: '#f0654f', stroke: '#fbf5e4', strokeWidth: 3 });
  kickers.set(bumper, 100);
}

const flippers = [-1, 1].map((side) => {
  const transform = `scale(${-side} 1)`;
  const band = new Outline('M56 428L94 497', { strokeWidth: 10, transform });
  const sling = world.add({ x: MIDDLE + side * MIDDLE, outline: band });
  scene.style(sling, { fill: '#f0654f' });
  kickers.set(sling, 10);

  const bat = 'M0-8L59-5a5 5 0 0 1 0 10L0 8A8 8 0 0 1 0-8Z';
  const id = world.add({
    x: MIDDLE + side * 79,
    y: 556,
    angle: -side * SWING,
    outline: new Outline(bat, { transform }),
  });
  scene.style(id, { fill: '#f2b632' });
  return { id, side };
});

const ball = world.add({ ...PLUNGER, r: 10 });
/** With no balls left, the table plays by itself and keeps no score. */
let game = { balls: 0, points: 0 };

/** @param {number} min @param {number} max */
const between = (min, max) => min + Math.random() * (max - min);

function isWaiting() {
  const { x, y } = world.get(ball);
  return x > 356 && y > PLUNGER.y - 5;
}

function launch() {
  if (isWaiting()) world.set(ball, { vy: -between(960, 1200) });
}

const isHeld = watchButtons(stage, () => game.balls && play(launch));

/** @param {number} dt */
function advance(dt) {
  const { x, y, vx, vy } = world.get(ball);
  for (const { id, side } of flippers) {
    const isNear = y > 535 && vy > 0 && (x - MIDDLE) * side > 0;
    const isUp = game.balls ? isHeld(side) : isNear;
    const turn = (isUp ? side : -side) * FLIP_SPEED * dt;
    const angle = world.get(id).angle + turn;
    world.drag(id, { angle: Math.min(Math.max(angle, -SWING), SWING) });
  }
  // A ball that balances on a post is shaken off it.
  if (y < 500 && Math.hypot(vx, vy) < 1)
    world.set(ball, { vx: between(-30, 30) });
  limitSpeed(world, 1400);
  if (y > 680) drain();
  if (!game.balls) launch();
}

function drain() {
  world.set(ball, PLUNGER);
  if (!game.balls || --game.balls) return;
  find('.verdict').textContent = `Game over, with ${game.points} points.`;
  find('.start').textContent = 'Play again';
  draw();
  if (document.activeElement === stage)
    find('.start').focus({ preventScroll: true });
}

stage.addEventListener('carom-hit', ({ detail: { b, nx, ny } }) => {
  if (!b || !kickers.has(b)) return;
  // No two kicks are alike, so the ball cannot fall into an endless loop.
  const kick = between(200, 320);
  const { vx, vy } = world.get(ball);
  world.set(ball, { vx: vx - nx * kick, vy: vy - ny * kick });
  if (game.balls) game.points += kickers.get(b);
  scene.element(b)?.animate([{ fill: '#fff', offset: 0 }], 250);
});

function draw() {
  stage.classList.toggle('playing', game.balls > 0);
  stage.classList.toggle('waiting', isWaiting());
  find('.points').textContent = `Score ${game.points}`;
  find('.balls').textContent = game.balls ? `Balls ${game.balls}` : '';
}

/** @param {number} balls */
function reset(balls) {
  game = { balls, points: 0 };
  world.set(ball, PLUNGER);
}

const play = offerPlay(scene, find('.controls'), {
  start: () => reset(0),
  draw,
});
find('.start').addEventListener('click', () => {
  play(() => reset(3));
  stage.scrollIntoView({ block: 'nearest' });
  stage.focus({ preventScroll: true });
});
// A game that is resumed needs the keys back at once.
find('.play').addEventListener('click', () => {
  if (game.balls && !scene.paused) stage.focus({ preventScroll: true });
});
