/** Scenes in which balls stay in touch with each other or with walls. laws.test.js tries the same on random ones. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, relate, World } from 'carom';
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

const DOWN = { y: 980 };
const FUNNEL = new Outline('M100 100H700L400 550Z');

function assertInside(outline, world, container, ids) {
  const wall = world.get(container);
  for (const { x, y } of ids.map((id) => world.get(id)))
    assertBelow(relate(outline, { x: x - wall.x, y: y - wall.y, r: 0 }).gap, 0, 'distance outside');
}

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

test('a ball stays in the corner of a fast container', () => {
  const world = new World({ restitution: 0, edges: 'open' });
  const container = world.add({ outline: FUNNEL, container: true, vx: 1000 });
  const id = world.add({ x: 400, y: 300, r: 3 });
  run(world, 120, () => assertInside(FUNNEL, world, container, [id]));
  assertFields(world.get(id), { vx: 1000, vy: 0 }, 1e-3);
});

test('no ball leaves a container that is shaken hard', () => {
  for (let seed = 1; seed <= 24; seed++) {
    const world = new World({ gravity: DOWN, restitution: (seed % 6) / 10, seed });
    const within = world.add({ outline: FUNNEL, container: true });
    const ids = world.spawn({ count: 30, radius: [4, 9], within });
    run(world, 240, (step) => {
      assertInside(FUNNEL, world, within, ids);
      world.drag(within, { x: 90 * Math.sin(2 * Math.PI * 4 * step * STEP), y: 0 });
    });
  }
});

test('no ball leaves a star in which it is stirred hard', () => {
  const star = new Outline(
    Array.from({ length: 10 }, (_, i) => {
      const reach = i % 2 ? 110 : 280;
      return { x: 400 + reach * Math.cos((i * Math.PI) / 5), y: 300 + reach * Math.sin((i * Math.PI) / 5) };
    }),
  );
  for (let seed = 1; seed <= 6; seed++) {
    const world = new World({ gravity: DOWN, restitution: (seed - 1) / 5, seed });
    const within = world.add({ outline: star, container: true });
    const spoon = world.add({ x: 400, y: 300, r: 35 });
    const ids = world.spawn({ count: 120, radius: [2, 5], within });
    run(world, 180, (step) => {
      assertInside(star, world, within, ids);
      world.drag(spoon, { x: 400 + 260 * Math.sin(step / 3), y: 330 + 260 * Math.sin(step / 4.7) });
    });
  }
});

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

/** The farthest that any circle moves in one of that many steps. */
function longestMoveOver(world, steps) {
  let before = circlesOf(world);
  let longest = 0;
  run(world, steps, () => {
    const after = circlesOf(world);
    longest = Math.max(longest, ...after.map((circle, row) => distance(circle, before[row])));
    before = after;
  });
  return longest;
}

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

test('a ball that is too big for its container stops being passed to and fro', () => {
  for (const gravity of [DOWN, { y: 0 }]) {
    const world = new World({ gravity, restitution: 0.3 });
    const outline = new Outline('M380 280H420L400 320Z');
    const container = world.add({ outline, container: true });
    const ball = world.add({ x: 401, y: 295, r: 16 });
    run(world, 300);
    assertBelow(longestMoveOver(world, 30), 1e-6, 'px moved in a step');
    assertInside(outline, world, container, [ball]);
    assertFields({ exact: world.stats.exact, resting: world.resting }, { exact: false, resting: false });
  }
});

test('a heap that has room is given the time to spread', () => {
  for (const [count, box, at] of [
    [600, { width: 300, height: 200 }, { x: 100, y: 100 }],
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

test('circles that are dragged together all arrive', () => {
  for (const heading of [1, -1]) {
    const world = new World();
    const ids = [400, 415].map((x) => world.add({ x, y: 300, r: 7, mass: Infinity }));
    for (let step = 1; step <= 20; step++) {
      const targets = [400, 415].map((x) => ({ x: x + 10 * heading * step, y: 300 }));
      for (const [i, id] of ids.entries()) world.drag(id, targets[i]);
      world.step(STEP);
      for (const [i, id] of ids.entries()) assertFields(world.get(id), targets[i]);
    }
  }
});

test('a dragged ball stays in a container that moves', () => {
  const world = new World({ edges: 'open' });
  const bowl = world.add({ x: 400, y: 300, r: 100, container: true, vx: 600 });
  const id = world.add({ x: 400, y: 300, r: 10 });
  world.drag(id, { x: 0, y: 300 });
  run(world, 60, () => assertBelow(distance(world.get(id), world.get(bowl)), 90 + 1e-6));
});

test('a ball whose place across a wrapping edge is taken comes back into sight', () => {
  const world = new World({ edges: 'wrap', restitution: 0 });
  const ids = [world.add({ x: 790, y: 300, r: 10, vx: 60 }), world.add({ x: 5, y: 300, r: 10 })];
  run(world, 120);
  for (const id of ids) assertNear(world.get(id).x, 400, 400);
});

test("Galperin's billiard counts out five digits of pi", () => {
  const world = new World({ width: 1e6 });
  world.add({ x: 100, y: 300, r: 10, mass: 1 });
  world.add({ x: 200, y: 300, r: 10, mass: 1e8, vx: -100 });
  assert.equal(hitsOver(world, 3000), 31415);
});

const pairsOf = ({ a, b }) => Array.from(a, (id, i) => [id, b[i]].sort((x, y) => x - y).join(' ')).sort();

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
  const within = world.add({ outline: FUNNEL, container: true });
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
    if (-relate(FUNNEL, ball).gap - 2 * ball.r <= 0.01 * ball.r) others.push(within);
    if (500 - ball.y <= 1.01 * ball.r) others.push(0);
    return others.map((other) => [ball.id, other]);
  });
  const contacts = world.contacts();
  assert.ok(contacts.count > 200);
  assert.ok(contacts.a.every((id) => ids.includes(id)));
  assert.deepEqual(pairsOf(contacts), pairsOf({ a: expected.map(([a]) => a), b: expected.map(([, b]) => b) }));
});

test('a ball that is thrown from rest flies its exact parabola', () => {
  const world = new World({ gravity: DOWN, restitution: 0.5 });
  const id = world.add({ x: 400, y: 590, r: 10 });
  runUntilRest(world, 2);
  world.set(id, { vx: 100, vy: -490 });
  run(world, 30);
  assertFields(world.get(id), { x: 450, y: 590 - 122.5, vx: 100, vy: 0 });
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
