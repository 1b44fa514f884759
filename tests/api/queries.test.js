import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, relate, World } from 'carom';
import fc from 'fast-check';
import { anyRadius, circleOfAnySize, coordinate } from '../support/arbitraries.js';
import {
  ascending,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  eventsOver,
  run,
  runUntilRest,
} from '../support/checks.js';
import { DOWN, FUNNEL_PATH, random } from '../support/scenes.js';

function worldOf(circles) {
  const world = new World({ edges: 'open' });
  for (const circle of circles) world.add(circle);
  return world;
}

/** Gives the number of links. */
function assertLinks(world, limit) {
  const circles = circlesOf(world);
  const expected = [];
  circles.forEach((circle, i) => {
    for (let j = 0; j < i; j++) if (distance(circle, circles[j]) <= limit) expected.push(i * circles.length + j);
  });
  const { count, a, b, distance: lengths } = world.links(limit);
  const found = Array.from(a, (row, i) => Math.max(row, b[i]) * circles.length + Math.min(row, b[i]));
  assert.deepEqual(found.sort(ascending), expected);
  assert.ok(lengths.every((length, i) => length === distance(circles[a[i]], circles[b[i]])));
  assert.equal(count, expected.length);
  return count;
}

const next = random(4);
const lattice = (pitch, start) => (i) => [start + (i % 45) * pitch, start + Math.floor(i / 45) * pitch];
const layouts = {
  uniform: () => [next() * 1000, next() * 1000],
  clustered: (i) => [(i % 5) * 5000 + next() ** 4 * 300, next() ** 4 * 300],
  'on a lattice of the very distance': lattice(30, -600),
  'on a lattice with diagonals of the very distance': lattice(6, 0),
  'near 1e9': lattice(30, 1e9 - 1400),
  'in two clusters 2e9 apart': (i) => [(i % 2 ? 1 : -1) * (1e9 - next() * 500), next() * 500],
  'in one row': (i) => [i * 10, 0],
  'in one column': (i) => [0, i * 10],
};
for (const [name, place] of Object.entries(layouts)) {
  test(`links match brute force among circles ${name}`, () => {
    const world = worldOf(Array.from({ length: 2000 }, (_, i) => place(i)).map(([x, y]) => ({ x, y, r: 1 })));
    assert.ok(assertLinks(world, 30) > 1000);
    assertLinks(world, 0);
  });
}

const anyCircles = fc.array(circleOfAnySize, { maxLength: 300, size: 'max' });

/** Checks a property of a world of circles of all sizes, and of something to ask it. */
function forAnyWorld(question, check) {
  const holds = fc.property(anyCircles, fc.array(question, { minLength: 10 }), (circles, questions) => {
    const world = worldOf(circles);
    for (const asked of questions) check(world, asked);
    world.dispose();
  });
  fc.assert(holds, { seed: 2, numRuns: 60 });
}

test('links match brute force for any distance', () => {
  forAnyWorld(anyRadius, assertLinks);
});

test('query matches brute force for any sizes', () => {
  forAnyWorld(circleOfAnySize, (world, area) => {
    const expected = circlesOf(world).filter((circle) => distance(circle, area) < circle.r + area.r);
    assert.deepEqual(world.query(area).sort(ascending), expected.map(({ id }) => id).sort(ascending));
  });
});

test('cast matches brute force for any sizes', () => {
  let midway = 0;
  forAnyWorld(fc.tuple(circleOfAnySize, coordinate, coordinate, fc.boolean()), (world, [start, dx, dy, isRay]) => {
    // From far out, since near the middle some huge circle covers every start.
    const cast = { x: 3 * start.x, y: 3 * start.y, r: isRay ? 0 : start.r, dx: dx - 3 * start.x, dy: dy - 3 * start.y };
    const fractionTo = ({ x, y, r }) => {
      const [px, py] = [cast.x - x, cast.y - y];
      const [a, b, c] = [
        cast.dx ** 2 + cast.dy ** 2,
        px * cast.dx + py * cast.dy,
        px ** 2 + py ** 2 - (r + cast.r) ** 2,
      ];
      const fraction = c < 0 ? 0 : (-b - Math.sqrt(b * b - a * c)) / a;
      return fraction >= 0 && fraction <= 1 ? fraction : Infinity;
    };
    const first = Math.min(...circlesOf(world).map(fractionTo));
    const hit = world.cast(cast);
    if (first === Infinity) return assert.equal(hit, null);
    const met = world.get(hit.id);
    assertNear(hit.fraction, first, 1e-7);
    assertNear(fractionTo(met), first, 1e-7);
    assertFields(hit, { x: met.x + hit.nx * met.r, y: met.y + hit.ny * met.r }, 1e-6);
    midway += first > 0;
  });
  assert.ok(midway > 100, `only ${midway} hits`);
});

test('questions see each change at once', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 100, r: 10, vx: 600 });
  const at = (x) => world.query({ x, y: 100, r: 0 });
  assert.deepEqual(at(100), [id]);
  run(world, 10);
  assert.deepEqual([at(100), at(200)], [[], [id]]);
  world.set(id, { x: 300 });
  world.links(5);
  assert.deepEqual(at(300), [id]);
  world.remove(id);
  assert.deepEqual(at(300), []);
});

test('a container is hollow, and a cast passes through sensors', () => {
  const world = new World();
  const bowl = world.add({ x: 400, y: 300, r: 100, container: true });
  const sensor = world.add({ x: 450, y: 300, r: 10, sensor: 'overlap' });
  assert.deepEqual(
    [400, 450, 500].map((x) => world.query({ x, y: 300, r: 5 })),
    [[], [sensor], [bowl]],
  );
  assertFields(world.cast({ x: 400, y: 300, r: 20, dx: 160, dy: 0 }), { id: bowl, fraction: 0.5, x: 500, nx: -1 });
});

test('circles on one point are linked at a distance of 0, of either sign', () => {
  const world = new World();
  for (const x of [100, 100, 101]) world.add({ x, y: 100, r: 5 });
  assert.deepEqual(
    [0, -0].map((limit) => world.links(limit).count),
    [1, 1],
  );
});

const pairsOf = ({ a, b }) => Array.from(a, (id, i) => [id, b[i]].sort(ascending).join(' ')).sort();

test('contacts() tells of a nudge that is too slow to be a hit', () => {
  const world = new World({ gravity: DOWN, restitution: 0.3 });
  const a = world.add({ x: 400, y: 580, r: 20, vx: 30 });
  const b = world.add({ x: 442, y: 580, r: 20 });
  assert.deepEqual(pairsOf(world.contacts()), [`0 ${a}`, `0 ${b}`]);
  assert.deepEqual(eventsOver(world, 10), []);
  assert.deepEqual(pairsOf(world.contacts()), [`0 ${a}`, `0 ${b}`, `${a} ${b}`]);
  runUntilRest(world, 5);
  assert.ok(world.resting);
  assert.deepEqual(pairsOf(world.contacts()), [`0 ${a}`, `0 ${b}`, `${a} ${b}`]);
});

test('contacts() agrees with brute force, and leaves out what passes through', () => {
  const world = new World({ gravity: DOWN, restitution: 0.2, height: 500 });
  const funnel = new Outline(FUNNEL_PATH);
  const within = world.add({ outline: funnel, container: true });
  world.add({ x: 400, y: 450, r: 60, sensor: 'overlap' });
  const ids = world.spawn({ count: 150, radius: [4, 12], within });
  world.add({ x: 400, y: 400, r: 30, mask: 0, gravityScale: 0 });
  runUntilRest(world, 30);

  const balls = ids.map((id) => ({ id, ...world.get(id) }));
  const expected = balls.flatMap((ball, i) => {
    const others = balls
      .slice(i + 1)
      .filter((other) => distance(ball, other) - ball.r - other.r <= 0.01 * Math.min(ball.r, other.r))
      .map(({ id }) => id);
    if (-relate(funnel, ball).gap - 2 * ball.r <= 0.01 * ball.r) others.push(within);
    if (500 - ball.y <= 1.01 * ball.r) others.push(0);
    return others.map((other) => [ball.id, other]);
  });
  const contacts = world.contacts();
  assert.ok(contacts.count > 200);
  assert.ok(contacts.a.every((id) => ids.includes(id)));
  assert.deepEqual(pairsOf(contacts), pairsOf({ a: expected.map(([a]) => a), b: expected.map(([, b]) => b) }));
});

test('a cast passes through the bodies that it is told to ignore', () => {
  const world = new World();
  const [cue, near, far, gone] = [100, 200, 300, 400].map((x) => world.add({ x, y: 100, r: 10 }));
  const wall = world.add({ outline: new Outline('M500 0V200') });
  world.remove(gone);
  const aim = (ignore) => world.cast({ x: 100, y: 100, r: 10, dx: 800, dy: 0, ignore });

  assertFields(aim(cue), { id: near, fraction: 0.1, x: 190 });
  for (const ignore of [[cue, near], new Set([near, cue]), Uint32Array.of(cue, gone, near, near, 2 ** 31 - 1)]) {
    assertFields(aim(ignore), { id: far, fraction: 0.225, x: 290 });
  }
  assertFields(aim(world.ids), { id: wall, x: 500 });
  assert.equal(aim([...world.ids, wall]), null);
  for (const ignore of [undefined, [], gone]) assertFields(aim(ignore), { id: cue, fraction: 0 });

  for (const ignore of [null, '1', {}]) {
    assert.throws(() => aim(ignore), { name: 'TypeError', message: /ignore must be an id or a list of ids/ });
  }
  assert.throws(() => aim(0), { name: 'RangeError', message: /ignore must be a whole number/ });
  assert.throws(() => aim([cue, 1.5]), { name: 'RangeError', message: /ignore\[1\] must be/ });
});

test('what a ball rests against blocks only a cast that leads into it', () => {
  const world = new World({ gravity: { y: 980 }, restitution: 0 });
  const box = world.add({ outline: new Outline('M100 100H300V300H100Z'), container: true });
  const [top, bottom] = [270, 290].map((y) => world.add({ x: 200, y, r: 10 }));
  for (let i = 0; i < 60; i++) world.step(1 / 60);
  assert.ok(world.measure().overlap > 0);
  const aim = (id, dx, dy) => {
    const { x, y, r } = world.get(id);
    return world.cast({ x, y, r, dx, dy, ignore: id });
  };
  assertFields(aim(top, 0, -500), { id: box, y: 100 });
  assertFields(aim(top, 0, 500), { id: bottom, fraction: 0 }, 1e-6);
  assertFields(aim(bottom, 500, 0), { id: box, x: 300 }, 1e-6);

  // A deep overlap is no rest.
  world.set(top, { y: 275 });
  assertFields(aim(top, 0, -500), { id: bottom, fraction: 0 });
});

test('query and cast match a fresh index while bodies are added, set and removed between them', () => {
  const next = random(9);
  const anyOf = (items) => items[Math.floor(next() * items.length)];
  const anywhere = () => ({ x: next() * 1000, y: next() * 1000 });
  const square = new Outline('M-20-20h40v40h-40z');
  const world = new World({ width: 1000, height: 1000 });
  const ring = world.add({ x: 500, y: 500, r: 100, container: true });
  const ids = [];
  const changes = [
    () => ids.push(world.add({ ...anywhere(), r: 1 + 60 * next() ** 4 })),
    () => ids.push(world.add({ ...anywhere(), r: 5 }), world.add({ ...anywhere(), outline: square })),
    () => world.remove(ids.splice(Math.floor(next() * ids.length), 1)[0]),
    () => world.remove(ids.pop()),
    (id) => world.set(id, anywhere()),
    (id) => world.set(id, { x: world.get(id).x + next() * 4, angle: next(), spin: 0 }),
    (id) => world.set(id, world.get(id).outline ? { vx: 1 } : { r: 1 + next() * 30 }),
    () => world.set(ring, anywhere()),
  ];
  for (let i = 0; i < 200; i++) changes[i % 2]();
  const copy = new World();
  let found = 0;
  for (let round = 0; round < 300; round++) {
    const asked = Array.from({ length: 5 }, () => ({ ...anywhere(), r: 200 * next() }));
    const answersOf = (answering) =>
      asked.map((circle) => [answering.query(circle), answering.cast({ ...circle, dx: 90, dy: 40 })]);
    for (let i = 0; i < (round % 20 ? 12 : 100); i++) {
      world.query(asked[0]);
      anyOf(changes)(anyOf(ids));
    }
    const answers = answersOf(world);
    // A restored world indexes its bodies afresh, which the tests above check against every body.
    copy.restore(world.save());
    assert.deepEqual(answers, answersOf(copy));
    found += answers.flatMap(([overlapped]) => overlapped).length;
  }
  assert.ok(found > 10000);
});
