/** Balls that have too little room, or meet the work limit: the trouble stays local, and is told. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, relate, World } from 'carom';
import {
  assertBelow,
  assertFields,
  circlesOf,
  distance,
  longestMoveOver,
  run,
  runUntilRest,
  STEP,
  speedOf,
  topSpeed,
  worstOverlap,
  worstShareOfOverlap,
} from '../support/checks.js';
import { DOWN, random } from '../support/scenes.js';

test('a crowd on one far point does not make other balls tunnel', () => {
  for (const fields of [{}, { mask: 0 }]) {
    const world = new World({ edges: 'open' });
    const shot = world.add({ x: 100, y: 100, r: 5, vx: 3000 });
    const target = world.add({ x: 130, y: 100, r: 5 });
    for (let i = 0; i < 800; i++) world.add({ x: 700, y: 500, r: 2, ...fields });
    world.step(STEP);
    assertFields(world.get(shot), { x: 120, vx: 0 });
    assertFields(world.get(target), { x: 160, vx: 3000 });
    assert.equal(world.stats.exact, 'mask' in fields);
  }
});

test('a ball that meets the work limit does not hold up one far away', () => {
  const world = new World({ edges: 'open' });
  world.add({ x: 0, y: 0, r: 50, container: true });
  world.add({ x: 0, y: 0, r: 5, vx: 1e9 });
  const shot = world.add({ x: 100, y: 100, r: 5, vx: 1500 });
  const target = world.add({ x: 130, y: 100, r: 5 });
  world.step(STEP);
  assert.equal(world.stats.exact, false);
  assertFields(world.get(shot), { x: 120, vx: 0 });
  assertFields(world.get(target), { x: 135, vx: 1500 });
});

test('more balls than fit are never called exact', () => {
  for (const [restitution, y] of [
    [1, 980],
    [0.3, 980],
    [1, 0],
  ]) {
    const world = new World({ width: 300, height: 200, restitution, gravity: { y } });
    for (let i = 0; i < 300; i++) world.add({ x: 10 + (i % 20) * 14.7, y: 10 + Math.floor(i / 20) * 12.8, r: 10 });
    run(world, 30, () => assert.equal(world.stats.exact, false));
  }
});

test('more balls than fit come to a standstill, and spread out once they have room', () => {
  for (const options of [{ gravity: DOWN }, { gravity: DOWN, friction: 0.4 }, { damping: 1 }]) {
    const world = new World({ width: 150, height: 100, restitution: 0.3, ...options });
    for (let i = 0; i < 50; i++) world.add({ x: 10 + ((i * 97.3) % 130), y: 10 + ((i * 61.7) % 80), r: 8 + (i % 5) });
    run(world, 900, () => assert.equal(world.stats.exact, false));
    assertBelow(longestMoveOver(world, 30), 1e-3, 'px moved in a step');
    assertBelow(topSpeed(circlesOf(world)), 0.06, 'speed');
    assert.equal(world.resting, false);

    world.configure({ width: 400, height: 300 });
    runUntilRest(world, 30);
    assert.ok(world.resting && world.stats.exact);
    assertBelow(worstShareOfOverlap(circlesOf(world)), 0.02, 'overlap');
  }
});

test('balls that a piston leaves crushed come to a standstill', () => {
  const pressedIntoWalls = [282, 596, 613];
  const wedgedAtTheBoundOnOverlap = [60, 555, 863];
  for (const seed of [...pressedIntoWalls, ...wedgedAtTheBoundOnOverlap]) {
    const next = random(seed);
    const restitution = 0.1 + next() * 0.8;
    const world = new World({ width: 200, height: 30 + next() * 30, gravity: DOWN, restitution, seed });
    world.spawn({ count: 12, radius: [4, 12] });
    const piston = world.add({ x: 10_200, y: 0, r: 10_000, mass: Infinity, vx: -120 - next() * 40 });
    run(world, 60);
    world.set(piston, { vx: 0 });
    let stillSteps = 0;
    for (let step = 0; step < 120 * 60 && stillSteps < 60; step++) {
      world.step(STEP);
      stillSteps = world.stats.hits === 0 && topSpeed(circlesOf(world)) < 0.2 ? stillSteps + 1 : 0;
    }
    assert.equal(stillSteps, 60, `they still move with seed ${seed}`);
  }
});

test('a heap that has room is given the time to spread', () => {
  for (const [count, box, at] of [
    // This fills 79% of the box, and a row of 31 can wedge itself across it.
    ...[1, 2, 3, 4].map((seed) => [600, { width: 300, height: 200, seed }, { x: 100, y: 100 }]),
    [600, { width: 800, height: 600 }, { x: 5, y: 5 }],
    [200, { width: 24, height: 3000 }, { x: 12, y: 1500 }],
  ]) {
    const world = new World({ ...box, restitution: 0.3 });
    for (let i = 0; i < count; i++) world.add({ ...at, r: 5 });
    runUntilRest(world, 30);
    assert.equal(world.resting, true);
    assertBelow(worstOverlap(circlesOf(world)), 1e-6, 'overlap');
  }
});

test('balls that burst from one point fan out, and keep their energy', () => {
  const world = new World();
  const next = random(1);
  for (let i = 0; i < 500; i++) world.add({ x: 400, y: 300, r: 6, vx: 400 * next() - 200, vy: 400 * next() - 200 });
  const { energy } = world.measure();
  let hits = 0;
  run(world, 2, () => {
    hits += world.stats.hits;
    assert.equal(world.stats.exact, false);
  });
  assertBelow(hits, 100, 'hits inside the clump');
  run(world, 30);
  assert.ok(world.stats.exact);
  assertBelow(worstOverlap(circlesOf(world)), 1e-6, 'overlap');
  assertBelow(Math.abs(world.measure().energy / energy - 1), 1e-12, 'change of energy');
});

test('a ball that is put on top of some specks still hits what is in its way', () => {
  const world = new World({ edges: 'open' });
  world.add({ x: 0, y: 0, r: 20, vx: 3000 });
  for (let y = -12; y <= 12; y += 4) world.add({ x: -8, y, r: 1 });
  const target = world.add({ x: 28, y: 0, r: 5 });
  world.step(1 / 30);
  assertFields(world.get(target), { vx: (2 * 3000 * 400) / 425 }, 1e-6);
});

test('a ball that is put where two obstacles overlap ends outside both', () => {
  const world = new World({ width: 1280, height: 720 });
  const outlines = ['M230 283H1050V381H230Z', 'M551 367H729V438H551Z'].map((path) => new Outline(path));
  for (const outline of outlines) world.add({ outline });
  for (const y of [365, 374, 380]) {
    const id = world.add({ x: 620, y, r: 3 });
    run(world, 2);
    for (const outline of outlines) assert.ok(relate(outline, world.get(id)).gap > -1e-6);
    assertBelow(distance(world.get(id), { x: 620, y }), 100);
    assert.equal(speedOf(world.get(id)), 0);
  }
});

test('a ball that is crushed against a still obstacle stays on its side', () => {
  const crushers = [
    (world) => world.add({ outline: new Outline('M0 200H800V220H0Z'), vy: 100 }),
    (world) => world.add({ x: 400, y: 285, r: 40, mass: Infinity }),
    (world) => world.drag(world.add({ x: 400, y: 200, r: 30 }), { x: 400, y: 400 }),
  ];
  for (const shelf of ['M0 300H800', 'M0 300H800V310H0Z']) {
    for (const crush of crushers) {
      const world = new World({ gravity: DOWN, restitution: 0.3 });
      world.add({ outline: new Outline(shelf) });
      const id = world.add({ x: 400, y: 290, r: 10 });
      crush(world);
      run(world, 90, () => assertBelow(world.get(id).y, 300, 'y'));
    }
  }
});
