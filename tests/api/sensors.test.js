import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, Outline, overlaps, World } from 'carom';
import fc from 'fast-check';
import { circleOfAnySize } from '../support/arbitraries.js';
import { assertFields, assertNear, eventsOver, run, STEP } from '../support/checks.js';

const types = (events) => events.map(({ type }) => type);

test('a ball that crosses a sensor within one step enters and leaves once, undeflected', () => {
  for (const [sensor, reach] of [
    ['overlap', 25],
    ['inside', 15],
  ]) {
    const world = new World();
    const a = world.add({ x: 400, y: 300, r: 20, sensor });
    const b = world.add({ x: 100, y: 300, r: 5, vx: 36000 });
    const [enter, leave, ...more] = eventsOver(world, 1);
    assertFields(enter, { type: 'enter', a, b, time: (300 - reach) / 36000 });
    assertFields(leave, { type: 'leave', a, b, time: (300 + reach) / 36000 });
    assert.deepEqual(more, []);
    assertFields(world.get(b), { x: 700, vx: 36000 });
  }
});

test('a ball that rests in a sensor enters once, and leaves when either is removed', () => {
  for (const removed of [0, 1]) {
    const world = new World({ gravity: { y: 980 }, restitution: 0 });
    const ids = [world.add({ x: 400, y: 580, r: 50, sensor: 'overlap' }), world.add({ x: 400, y: 590, r: 10 })];
    assert.deepEqual(eventsOver(world, 600), [{ type: 'enter', a: ids[0], b: ids[1], time: 0 }]);
    world.remove(ids[removed]);
    assert.deepEqual(eventsOver(world, 10), [{ type: 'leave', a: ids[0], b: ids[1], time: 0 }]);
  }
});

test('a sensor notices a jump, a dragged ball, and only the groups in its mask', () => {
  const world = new World();
  world.add({ x: 400, y: 300, r: 50, sensor: 'overlap', mask: 2 });
  world.add({ x: 420, y: 270, r: 5 });
  const id = world.add({ x: 100, y: 300, r: 5, group: 2 });
  assert.deepEqual(eventsOver(world, 2), []);
  world.set(id, { x: 400 });
  assert.deepEqual(types(eventsOver(world, 2)), ['enter']);
  world.set(id, { x: 100 });
  assert.deepEqual(types(eventsOver(world, 2)), ['leave']);
  world.drag(id, { x: 700, y: 300 });
  assert.deepEqual(types(eventsOver(world, 2)), ['enter', 'leave']);
});

test('events agree with brute force, for any sizes', () => {
  const speed = fc.integer({ min: -30000, max: 30000 });
  const moving = fc.tuple(circleOfAnySize, speed, speed).map(([circle, vx, vy]) => ({ ...circle, vx, vy }));
  const kinds = fc.constantFrom('overlap', 'inside');
  let total = 0;
  const agree = fc.property(
    fc.array(fc.tuple(moving, kinds), { maxLength: 6 }),
    fc.array(moving, { maxLength: 25 }),
    (sensors, balls) => {
      const world = new World({ edges: 'open', collisions: 'none' });
      const sensorIds = sensors.map(([circle, sensor]) => world.add({ ...circle, sensor }));
      const ballIds = balls.map((ball) => world.add(ball));
      const events = eventsOver(world, 3);
      for (const [i, [sensor, kind]] of sensors.entries()) {
        for (const [j, ball] of balls.entries()) {
          const found = events.filter(({ a, b }) => a === sensorIds[i] && b === ballIds[j]);
          const expected = crossingTimes(sensor, ball, kind === 'inside' ? sensor.r - ball.r : sensor.r + ball.r);
          if (!expected) continue;
          assert.deepEqual(types(found), ['enter', 'leave'].slice(0, expected.length));
          for (const [k, time] of expected.entries()) assertNear(found[k].time, time, 1e-8);
          total += expected.length;
        }
      }
      world.dispose();
    },
  );
  fc.assert(agree, { seed: 3, numRuns: 400 });
  assert.ok(total > 500, `only ${total} events`);
});

/** When the centres come within reach, and go out of it, in three steps; undefined if it is too close to call. */
function crossingTimes(sensor, ball, reach) {
  const [x, y, vx, vy] = ['x', 'y', 'vx', 'vy'].map((name) => ball[name] - sensor[name]);
  const [a, b, c] = [vx * vx + vy * vy, x * vx + y * vy, x * x + y * y - reach * reach];
  if (reach <= 0) return [];
  if (Math.abs(c) < 1e-6 || (a && Math.abs(b * b - a * c) < 1e-6 * a)) return undefined;
  if (!a) return c < 0 ? [0] : [];
  const [enter, leave] = [-1, 1].map((sign) => (-b + sign * Math.sqrt(b * b - a * c)) / a);
  return leave > 0 ? [Math.max(enter, 0), leave].filter((time) => time < 3 * STEP) : [];
}

test('among bouncing balls, events come in time order and track who is inside', () => {
  const world = new World({ gravity: { y: 500 } });
  const outline = new Outline('M100 100H700V500H500V250H300V500H100Z');
  const round = { x: 400, y: 400, r: 150 };
  const sensors = [
    [outline, 'overlap'],
    [outline, 'inside'],
    [round, 'overlap'],
    [round, 'inside'],
  ].map(([shape, sensor]) => ({
    id: world.add({ ...(shape === outline ? { outline } : round), sensor }),
    holds: (ball) => (sensor === 'inside' ? contains : overlaps)(shape, ball),
  }));
  const balls = world.spawn({ count: 60, radius: [3, 15], speed: [0, 3000] });
  const inside = new Set();
  run(world, 200, () => {
    let time = 0;
    for (const event of world.events()) {
      assert.ok(event.time >= time && event.time <= STEP);
      time = event.time;
      const pair = `${event.a} ${event.b}`;
      if (event.type !== 'hit') assert.equal(inside.delete(pair), event.type === 'leave');
      if (event.type === 'enter') inside.add(pair);
    }
    for (const { id, holds } of sensors) {
      for (const ball of balls) assert.equal(inside.has(`${id} ${ball}`), holds(world.get(ball)));
    }
  });
});
