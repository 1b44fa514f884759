import { Outline, Scene } from 'carom';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { createPilot } from './pilot.js';

const find = finderIn('.dodge');
const stage = find('.stage');

const LIVES = 3;
/** Nothing hurts the ship for this many seconds, at the start and after a hit. */
const SHIELD_TIME = 1.5;
const HOME = { x: 400, y: 500 };

const scene = new Scene(stage, {
  width: 800,
  height: 600,
  count: 0,
  links: 0,
  edges: 'open',
  colors: '#94a3b8, #cbd5e1, #a8a29e',
  onFrame: ({ dt }) => advance(dt),
});
const { world } = scene;
const outline = new Outline(`${find('.ship').getAttribute('d')}`);
const ship = world.add({ ...HOME, outline, sensor: 'overlap' });
const bound = world.add({ ...HOME, r: 52, sensor: 'overlap' });
const pilot = createPilot(scene, stage, HOME);

const rocks = new Set();
/** These rocks overlap the ship now. */
const touching = new Set();
/** These rocks are in the bounding circle, and have not touched the ship. */
const harmless = new Set();
let game = { playing: false, time: 0, lives: LIVES, shield: 0, nearMisses: 0 };

/** @param {number} min @param {number} max */
const between = (min, max) => min + Math.random() * (max - min);

/**
 * Adds rocks above a line. Their number grows as the game goes on.
 * @param {number} lowest
 */
function addRocks(lowest) {
  while (rocks.size < 14 + game.time / 2) {
    const place = {
      x: between(0, 800),
      y: between(-300, lowest),
      r: between(4, 10),
    };
    rocks.add(
      world.add({ ...place, vx: between(-50, 50), vy: between(110, 240) }),
    );
  }
}

/** @param {number} id */
function removeRock(id) {
  world.remove(id);
  for (const set of [rocks, touching, harmless]) set.delete(id);
}

/** @param {number} dt */
function advance(dt) {
  for (const id of rocks) {
    const { x, y, vy } = world.get(id);
    if (y > 620 || Math.abs(x - 400) > 420 || (y < -20 && vy < 50))
      removeRock(id);
  }
  addRocks(-20);
  if (game.playing) {
    game.time += dt;
    game.shield -= dt;
    // Only a touch that lasts until the frame is drawn can be seen.
    if (touching.size && game.shield <= 0) loseLife();
    const place = pilot.fly(dt);
    for (const id of [ship, bound]) world.drag(id, place);
  }
  draw();
}

function loseLife() {
  for (const id of touching) scene.style(id, { fill: '#f0654f' });
  game.shield = SHIELD_TIME;
  game.lives--;
  if (game.lives > 0) return;
  game.playing = false;
  find('.verdict').textContent = `Game over after ${game.time.toFixed(1)} s.`;
  find('.start').textContent = 'Play again';
  draw();
  if (document.activeElement === stage)
    find('.start').focus({ preventScroll: true });
}

function draw() {
  const { x, y } = world.get(ship);
  find('.craft').setAttribute('transform', `translate(${x} ${y})`);
  stage.classList.toggle('playing', game.playing);
  stage.classList.toggle('shielded', game.shield > 0);
  stage.classList.toggle('struck', game.shield > 0 && game.lives < LIVES);
  find('.lives').textContent = `Lives ${game.lives}`;
  find('.time').textContent = `${game.time.toFixed(1)} s`;
  find('.reading').textContent =
    `Rocks that hit only the circle: ${game.nearMisses}`;
}

function startGame() {
  for (const id of rocks) removeRock(id);
  game = {
    playing: true,
    time: 0,
    lives: LIVES,
    shield: SHIELD_TIME,
    nearMisses: 0,
  };
  pilot.reset();
  stage.focus({ preventScroll: true });
}

stage.addEventListener('carom-enter', ({ detail: { a, b } }) => {
  if (a === bound) harmless.add(b);
  if (a === ship && touching.add(b)) harmless.delete(b);
});
stage.addEventListener('carom-leave', ({ detail: { a, b } }) => {
  if (a === ship) touching.delete(b);
  if (a === bound && harmless.delete(b) && game.playing) game.nearMisses++;
});

addRocks(400);
bindControls(find('.controls'), {
  compare: (on) => stage.parentElement?.classList.toggle('comparing', on),
});
const play = offerPlay(scene, find('.controls'), { draw });
find('.start').addEventListener('click', () => play(startGame));
// A game that is resumed needs the arrow keys back at once.
find('.play').addEventListener('click', () => {
  if (game.playing && !scene.paused) stage.focus({ preventScroll: true });
});
