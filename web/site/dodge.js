import { Outline } from 'carom';
import { createScene, keepWithin, onSteer, openDemo } from './demo.js';

const { section, controls, find, onInput } = openDemo('dodge');
const stage = find('.stage');

const LIVES = 3;
const SECONDS_A_ROCK = 2;
const ARROW_STEP = 22;

const scene = createScene(stage, {
  edges: 'wrap',
  colors: '#94a3b8, #cbd5e1, #a8a29e',
  onFrame: ({ dt }) => advance(dt),
});
const { world } = scene;
const target = { x: 400, y: 420 };
const ship = world.add({ ...target, outline: new Outline(`${find('.ship').getAttribute('d')}`), sensor: 'overlap' });
const bound = world.add({ ...target, r: Number(find('.bound').getAttribute('r')), sensor: 'overlap' });

/** @type {number[]} */
const rocks = [];
/** The rocks that are touching the ship, and those that have hit it since they entered the circle. */
const touching = new Set();
const guilty = new Set();
let game = { playing: false, time: 0, hits: 0, spared: 0 };

/** Rocks come in over the top edge. */
function addRock() {
  const [x, r, vx, vy] = [Math.random(), Math.random(), Math.random(), Math.random()];
  rocks.push(world.add({ x: 800 * x, y: -10, r: 4 + 6 * r, vx: 160 * vx - 80, vy: 90 + 140 * vy }));
}

function start(playing = true) {
  for (const id of rocks.splice(0)) world.remove(id);
  guilty.clear();
  while (rocks.length < 14) addRock();
  game = { playing, time: 0, hits: 0, spared: 0 };
  advance(0);
}

/** @param {number} dt */
function advance(dt) {
  if (game.playing) game.time += dt;
  if (game.playing && rocks.length < 14 + game.time / SECONDS_A_ROCK - 1) addRock();
  if (game.playing && game.hits >= LIVES) {
    game.playing = false;
    controls.message.value = `Game over after ${game.time.toFixed(1)} s.`;
  }
  const { x, y } = world.get(ship);
  find('.craft').setAttribute('transform', `translate(${x} ${y})`);
  stage.classList.toggle('playing', game.playing);
  stage.classList.toggle('struck', touching.size > 0);
  controls.time.value = `${game.time.toFixed(1)} s`;
  controls.hits.value = `${game.hits}`;
  controls.spared.value = `${game.spared}`;
}

stage.addEventListener('carom-enter', ({ detail: { a, b } }) => {
  if (a !== ship) return;
  touching.add(b);
  if (game.playing && !guilty.has(b)) game.hits++;
  guilty.add(b);
});
stage.addEventListener('carom-leave', ({ detail: { a, b } }) => {
  if (a === ship) touching.delete(b);
  else if (!guilty.delete(b) && game.playing && world.has(b)) game.spared++;
});

/** @param {{ x: number, y: number } | undefined} place */
function steer(place) {
  if (place) Object.assign(target, { x: keepWithin(place.x, 800), y: keepWithin(place.y, 600) });
  for (const id of [ship, bound]) world.drag(id, target);
}

onSteer(
  stage,
  (client) => steer(scene.toWorld(client)),
  ({ x, y }) => steer({ x: target.x + x * ARROW_STEP, y: target.y + y * ARROW_STEP }),
);
controls.start.addEventListener('click', () => {
  controls.message.value = 'Three hits end the game.';
  start();
  scene.play();
  stage.focus();
});
onInput(() => section.classList.toggle('comparing', controls.showBound.checked));
start(false);
