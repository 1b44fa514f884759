import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  energyOf,
  run,
  runUntilRest,
  topSpeed,
  worstEdgeCrossing,
  worstOverlap,
} from '../support/checks.js';

function assertAtRest(world) {
  const circles = circlesOf(world);
  assertBelow(worstOverlap(circles), 0.25, 'overlap');
  assertBelow(topSpeed(circles), 0.1, 'speed');
  assertBelow(worstEdgeCrossing(circles, world.options), 1e-9, 'edge crossing');
}

function settledPile(options, spawn, seconds) {
  const world = new World(options);
  assert.equal(world.spawn(spawn).length, spawn.count);
  run(world, 60 * seconds);
  assertAtRest(world);
  return world;
}

const smallPile = () =>
  settledPile({ width: 200, gravity: { y: 980 }, restitution: 0.2 }, { count: 200, radius: 4 }, 8);

test('a pile comes to rest within 10 s', () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    settledPile({ gravity: { y: 980 }, restitution: 0.2, seed }, { count: 500, radius: [5, 10], speed: [0, 300] }, 10);
  }
});

test('a bouncy pile rests without a shiver, and falls when its bottom row goes', () => {
  const world = settledPile({ width: 400, gravity: { y: 1000 }, restitution: 0.8 }, { count: 300, radius: 8 }, 20);
  const resting = circlesOf(world);
  run(world, 60);
  assert.deepEqual(circlesOf(world), resting);
  assert.equal(world.resting, true);

  for (const { id, y } of resting) if (y > 590) world.remove(id);
  const meanY = () => world.y.reduce((sum, y) => sum + y) / world.count;
  const before = meanY();
  run(world, 600);
  assert.ok(meanY() > before + 10);
  assertAtRest(world);
});

test('a pile settles at any frame rate, and without sleep', () => {
  for (const [rate, sleep] of [
    [30, true],
    [144, true],
    [60, false],
  ]) {
    const world = new World({ width: 300, gravity: { y: 980 }, restitution: 0.3, sleep });
    world.spawn({ count: 200, radius: [5, 10] });
    for (let i = 0; i < 15 * rate; i++) world.step(1 / rate);
    assertBelow(worstOverlap(circlesOf(world)), 0.25);
    assertBelow(topSpeed(circlesOf(world)), sleep ? 0 : 1);
  }
});

test('a pile never gains energy as it forms', () => {
  const world = new World({ gravity: { y: 980 }, restitution: 0.5 });
  world.spawn({ count: 300, radius: [5, 10] });
  const start = world.measure().energy;
  let least = start;
  run(world, 400, () => {
    assertBelow(world.measure().energy, least + 1e-3 * start);
    least = Math.min(least, world.measure().energy);
  });
});

test('whatever disturbs a sleeping pile wakes it', () => {
  const disturbances = [
    (world) => world.add({ x: 100, y: 400, r: 12, vy: 900 }),
    (world) => world.configure({ gravity: { y: -980 } }),
    (world) => world.repel({ x: 100, y: 600, radius: 80, strength: 50000 }),
    (world) => world.add({ x: -20, y: 590, r: 15, vx: 200, mass: Infinity }),
    (world) => world.drag(world.ids[0], { x: 100, y: 595 }),
  ];
  for (const disturb of disturbances) {
    const world = smallPile();
    assert.equal(world.resting, true);
    const before = circlesOf(world);
    disturb(world);
    run(world, 30);
    assert.ok(before.filter((circle) => distance(circle, world.get(circle.id)) > 0.5).length > 10, `${disturb}`);
  }
});

test('a heavy ball dropped on light ones comes to rest, and none escapes', () => {
  const world = smallPile();
  world.add({ x: 100, y: 100, r: 60 });
  run(world, 600, () => assertBelow(worstEdgeCrossing(circlesOf(world), world.options), 1e-9));
  assertAtRest(world);
});

test('a ball falls when the sleeping stack under it slides away', () => {
  const world = new World({ gravity: { y: 980 }, restitution: 0 });
  const shelf = world.add({ x: 400, y: 400, r: 50, mass: Infinity });
  const ball = world.add({ x: 400, y: 340, r: 10 });
  run(world, 60);
  assert.equal(world.resting, true);
  world.set(shelf, { vx: 300 });
  run(world, 90);
  assertNear(world.get(ball).y, 590, 1e-6);
});

test('elastic balls that are stacked at rest stay so', () => {
  const world = new World({ gravity: { y: 980 } });
  for (let row = 0; row < 8; row++) {
    for (let i = 0; i < 40 - (row % 2); i++)
      world.add({ x: 10 + 20 * i + 10 * (row % 2), y: 590 - row * Math.sqrt(300), r: 10 });
  }
  run(world, 120);
  assertAtRest(world);
});

test('an elastic ball keeps its speed along a floor, and its energy round a bowl', () => {
  const world = new World({ gravity: { y: 980 } });
  const puck = world.add({ x: 20, y: 590, r: 10, vx: 100 });
  run(world, 60);
  assertFields(world.get(puck), { x: 120, y: 590, vx: 100 });

  world.add({ x: 400, y: 300, r: 250, container: true });
  world.set(puck, { x: 160, y: 300, vx: 0, vy: 0 });
  const energy = () => energyOf([{ ...world.get(puck), y: world.get(puck).y - 540 }], 980);
  const start = energy();
  run(world, 1230);
  assert.ok(world.get(puck).y > 310);
  assertNear(energy() / start, 1, 1e-3);
});

test('equal balls that settle into a lattice come to rest', () => {
  for (let seed = 1; seed <= 120; seed++) {
    // Scattering shakes the pile for so long that it becomes a crystal.
    const world = new World({
      width: 300,
      height: 400,
      gravity: { y: 980 },
      restitution: 0.9,
      collisions: 'scatter',
      seed,
    });
    world.spawn({ count: 50, radius: 8 });
    runUntilRest(world, 60);
    assert.ok(world.resting, `world ${seed}`);
    world.dispose();
  }
});
