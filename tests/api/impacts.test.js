import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  energyOf,
  eventsOver,
  run,
  speedOf,
  worstEdgeCrossing,
  worstOverlap,
} from '../support/checks.js';

/** Runs a world, checking after each step that nothing overlaps, and at the end that no energy has gone. */
function assertExact(world, steps) {
  const { gravity, edges } = world.options;
  const start = energyOf(circlesOf(world), gravity.y);
  let hits = 0;
  run(world, steps, () => {
    const circles = circlesOf(world);
    assertBelow(worstOverlap(circles), 1e-6, 'overlap');
    if (edges === 'bounce') assertBelow(worstEdgeCrossing(circles, world.options), 1e-6, 'edge crossing');
    assert.ok(world.stats.exact);
    hits += world.stats.hits;
  });
  assertNear(energyOf(circlesOf(world), gravity.y) / start, 1, 1e-9, 'energy');
  assert.ok(hits > steps, `only ${hits} hits`);
}

const gases = {
  'a gas': [{}, { count: 500, radius: [5, 10], speed: [0, 300] }, 3600],
  'a gas under gravity': [{ gravity: { y: 980 } }, { count: 300, radius: [5, 10], speed: [0, 300] }, 1200],
  'a gas that wraps': [{ edges: 'wrap' }, { count: 500, radius: [5, 10], speed: [0, 300] }, 1200],
  'a gas that scatters': [{ collisions: 'scatter' }, { count: 500, radius: [5, 10], speed: [0, 300] }, 600],
  'a very fast gas': [{}, { count: 300, radius: [2, 6], speed: [0, 20000] }, 60],
  'a gas of many sizes': [{}, { count: 400, radius: [0.5, 25], speed: [0, 300] }, 300],
  'a large gas': [{}, { count: 5000, radius: [1, 3], speed: [0, 300] }, 70],
};
for (const [name, [options, spawn, steps]] of Object.entries(gases)) {
  test(`${name} keeps its energy and never overlaps`, () => {
    const world = new World(options);
    world.spawn(spawn);
    assertExact(world, steps);
  });
}

test('a fast ball never passes through another, or through a thin wall', () => {
  const outline = new Outline('M0 0h2v600h-2z');
  for (let i = 0; i < 20; i++) {
    const bullet = { x: 10 + i * 17.3, y: 300, r: 2, vx: 50000 };
    const [pair, walled] = [new World({ edges: 'open' }), new World({ edges: 'open' })];
    pair.add(bullet);
    const target = pair.add({ x: 700, y: 300 + (i - 9.5) * 0.4, r: 2 });
    const shot = walled.add(bullet);
    walled.add({ x: 700, outline });
    run(pair, 1);
    run(walled, 1);
    assertNear(speedOf(pair.get(target)), 50000 * Math.sqrt(1 - ((i - 9.5) * 0.1) ** 2), 1e-5);
    assertFields(walled.get(shot), { x: 2 * 698 - bullet.x - 50000 / 60, vx: -50000 });
  }
});

test('a struck ball strikes others in the same step, however far it flies', () => {
  const world = new World({ edges: 'open' });
  world.add({ x: 0, y: 0, r: 1, vx: 1e7 });
  const last = [1e3, 2e4, 1e5].map((x) => world.add({ x, y: 0, r: 1 })).at(-1);
  run(world, 1);
  assert.deepEqual(world.stats, { hits: 3, exact: true });
  assertFields(world.get(last), { x: 1e7 / 60 + 6, vx: 1e7 }, 1e-6);
});

test('mass and restitution decide how balls leave', () => {
  for (const [restitution, light, heavy] of [
    [1, -80, 20],
    [0.5, -35, 15],
    [0, 10, 10],
  ]) {
    const world = new World();
    const a = world.add({ x: 300, y: 300, r: 10, vx: 100, restitution });
    const b = world.add({ x: 350, y: 300, r: 30 });
    const [hit, ...more] = eventsOver(world, 20);
    assertFields(world.get(a), { vx: light, vy: 0 });
    assertFields(world.get(b), { vx: heavy, vy: 0 });
    const nx = hit.a === a ? 1 : -1;
    assertFields(
      hit,
      { type: 'hit', b: nx > 0 ? b : a, time: 0.1, x: 320, y: 300, nx, ny: 0, impulse: heavy * Math.PI * 900 },
      1e-8,
    );
    assert.deepEqual(more, []);
  }
});

test('in a row of touching balls only the last leaves', () => {
  for (const [speed, gravity] of [
    [100, 0],
    [1, 0],
    [100, 980],
    [1, 980],
  ]) {
    for (const order of [
      [0, 1, 2, 3, 4, 5],
      [5, 4, 3, 2, 1, 0],
      [3, 0, 5, 1, 4, 2],
    ]) {
      const world = new World({ gravity: { y: gravity } });
      const ids = [];
      for (const i of order) ids[i] = world.add({ x: i ? 200 + 20 * i : 199, y: 590, r: 10, vx: i ? 0 : speed });

      run(world, 90);
      for (const [i, id] of ids.entries()) assertFields(world.get(id), { vx: i === 5 ? speed : 0, y: 590 });
    }
  }
});

test('a slow, grazing hit on an edge bounces', () => {
  const world = new World();
  const id = world.add({ x: 789.9, y: 100, r: 10, vx: 0.2, vy: 50 });
  const [hit] = eventsOver(world, 60);
  assertFields(world.get(id), { vx: -0.2, vy: 50 });
  assertFields(hit, { a: id, b: null, time: 0.5, x: 800, y: 125, nx: 1, ny: 0 });
});

test('balls that overlap come apart, and gain no energy by it', () => {
  for (const [apart, speed] of [
    [15, 5],
    [15, 0],
    [0, 0],
  ]) {
    const world = new World();
    const a = world.add({ x: 400, y: 300, r: 10, vx: -speed });
    const b = world.add({ x: 400 + apart, y: 300, r: 10, vx: speed });
    run(world, 10);
    assertFields(world.get(a), { vx: -speed, vy: 0 }, 0);
    assertFields(world.get(b), { vx: speed, vy: 0 }, 0);
    assert.ok(distance(world.get(a), world.get(b)) >= 20);
  }
});

test("a heavy ball and a light one count out pi (Galperin's billiard)", () => {
  for (const [mass, hits] of [
    [1, 3],
    [100, 31],
    [1e4, 314],
    [1e6, 3141],
  ]) {
    const world = new World({ width: 1e6 });
    world.add({ x: 100, y: 300, r: 10, mass: 1 });
    world.add({ x: 200, y: 300, r: 10, mass, vx: -100 });
    assert.equal(eventsOver(world, 3000).length, hits);
  }
});

test('a dropped ball rises to the same height after 100 bounces', () => {
  const world = new World({ gravity: { x: 0, y: 980 } });
  const id = world.add({ x: 400, y: 190, r: 10 });
  for (let bounces = 0; bounces < 100; bounces += world.stats.hits) run(world, 1);
  let top = Infinity;
  run(world, 100, () => {
    top = Math.min(top, world.get(id).y);
  });
  assertNear(top, 190, 0.05);
});

test('a ball wraps once it is wholly out, and flies on if edges are open', () => {
  for (const [edges, x] of [
    ['wrap', 30],
    ['open', 850],
  ]) {
    const world = new World({ edges });
    const id = world.add({ x: 790, y: 300, r: 10, vx: 60 });
    run(world, 19);
    assertFields(world.get(id), { x: 809 });
    run(world, 41);
    assertFields(world.get(id), { x, vx: 60 });
  }
});

test('scattered balls keep their speeds, and head away from the hit', () => {
  const headings = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    const world = new World({ collisions: 'scatter', seed });
    const ids = [world.add({ x: 380, y: 300, r: 10, vx: 100 }), world.add({ x: 420, y: 300, r: 10, vx: -30 })];
    run(world, 15);
    const [a, b] = ids.map((id) => world.get(id));
    assert.ok(a.vx < 0 && b.vx > 0);
    assertNear(speedOf(a), 100);
    assertNear(speedOf(b), 30);
    headings.add(a.vy);
  }
  assert.equal(headings.size, 20);
});

test("balls pass through each other under 'none', or when their groups do not meet", () => {
  for (const [collisions, fields, vx] of [
    ['none', {}, 100],
    ['bounce', { mask: 2 }, 100],
    ['bounce', { group: 2 }, 0],
  ]) {
    const world = new World({ collisions });
    const id = world.add({ x: 300, y: 300, r: 10, vx: 100, ...fields });
    world.add({ x: 350, y: 300, r: 10 });
    run(world, 60);
    assertFields(world.get(id), { vx });
  }
});

test('one long step ends where many short ones do', () => {
  const ends = [1, 120].map((steps) => {
    const world = new World({ gravity: { x: 30, y: 500 } });
    world.spawn({ count: 5, radius: 30, speed: 300 });
    for (let i = 0; i < steps; i++) world.step(2 / steps);
    return circlesOf(world);
  });
  for (const [i, circle] of ends[0].entries()) assertFields(circle, ends[1][i], 1e-6);
});
