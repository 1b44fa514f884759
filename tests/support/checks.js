/** Assertions and brute-force measures. Every comparison fails on NaN. */
import assert from 'node:assert/strict';

export const STEP = 1 / 60;

export function assertNear(actual, expected, tolerance = 1e-9, what = 'value') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not within ${tolerance} of ${expected}`);
}

export function assertBelow(actual, limit, what = 'value') {
  assert.ok(actual <= limit, `${what} is ${actual}, over ${limit}`);
}

/** Each field that is expected, within the tolerance. */
export function assertFields(actual, expected, tolerance = 1e-9) {
  for (const [name, value] of Object.entries(expected)) {
    if (typeof value === 'number') assertNear(actual[name], value, tolerance, name);
    else assert.equal(actual[name], value, name);
  }
}

export function assertSound(world) {
  assert.ok([world.x, world.y, world.vx, world.vy].every((column) => column.every(Number.isFinite)));
}

/** Takes steps, calling back after each. */
export function run(world, steps, afterEach) {
  for (let step = 0; step < steps; step++) {
    world.step(STEP);
    afterEach?.(step);
  }
}

/** Steps at a rate for that long, or until the world rests. */
export function runUntilRest(world, seconds, rate = 60) {
  for (let step = 0; step < seconds * rate && !world.resting; step++) world.step(1 / rate);
}

/** The events of that many steps, with times from the start of the first. */
export function eventsOver(world, steps) {
  const events = [];
  run(world, steps, (step) =>
    events.push(...world.events().map((event) => ({ ...event, time: event.time + step * STEP }))),
  );
  return events;
}

/** Copies of the rows. */
export function circlesOf(world) {
  const { ids, x, y, r, vx, vy } = world;
  return Array.from(ids, (id, row) => ({ id, x: x[row], y: y[row], r: r[row], vx: vx[row], vy: vy[row] }));
}

export const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export function distanceToSegment([ax, ay], [bx, by], x, y) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
  const fraction = Math.min(Math.max(along, 0), 1);
  return Math.hypot(ax + fraction * (bx - ax) - x, ay + fraction * (by - ay) - y);
}

/** The farthest that any circle moves in one of that many steps. */
export function longestMoveOver(world, steps) {
  let before = circlesOf(world);
  let longest = 0;
  run(world, steps, () => {
    const after = circlesOf(world);
    longest = Math.max(longest, ...after.map((circle, row) => distance(circle, before[row])));
    before = after;
  });
  return longest;
}

export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

export const topSpeed = (circles) => circles.reduce((top, circle) => Math.max(top, speedOf(circle)), 0);

/** With each mass as the area, and y measured down from 0. */
export const energyOf = (circles, gravity = 0) =>
  circles.reduce((sum, circle) => sum + Math.PI * circle.r ** 2 * (speedOf(circle) ** 2 / 2 - gravity * circle.y), 0);

/** Of every pair that is near enough in x to matter, in units of `unitOf` the pair. */
export function worstOverlap(circles, unitOf = () => 1) {
  const sorted = circles.toSorted((a, b) => a.x - a.r - (b.x - b.r));
  let worst = 0;
  sorted.forEach((a, i) => {
    for (let j = i + 1; j < sorted.length && !(sorted[j].x - sorted[j].r > a.x + a.r); j++) {
      worst = Math.max(worst, (a.r + sorted[j].r - distance(a, sorted[j])) / unitOf(a, sorted[j]));
    }
  });
  return worst;
}

/** In units of each pair's smaller radius. */
export const worstShareOfOverlap = (circles) => worstOverlap(circles, (a, b) => Math.min(a.r, b.r));

export const worstEdgeCrossing = (circles, { width, height }) =>
  circles.reduce((worst, { x, y, r }) => Math.max(worst, r - x, r - y, x + r - width, y + r - height), 0);

export const ascending = (a, b) => a - b;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
