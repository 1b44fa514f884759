import assert from 'node:assert/strict';
import { test } from 'node:test';
import { World } from 'carom';
import { assertFields, assertNear, circlesOf, energyOf, run } from '../support/checks.js';

test("gravity and damping are the world's, unless a body has its own", () => {
  const falling = new World({ edges: 'open', gravity: { y: 100 } });
  const scales = [1, 0, -2].map((gravityScale, i) => [
    falling.add({ x: 50 * i, y: 0, r: 1, gravityScale }),
    gravityScale,
  ]);
  run(falling, 60);
  for (const [id, scale] of scales) assertFields(falling.get(id), { y: 50 * scale, vy: 100 * scale });

  const slowing = new World({ edges: 'open', damping: 2 });
  const rates = [null, 0, 5].map((damping, i) => [
    slowing.add({ x: 0, y: 50 * i, r: 1, vx: 100, damping }),
    damping ?? 2,
  ]);
  run(slowing, 60);
  for (const [id, rate] of rates) assertNear(slowing.get(id).vx, 100 * Math.exp(-rate), 1e-6);
});

test('balls with different gravity meet at the exact time', () => {
  const world = new World({ gravity: { y: 200 } });
  world.add({ x: 400, y: 100, r: 10 });
  world.add({ x: 400, y: 220, r: 10, gravityScale: 0 });
  world.step(1.01);
  assertFields(world.events()[0], { time: 1, y: 210 });
});

test('repel acts for one step, less with distance, and attracts if negative', () => {
  for (const strength of [600, -600]) {
    const world = new World();
    const ids = [425, 475, 550].map((x) => world.add({ x, y: 300, r: 2 }));
    run(world, 2);
    world.repel({ x: 400, y: 300, radius: 100, strength });
    run(world, 3);
    for (const [i, share] of [0.75, 0.25, 0].entries())
      assertFields(world.get(ids[i]), { vx: (share * strength) / 60, vy: 0 });
  }
});

test('damped balls come to rest', () => {
  const world = new World({ damping: 2 });
  world.spawn({ count: 50, speed: 300 });
  run(world, 60);
  assert.equal(world.resting, false);
  run(world, 400);
  assert.equal(world.resting, true);
});

test('measure gives the energy and the worst overlap', () => {
  const world = new World({ gravity: { y: 10 } });
  world.add({ x: 100, y: 100, r: 10, vx: 30 });
  world.add({ x: 117, y: 100, r: 10 });
  assertFields(
    world.measure(),
    { energy: energyOf(circlesOf(world), 10) + 2 * Math.PI * 100 * 6000, overlap: 3 },
    1e-6,
  );
  world.add({ x: 795, y: 100, r: 10 });
  assertNear(world.measure().overlap, 5);
});

test('a push lasts for one step, even if that takes no time', () => {
  const world = new World();
  const id = world.add({ x: 350, y: 300, r: 5 });
  for (const dt of [0, 1e-200, 1 / 60]) {
    world.repel({ x: 300, y: 300, radius: 100, strength: 1200 });
    world.step(dt);
  }
  assertFields(world.get(id), { vx: 600 / 60 });
});
