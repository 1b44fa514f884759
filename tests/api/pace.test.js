/** A scene's own balls keep their pace and their drift, and presses change their number within a cap. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertBelow,
  assertFields,
  assertNear,
  circlesOf,
  distance,
  mean,
  STEP,
  speedOf,
  worstOverlap,
} from '../support/checks.js';
import { random } from '../support/scenes.js';
import { frame, ROOM, simulate } from '../support/simulations.js';

function play(simulation, seconds, eachSecond) {
  for (let second = 0; second < seconds; second++) {
    for (let i = 0; i < 60; i++) frame(simulation, STEP);
    eachSecond?.(circlesOf(simulation.world));
  }
}

const configure = (simulation, changes, room = ROOM) => simulation.apply(simulation.accept(changes), room);

test('80 balls of radius 1 to 5 keep their mean speed for five minutes', () => {
  const simulation = simulate({ count: 80, radius: [1, 5] });
  play(simulation, 300, (balls) => assertNear(mean(balls.map(speedOf)), 30, 3, 'the mean speed'));
});

test('so do random crowds, at any step', () => {
  const next = random(3);
  for (let seed = 0; seed < 12; seed++) {
    const top = 20 + 300 * next();
    const speed = [top * next(), top];
    const simulation = simulate({
      seed,
      speed,
      count: 20 + Math.ceil(300 * next() ** 2),
      radius: [0.5 + 3 * next(), 4 + 16 * next()],
      edges: seed % 2 ? 'wrap' : 'bounce',
      collisions: seed % 3 ? 'bounce' : 'scatter',
      step: [undefined, 1 / 30, 1 / 240, 0.01][seed % 4],
    });
    const speeds = [];
    play(simulation, 20, (balls) => speeds.push(mean(balls.map(speedOf))));
    assertNear(mean(speeds) / mean(speed), 1, 0.07, `the pace of crowd ${seed}`);
  }
});

test('balls that hit nothing but edges keep the speeds that they were dealt', () => {
  for (const count of [1, 3]) {
    const simulation = simulate({ count, speed: [50, 500], collisions: 'none' });
    const before = circlesOf(simulation.world).map(speedOf);
    play(simulation, 20);
    for (const [row, ball] of circlesOf(simulation.world).entries()) assertNear(speedOf(ball), before[row]);
  }
});

test('a fast ball that knocks a few aside does not slow the others', () => {
  const simulation = simulate({ count: 10, radius: [5, 5] });
  const [struck, ...others] = circlesOf(simulation.world);
  const cannonball = simulation.world.add({ x: struck.x - 12, y: struck.y, r: 6, mass: 1e6, vx: 900 });
  frame(simulation, STEP);
  simulation.world.remove(cannonball);
  assertBelow(1500, speedOf(simulation.world.get(struck.id)));
  for (let i = 0; i < 12; i++) frame(simulation, STEP);
  for (const ball of others) assertBelow(Math.min(speedOf(ball), 30) - 1e-9, speedOf(simulation.world.get(ball.id)));
});

test('a pointer that rests on the scene does not change the pace', () => {
  const simulation = simulate({ count: 80, radius: [1, 15], speed: [0, 60] }, { isPushing: () => true, push() {} });
  const speeds = [];
  play(simulation, 60, (balls) => speeds.push(mean(balls.map(speedOf))));
  assertNear(mean(speeds), 30, 3);
});

test("a script's bodies are left alone, and so are lossy worlds and still ones", () => {
  const simulation = simulate({ count: 20, collisions: 'none', drift: { x: [0, 0], y: [9, 9] } });
  const id = simulation.world.add({ x: 400, y: 300, r: 5, vx: 500 });
  play(simulation, 10);
  assertFields({ speed: speedOf(simulation.world.get(id)) }, { speed: 500 });

  const damped = simulate({ count: 20, damping: 2 });
  play(damped, 10);
  assert.ok(damped.world.resting);

  const still = simulate({ count: 1, speed: [0, 0] });
  still.world.set(still.world.ids[0], { vx: 70 });
  play(still, 10);
  assertNear(speedOf(circlesOf(still.world)[0]), 70);
});

test('a ball that a script steers is left alone until the speed is set, and does not slow the others', () => {
  const simulation = simulate({ count: 5, speed: [40, 40], collisions: 'none' });
  const [steered] = simulation.world.ids;
  simulation.world.set(steered, { vx: 1000, vy: 0 });
  const [bytes, balls] = [simulation.world.save(), simulation.saveBalls()];
  for (let run = 0; run < 2; run++) {
    play(simulation, 20);
    for (const ball of circlesOf(simulation.world)) assertNear(speedOf(ball), ball.id === steered ? 1000 : 40, 1e-6);
    simulation.world.restore(bytes);
    simulation.restore(balls);
  }
  configure(simulation, { speed: [50, 50] });
  for (const ball of circlesOf(simulation.world)) assertNear(speedOf(ball), 50);
});

test("after a script's repulsion, speeds return gradually, and the balls out of its reach keep theirs", () => {
  const simulation = simulate({ count: 10, speed: [40, 40], collisions: 'none' });
  const [near] = circlesOf(simulation.world);
  simulation.world.repel({ x: near.x - 1, y: near.y, radius: 2, strength: 120000 });
  play(simulation, 1);
  for (const ball of circlesOf(simulation.world)) {
    if (ball.id === near.id) assertNear(speedOf(ball), 630, 50);
    else assertNear(speedOf(ball), 40, 1e-6);
  }
  play(simulation, 30);
  for (const ball of circlesOf(simulation.world)) assertNear(speedOf(ball), 40, 2);
});

test('a drift is part of the velocity, and changing it keeps the own velocities', () => {
  const simulation = simulate({ count: 200, speed: [10, 10], collisions: 'none', edges: 'open' });
  const before = circlesOf(simulation.world);
  configure(simulation, { drift: { x: [-5, -5], y: [20, 80] } });
  const falls = circlesOf(simulation.world).map(({ vx, vy }, row) => {
    assertNear(vx, before[row].vx - 5);
    return vy - before[row].vy;
  });
  assert.ok(falls.every((fall) => fall >= 20 && fall <= 80));
  assertNear(mean(falls), 50, 5);
  assertBelow(55, Math.max(...falls) - Math.min(...falls));

  configure(simulation, { drift: { x: [0, 0], y: [0, 0] } });
  for (const [row, ball] of circlesOf(simulation.world).entries()) assertFields(ball, before[row]);
});

test('hits and obstacles do not wear a slow drift away', () => {
  const simulation = simulate({ count: 150, radius: [3, 9], edges: 'wrap', drift: { x: [0, 0], y: [10, 10] } });
  for (const x of [200, 400, 600]) simulation.world.add({ x, y: 300, r: 20, mass: Infinity });
  const falls = [];
  play(simulation, 120, (balls) => falls.push(mean(balls.filter(({ r }) => r < 20).map(({ vy }) => vy))));
  assertNear(mean(falls.slice(60)), 10, 1.5);
});

test('balls that drift into an edge that bounces come back, and do not gather there', () => {
  const simulation = simulate({ count: 200, speed: [4, 18], collisions: 'none', drift: { x: [0, 0], y: [60, 60] } });
  play(simulation, 200);
  const balls = circlesOf(simulation.world);
  assertNear(mean(balls.map(({ y }) => y)), 300, 40);
  assertNear(mean(balls.map(({ vy }) => Math.abs(vy))), 60, 3);
});

test('turning a drift off stops the balls that it has bounced back, and leaves a pile at rest', () => {
  for (const forces of [{ collisions: 'none' }, { gravity: { x: 0, y: 980 }, restitution: 0 }]) {
    const simulation = simulate({ count: 60, speed: [0, 0], drift: { x: [0, 0], y: [100, 100] }, ...forces });
    play(simulation, 7);
    configure(simulation, { drift: { x: [0, 0], y: [0, 0] } });
    for (const ball of circlesOf(simulation.world)) assertNear(speedOf(ball), 0, 1);
  }
});

test('spinning circles start at every angle, and large ones that need no room fill a small box', () => {
  const simulation = simulate({ count: 50, radius: [100, 400], spin: [-2, 2], edges: 'wrap', collisions: 'none' });
  const { world } = simulation;
  assert.deepEqual([world.count, world.options.height], [50, 600]);
  assertNear(mean([...world.r]), 250, 15);
  assertNear(mean([...world.angle]), Math.PI, 0.4);
  assertNear(mean([...world.spin].map(Math.abs)), 1, 0.1);
  configure(simulation, { spin: [0, 0] });
  assert.ok(world.angle.every((angle) => angle === 0) && world.spin.every((spin) => spin === 0));
});

test('a restored scene has the presses of its snapshot, and keeps to the cap', () => {
  const simulation = simulate({ count: 20, pressCount: 10 });
  const [bytes, balls] = [simulation.world.save(), simulation.saveBalls()];
  simulation.removeNear({ x: 1, y: 1 });
  simulation.world.restore(bytes);
  simulation.restore(balls);
  configure(simulation, {}, { width: 900, height: 600 });
  assert.equal(simulation.world.count, 20);

  let stored = bytes;
  for (let visit = 0; visit < 3; visit++) {
    const next = simulate({ count: 20, press: 'add', pressCount: 200 });
    next.world.restore(stored);
    next.restore();
    next.addNear({ x: 400, y: 300 });
    assert.equal(next.world.count, 220);
    stored = next.world.save();
  }
});

test('presses add at most 200 circles, clear of each other, and a resize keeps them', () => {
  const simulation = simulate({ count: 30, radius: [3, 6] });
  const first = [...simulation.world.ids];
  simulation.addNear({ x: 100, y: 100 });
  const added = circlesOf(simulation.world).filter(({ id }) => !first.includes(id));
  assert.equal(added.length, 4);
  for (const ball of added) assertBelow(distance(ball, { x: 100, y: 100 }), 50);

  const next = random(1);
  for (let i = 0; i < 150; i++) simulation.addNear({ x: 800 * next(), y: 600 * next() });
  assert.equal(simulation.world.count, 230);
  assertBelow(worstOverlap(circlesOf(simulation.world)), 1e-6);
  assert.ok(first.every((id) => simulation.world.has(id)) && !simulation.world.has(added[0].id));

  configure(simulation, {}, { width: 900, height: 600 });
  assert.equal(simulation.world.count, 230);
  configure(simulation, { count: 31 });
  assert.equal(simulation.world.count, 31);
});

test("presses remove the nearest of the scene's own circles, down to none", () => {
  const simulation = simulate({ count: 10, radius: [4, 4], pressCount: 3 });
  const point = { x: 400, y: 300 };
  const byDistance = circlesOf(simulation.world).sort((a, b) => distance(a, point) - distance(b, point));
  const scripted = simulation.world.add({ ...point, r: 1 });
  simulation.removeNear(point);
  assert.deepEqual(
    byDistance.map(({ id }) => simulation.world.has(id)),
    byDistance.map((_, rank) => rank >= 3),
  );
  for (let i = 0; i < 5; i++) simulation.removeNear(point);
  configure(simulation, {}, { width: 900, height: 600 });
  assert.deepEqual([...simulation.world.ids], [scripted]);
});
