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
  STEP,
  speedOf,
  topSpeed,
  worstEdgeCrossing,
  worstOverlap,
} from '../support/checks.js';

const MIDDLE = { x: 400, y: 300 };

function filledBowl(options, spawn) {
  const world = new World(options);
  const bowl = world.add({ ...MIDDLE, r: 200, container: true });
  const ids = world.spawn({ ...spawn, within: bowl });
  assert.equal(ids.length, spawn.count);
  const balls = () => circlesOf(world).filter(({ id }) => id !== bowl);
  function assertInside() {
    const rim = world.get(bowl);
    for (const ball of balls()) assertBelow(distance(ball, rim) + ball.r, rim.r + 1e-6, 'reach');
  }
  return { world, bowl, balls, assertInside };
}

test('balls stay in a round container, and none sticks', () => {
  const { world, balls, assertInside } = filledBowl({}, { count: 50, radius: 8, speed: [50, 400] });
  const start = energyOf(balls());
  const wentInward = new Set();
  run(world, 10000, (step) => {
    assertInside();
    if (step > 9000) for (const ball of balls()) if (distance(ball, MIDDLE) < 170) wentInward.add(ball.id);
  });
  assert.equal(wentInward.size, 50);
  assertNear(energyOf(balls()) / start, 1, 1e-9);
});

test('a ball sent along the rim goes round it', () => {
  const world = new World();
  world.add({ ...MIDDLE, r: 200, container: true });
  const id = world.add({ x: 592, y: 300, r: 8, vy: 192 * Math.PI });
  run(world, 60, () => assert.ok(world.stats.exact));
  assertFields(world.get(id), { x: 208, y: 300 }, 0.1);
  assertNear(speedOf(world.get(id)), 192 * Math.PI);
});

test('a ball outside a container bounces off it', () => {
  const world = new World();
  world.add({ ...MIDDLE, r: 100, container: true });
  const id = world.add({ x: 190, y: 300, r: 10, vx: 200 });
  run(world, 60);
  assertFields(world.get(id), { x: 190, vx: -200 });
});

test('a container keeps a pile as it is dragged, moved and shrunk', () => {
  const { world, bowl, balls, assertInside } = filledBowl(
    { gravity: { y: 980 }, restitution: 0.3, edges: 'open' },
    { count: 120, radius: [5, 10] },
  );
  run(world, 600, assertInside);
  assertBelow(topSpeed(balls()), 0.1);
  assertBelow(worstOverlap(balls()), 0.25);
  for (let i = 0; i < 120; i++) {
    world.drag(bowl, { x: 400 + (i % 20 < 10 ? 300 : 0), y: 300 + 100 * Math.sin(i / 3) });
    run(world, 1, assertInside);
  }
  world.drag(bowl, null);
  world.set(bowl, { x: 2000, r: 120 });
  run(world, 60, assertInside);
  assertFields(world.get(bowl), { x: 2000, vx: 0 });
});

test('an immovable ball keeps its velocity, and hits as a bat does', () => {
  const world = new World({ gravity: { y: 980 }, damping: 1 });
  const bat = world.add({ x: 100, y: 300, r: 20, vx: 100, mass: Infinity });
  const ball = world.add({ x: 180, y: 300, r: 10, gravityScale: 0, damping: 0 });
  run(world, 60);
  assertFields(world.get(bat), { x: 200, y: 300, vx: 100, vy: 0 });
  assertFields(world.get(ball), { x: 280, vx: 200 });
});

test('a ball that is put in an immovable one is moved out, at rest', () => {
  const world = new World();
  world.add({ ...MIDDLE, r: 50, mass: Infinity });
  const id = world.add({ x: 410, y: 300, r: 10 });
  run(world, 2);
  assertNear(distance(world.get(id), MIDDLE), 60, 0.1);
  assert.equal(speedOf(world.get(id)), 0);
});

test('a dragged ball stops at the edge, and its neighbours stay inside', () => {
  for (const restitution of [1, 0.3]) {
    const world = new World({ width: 400, height: 400, restitution });
    const id = world.add({ x: 200, y: 200, r: 10 });
    for (const x of [250, 300, 390]) world.add({ x, y: 200, r: 10 });
    world.spawn({ count: 60, radius: 10 });
    world.drag(id, { x: 5000, y: 200 });
    run(world, 120, () => {
      assertFields(world.get(id), { x: 390, y: 200 });
      assertBelow(worstEdgeCrossing(circlesOf(world), world.options), 1e-9);
    });
    assertBelow(worstOverlap(circlesOf(world)), 0.5);
  }
});

test('a dragged ball slides along a wall, and never through it', () => {
  const world = new World();
  world.add({ ...MIDDLE, r: 200, container: true });
  const id = world.add({ x: 400, y: 480, r: 10 });
  world.drag(id, { x: 790, y: 300 });
  run(world, 30, () => assertBelow(distance(world.get(id), MIDDLE), 190 + 1e-6));
  assertFields(world.get(id), { x: 590, y: 300 }, 0.1);
});

test('a dragged ball sweeps others aside, and is thrown when let go', () => {
  const world = new World({ edges: 'open' });
  const id = world.add({ x: 0, y: 0, r: 10 });
  const struck = world.add({ x: 100, y: 0, r: 2 });
  world.drag(id, { x: 200, y: 0 });
  run(world, 1);
  assertFields(world.get(struck), { vx: 24000 }, 1e-6);
  world.drag(id, { x: 200, y: 5 });
  run(world, 1);
  world.drag(id, null);
  run(world, 60);
  assertFields(world.get(id), { x: 200, y: 305, vy: 300 });
});

test('circles that are dragged together all arrive', () => {
  for (const heading of [1, -1]) {
    const world = new World();
    const ids = [400, 415].map((x) => world.add({ x, y: 300, r: 7, mass: Infinity }));
    for (let step = 1; step <= 20; step++) {
      const targets = [400, 415].map((x) => ({ x: x + 10 * heading * step, y: 300 }));
      for (const [i, id] of ids.entries()) world.drag(id, targets[i]);
      world.step(STEP);
      for (const [i, id] of ids.entries()) assertFields(world.get(id), targets[i]);
    }
  }
});
