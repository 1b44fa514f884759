/** Inputs for the layouts, and their promise checked by brute force, with none of Carom's own geometry. */
import assert from 'node:assert/strict';
import { distanceToSegment } from './checks.js';
import { random, ring } from './scenes.js';

export const HEART_WITH_HOLE =
  'M50 88C20 66 4 48 4 30a23 23 0 0 1 46-4a23 23 0 0 1 46 4c0 18-16 36-46 58z M50 42a10 10 0 0 0 0 20a10 10 0 0 0 0-20z';

export const ONE_TO_FIFTY = Array.from({ length: 50 }, (_, i) => i + 1);

const normal = (next) => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());

export function normals(count, seed = 1) {
  const next = random(seed);
  return Array.from({ length: count }, () => normal(next));
}

/** Their logarithms have a standard deviation of 0.5. */
export const logNormals = (count, seed = 1) => normals(count, seed).map((value) => Math.exp(value / 2));

const largest = (values) => values.reduce((most, value) => Math.max(most, value), -Infinity);

/** Maps values to the range from 0 to `width`. */
export function spanning(width, values) {
  const [low, high] = [-largest(values.map((value) => -value)), largest(values)];
  return values.map((value) => ((value - low) / (high - low)) * width);
}

export const areaOf = (circles) => circles.reduce((area, { r }) => area + Math.PI * r * r, 0);

/** The radius of the circle about the origin that encloses them. */
export const enclosingRadius = (circles) => largest(circles.map(({ x, y, r }) => Math.hypot(x, y) + r));

export const densityOf = (circles) => areaOf(circles) / (Math.PI * enclosingRadius(circles) ** 2);

/** From the top of the highest circle to the bottom of the lowest. */
export const extentOf = (circles) =>
  largest(circles.map(({ y, r }) => y + r)) + largest(circles.map(({ y, r }) => r - y));

/** Each makes one radius. */
export const RADII = {
  equal: () => 3,
  'a few sizes': (next) => [0.1, 0.7, 2][Math.floor(3 * next())],
  'log-normal': (next) => 2 * Math.exp(normal(next) / 2),
  'from 1 to 1,000': (next) => 0.02 * 1000 ** next(),
  'a few 1,000 times the rest': (next) => (next() < 0.1 ? 20 : 0.02),
  'many zeros': (next) => (next() < 0.5 ? 0 : 5 * next()),
  'all zeros': () => 0,
};

export const rectangle = (x, y, width, height) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

const loopOf = (corners, reachOf) => ring(corners, reachOf, { x: 50, y: 50 }).map(({ x, y }) => [x, y]);

/** Each makes a circle, a box, or the `loops` of an even-odd polygon, about 100 across. */
export const REGIONS = {
  circle: (next) => ({ x: 100 * next(), y: 50, r: 10 + 50 * next() }),
  box: (next) => ({ x: -10.1 * next(), y: 0.3, width: 20 + 100 * next(), height: 20 + 100 * next() }),
  'thin box': (next) => ({ x: 0, y: 50, width: 1000, height: 10 ** (1 - 3 * next()) }),
  'box far away': () => ({ x: 1e8, y: -1e8, width: 100, height: 70 }),
  'ragged star': (next) => ({ loops: [loopOf(5 + Math.floor(60 * next()), () => 5 + 45 * next())] }),
  'thin ring': (next) => {
    const inner = 50 - 10 ** (0.5 - 2 * next());
    return { loops: [loopOf(200, () => 50), loopOf(200, () => inner)] };
  },
  'thin slant': (next) => ({
    loops: [
      [
        [0, 0],
        [100, 90],
        [100, 90 + 10 ** (1 - 4 * next())],
      ],
    ],
  }),
  islands: (next) => ({
    loops: Array.from({ length: 9 }, (_, i) =>
      rectangle(40 * (i % 3), 40 * Math.floor(i / 3), 0.1 + 35 * next() ** 2, 0.1 + 35 * next()),
    ),
  }),
};

export const pathOf = (loops) => loops.map((loop) => `M${loop.join('L')}Z`).join('');

/** The distance from a point to the boundary of a region, which is negative outside it. */
function depthIn(region, x, y) {
  if (region.r) return region.r - Math.hypot(x - region.x, y - region.y);
  let nearest = Infinity;
  let isInside = false;
  for (const loop of region.loops) {
    for (const [i, [ax, ay]] of loop.entries()) {
      const [bx, by] = loop.at(i - 1);
      nearest = Math.min(nearest, distanceToSegment([ax, ay], [bx, by], x, y));
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) isInside = !isInside;
    }
  }
  return isInside ? nearest : -nearest;
}

/** A circle may touch a round or slanted boundary, and two formulas for that distance differ by this much. */
const WALL_ROUNDING = 1e-13;

function isWithin(region, { x, y, r }) {
  if (region.width === undefined) return depthIn(region, x, y) >= r - WALL_ROUNDING;
  const { x: left, y: top, width, height } = region;
  return x - r >= left && x + r <= left + width && y - r >= top && y + r <= top + height;
}

/** No two are nearer than `gap`, with no tolerance, and none crosses the boundary. */
export function assertPromise(circles, { region, gap = 0 } = {}) {
  const sorted = circles.toSorted((a, b) => a.x - a.r - (b.x - b.r));
  for (const [i, a] of sorted.entries()) {
    assert.ok([a.x, a.y, a.r].every(Number.isFinite), `${JSON.stringify(a)} is not finite`);
    if (region && !isWithin(region, a)) assert.fail(`${JSON.stringify(a)} crosses the boundary`);
    for (let j = i + 1; j < sorted.length && sorted[j].x - sorted[j].r <= a.x + 2 * (a.r + gap); j++) {
      const b = sorted[j];
      if (!(Math.hypot(a.x - b.x, a.y - b.y) >= a.r + b.r + gap)) assert.fail(`${JSON.stringify([a, b])} overlap`);
    }
  }
}
