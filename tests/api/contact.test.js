/** Scenes in which balls stay in touch with each other or with walls. laws.test.js tries the same on random ones. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  eventsOver,
  run,
  runUntilRest,
  STEP,
  speedOf,
  topSpeed,
  worstOverlap,
  worstShareOfOverlap,
} from '../support/checks.js';
import { DOWN } from '../support/scenes.js';

function hitsOver(world, steps, beforeEach) {
  let hits = 0;
  for (let step = 0; step < steps; step++) {
    beforeEach?.();
    world.step(STEP);
    hits += world.stats.hits;
  }
  return hits;
}

/** A ball that lies on a thin wall, which slopes down to the right. Gives how far it has gone. */
function onSlope(options, degrees, r) {
  const world = new World({ edges: 'open', ...options });
  const angle = (degrees * Math.PI) / 180;
  world.add({ outline: new Outline('M-100 0H100000'), angle });
  const start = { x: r * Math.sin(angle), y: -r * Math.cos(angle) };
  const id = world.add({ ...start, r });
  return { world, travel: () => distance(world.get(id), start) };
}

test('balls of very different sizes come to rest at any frame rate', () => {
  for (const rate of [30, 60, 90, 120, 144, 240]) {
    for (let seed = 1; seed <= 30; seed++) {
      const world = new World({ width: 400, height: 700, gravity: DOWN, restitution: 0.3, seed });
      world.spawn({ count: 30, radius: [8, 60] });
      runUntilRest(world, 30, rate);
      assert.ok(world.resting, `seed ${seed} at ${rate} Hz`);
      world.dispose();
    }
  }
});

test('a bouncy ball comes to rest between two walls', () => {
  const groove = new World({ gravity: DOWN, restitution: 0.8 });
  groove.add({ outline: new Outline('M10 100H790L400 550Z'), container: true });
  groove.add({ x: 403, y: 130, r: 20 });
  const corner = new World({ gravity: { x: 700, y: 700 }, restitution: 0.8 });
  const id = corner.add({ x: 403, y: 130, r: 20 });
  for (const world of [groove, corner]) {
    runUntilRest(world, 20);
    assert.ok(world.resting);
  }
  assertFields(corner.get(id), { x: 780, y: 580 }, 1e-6);
});

test('a tall, narrow pile comes to rest', () => {
  const world = new World({ width: 50, gravity: DOWN, restitution: 0.3 });
  assert.equal(world.spawn({ count: 600, radius: [2, 3] }).length, 600);
  run(world, 900);
  assert.ok(world.resting);
  assert.equal(world.stats.hits, 0);
});

test('a ball that does not bounce lodges in a narrow wedge', () => {
  for (const rate of [60, 240]) {
    const world = new World({ gravity: DOWN, restitution: 0 });
    world.add({ outline: new Outline('M360 100H440L400 550Z'), container: true });
    const id = world.add({ x: 400, y: 130, r: 5 });
    let lowest = 0;
    for (let step = 0; step < 2 * rate; step++) {
      world.step(1 / rate);
      lowest = Math.max(lowest, world.get(id).y);
      assertBelow(lowest - world.get(id).y, 0.01, 'rebound');
    }
    assert.ok(world.resting);
    assertNear(lowest, 550 - (5 * Math.hypot(40, 450)) / 40, 1e-4);
  }
});

test('balls that are ploughed along hardly overlap', () => {
  for (const speed of [300, 1000]) {
    const world = new World({ height: 400, restitution: 0.3, damping: 2 });
    const plough = world.add({ outline: new Outline('M-20-100H0V100H-20Z'), x: 0, y: 200 });
    assert.equal(world.spawn({ count: 500, radius: 8 }).length, 500);
    for (let step = 1; step <= 120; step++) {
      world.drag(plough, { x: Math.min(speed * step * STEP, 300), y: 200 });
      world.step(STEP);
      assertBelow(world.measure().overlap, 0.8, 'overlap');
      assert.ok(world.stats.exact);
    }
    assertFields(world.get(plough), { x: 300 });
  }
});

test("a script's own gravity makes the pile that gravity does", () => {
  const [scripted, natural] = [0, 980].map(
    (y) => new World({ width: 400, gravity: { y }, restitution: 0, damping: 1 }),
  );
  for (const world of [scripted, natural]) world.spawn({ count: 100, radius: 10 });
  function fall() {
    for (const { id, vy } of circlesOf(scripted)) scripted.set(id, { vy: vy + 980 / 60 });
  }
  hitsOver(scripted, 600, fall);
  run(natural, 600);
  assert.equal(hitsOver(scripted, 60, fall), 0);
  const meanY = (world) => world.y.reduce((sum, y) => sum + y) / world.count;
  assertNear(meanY(scripted), meanY(natural), 2);
  assertBelow(topSpeed(circlesOf(scripted)), 980 / 60);
  assertBelow(worstOverlap(circlesOf(scripted)), 0.25);
});

test('a cluster that is pulled to a point is still', () => {
  for (const strength of [-500, -2000, -8000]) {
    const world = new World({ restitution: 0.2, damping: 2 });
    world.spawn({ count: 100, radius: [6, 12] });
    const pull = () => world.repel({ x: 400, y: 300, radius: 1000, strength });
    hitsOver(world, 1200, pull);
    assert.equal(hitsOver(world, 60, pull), 0);
    assertBelow(topSpeed(circlesOf(world)), 1);
    assertBelow(worstShareOfOverlap(circlesOf(world)), 0.05);
  }
});

test('a ball topples off a peg, however near its top it lands', () => {
  for (const off of [0.1, 1e-3]) {
    const world = new World({ gravity: DOWN, restitution: 0 });
    world.add({ x: 400, y: 300, r: 5, mass: Infinity });
    const id = world.add({ x: 400 + off, y: 280, r: 8 });
    runUntilRest(world, 30);
    assertFields(world.get(id), { y: 592 });
  }
});

test('a large ball slides on down a slope under weak gravity, as it does without sleep', () => {
  const travels = [true, false].map((sleep) => {
    const { world, travel } = onSlope({ gravity: { y: 100 }, restitution: 0.5, sleep }, 10, 40);
    run(world, 300);
    return travel();
  });
  assert.ok(travels[0] > 150);
  assertNear(travels[0], travels[1]);
});

test('travel on a gentle slope depends on neither sleep nor the frame rate', () => {
  // Settling resistance holds a ball on slopes of up to 4 in 100, which is 2.3 degrees.
  for (const degrees of [2, 2.5]) {
    const angle = (degrees * Math.PI) / 180;
    const expected = (Math.max(980 * (Math.sin(angle) - 0.04 * Math.cos(angle)), 0) * 60 ** 2) / 2;
    for (const sleep of [true, false]) {
      for (const rate of [30, 60, 144]) {
        const { world, travel } = onSlope({ gravity: DOWN, restitution: 0.3, sleep }, degrees, 10);
        runUntilRest(world, 60, rate);
        assertNear(travel(), expected, 0.001 + 0.001 * expected);
      }
    }
  }
});

test('an elastic ball slides over the seams of tiles, in one outline or several', () => {
  const tiles = ['M0 400h32v32h-32z', 'M32 400h32v32h-32z', 'M64 400h32v32h-32z'];
  for (const paths of [[tiles.join('')], tiles]) {
    const world = new World({ gravity: DOWN });
    for (const path of paths) world.add({ outline: new Outline(path) });
    const id = world.add({ x: 12, y: 390, r: 10, vx: 30 });
    assert.deepEqual(eventsOver(world, 150), []);
    assertFields(world.get(id), { x: 87, y: 390, vx: 30, vy: 0 }, 1e-6);
  }
});

test("Galperin's billiard counts out five digits of pi", () => {
  const world = new World({ width: 1e6 });
  world.add({ x: 100, y: 300, r: 10, mass: 1 });
  world.add({ x: 200, y: 300, r: 10, mass: 1e8, vx: -100 });
  assert.equal(hitsOver(world, 3000), 31415);
});

test('a ball that is thrown from rest flies its exact parabola', () => {
  const world = new World({ gravity: DOWN, restitution: 0.5 });
  const id = world.add({ x: 400, y: 590, r: 10 });
  runUntilRest(world, 2);
  world.set(id, { vx: 100, vy: -490 });
  run(world, 30);
  assertFields(world.get(id), { x: 450, y: 590 - 122.5, vx: 100, vy: 0 });
});

test('a pile between sides that wrap stays at the box, gains no energy, and rests', () => {
  const world = new World({ width: 300, gravity: DOWN, restitution: 0.3, edges: { left: 'wrap', right: 'wrap' } });
  // The block leaves a narrow wedge between its side and a ball that waits at the edge.
  world.add({ outline: new Outline('M0 500H100V600H1Z') });
  world.spawn({ count: 200, radius: [4, 8] });
  const start = world.measure().energy;
  run(world, 1200, () => {
    assertBelow(world.measure().energy, 1.001 * start);
    for (const { x, r } of circlesOf(world)) assertNear(x, 150, 150 + 1.1 * r);
  });
  assert.ok(world.resting);
});

test('a ball that a script pushes does not keep another awake', () => {
  const world = new World({ gravity: DOWN, restitution: 0, damping: 2 });
  const pushed = world.add({ x: 100, y: 590, r: 10 });
  const other = world.add({ x: 500, y: 300, r: 10, vx: 50, gravityScale: 0 });
  hitsOver(world, 600, () => world.set(pushed, { vx: -5 }));
  assert.equal(speedOf(world.get(other)), 0);
});
