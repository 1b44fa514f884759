import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertSound,
  circlesOf,
  distance,
  run,
  worstEdgeCrossing,
  worstOverlap,
} from '../support/checks.js';

test('a million circles run, in under 300 bytes each', () => {
  const world = new World({ width: 18500, height: 18500 });
  for (let i = 0; i < 1e6; i++)
    world.add({
      x: 9 + (i % 1000) * 18.5,
      y: 9 + Math.floor(i / 1000) * 18.5,
      r: 4,
      vx: (i % 7) * 90,
      vy: (i % 5) * 90,
    });
  run(world, 3);
  assert.ok(world.stats.exact && world.stats.hits > 10000);
  assertBelow(world.x.buffer.byteLength / 1e6, 300);
  assert.throws(() => world.spawn({ count: 1000001 }), /at most 2,000,000 bodies/);
  world.dispose();
});

test('a ball squeezed by an immovable one stays in, and is not fired off', () => {
  for (const restitution of [1, 0.5, 0]) {
    for (const round of [false, true]) {
      const world = new World({ restitution });
      if (round) world.add({ x: 600, y: 300, r: 190, container: true, mask: 2 });
      const id = world.add({ x: 770, y: 300, r: 10, group: 3 });
      world.add({ x: 600, y: 300, r: 40, vx: 100, mass: Infinity });
      run(world, 240, () => {
        assertBelow(worstEdgeCrossing([world.get(id)], world.options), 1e-9);
        if (round) assertBelow(distance(world.get(id), { x: 600, y: 300 }), 180 + 1e-6);
      });
      assertBelow(Math.hypot(world.get(id).vx, world.get(id).vy), 1e4);
    }
  }
});

test('a box that shrinks until they cannot fit keeps them all, and they recover', () => {
  for (const [restitution, y] of [
    [1, 0],
    [0.2, 980],
  ]) {
    const world = new World({ restitution, gravity: { y } });
    world.spawn({ count: 200, radius: 10, speed: 100 });
    for (let side = 600; side >= 100; side -= 10) {
      world.configure({ width: side, height: side });
      run(world, 1, () => assertBelow(worstEdgeCrossing(circlesOf(world), world.options), 1e-9));
    }
    assertSound(world);
    world.configure({ width: 800, height: 600 });
    run(world, 600);
    assertBelow(worstOverlap(circlesOf(world)), 0.5);
  }
});

test('a ball that is wider than its box or its container is centred', () => {
  const world = new World({ width: 10, gravity: { x: 50 } });
  const id = world.add({ x: 0, y: 100, r: 20, vx: 50, vy: 60 });
  run(world, 60);
  assertFields(world.get(id), { x: 5, y: 160 });

  const open = new World({ edges: 'open', gravity: { y: 980 } });
  open.add({ x: 0, y: 0, r: 10, container: true });
  const stuck = open.add({ x: 3, y: 0, r: 20, vx: 50 });
  run(open, 60, () => assertBelow(distance(open.get(stuck), { x: 0, y: 0 }), 10));
});

test('absurd speeds and steps are cut short, with no overlap', () => {
  for (const [speed, dt] of [
    [1e9, 1 / 60],
    [100, 1e9],
  ]) {
    const world = new World();
    world.spawn({ count: 100, speed });
    world.step(dt);
    assert.equal(world.stats.exact, false);
    assertBelow(worstOverlap(circlesOf(world)), 1e-3);
    assertBelow(worstEdgeCrossing(circlesOf(world), world.options), 1e-9);
  }
});

test('collisions work 9e8 px out, beside a huge circle', () => {
  const world = new World({ edges: 'open' });
  world.add({ x: 0, y: 0, r: 1e6 });
  const a = world.add({ x: 9e8, y: -9e8, r: 1, vx: 100 });
  const b = world.add({ x: 9e8 + 10, y: -9e8, r: 1 });
  run(world, 30);
  assertFields(world.get(a), { x: 9e8 + 8, vx: 0 }, 1e-4);
  assertFields(world.get(b), { vx: 100 }, 1e-4);
});

test('running out of memory is an error, and worlds stay usable', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 100, r: 5, vx: 60 });
  const hogs = [];
  assert.throws(
    () => {
      for (;;) {
        hogs.push(new World());
        for (let i = 0; i < 3000; i++) hogs.at(-1).add({ x: 0, y: 0, r: 1 });
        hogs.at(-1).links(1);
      }
    },
    { name: 'RangeError', message: /out of memory/ },
  );
  for (const hog of hogs) hog.dispose();
  run(world, 60);
  assertFields(world.get(id), { x: 160 });
});
