import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, World } from 'carom';
import fc from 'fast-check';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  run,
  runUntilRest,
  speedOf,
} from '../support/checks.js';
import { DOWN } from '../support/scenes.js';

test('a sliding ball comes to roll at two thirds of its speed', () => {
  for (const restitution of [1, 0.3]) {
    const world = new World({ gravity: DOWN, friction: 0.2, rollingResistance: 0, restitution });
    const id = world.add({ x: 100, y: 590, r: 10, vx: 300 });
    const slip = () => world.get(id).vx - 10 * world.get(id).spin;
    run(world, 30);
    assertNear(slip(), 300 - 3 * 0.2 * 980 * 0.5, 0.01);
    world.step(0.0102);
    assertNear(slip(), 0, 0.01);
    assertFields(world.get(id), { x: 227.55, vx: 200 }, 0.1);

    const { x, angle } = world.get(id);
    run(world, 60);
    assertFields(world.get(id), { x: x + 200, vx: 200, spin: 20, angle: angle + 20 }, 1e-4);
  }
});

test('on a slope a ball rolls if friction allows, and slips if not', () => {
  for (const [friction, acceleration, rimAcceleration] of [
    [0.5, 326.67, 326.67],
    [0.1, 405.13, 169.74],
  ]) {
    const world = new World({ gravity: DOWN, friction, rollingResistance: 0, edges: 'open' });
    world.add({ outline: new Outline('M-100 0H1000'), angle: Math.PI / 6 });
    const id = world.add({ x: 10 * Math.sin(Math.PI / 6), y: -10 * Math.cos(Math.PI / 6), r: 10 });
    run(world, 60);
    assertNear(speedOf(world.get(id)), acceleration, 0.2);
    assertNear(world.get(id).spin * 10, rimAcceleration, 0.2);
  }
});

function totalsOf(bodies) {
  const sum = (part) => bodies.reduce((total, body) => total + body.mass * part(body), 0);
  return {
    px: sum(({ vx }) => vx),
    py: sum(({ vy }) => vy),
    turning: sum(({ x, y, vx, vy, r, spin }) => x * vy - y * vx + (r * r * spin) / 2),
    scale: sum((body) => speedOf(body) + Math.abs(body.r * body.spin)),
  };
}

test("a hit of two rough balls keeps momentum and angular momentum, and follows Coulomb's law", () => {
  const between = (low, high) => fc.integer({ min: 0, max: 1e6 }).map((step) => low + (step / 1e6) * (high - low));
  const ball = fc.record({
    r: between(2, 20),
    mass: between(1, 1000),
    spin: between(-50, 50),
    friction: between(0, 1),
  });
  const keeps = fc.property(ball, ball, between(-0.95, 0.95), between(0, 1), (first, second, aim, restitution) => {
    const world = new World({ edges: 'open', restitution });
    const ids = [
      world.add({ ...first, x: -45, y: aim * (first.r + second.r), vx: 2000, vy: 70 }),
      world.add({ ...second, x: 0, y: 0, vx: -1000, vy: 70 }),
    ];
    const [before, energy] = [ids.map((id) => world.get(id)), world.measure().energy];
    run(world, 1);
    const after = ids.map((id) => world.get(id));
    const [start, end] = [totalsOf(before), totalsOf(after)];
    assertNear(end.px, start.px, 1e-12 * start.scale);
    assertNear(end.py, start.py, 1e-12 * start.scale);
    assertNear(end.turning, start.turning, 1e-12 * start.scale * 45);
    assertBelow(world.measure().energy, energy * (1 + 1e-12));

    const [{ a, nx, ny, impulse, time }] = world.events();
    const slip = -3000 * (a === ids[0] ? ny : -ny) + first.spin * first.r + second.spin * second.r;
    const reduced = 1 / (1 / first.mass + 1 / second.mass);
    const grip = Math.min(Math.min(first.friction, second.friction) * impulse, (reduced * Math.abs(slip)) / 3);
    const spin = first.spin - (Math.sign(slip) * 2 * grip) / (first.mass * first.r);
    assertNear(impulse / ((1 + restitution) * reduced), 3000 * Math.abs(nx), 1e-6);
    assertFields(after[0], { spin, angle: first.spin * time + spin * (1 / 60 - time) }, 1e-7);
    world.dispose();
  });
  fc.assert(keeps, { seed: 1, numRuns: 500 });
});

test('backspin turns a bounce back', () => {
  const world = new World({ friction: 1 });
  const id = world.add({ x: 400, y: 580, r: 10, vx: 30, vy: 600, spin: -30 });
  run(world, 2);
  assertFields(world.get(id), { vx: -80, vy: -600, spin: -8 });
});

test('a pyramid stands without creeping if friction is enough, and falls if not', () => {
  for (const restitution of [1, 0.3]) {
    const [standing, falling] = [0.6, 0.1].map((friction) => {
      const world = new World({ gravity: DOWN, friction, rollingResistance: 0, restitution, sleep: false });
      for (const x of [380, 420]) world.add({ x, y: 580, r: 20 });
      world.add({ x: 400, y: 580 - 20 * Math.sqrt(3), r: 20 });
      return world;
    });
    const built = circlesOf(standing);
    run(standing, 60);
    const settled = circlesOf(standing);
    run(standing, 59 * 60);
    for (const [row, ball] of circlesOf(standing).entries()) {
      assertBelow(distance(ball, built[row]), 0.02, 'sag');
      assertBelow(distance(ball, settled[row]), 1e-6, 'creep');
    }
    run(falling, 60);
    assert.ok(falling.x[1] - falling.x[0] > 80);
  }
});

test('the default rolling resistance stops a rolling ball, and a pile', () => {
  for (const restitution of [0.9, 0.3]) {
    const world = new World({ gravity: DOWN, friction: 0.5, restitution });
    const id = world.add({ x: 50, y: 590, r: 10, vx: 200, spin: 20 });
    runUntilRest(world, 10);
    assert.ok(world.resting);
    assertFields(world.get(id), { x: 50 + 200 ** 2 / (2 * (2 / 3) * 0.05 * 980), spin: 0 }, 0.5);

    const pile = new World({ width: 400, gravity: DOWN, friction: 0.5, restitution });
    pile.spawn({ count: 200, radius: [5, 12], speed: [0, 200] });
    runUntilRest(pile, 30);
    assert.ok(pile.resting);
  }
});

test('without friction, spin only turns a ball; it is in the columns, and in the energy', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 300, r: 10, vx: -600, spin: 3, angle: 1, mass: 2 });
  run(world, 60);
  assertFields(world.get(id), { x: 520, vy: 0, spin: 3, angle: 4, friction: 0 });
  assert.deepEqual([world.angle[0], world.spin[0]], [world.get(id).angle, 3]);
  assertNear(world.measure().energy, 600 ** 2 + ((2 * 10 ** 2) / 2) * (3 ** 2 / 2));

  world.set(id, { vx: 0 });
  run(world, 120);
  assert.equal(world.resting, false);
  world.configure({ damping: 2 });
  run(world, 60);
  assertNear(world.get(id).spin, 3 * Math.exp(-2), 1e-6);
  runUntilRest(world, 10);
  assert.ok(world.resting);
});

test('a copy of a body lists its friction, angle and spin once any is in use', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 300, r: 10 });
  const plain = world.get(id);
  assertFields(plain, { friction: 0, angle: 0, spin: 0 });
  assert.throws(() => world.set(id, { angle: 1 }), /set spin too/);
  world.set(id, { angle: 1, spin: 0 });
  world.set(id, { angle: 2 });
  assert.deepEqual(world.get(id), { ...plain, friction: 0, angle: 2, spin: 0 });
  world.set(id, plain);
  assert.deepEqual(world.get(id), plain);

  world.set(id, { friction: null });
  world.configure({ friction: 0.4 });
  world.set(id, { angle: 3 });
  assert.deepEqual(world.get(id), { ...plain, friction: 0.4, angle: 3, spin: 0 });
  assert.throws(() => world.set(id, { friction: -1 }), { name: 'RangeError', message: /friction must be/ });
  assert.throws(() => world.add({ outline: new Outline('M0 0H9'), spin: 301 }), /spin of an outline .* 300, not 301/);
});

test('a moving or spinning wall carries what lies on it', () => {
  const belt = new World({ gravity: DOWN, friction: 0.5, restitution: 0, rollingResistance: 1 });
  belt.add({ outline: new Outline('M-1000 400H1000'), vx: 100 });
  const parcel = belt.add({ x: 100, y: 390, r: 10 });
  run(belt, 60);
  assertFields(belt.get(parcel), { vx: 100, spin: 0 }, 1e-6);

  const drum = new World({ gravity: DOWN, friction: 0.5, restitution: 0, rollingResistance: 0, damping: 0 });
  const rim = drum.add({ x: 400, y: 300, r: 100, container: true, spin: 1 });
  const id = drum.add({ x: 400, y: 390, r: 10 });
  run(drum, 6);
  const { vx, spin } = drum.get(id);
  assertNear(vx - 10 * spin, -100, 0.1);
  assertFields(drum.get(rim), { spin: 1, angle: 0.1 });
});

test('an angle stays within the range that `set` takes', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 100, r: 10, spin: 1e9 });
  run(world, 200, () => world.set(id, { x: 100 }));
  assertBelow(Math.abs(world.get(id).angle), 1e9);
});
