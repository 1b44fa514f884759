/** The part of a scene that needs no DOM, on clocks of every kind. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Picture } from '../../dist/modules/view/picture.js';
import { assertBelow, assertFields, assertNear, circlesOf } from '../support/checks.js';
import { random } from '../support/scenes.js';
import { frame, simulate } from '../support/simulations.js';

/** The simulation's wall clock stands still unless a test moves it, so a busy machine changes nothing. */
let now = 0;
performance.now = () => now;

const pictureOf = (simulation) => new Picture(simulation);

test('600 steps give the same world and events on any clock, with a listener that changes the world', () => {
  const runs = [60, 75, 144, 13].map((hertz) => {
    const log = [];
    let steps = 0;
    const simulation = simulate(
      { step: 1 / 60, count: 40, radius: [8, 16], speed: [100, 300] },
      {
        isRunning: () => steps < 600,
        beforeStep: ({ index }) => assert.equal(index, steps++),
        onEvent(event) {
          log.push({ ...event, steps });
          if (event.b === null) simulation.world.set(event.a, { r: 10 });
        },
      },
    );
    let frames = 0;
    for (; steps < 600; frames++) frame(simulation, 1 / hertz);
    assertNear(frames / hertz, 10, 1 / 60 + 1e-9);
    return { log, circles: circlesOf(simulation.world) };
  });
  assertBelow(300, runs[0].log.length);
  for (const run of runs) assert.deepEqual(run, runs[0]);
});

test('the picture keeps the time of the frames, whatever the step', () => {
  for (const step of [1 / 240, 0.01, 1 / 60, 0.25]) {
    for (const hertz of [30, 60, 75, 144]) {
      const simulation = simulate({ step });
      const id = simulation.world.add({ x: 10, y: 50, r: 5, vx: 100, spin: 2 });
      for (let i = 1; i <= 2 * hertz; i++) {
        frame(simulation, 1 / hertz);
        assertFields(
          pictureOf(simulation).pose(id),
          { x: 10 + (100 * i) / hertz, y: 50, angle: (2 * i) / hertz },
          1e-6,
        );
      }
    }
  }
});

test('frames that keep time with the steps take one each, through jitter and drift', () => {
  const next = random(1);
  for (const [hertz, extraSteps] of [
    [60, 0],
    [59.94, 4],
    [60.06, -3],
  ]) {
    const simulation = simulate({ step: 1 / 60, width: 1e5 });
    const id = simulation.world.add({ x: 10, y: 50, r: 5, vx: 100 });
    let time = 0;
    const uneven = [];
    for (let i = 1; i <= 3500; i++) {
      const stamp = i / hertz + 0.002 * (next() - 0.5);
      const steps = Math.round(60 * frame(simulation, stamp - time));
      time = stamp;
      if (steps !== 1) uneven.push(steps - 1);
      assertNear(pictureOf(simulation).pose(id).x, 10 + 100 * time, 0.301);
    }
    assert.deepEqual(uneven, Array(Math.abs(extraSteps)).fill(Math.sign(extraSteps)));
  }
});

test('steps that are slower than real time slow the scene, and leave no backlog', () => {
  let cost = 20;
  const simulation = simulate({ step: 0.01, onStep() {} }, { beforeStep: () => (now += cost) });
  let interval = 1 / 60;
  for (let i = 0; i < 50; i++) {
    const start = now;
    frame(simulation, interval);
    interval = (now - start) / 1000 + 0.005;
    assertNear(interval, 0.045);
  }
  cost = 0;
  assertNear(frame(simulation, 0.02), 0.02);
  // A long frame of quick steps takes them all, as with a low maxFps.
  cost = 2;
  assertNear(frame(simulation, 0.5), 0.5);
});

test('each circle is drawn on its own path, though steps and removals reorder the rows', () => {
  const simulation = simulate({ step: 0.02, count: 1500, speed: [50, 50], collisions: 'none', edges: 'open' });
  const { world } = simulation;
  const starts = new Map([...world.ids].map((id) => [id, world.get(id)]));
  const order = [...world.ids];
  for (let i = 1; i <= 20; i++) {
    frame(simulation, 0.007);
    if (i === 1) assert.notDeepEqual([...world.ids], order);
    world.remove(world.ids[0]);
    const { ids, x, y } = pictureOf(simulation).circles();
    for (const [row, id] of ids.entries()) {
      const start = starts.get(id);
      assertNear(Math.hypot(x[row] - start.x - start.vx * 0.007 * i, y[row] - start.y - start.vy * 0.007 * i), 0);
    }
  }
});

test('a body that wraps, is set or is added does not streak', () => {
  const simulation = simulate({ step: 0.1, edges: 'wrap' });
  const { world } = simulation;
  const wrapping = world.add({ x: 800, y: 50, r: 5, vx: 200 });
  const [moved, steered, removed] = [150, 250, 350].map((y) => world.add({ x: 100, y, r: 5, vx: 200 }));
  frame(simulation, 0.05);
  world.set(moved, { x: 500 });
  world.set(steered, { vx: 0 });
  world.remove(removed);
  const added = world.add({ x: 120, y: 350, r: 5 });
  const picture = pictureOf(simulation);
  assertNear(world.get(wrapping).x, 10);
  assertNear(picture.pose(wrapping).x, 0);
  assertNear(picture.pose(moved).x, 500);
  assertNear(picture.pose(steered).x, 110);
  assertNear(picture.pose(added).x, 120);
});

test('a world at rest ends on its true positions, and then takes steps only for onStep', () => {
  const simulation = simulate({ step: 0.5, gravity: { x: 0, y: 980 }, restitution: 0 });
  const id = simulation.world.add({ x: 100, y: 580, r: 5 });
  let y = 580;
  for (let frames = 0; simulation.needsFrames; frames++) {
    assertBelow(frames, 300);
    frame(simulation, 1 / 70);
    assertNear(pictureOf(simulation).pose(id).y, y, 0.5);
    y = pictureOf(simulation).pose(id).y;
  }
  assert.equal(y, simulation.world.get(id).y);
  assertNear(y, 595, 0.1);
  assert.equal(frame(simulation, 1), 0);
  simulation.accept({ onStep() {} });
  assert.equal(simulation.needsFrames, true);
  assert.equal(frame(simulation, 1), 1);
});

test('a game that is stored and restored on many visits keeps its number of circles', () => {
  let stored;
  for (let visit = 0; visit < 5; visit++) {
    const simulation = simulate({ count: 20 });
    const { world } = simulation;
    if (stored) {
      world.restore(stored);
      simulation.restore();
    } else {
      world.add({ x: 400, y: 300, r: 30 });
    }
    world.remove(Math.min(...world.ids.filter((id) => world.get(id).r < 30)));
    simulation.apply({}, { width: 700 + visit, height: 600 });
    assert.equal(world.count, 21);
    stored = world.save();
  }
});

test('steps that cannot keep up are shortened, and do not make each frame slower than the last', () => {
  const simulation = simulate({ count: 5 });
  const { world } = simulation;
  const step = world.step.bind(world);
  let msPerSecond = 1600;
  world.step = (dt) => {
    now += msPerSecond * dt;
    step(dt);
  };
  const intervals = [1 / 60];
  for (let i = 0; i < 30; i++) {
    const start = now;
    simulation.advance(intervals.at(-1));
    intervals.push((now - start) / 1000 + 0.005);
  }
  assertNear(intervals.at(-1), 0.035, 1e-9);
  assert.ok(Math.max(...intervals) < 0.1);

  msPerSecond = 100;
  simulation.advance(0.05);
  assert.equal(simulation.advance(0.2), 0.2);
});
