/** Cost, in counted work. Looking at one pair of circles takes a few ticks of the meter. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, World } from 'carom';
import { assertBelow, assertSound, circlesOf, distance, run, worstOverlap } from '../support/checks.js';
import { random, star } from '../support/scenes.js';
import { workOf } from '../support/work-meter.js';

/** Ticks in a step: twice the work limit in docs/motion.md, at 4 ticks a pair. */
const stepLimit = (bodies) => 4 * 2 * (2e6 + 400 * bodies);

test('100,000 circles on one point get bounded work, and the world stays usable', () => {
  const world = new World();
  const ids = Array.from({ length: 100000 }, () => world.add({ x: 400, y: 300, r: 5 }));
  for (let step = 0; step < 2; step++)
    assertBelow(
      workOf(() => run(world, 1)),
      stepLimit(ids.length),
    );
  assert.equal(world.stats.exact, false);
  assertSound(world);
  const refuse = () => assert.throws(() => world.links(10), { name: 'RangeError', message: /8,000,000 pairs/ });
  assertBelow(workOf(refuse), 4 * 8e6);
  for (const id of ids.slice(200)) world.remove(id);
  run(world, 300);
  assert.ok(world.stats.exact);
  assertBelow(worstOverlap(circlesOf(world)), 1e-6);
  world.dispose();
});

test('a heap of dragged circles gets bounded work', () => {
  const world = new World();
  for (let i = 0; i < 5000; i++) world.drag(world.add({ x: 400, y: 300, r: 5 }), { x: 500, y: 300 });
  assertBelow(
    workOf(() => run(world, 1)),
    stepLimit(5000),
  );
  assert.equal(world.stats.exact, false);
  assert.ok(world.x.includes(400));
  assertSound(world);
});

test('spawning beside a heap on one point finds free places, without looking at every pair', () => {
  const world = new World();
  for (let i = 0; i < 20000; i++) world.add({ x: 400, y: 300, r: 200 });
  let ids;
  const work = workOf(() => {
    ids = world.spawn({ count: 2000, radius: 1 });
  });
  assertBelow(work, 20000 * 2000);
  assert.equal(ids.length, 2000);
  assert.ok(ids.every((id) => distance(world.get(id), { x: 400, y: 300 }) >= 201));
});

test('the work of filling a box follows what fits, not what is asked for', () => {
  const fill = (side) => workOf(() => new World({ width: side, height: side }).spawn({ count: 2e6, radius: 5 }));
  assertBelow(fill(1200), 4 * 1.25 * fill(600));
});

test('the work of a star grows little faster than its corners do', () => {
  const build = (corners) => workOf(() => new Outline(star(corners)).dispose());
  assertBelow(build(30000), 10 ** 1.3 * build(3000));
});

test('the work of a wide stroke grows little faster than its points do', () => {
  const next = random(1);
  const along = (count, pointAt) => Array.from({ length: count }, (_, i) => pointAt(i / (count - 1), i));
  const arc = (r) => (count) => along(count, (t) => [r * Math.cos(6 * t), r * Math.sin(6 * t)]);
  const lines = {
    'a bend as tight as the stroke': arc(20),
    'a tighter bend': arc(3),
    'a cusp': (count) => along(count, (t) => [400 * (t - 0.5) ** 3, 400 * (t - 0.5) ** 2]),
    'there and back': (count) => [...arc(100)(count / 2), ...arc(100)(count / 2).reverse()],
    'a shaky hand': (count) => along(count, (_, i) => [2 * i, Math.round(30 * Math.sin(i / 50) + next())]),
  };
  for (const [name, line] of Object.entries(lines)) {
    // The tolerance shrinks with the spacing, so that simplifying does not remove the extra points.
    const build = (count, tolerance) =>
      workOf(() => new Outline(line(count), { strokeWidth: 40, tolerance }).dispose());
    const finer = name === 'a shaky hand' ? 0.002 : 0.002 / 64;
    assertBelow(build(1600, finer), 8 ** 1.3 * build(200, 0.002), name);
  }
});

test('the work of a cast is not its ignored ids times the bodies that it passes', () => {
  const cast = (count) => {
    const world = new World({ edges: 'open' });
    const ignore = Array.from({ length: count }, (_, i) => world.add({ x: 3 * i, y: 0, r: 1 }));
    return workOf(() => assert.equal(world.cast({ x: 0, y: 0, dx: 3 * count, dy: 0, ignore }), null));
  };
  assertBelow(cast(20000), 10 ** 1.4 * cast(2000));
});

test('the work of level strips does not depend on their order', () => {
  const strips = (stride) =>
    Array.from({ length: 2000 }, (_, i) => `M0 ${2 * ((i * stride) % 2000)}h999v1H0z`).join('');
  const build = (stride) => workOf(() => new Outline(strips(stride)).dispose());
  assertBelow(build(777), 1.5 * build(1));
});

const CHANGES = {
  'a push': (world, id) => world.set(id, { vx: 1 }),
  'a nudge': (world, id) => world.set(id, { x: world.get(id).x + 1 }),
  'a jump': (world, id) => world.set(id, { x: world.get(id).y, y: world.get(id).x }),
  'an addition': (world, id) => world.add({ x: world.get(id).y, y: world.get(id).x, r: 3 }),
  'a removal': (world, id) => world.remove(id),
};
for (const [name, change] of Object.entries(CHANGES)) {
  test(`a query after ${name} does not index every body again`, () => {
    const count = 4000;
    const world = new World({ width: 2000, height: 2000 });
    const ids = Array.from(world.spawn({ count, radius: [3, 5] }));
    const work = workOf(() => {
      for (const id of ids) {
        world.query({ x: world.get(id).x, y: world.get(id).y, r: 20 });
        change(world, id);
      }
    });
    assertBelow(work / count, count / 8);
    world.dispose();
  });
}
