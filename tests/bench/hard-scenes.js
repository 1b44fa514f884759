/** Small scenes with very many impacts. Each sets up a world, and gives the function that takes its next step. */
import { DOWN, random } from '../support/scenes.js';

const DT = 1 / 60;

function burst(World) {
  const world = new World({ width: 800, height: 600 });
  const next = random(1);
  for (let i = 0; i < 500; i++) {
    const heading = next() * 2 * Math.PI;
    const speed = 100 + next() * 200;
    world.add({ x: 400, y: 300, r: 6, vx: speed * Math.cos(heading), vy: speed * Math.sin(heading) });
  }
  return { world, step: () => world.step(DT) };
}

function struckGrid(World) {
  const world = new World({ width: 1000, height: 800 });
  for (let i = 0; i < 900; i++) world.add({ x: 300 + 20 * (i % 30), y: 110 + 20 * Math.floor(i / 30), r: 10 });
  // The shot is off centre, since a square hit would only run along one row.
  world.add({ x: 100, y: 397, r: 10, vx: 1000 });
  return { world, step: () => world.step(DT) };
}

/** The ring swings from side to side, by `amplitude` px each way. */
const shakenRing = (amplitude, frequency) => (World) => {
  const world = new World({ width: 800, height: 800, gravity: DOWN, restitution: 0.9 });
  const ring = world.add({ x: 400, y: 400, r: 250, container: true });
  world.spawn({ count: 400, radius: 8, within: ring });
  let time = 0;
  function step() {
    time += DT;
    world.drag(ring, { x: 400 + amplitude * Math.sin(2 * Math.PI * frequency * time), y: 400 });
    world.step(DT);
  }
  return { world, step };
};

export const HARD_SCENES = [
  { title: '500 elastic balls of r 6, from one point', create: burst },
  { title: 'A touching grid of 30 by 30 of r 10, struck at 1,000 px/s', create: struckGrid },
  { title: '400 balls at restitution 0.9, in a ring shaken by 60 px at 3 Hz', create: shakenRing(60, 3) },
  { title: 'The same, by 100 px at 6 Hz', create: shakenRing(100, 6), meetsWorkLimit: true },
];
