import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, relate, World } from 'carom';
import { ascending, assertBelow, circlesOf, run, speedOf, worstEdgeCrossing, worstOverlap } from '../support/checks.js';
import { areaOf } from '../support/layouts.js';
import { flower, random } from '../support/scenes.js';

test('spawn places what fits, clear of each other and the edges', () => {
  const world = new World({ width: 400, height: 400 });
  const first = world.spawn({ count: 100, radius: 10, speed: [20, 30] });
  assert.equal(first.length, 100);
  assert.ok(first.every((id) => speedOf(world.get(id)) >= 20 && speedOf(world.get(id)) <= 30));
  const second = world.spawn({ count: 1000, radius: 10 });
  assert.ok(second.length > 120 && second.length < 400, `${second.length} more`);
  assert.deepEqual([...world.ids].sort(ascending), [...first, ...second].sort(ascending));
  assert.equal(worstOverlap(circlesOf(world)), 0);
  assert.equal(worstEdgeCrossing(circlesOf(world), world.options), 0);
  assert.deepEqual(world.spawn({ radius: 201 }), []);
});

test('all are placed while they cover up to 70% of a roomy box', () => {
  const next = random(1);
  const cases = [{ width: 300, height: 200, count: 100, radius: 10 }];
  for (let i = 0; i < 40; i++) {
    const [width, height] = [200 + next() * 600, 200 + next() * 400];
    const radius = 4 + next() * 11;
    const count = Math.floor(((0.5 + next() * 0.2) * width * height) / (Math.PI * radius ** 2));
    cases.push({ width, height, count, radius });
  }
  for (const [seed, { width, height, count, radius }] of cases.entries()) {
    const world = new World({ width, height, seed: seed + 1 });
    assert.equal(world.spawn({ count, radius, speed: seed % 2 ? 100 : 0 }).length, count);
    assert.equal(worstOverlap(circlesOf(world)), 0);
    assert.equal(worstEdgeCrossing(circlesOf(world), world.options), 0);
  }
});

test('circles with speed are left room to move, however many are asked for', () => {
  const next = random(3);
  for (let seed = 0; seed < 30; seed++) {
    // A side that is a whole number of diameters is the first to jam.
    const [width, height] = [100 + next() * 700, 20 * (2 + (seed % 6))];
    const world = new World({ width, height, seed });
    const count = world.spawn({ count: 1000, radius: 10, speed: 100 }).length;
    assertBelow(0.6 * width * height, areaOf(circlesOf(world)));
    run(world, 30, () => {
      assert.ok(world.stats.exact, `seed ${seed}`);
      assertBelow(world.stats.hits, 5 * count);
    });
  }
});

test('a container is filled densely, and what is there already neither moves nor is overlapped', () => {
  const next = random(2);
  const wedge = new Outline('M400 300L560 420L380 470Z');
  for (let seed = 0; seed < 12; seed++) {
    const world = new World({ width: 800, height: 800, seed });
    const shape = seed % 2 ? new Outline(flower(60)) : { x: 400, y: 400, r: 330 };
    const within = world.add({ ...(seed % 2 ? { outline: shape } : shape), container: true });
    world.add({ outline: wedge });
    const older = world.spawn({ count: 5, radius: [10, 40], within });
    const before = older.map((id) => world.get(id));

    const least = 10 + next() * 15;
    const ids = world.spawn({ count: 5000, radius: [least, least * (1 + next() * 2)], within });
    const circles = [...older, ...ids].map((id) => world.get(id));
    assert.deepEqual(circles.slice(0, 5), before);
    assert.equal(worstOverlap(circles), 0);
    for (const circle of circles) {
      assert.match(relate(shape, circle).relation, /^contains/);
      assertBelow(-relate(wedge, circle).gap, 0);
    }
    assertBelow(0.66 * Math.PI * 330 ** 2, areaOf(circles));
  }
});

test('circles that pass through each other always fit, and keep clear of walls', () => {
  const world = new World({ collisions: 'none' });
  const block = new Outline('M100 100H700V300H100Z');
  world.add({ outline: block });
  for (let round = 0; round < 2; round++) assert.equal(world.spawn({ count: 1000, radius: 20 }).length, 1000);
  assert.equal(worstEdgeCrossing(circlesOf(world), world.options), 0);
  for (const circle of circlesOf(world)) assertBelow(-relate(block, circle).gap, 0);
  assert.deepEqual(world.spawn({ count: 1000, radius: 151 }), []);
});

test('a body that they would not meet takes up no room', () => {
  for (const fields of [{ mask: 2 }, { group: 0 }, { sensor: 'overlap' }]) {
    const world = new World();
    world.add({ x: 400, y: 300, r: 600, ...fields });
    assert.equal(world.spawn({ count: 500, radius: 10 }).length, 500);
    assert.equal(worstOverlap(circlesOf(world).filter(({ r }) => r === 10)), 0);
  }
});

test('a box is filled densely, and only edges that bounce clip it', () => {
  const within = { x: 700, y: -100, width: 200, height: 300 };
  const cases = [
    ['open', within],
    ['bounce', { x: 700, y: 0, width: 100, height: 200 }],
    [{ top: 'open' }, { x: 700, y: -100, width: 100, height: 300 }],
  ];
  for (const [edges, room] of cases) {
    const world = new World({ edges });
    world.spawn({ count: 5000, radius: 5, within });
    const circles = circlesOf(world).map(({ x, y, r }) => ({ x: x - room.x, y: y - room.y, r }));
    assertBelow(worstEdgeCrossing(circles, room), 1e-9);
    assert.equal(worstOverlap(circles), 0);
    assertBelow(0.7 * room.width * room.height, areaOf(circles));
  }
});

test('a box with no room gets no circles, and a bad box is refused', () => {
  const world = new World();
  const spawn = (fields) => world.spawn({ count: 9, within: { x: 0, y: 0, width: 100, height: 100, ...fields } });
  for (const fields of [{ width: 0, height: 0 }, { width: 19 }, { x: -500, y: -500 }])
    assert.deepEqual(spawn(fields), []);
  assert.throws(() => spawn({ width: -1 }), { name: 'RangeError', message: /within\.width must be/ });
  assert.throws(() => spawn({ height: undefined }), { name: 'TypeError', message: /within\.height must be/ });
  assert.throws(() => spawn({ y: NaN }), { name: 'RangeError', message: /within\.y must be/ });
  assert.throws(() => spawn({ x: 1e9 }), { name: 'RangeError', message: /within\.x \+ width must be/ });
  assert.throws(() => world.spawn({ within: 'box' }), { name: 'TypeError', message: /a container's id or a box/ });
  assert.equal(world.count, 0);
  assert.equal(world.spawn({ count: 200 }).length, 200);
});
