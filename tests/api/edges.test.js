import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  run,
  runUntilRest,
  worstEdgeCrossing,
} from '../support/checks.js';

test('balls drop in through an open top, between the sides', () => {
  const world = new World({ width: 200, gravity: { y: 980 }, restitution: 0.3, edges: { top: 'open' } });
  for (let i = 0; i < 30; i++) world.add({ x: 20 + 5 * i, y: -50 - 25 * i, r: 10, vx: 400 * (i % 3) - 400 });
  run(world, 1);
  assert.ok(world.y.every((y) => y < 0));
  assert.equal(world.measure().overlap, 0);
  runUntilRest(world, 20);
  assert.ok(world.resting);
  assertBelow(worstEdgeCrossing(circlesOf(world), world.options), 1e-9);
});

test('each side bounces, wraps or is open by itself', () => {
  const headings = { left: [-1, 0], top: [0, -1], right: [1, 0], bottom: [0, 1] };
  const opposites = { left: 'right', top: 'bottom', right: 'left', bottom: 'top' };
  for (const [side, [dx, dy]] of Object.entries(headings)) {
    for (const [kind, opposite, offset, speed] of [
      ['bounce', 'open', 30, -150],
      ['open', 'bounce', 150, 150],
      ['wrap', 'wrap', -70, 150],
      ['wrap', 'open', -70, 150],
      ['wrap', 'bounce', -50, 150],
    ]) {
      const world = new World({ width: 200, height: 200, edges: { [side]: kind, [opposites[side]]: opposite } });
      const id = world.add({ x: 100, y: 100, r: 10, vx: 150 * dx, vy: 150 * dy });
      run(world, 60);
      assertFields(world.get(id), { x: 100 + offset * dx, y: 100 + offset * dy, vx: speed * dx, vy: speed * dy });
    }
  }
});

test('a dragged body is stopped only by the sides that bounce', () => {
  const world = new World({ edges: { top: 'open' } });
  const ids = [
    world.add({ x: 100, y: 100, r: 10 }),
    world.add({ x: 500, y: 100, outline: new Outline('M0 0H20V20Z') }),
  ];
  world.drag(ids[0], { x: -500, y: -500 });
  world.drag(ids[1], { x: 5000, y: -500 });
  run(world, 1);
  assertFields(world.get(ids[0]), { x: 10, y: -500 });
  assertFields(world.get(ids[1]), { x: 780, y: -500 });
});

test('options give back the edges, and a bad side is named', () => {
  const world = new World({ edges: { top: 'open' } });
  world.options.edges.top = 'wrap';
  world.configure({ width: 500 });
  assert.deepEqual(world.options.edges, { left: 'bounce', top: 'open', right: 'bounce', bottom: 'bounce' });
  assert.throws(() => world.configure({ edges: { tpo: 'open' } }), /edges: unknown option "tpo"; did you mean "top"/);
  assert.throws(() => world.configure({ edges: { top: 'none' } }), /edges: top must be 'bounce' or 'wrap' or 'open'/);
  world.configure({ edges: 'wrap' });
  assert.equal(world.options.edges, 'wrap');
});

test('a ball whose place across a wrapping edge is taken comes back into sight', () => {
  const world = new World({ edges: 'wrap', restitution: 0 });
  const ids = [world.add({ x: 790, y: 300, r: 10, vx: 60 }), world.add({ x: 5, y: 300, r: 10 })];
  run(world, 120);
  for (const id of ids) assertNear(world.get(id).x, 400, 400);
});
