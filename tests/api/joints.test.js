import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  run,
  runUntilRest,
  speedOf,
  topSpeed,
  worstShareOfOverlap,
} from '../support/checks.js';
import { DOWN } from '../support/scenes.js';

const PIVOT = { x: 400, y: 100 };

/** Adds a ball on a rod of 200, at an angle from straight down. */
function hang(world, pivot, angle) {
  const a = world.add({ x: pivot.x + 200 * Math.sin(angle), y: pivot.y + 200 * Math.cos(angle), r: 20 });
  return { ball: a, joint: world.addJoint({ a, b: pivot }) };
}

/** Adds a level chain from the origin, whose last ball is `load` times as heavy as the others. */
function addChain(world, count, load, fields = {}) {
  const balls = [];
  for (let i = 1; i <= count; i++) {
    const a = world.add({ x: 10 * i, y: 0, r: 4, mass: i === count ? load : 1 });
    world.addJoint({ a, b: balls.at(-1) ?? { x: 0, y: 0 }, ...fields });
    balls.push(a);
  }
  return balls;
}

/** The mean time between the moments at which a value falls through 0. */
function periodOf(world, rate, seconds, read) {
  const times = [];
  for (let step = 1, before = read(); step <= seconds * rate; step++) {
    world.step(1 / rate);
    const now = read();
    if (before > 0 && now <= 0) times.push((step - now / (now - before)) / rate);
    before = now;
  }
  return (times.at(-1) - times[0]) / (times.length - 1);
}

for (const rate of [30, 144]) {
  test(`a pendulum keeps its period and its energy at ${rate} Hz`, () => {
    const world = new World({ gravity: DOWN });
    const { ball } = hang(world, PIVOT, Math.PI / 3);
    const period = periodOf(world, rate, 60, () => {
      const { x, y, vx, vy } = world.get(ball);
      assertNear((vx ** 2 + vy ** 2) / 2 + 980 * (300 - y), 980 * 100, 1e-4 * 980 * 100, 'energy');
      return x - PIVOT.x;
    });
    assertNear(period, 3.0462, 1e-4);
  });
}

for (const [lifted, gap] of [
  [1, 0],
  [2, 0],
  [3, 0],
  [1, 0.01],
  [2, 0.01],
  [3, 0.01],
]) {
  test(`${lifted} lifted from a cradle with gaps of ${gap} send as many off, for 5 minutes`, () => {
    const world = new World({ gravity: DOWN });
    const pivots = [0, 1, 2, 3, 4].map((i) => ({ x: 320 + i * (40 + gap), y: 100 }));
    const balls = pivots.map((pivot, i) => hang(world, pivot, i < lifted ? -0.7 : 0).ball);
    const reach = pivots.map(() => 0);
    run(world, 18000, (step) => {
      assert.ok(world.stats.exact);
      for (const [i, id] of balls.entries()) {
        assertNear(distance(world.get(id), pivots[i]), 200, 0.01, 'length');
        if (step > 17700) reach[i] = Math.max(reach[i], world.get(id).x - pivots[i].x);
      }
    });
    for (const [i, x] of reach.entries()) assertNear(x, i < 5 - lifted ? 0 : 200 * Math.sin(0.7), 0.5, `ball ${i}`);
  });
}

test('a spring has its frequency whatever its masses, and keeps its energy', () => {
  for (const [mass, otherMass] of [
    [0.001, Infinity],
    [1e6, Infinity],
    [1, 1],
    [1, 50],
  ]) {
    const world = new World({ edges: 'open' });
    const a = world.add({ x: 130, y: 0, r: 5, vx: 200, mass });
    const b = world.add({ x: 0, y: 0, r: 5, mass: otherMass });
    world.addJoint({ a, b, length: 100, frequency: 2 });
    const { energy } = world.measure();
    const period = periodOf(world, 60, 20, () => {
      assertNear(world.measure().energy / energy, 1, 1e-4, 'energy');
      return world.get(a).x - world.get(b).x - 100;
    });
    assertNear(period, 0.5, 1e-4);
  }
});

test('a critically damped spring returns without overshoot, and sleeps', () => {
  const world = new World();
  const a = world.add({ x: 600, y: 100, r: 5 });
  world.addJoint({ a, b: PIVOT, length: 100, frequency: 2, dampingRatio: 1 });
  run(world, 180, (step) => {
    const phase = (4 * Math.PI * (step + 1)) / 60;
    assertNear(world.get(a).x, 500 + 100 * (1 + phase) * Math.exp(-phase), 0.5);
    assert.ok(world.get(a).x >= 500 - 1e-9);
  });
  assert.ok(world.resting);
});

for (const restitution of [1, 0.2]) {
  test(`300 balls on springs gather at six points and regroup, at a restitution of ${restitution}`, () => {
    const world = new World({ restitution });
    const pointOf = (group) => ({ x: 150 + 250 * (group % 3), y: group % 6 > 2 ? 420 : 180 });
    const balls = world.spawn({ count: 300, radius: [4, 8] });
    const joints = balls.map((a) => world.addJoint({ a, b: PIVOT, length: 0, frequency: 1, dampingRatio: 0.7 }));
    for (const groupOf of [(i) => i, (i) => Math.floor(i / 50)]) {
      for (const [i, joint] of joints.entries()) world.setJoint(joint, { b: pointOf(groupOf(i)) });
      runUntilRest(world, 30);
      assert.ok(world.resting);
      assertBelow(worstShareOfOverlap(circlesOf(world)), 0.01);
      for (const [i, id] of balls.entries()) assertBelow(distance(world.get(id), pointOf(groupOf(i))), 70);
    }
  });
}

test('a hit is passed along rods at once, with its momentum and its energy', () => {
  const world = new World({ edges: 'open' });
  const row = [100, 150, 200].map((x) => world.add({ x, y: 0, r: 10 }));
  world.addJoint({ a: row[0], b: row[1] });
  world.addJoint({ a: row[1], b: row[2] });
  const cue = world.add({ x: 70, y: 0, r: 10, vx: 1000 });
  // The step ends a microsecond after the hit, which is long before the solver's next substep.
  world.step(0.010001);
  assertFields(world.get(cue), { vx: -500 });
  for (const id of row) assertFields(world.get(id), { vx: 500, vy: 0 });
  assertNear(world.events()[0].impulse / world.get(cue).mass, 1500);
});

test('a taut rope passes on a pull, but not a push', () => {
  for (const [side, expected] of [
    [1, [-100, 200, 200]],
    [-1, [0, -300, 0]],
  ]) {
    const world = new World({ edges: 'open' });
    const [far, near] = [0, 100].map((x) => world.add({ x, y: 0, r: 10 }));
    world.addJoint({ a: near, b: far, rope: true });
    const cue = world.add({ x: 100 - side * 23, y: 0, r: 10, vx: side * 300 });
    world.step(0.010001);
    for (const [i, id] of [cue, near, far].entries()) assertFields(world.get(id), { vx: expected[i] });
  }
});

test('a ball bounces off a pinned wheel as off a wall, and spins it', () => {
  const world = new World({ friction: 1, rollingResistance: 0 });
  const wheel = world.add({ x: 400, y: 300, r: 20 });
  world.addJoint({ a: wheel, b: { x: 400, y: 300 } });
  const ball = world.add({ x: 397, y: 259, r: 20, vx: 300, vy: 100 });
  const { energy } = world.measure();
  run(world, 2);
  assertFields(world.get(wheel), { x: 400, y: 300, vx: 0, vy: 0 }, 1e-6);
  assert.ok(world.get(wheel).spin > 5 && world.get(ball).vy < -99);
  assertBelow(world.measure().energy, energy);
});

test('elastic dumbbells bounce for a minute, and gain no energy', () => {
  for (const frequency of [0, 2, 5]) {
    const world = new World({ gravity: DOWN });
    const [a, b] = [100, 180].map((x) => world.add({ x, y: x, r: x / 10, vx: 300, vy: 400 }));
    world.addJoint({ a, b, frequency });
    const { energy } = world.measure();
    run(world, 3600, () => assertBelow(world.measure().energy / energy, 1.001));
    assert.ok(world.measure().energy / energy > 0.98);
  }
});

test('a ball on a slack rope flies freely, and is then caught', () => {
  const world = new World({ gravity: DOWN });
  const a = world.add({ ...PIVOT, r: 5 });
  world.addJoint({ a, b: PIVOT, length: 200, rope: true });
  run(world, 30);
  assertFields(world.get(a), { y: 100 + 490 * 0.25, vy: 490 }, 1e-6);
  run(world, 120, () => assertBelow(distance(world.get(a), PIVOT), 200.1));
  assertFields(world.get(a), { y: 300 }, 0.01);
  assert.ok(world.resting);
});

test('a point that leaves an axis out is a line to slide along', () => {
  const world = new World({ gravity: { x: 100, y: 980 } });
  const [bead, hung] = [100, 300].map((y) => world.add({ x: 50, y, r: 5 }));
  world.addJoint({ a: bead, b: { y: 100 } });
  const joint = world.addJoint({ a: hung, b: { y: 250 } });
  run(world, 60);
  assertFields(world.get(bead), { x: 100, y: 100, vx: 100 }, 1e-3);
  assertFields(world.get(hung), { x: 100, y: 300, vx: 100 }, 1e-3);
  assert.deepEqual(world.getJoint(joint), {
    a: hung,
    b: { y: 250 },
    length: 50,
    frequency: 0,
    dampingRatio: 0,
    rope: false,
  });
});

test('a chain holds a load 1,000 times its links, within the bound on stretch', () => {
  for (const rope of [false, true]) {
    const world = new World({ gravity: DOWN, edges: 'open' });
    const balls = addChain(world, 20, 1000, { rope });
    const { energy } = world.measure();
    run(world, 300, () => {
      assert.ok(world.stats.exact);
      assertBelow(world.measure().energy, energy * 1.001);
      assertBelow(distance(world.get(balls.at(-1)), { x: 0, y: 0 }), 202);
    });
  }
});

test('a rod that a wall keeps from its length is reported, and the wall holds', () => {
  const world = new World();
  world.add({ outline: new Outline('M300 0V600') });
  const a = world.add({ x: 100, y: 100, r: 5 });
  const joint = world.addJoint({ a, b: PIVOT, length: 20 });
  run(world, 300);
  assertFields(world.get(a), { x: 295, y: 100 }, 0.01);
  assert.deepEqual([world.stats.exact, world.resting], [false, false]);
  world.setJoint(joint, { length: null });
  runUntilRest(world, 5);
  assert.deepEqual([world.stats.exact, world.resting], [true, true]);
});

test('a linkage sleeps as one, and wakes when it is hit, towed, changed or cut', () => {
  const changes = {
    hit: (world) => world.add({ x: -30, y: 10, r: 4, vx: 600 }),
    tow: (world, hook) => world.drag(hook, { x: 30, y: 0 }),
    jump: (world, hook) => world.set(hook, { x: 30 }),
    lengthen: (world, _, joint) => world.setJoint(joint, { length: 40 }),
    cut: (world, _, joint) => world.removeJoint(joint),
    unhook: (world, hook) => world.remove(hook),
  };
  for (const [name, change] of Object.entries(changes)) {
    const world = new World({
      gravity: DOWN,
      edges: 'open',
      damping: 2,
      collisions: name === 'hit' ? 'bounce' : 'none',
    });
    const hook = world.add({ x: 0, y: 0, r: 1, sensor: 'overlap' });
    const balls = [10, 30, 50].map((y) => world.add({ x: 0, y, r: 4 }));
    const [joint] = balls.map((a, i) => world.addJoint({ a, b: balls[i - 1] ?? hook }));
    runUntilRest(world, 10);
    assert.ok(world.resting, name);
    change(world, hook, joint);
    run(world, 12);
    assert.ok(distance(world.get(balls[2]), { x: 0, y: 50 }) > 1, name);
    assertNear(distance(world.get(balls[1]), world.get(balls[2])), 20, 0.2, name);
  }
});

test('a ball that is cut loose flies on at the velocity that it showed', () => {
  const world = new World({ gravity: DOWN });
  const { ball, joint } = hang(world, PIVOT, 1);
  run(world, 30);
  world.removeJoint(joint);
  const { x, y, vx, vy } = world.get(ball);
  run(world, 6);
  assertFields(world.get(ball), { x: x + vx / 10, y: y + vy / 10 + 4.9, vx, vy: vy + 98 });
});

test('circles that a rod joins may overlap, until it is removed', () => {
  const world = new World();
  const [a, b] = [400, 410].map((x) => world.add({ x, y: 300, r: 10 }));
  const joint = world.addJoint({ a, b });
  runUntilRest(world, 2);
  assert.deepEqual([world.get(b).x, world.resting, world.measure().overlap, world.contacts().count], [410, true, 0, 0]);
  world.removeJoint(joint);
  run(world, 2);
  assertBelow(worstShareOfOverlap(circlesOf(world)), 1e-6);
});

test('a dragged ball keeps to its arc, and to the reach of its chain', () => {
  const world = new World({ gravity: DOWN, edges: 'open' });
  const { ball } = hang(world, PIVOT, 0);
  const chain = addChain(world, 10, 1);
  for (const target of [
    { x: 700, y: 500 },
    { x: 370, y: 140 },
  ]) {
    world.drag(ball, target);
    run(world, 2);
    const share = 200 / distance(target, PIVOT);
    assertFields(world.get(ball), { x: 400 + (target.x - 400) * share, y: 100 + (target.y - 100) * share }, 1e-6);
  }
  run(world, 60, (step) => world.drag(chain.at(-1), { x: 500 * Math.cos(step / 30), y: 500 * Math.sin(step / 30) }));
  run(world, 30);
  assertNear(distance(world.get(chain.at(-1)), { x: 0, y: 0 }), 100, 1e-6);
  assert.ok(world.stats.exact);
});

test('a hub with 500 joints of any kind stays calm', () => {
  for (const kinds of [
    [{}],
    [{ frequency: 100 }],
    [{ frequency: 5, dampingRatio: 1000 }],
    [{}, { frequency: 5 }, { rope: true }],
  ]) {
    const world = new World({ edges: 'open', collisions: 'none' });
    const hub = world.add({ x: 1, y: 0, r: 5, vx: 100 });
    for (let i = 0; i < 500; i++) {
      const a = world.add({ x: 100 * Math.cos(i), y: 100 * Math.sin(i), r: 5 });
      world.addJoint({ a, b: hub, ...kinds[i % kinds.length] });
    }
    run(world, 120, () => assertBelow(Math.max(...circlesOf(world).map(speedOf)), 100));
  }
});

test('joints and bodies share no ids, and a body takes its joints with it', () => {
  const world = new World();
  const [a, b, c] = world.spawn({ count: 3 });
  const joints = [world.addJoint({ a, b }), world.addJoint({ a: c, b: a }), world.addJoint({ a: b, b: c })];
  assert.equal(new Set([a, b, c, ...joints]).size, 6);
  assert.deepEqual(
    [world.has(joints[0]), world.hasJoint(a), world.hasJoint(0), world.hasJoint('4')],
    [false, false, false, false],
  );
  world.setJoint(joints[0], { a: c, frequency: 3, rope: true });
  world.remove(a);
  assert.deepEqual(
    joints.map((id) => world.hasJoint(id)),
    [true, false, true],
  );
  assertFields(world.getJoint(joints[0]), { a: c, b, frequency: 3, rope: true });
  world.setJoint(joints[0], world.getJoint(joints[2]));
  assert.deepEqual(world.getJoint(joints[0]), world.getJoint(joints[2]));
});

test('bad input is an error that names it, and changes nothing', () => {
  const world = new World();
  const [a, b, stale] = world.spawn({ count: 3 });
  const wall = world.add({ outline: new Outline('M0 0H9') });
  const [joint, lost] = [world.addJoint({ a, b }), world.addJoint({ a, b: stale })];
  world.remove(stale);
  const before = world.save();
  const cases = [
    [{ a, b: a }, RangeError, /a and b are both 1, and a body cannot be joined to itself/],
    [{ a, b: stale }, RangeError, /b 3 is no body of this world/],
    [{ a: stale, b }, RangeError, /a 3 is no body of this world/],
    [{ a, b: joint }, RangeError, /b 5 is no body of this world; it is a joint/],
    [{ a: wall, b }, RangeError, /a must be the id of a circle/],
    [{ a, b, length: -1 }, RangeError, /length must be .* not -1/],
    [{ a, b, length: NaN }, RangeError, /length must be .* not NaN/],
    [{ a, b: { x: 1, y: NaN } }, RangeError, /b\.y must be .* not NaN/],
    [{ a, b: {} }, TypeError, /b must be a body's id, or a point/],
    [{ a, b: null }, TypeError, /b must be a body's id, or a point/],
    [{ a, b, frequency: Infinity }, RangeError, /frequency must be/],
    [{ a, b, frequency: 1, dampingRatio: -1 }, RangeError, /dampingRatio must be/],
    [{ a, b, rope: 'yes' }, TypeError, /rope must be true or false/],
    [{ a, b, damping: 1 }, TypeError, /did you mean "dampingRatio"/],
  ];
  for (const [fields, type, message] of cases) {
    assert.throws(() => world.addJoint(fields), { name: type.name, message });
    assert.throws(() => world.setJoint(joint, fields), { name: type.name, message });
  }
  assert.throws(() => world.addJoint({ a }), /b must be/);
  assert.throws(() => world.addJoint({ a, b, dampingRatio: 1 }), /give a frequency too/);
  assert.throws(() => world.setJoint(joint, { b: a }), /joined to itself/);
  for (const method of ['getJoint', 'setJoint', 'removeJoint'])
    assert.throws(() => world[method](lost, {}), /id 6 is no joint of this world/);
  assert.deepEqual(world.save(), before);
});

test('a spring that becomes a rod loses its damping, so its copy can be added again', () => {
  const world = new World();
  const joint = world.addJoint({ a: world.spawn()[0], b: PIVOT, frequency: 2, dampingRatio: 0.5 });
  world.setJoint(joint, { frequency: null });
  assert.equal(world.getJoint(joint).dampingRatio, 0);
  assert.deepEqual(world.getJoint(world.addJoint(world.getJoint(joint))), world.getJoint(joint));
  assert.throws(() => world.setJoint(joint, { dampingRatio: 1 }), /only a spring has a dampingRatio/);
});

test('a chain that is built off its length, or whose end is teleported, is fitted with no velocity', () => {
  for (const [rope, spacing] of [
    [false, 21],
    [false, 30],
    [false, 18],
    [true, 21],
  ]) {
    const world = new World({ edges: 'open' });
    const balls = Array.from({ length: 30 }, (_, i) => world.add({ x: spacing * (i + 1), y: i % 2, r: 4 }));
    run(world, 1);
    for (const [i, a] of balls.entries()) world.addJoint({ a, b: balls[i - 1] ?? { x: 0, y: 0 }, length: 20, rope });
    for (const teleport of [{}, { y: 100 }]) {
      world.set(balls.at(-1), teleport);
      run(world, 30, () => {
        assert.ok(world.stats.exact);
        assertBelow(topSpeed(circlesOf(world)), 2);
      });
    }
  }
});

test('a heavy ball that lands on two light ones is not thrown back faster than it came', () => {
  for (const [rate, joint, light, heavy] of [
    [240, {}, { x: 400, y: 568 }, { x: 400, y: 104, r: 40 }],
    [60, { rope: true }, { x: 401, y: 570 }, { x: 410, y: 340, r: 15, mass: 15000 }],
    [240, {}, { x: 401, y: 570, mass: 200 }, { x: 394, y: 474, r: 15, mass: 50000 }],
  ]) {
    const world = new World({ gravity: { y: 980 }, restitution: 0 });
    const [a, b] = [{ x: 400, y: 596 }, light, heavy].map((ball) => world.add({ r: 4, ...ball }));
    world.addJoint({ a, b, ...joint });
    const start = world.measure().energy;
    for (let step = 0; step < 1.5 * rate; step++) {
      world.step(1 / rate);
      assertBelow(world.measure().energy, 1.001 * start);
    }
  }
});
