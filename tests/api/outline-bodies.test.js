import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, relate, World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  energyOf,
  eventsOver,
  run,
  topSpeed,
  worstOverlap,
} from '../support/checks.js';
import { flower, random } from '../support/scenes.js';

const heart = new Outline(
  'M400 550C100 350 50 150 200 80C300 40 380 100 400 180C420 100 500 40 600 80C750 150 700 350 400 550ZM350 300a50 50 0 1 0 100 0a50 50 0 1 0-100 0',
  { fillRule: 'evenodd' },
);
/** Open to the left: the notch is x from -40 to 10, y from -20 to 20. */
const ship = new Outline('M-40-40H40V40H-40V20H10V-20H-40Z');

function fill(outline, options, spawn) {
  const world = new World(options);
  const within = world.add({ outline, container: true });
  assert.equal(world.spawn({ ...spawn, within }).length, spawn.count);
  return world;
}

function assertWithin(outline, world) {
  for (const ball of circlesOf(world)) assertBelow(relate(outline, ball).gap + 2 * ball.r, 1e-6, 'depth in the wall');
}

test('fast balls neither leak from a heart with a hole, nor stick in it', () => {
  const world = fill(heart, {}, { count: 20, radius: [2, 8], speed: [1000, 20000] });
  const start = energyOf(circlesOf(world));
  run(world, 9990, () => {
    assertWithin(heart, world);
    assert.ok(world.stats.exact);
  });
  const before = circlesOf(world);
  run(world, 10);
  assert.ok(circlesOf(world).every((ball, row) => distance(ball, before[row]) > 1));
  assertNear(energyOf(circlesOf(world)) / start, 1, 1e-9);
});

test('balls pile up in an outline, coarse or fine, and rest', () => {
  for (const outline of [heart, new Outline(flower(10000))]) {
    const world = fill(outline, { height: 800, gravity: { y: 980 }, restitution: 0.3 }, { count: 200, radius: [4, 9] });
    run(world, 900, (step) => step % 10 || assertWithin(outline, world));
    assertBelow(topSpeed(circlesOf(world)), 0.1);
    assertBelow(worstOverlap(circlesOf(world)), 0.25);
  }
});

test('a dragged concave ship reports each bullet once, and none in its notch', () => {
  for (const sensor of ['overlap', null]) {
    const world = new World({ edges: 'open', collisions: 'none' });
    const id = world.add({ outline: ship, sensor });
    // The ship outruns this one by 1 px a step, so it stays in the notch.
    world.add({ x: 0, y: 0, r: 2, vx: 3000 });
    const bullets = [-35, -25, 30].map((y, i) => world.add({ x: 500 + 133 * i, y, r: 2, vx: -3000 }));

    const struck = [];
    for (let step = 1; step <= 20; step++) {
      world.drag(id, { x: 51 * step, y: 0 });
      const events = eventsOver(world, 1).filter(({ type }) => type !== 'leave');
      struck.push(...events.map(({ a, b }) => (a === id ? b : a)));
    }
    assert.deepEqual(struck, bullets);
  }
});

test('a ball meets a turned outline at the exact time', () => {
  const world = new World({ gravity: { y: 200 } });
  const wall = world.add({ outline: new Outline('M-100 0H100'), x: 400, y: 300, angle: Math.PI / 4 });
  const ball = world.add({ x: 400, y: 200 - 10 * Math.SQRT2, r: 10 });
  const [hit] = eventsOver(world, 61);
  assertFields(hit, { a: ball, b: wall, time: 1, nx: -Math.SQRT1_2, ny: Math.SQRT1_2 });
  assertFields(world.get(ball), { vx: 200, vy: 200 / 60 });
});

test('an outline can be read, set, queried and cast against', () => {
  const world = new World();
  const own = new Outline('M-40-40H40V40H-40V20H10V-20H-40Z');
  const id = world.add({ outline: own, x: 400, y: 300 });
  own.dispose();
  assert.throws(() => world.add({ outline: own }), /disposed/);
  assert.equal(world.count, 0);
  assert.deepEqual(
    [380, 420].map((x) => world.query({ x, y: 300, r: 5 })),
    [[], [id]],
  );
  const ray = { x: 200, y: 300, dx: 400, dy: 0 };
  assertFields(world.cast(ray), { id, x: 410, fraction: 0.525, nx: -1 });
  world.set(id, { outline: ship, angle: Math.PI });
  assertFields(world.cast({ ...ray, r: 10 }), { x: 360, fraction: 0.375, nx: -1 });
  assertFields(world.get(id), { outline: ship, angle: Math.PI, x: 400 });
  assert.throws(() => world.set(id, { r: 5 }), /an outline has no r/);
});

test('a ray never slips through a joint', () => {
  const corners = flower(500);
  const world = new World();
  world.add({ outline: new Outline(corners), container: true });
  for (const { x, y } of corners)
    assertNear(world.cast({ x: 400, y: 400, dx: 2 * (x - 400), dy: 2 * (y - 400) }).fraction, 0.5);
});

test('an obstacle that lands on balls moves them out', () => {
  const world = new World();
  world.spawn({ count: 100, radius: 5 });
  run(world, 2);
  world.add({ outline: heart });
  run(world, 60);
  for (const ball of circlesOf(world)) assert.ok(relate(heart, ball).gap > -1e-6);
  assert.equal(topSpeed(circlesOf(world)), 0);
});

test('spawn fills an outline evenly, and keeps out of obstacles', () => {
  const world = fill(new Outline('M0 0H400V100H100V400H0Z'), {}, { count: 3500, radius: 0.5 });
  const circles = circlesOf(world);
  for (const inArm of [({ x }) => x > 100, ({ y }) => y > 100]) assertNear(circles.filter(inArm).length, 1500, 100);

  const blocked = new World();
  blocked.add({ outline: heart });
  for (const id of blocked.spawn({ count: 300, radius: 5 })) assert.ok(relate(heart, blocked.get(id)).gap >= 0);
});

test('a body takes back its own copy after its outline is disposed', () => {
  const world = new World();
  const [own, other] = [new Outline('M-40-40H40V40H-40Z'), new Outline('M0 0H9V9Z')];
  const id = world.add({ outline: own, x: 400, y: 300, angle: 0.1, vx: 5 });
  own.dispose();
  other.dispose();
  const before = world.get(id);
  world.set(id, world.get(id));
  assert.deepEqual(world.get(id), before);
  assert.throws(() => world.set(id, { outline: other, x: 0 }), /outline is an Outline that has been disposed/);
  world.set(id, { ...before, x: 100, angle: 0 });
  assertFields(world.cast({ x: 0, y: 300, dx: 400, dy: 0 }), { id, x: 60 });
});

test('a ball that is buried in pegs is never pushed out through a thin wall', () => {
  for (let seed = 1; seed <= 300; seed++) {
    const next = random(seed);
    const world = new World({ gravity: { y: 980 }, restitution: 0.3, seed });
    for (const x of [380, 400]) world.add({ outline: new Outline(`M${x} 0V600`) });
    for (let peg = 0; peg < 3; peg++)
      world.add({ x: 360 + 60 * next(), y: 280 + 40 * next(), r: 10 + 30 * next(), mass: Infinity });
    const id = world.add({ x: 381 + 18 * next(), y: 300, r: 5 + 20 * next() });
    run(world, 10, () => assertNear(world.get(id).x, 390, 10, `x in world ${seed}`));
    world.dispose();
  }
});
