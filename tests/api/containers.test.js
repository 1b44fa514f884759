/** A container keeps its balls, even if it is fast, shaken, stirred or too small. */
import { test } from 'node:test';
import { Outline, relate, World } from 'carom';
import { assertBelow, assertFields, distance, longestMoveOver, run, STEP } from '../support/checks.js';
import { DOWN, FUNNEL_PATH, star } from '../support/scenes.js';

const FUNNEL = new Outline(FUNNEL_PATH);

function assertInside(outline, world, container, ids) {
  const wall = world.get(container);
  for (const { x, y } of ids.map((id) => world.get(id)))
    assertBelow(relate(outline, { x: x - wall.x, y: y - wall.y, r: 0 }).gap, 0, 'distance outside');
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
  const outline = new Outline(star(10, 110));
  for (let seed = 1; seed <= 6; seed++) {
    const world = new World({ gravity: DOWN, restitution: (seed - 1) / 5, seed });
    const within = world.add({ outline, container: true });
    const spoon = world.add({ x: 400, y: 300, r: 35 });
    const ids = world.spawn({ count: 120, radius: [2, 5], within });
    run(world, 180, (step) => {
      assertInside(outline, world, within, ids);
      world.drag(spoon, { x: 400 + 260 * Math.sin(step / 3), y: 330 + 260 * Math.sin(step / 4.7) });
    });
  }
});

test('a dragged ball stays in a container that moves', () => {
  const world = new World({ edges: 'open' });
  const bowl = world.add({ x: 400, y: 300, r: 100, container: true, vx: 600 });
  const id = world.add({ x: 400, y: 300, r: 10 });
  world.drag(id, { x: 0, y: 300 });
  run(world, 60, () => assertBelow(distance(world.get(id), world.get(bowl)), 90 + 1e-6));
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
