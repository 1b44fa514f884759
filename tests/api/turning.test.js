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
  speedOf,
} from '../support/checks.js';
import { DOWN, random } from '../support/scenes.js';

const MIDDLE = { x: 400, y: 300 };
const BAT = new Outline('M0 0H200');
const HEXAGON = new Outline(
  [0, 1, 2, 3, 4, 5].map((i) => [Math.cos, Math.sin].map((part) => 200 * part((i * Math.PI) / 3))),
);

/** The gap between an outline that lies as `wall` says and a circle. */
function gapTo(outline, wall, { x, y, r }) {
  const [cos, sin, dx, dy] = [Math.cos(wall.angle), Math.sin(wall.angle), x - wall.x, y - wall.y];
  return relate(outline, { x: dx * cos + dy * sin, y: dy * cos - dx * sin, r }).gap;
}

test('a turning bat sends a ball off at twice its own speed there', () => {
  for (const spin of [15, 100, -300]) {
    for (const rate of [30, 60, 240]) {
      const world = new World({ edges: 'open' });
      world.add({ outline: BAT, spin });
      const ball = world.add({ x: 0, y: 100 * Math.sign(spin), r: 5 });
      let time = 0;
      for (; time < 1 && !world.stats.hits; time += 1 / rate) world.step(1 / rate);
      assertNear(time - 1 / rate + world.events()[0].time, Math.acos(0.05) / Math.abs(spin), 1e-10, 'time');
      assertNear(speedOf(world.get(ball)) / Math.abs(2 * spin * Math.sqrt(100 ** 2 - 5 ** 2)), 1);
    }
  }
});

test('the first hit on a turning outline is where brute force finds it', () => {
  const outline = new Outline('M-80 -10H120L60 40Q0 90 -80 10Z');
  let hits = 0;
  for (let seed = 1; seed <= 400; seed++) {
    const next = random(seed);
    const around = (reach) => reach * (2 * next() - 1);
    const wall = {
      x: around(20),
      y: around(20),
      vx: around(300),
      vy: around(300),
      angle: around(4),
      spin: around(120),
    };
    const ball = { x: around(130), y: around(130), vx: around(2000), vy: around(2000), r: 1 + 9 * next() };
    const gapAt = (t) =>
      gapTo(
        outline,
        { x: wall.x + wall.vx * t, y: wall.y + wall.vy * t, angle: wall.angle + wall.spin * t },
        { x: ball.x + ball.vx * t, y: ball.y + ball.vy * t + 490 * t * t, r: ball.r },
      );
    if (gapAt(0) <= 0) continue;
    const world = new World({ edges: 'open', gravity: DOWN });
    world.add({ outline, ...wall });
    world.add(ball);
    world.step(1 / 30);
    const [hit] = world.events();
    const end = hit?.time ?? 1 / 30;
    for (let i = 0; i < 300; i++) assert.ok(gapAt((end * i) / 300) > -1e-7, `seed ${seed}`);
    if (hit) assertNear(gapAt(end), 0, 1e-7, `the gap of seed ${seed}`);
    hits += Boolean(hit);
    world.dispose();
  }
  assert.ok(hits > 50);
});

for (const [name, shape, friction] of [
  ['hexagonal', { outline: HEXAGON }, 0],
  ['round', { r: 200 }, 0.6],
]) {
  test(`100 balls tumble in a ${name} drum, and none leaves`, () => {
    const world = new World({ gravity: DOWN, restitution: 0.3, friction });
    const drum = world.add({ ...MIDDLE, ...shape, container: true, spin: 2 });
    const balls = world.spawn({ count: 100, radius: [6, 12], within: drum });
    const travel = balls.map(() => 0);
    run(world, 1200, (step) => {
      assert.ok(world.stats.exact);
      for (const [i, id] of balls.entries()) {
        const ball = world.get(id);
        const room = shape.r ? 200 - distance(ball, MIDDLE) : -gapTo(HEXAGON, world.get(drum), { ...ball, r: 0 });
        assertBelow(ball.r - room, 1e-6, 'depth in the wall');
        if (step >= 600) travel[i] += speedOf(ball) / 60;
      }
    });
    assertFields(world.get(drum), { angle: 40, spin: 2 });
    assert.ok(travel.filter((way) => way > 500).length > 90);
  });
}

test("friction gives a ball a turning wall's own speed", () => {
  // In a drum this fast the ball stays in its corner, and so turns as the drum does.
  const world = new World({ restitution: 0, friction: 1 });
  const drum = world.add({ ...MIDDLE, outline: HEXAGON, container: true, spin: 5 });
  const id = world.add({ x: 585, y: 300, r: 10 });
  run(world, 300);
  const ball = world.get(id);
  assertNear(ball.spin, 5, 1e-3, 'spin');
  assertNear(speedOf(ball) / distance(ball, world.get(drum)), 5, 1e-3, 'angular speed');
});

test('a ball slides out along a smooth arm as theory says', () => {
  const world = new World({ edges: 'open', restitution: 0 });
  const arm = world.add({ outline: new Outline('M0 0H2000'), spin: 3 });
  const id = world.add({ x: 50, y: 1, r: 1, vx: -3, vy: 150, friction: 1e-12 });
  world.set(arm, { friction: 1e-12 });
  run(world, 60);
  assertNear(distance(world.get(id), { x: 0, y: 0 }) / (50 * Math.cosh(3)), 1, 0.01);
});

test('a flipper that is dragged by its angle arrives, wakes a ball and strikes it', () => {
  const world = new World({ gravity: DOWN, restitution: 0.2, edges: 'open' });
  const flipper = world.add({ outline: new Outline('M0 0H100', { strokeWidth: 10 }), ...MIDDLE });
  const ball = world.add({ x: 480, y: 285, r: 10 });
  runUntilRest(world, 3);
  assert.ok(world.resting);
  world.drag(flipper, { angle: -0.4 });
  run(world, 1);
  assertFields(world.get(flipper), { ...MIDDLE, angle: -0.4, spin: -24 });
  assert.ok(world.get(ball).vy < -24 * 80);
  run(world, 1);
  assertFields(world.get(flipper), { angle: -0.4, spin: 0 });
});

test('a part that a drag leaves out keeps its last target, or else its own motion', () => {
  const world = new World({ edges: 'open' });
  const id = world.add({ outline: BAT, vy: 60, spin: 3 });
  world.drag(id, { x: 50 });
  run(world, 60);
  assertFields(world.get(id), { x: 50, y: 60, angle: 3, vx: 0 });
  world.drag(id, { angle: 103 });
  run(world, 10);
  assertFields(world.get(id), { x: 50, y: 70, angle: 53, spin: 300 });
  world.drag(id, null);
  run(world, 10);
  assertFields(world.get(id), { x: 50, y: 80, angle: 53, spin: 0 });

  const ball = world.add({ x: 900, y: 0, r: 5, vx: 100 });
  world.drag(ball, { angle: 1 });
  run(world, 2);
  assertFields(world.get(ball), { x: 900, angle: 1 });
  for (const target of [{}, undefined, 5]) assert.throws(() => world.drag(id, target), /an x, a y or an angle/);
  assert.throws(() => world.drag(id, { angle: NaN }), /target\.angle must be .* not NaN/);
  assert.throws(() => world.set(id, { spin: -301 }), /spin of an outline must be .* not -301/);
});

test('a dragged ball stays inside a container that turns', () => {
  const world = new World();
  const drum = world.add({ ...MIDDLE, outline: HEXAGON, container: true, spin: 10 });
  const ball = world.add({ ...MIDDLE, r: 10 });
  world.drag(ball, { x: 790, y: 300 });
  run(world, 60, () => assertBelow(gapTo(HEXAGON, world.get(drum), world.get(ball)), -20 + 1e-6));
});

test('a turning sensor reports each crossing at its time', () => {
  const world = new World({ edges: 'open' });
  world.add({ outline: BAT, spin: 100, sensor: 'overlap' });
  world.add({ x: 0, y: 100, r: 5 });
  const events = eventsOver(world, 12);
  assert.equal(events.length, 6);
  for (const [i, { type, time }] of events.entries()) {
    const angle = Math.PI / 2 + 2 * Math.PI * Math.floor(i / 2) + (i % 2 ? 1 : -1) * Math.asin(0.05);
    assert.equal(type, i % 2 ? 'leave' : 'enter');
    assertNear(time, angle / 100, 1e-9);
  }
  assertFields(circlesOf(world)[0], { x: 0, y: 100 });
});

test('a ball leaves a 60 Hz pointer at its speed, whichever of the 144 Hz steps is the last', () => {
  for (let steps = 60; steps < 72; steps++) {
    const world = new World({ edges: 'open' });
    const ball = world.add({ x: 0, y: 0, r: 5 });
    for (let step = 1; step <= steps; step++) {
      world.drag(ball, { x: 10 * Math.floor((step * 60) / 144), y: 0 });
      world.step(1 / 144);
    }
    world.drag(ball, null);
    assertFields(world.get(ball), { vx: 600, vy: 0 }, 60);
  }
});

test('a ball that was held still before it was let go is not thrown', () => {
  const world = new World();
  const ball = world.add({ x: 100, y: 100, r: 5 });
  run(world, 10, (step) => world.drag(ball, { x: 100 + 10 * step, y: 100 }));
  runUntilRest(world, 1);
  assert.ok(world.resting);
  world.drag(ball, null);
  assertFields(world.get(ball), { x: 190, vx: 0, vy: 0 }, 0);
});

test('a twitch at the end of a swipe does not turn the throw', () => {
  const world = new World();
  const ball = world.add({ x: 100, y: 100, r: 10 });
  for (const x of [110, 120, 130, 140, 150, 160, 159]) {
    world.drag(ball, { x, y: 100 });
    run(world, 1);
  }
  world.drag(ball, null);
  assertNear(world.get(ball).vx, 550, 50);
});

test('a wall that becomes a ball in the middle of a drag is held', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 100, r: 10, mass: Infinity, vy: 200 });
  world.drag(id, { x: 150 });
  world.set(id, { mass: null });
  run(world, 10);
  assertFields(world.get(id), { x: 150, y: 100 });
});
