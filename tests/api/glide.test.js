/** Smooth, elastic balls that slide along walls gain no energy by it. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import { assertBelow, assertFields, assertNear, run, runUntilRest } from '../support/checks.js';

test('a ball that glides across a wrapping edge keeps its speed', () => {
  const world = new World({ gravity: { x: 20, y: 980 }, edges: { left: 'wrap', right: 'wrap' } });
  const id = world.add({ x: 700, y: 590, r: 10, vx: 400 });
  run(world, 180);
  assertFields(world.get(id), { vx: 460 }, 0.1);
});

test('an elastic ball that glides along one wall and bounces off another keeps its energy', () => {
  for (const rate of [30, 60, 144]) {
    const world = new World({ width: 400, height: 400, gravity: { x: 300, y: 980 } });
    world.add({ x: 50, y: 390, r: 10 });
    const start = world.measure().energy;
    for (let step = 0; step < 60 * rate; step++) world.step(1 / rate);
    assertNear(world.measure().energy, start, 2e-4 * start);
  }
});

test('an elastic ball that glides into a stack, again and again, keeps its energy', () => {
  const world = new World({ width: 40, height: 100, gravity: { x: 980, y: 980 } });
  for (const [x, y] of [
    [4, 97],
    [37, 97],
    [37, 91],
  ])
    world.add({ x, y, r: 3 });
  const start = world.measure().energy;
  run(world, 1800, () => assertBelow(world.measure().energy, 1.001 * start));
});

test('elastic balls that swing together in a bowl swing no higher', () => {
  const world = new World({ gravity: { y: 2000 }, restitution: 0 });
  world.add({ x: 400, y: 500, r: 100, container: true });
  for (const x of [379, 400, 421]) world.add({ x, y: 580, r: 10 });
  runUntilRest(world, 20);
  world.configure({ restitution: 1, gravity: { x: 200, y: 2000 } });
  const start = world.measure().energy;
  run(world, 1800, () => assertBelow(world.measure().energy, 1.001 * start));
  assert.ok(!world.resting);
});
