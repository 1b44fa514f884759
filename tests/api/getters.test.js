/** Reading an argument can run the caller's code, and that code can call Carom. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, intersections, Outline, relate, World } from 'carom';
import { circlesOf } from '../support/checks.js';

const SQUARE = 'M0 0H100V100H0Z';

/** Calls that write every kind of argument and result. */
function interfere() {
  const [a, b] = [701, 702].map((x) => ({ x, y: 503, r: 44 }));
  const [world, outline] = [new World({ width: 900, damping: 3 }), new Outline(SQUARE)];
  contains(a, b);
  contains(outline, b);
  world.set(world.add({ ...a, mass: 9 }), { vy: 77, container: true });
  world.spawn({ count: 2, radius: 3 });
  world.cast({ ...b, dx: 1, dy: 1 });
  world.dispose();
  outline.dispose();
}

/** The same plain value, but each read of it, at any depth, interferes. */
function meddling(value) {
  if (!value || typeof value !== 'object' || value instanceof Outline) return value;
  return new Proxy(value, {
    get(target, name) {
      interfere();
      return meddling(target[name]);
    },
  });
}

/** Makes each call that takes an object, and gives all that came of them. */
function callAll(wrap) {
  const outline = new Outline(wrap([0, 0, 90, 0, 90, 90]), wrap({ transform: [1, 0, 0, 1, 5, 5] }));
  const [a, b] = [wrap({ x: 10, y: 20, r: 30 }), wrap({ x: 40, y: 20, r: 5 })];
  const world = new World(wrap({ width: 500, gravity: { y: 50 } }));
  world.configure(wrap({ height: 400, gravity: { x: 5 } }));
  const ball = world.add(wrap({ x: 200, y: 200, r: 10, vy: 3 }));
  const wall = world.add(wrap({ outline, x: 300, y: 100 }));
  world.set(ball, wrap({ vx: 4 }));
  world.set(wall, wrap({ angle: 1, sensor: 'overlap' }));
  const [dragged] = world.spawn(wrap({ count: 3, radius: [4, 6], speed: [1, 2] }));
  world.drag(dragged, wrap({ x: 50, y: 60 }));
  world.repel(wrap({ x: 190, y: 200, radius: 50, strength: 100 }));
  world.step(1 / 60);
  return [
    [relate(a, b, wrap({ tolerance: 1 })), relate(outline, b), intersections(a, b)],
    [world.options, circlesOf(world), world.get(ball), { ...world.get(wall), outline: null }],
    [world.query(wrap({ x: 200, y: 200, r: 1 })), world.cast(wrap({ x: 100, y: 200, dx: 200, dy: 0 }))],
  ];
}

test('getters that call Carom give the same results as plain values', () => {
  assert.deepEqual(
    callAll(meddling),
    callAll((value) => value),
  );
});

/** An object whose last field does something as it is read. */
const withEffect = (fields, name, value, effect) =>
  Object.defineProperty({ ...fields }, name, {
    enumerable: true,
    get() {
      effect();
      return value;
    },
  });

test('what a getter changes is kept', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 100, r: 5 });
  world.set(
    id,
    withEffect({}, 'vx', 1, () => world.set(id, { vy: 2 })),
  );
  world.configure(withEffect({}, 'width', 300, () => world.configure({ height: 200 })));
  assert.deepEqual([world.vx[0], world.vy[0], world.options.width, world.options.height], [1, 2, 300, 200]);
});

test('what a getter disposes of or removes is not used', () => {
  const CALLS = [
    (world, _, effect) => world.add(withEffect({ x: 1, y: 1 }, 'r', 1, effect)),
    (world, _, effect) => world.configure(withEffect({}, 'width', 1, effect)),
    (world, _, effect) => world.spawn(withEffect({}, 'count', 1, effect)),
    (world, id, effect) => world.set(id, withEffect({}, 'vx', 1, effect)),
    (world, id, effect) => world.drag(id, withEffect({ x: 1 }, 'y', 1, effect)),
  ];
  for (const call of CALLS) {
    const world = new World();
    assert.throws(() => call(world, world.add({ x: 9, y: 9, r: 1 }), () => world.dispose()), /has been disposed/);
  }
  const world = new World();
  for (const call of CALLS.slice(3)) {
    const id = world.add({ x: 9, y: 9, r: 1 });
    assert.throws(() => call(world, id, () => world.remove(id)), /is no body of this world/);
  }
  for (const call of [
    (outline, effect) => world.add(withEffect({ outline }, 'vx', 1, effect)),
    (outline, effect) => relate(outline, withEffect({ x: 1, y: 1 }, 'r', 1, effect)),
  ]) {
    const outline = new Outline(SQUARE);
    assert.throws(() => call(outline, () => outline.dispose()), /has been disposed/);
  }
});

test('a value is read once, so what is checked is what is used', () => {
  const changing = (...values) => ({ enumerable: true, get: () => values.shift() });
  const world = new World();
  const id = world.add(Object.defineProperty({ x: 9, y: 9 }, 'r', changing(5, NaN)));
  const [spawned] = world.spawn({ radius: Object.defineProperty([0, 3], 0, changing(3, -1)) });
  assert.deepEqual([world.get(id).r, world.get(spawned).r], [5, 3]);
});
