import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, Outline, relate, World } from 'carom';
import {
  assertBelow,
  assertFields,
  assertNear,
  distanceToSegment,
  energyOf,
  run,
  runUntilRest,
} from '../support/checks.js';
import { random } from '../support/scenes.js';

const gapAt = (outline, x, y) => relate(outline, { x, y, r: 0 }).gap;
const BOWL = 'M100 200Q300 600 500 200';

const distanceToLine = (points, x, y) =>
  points.reduce((least, point, i) => Math.min(least, distanceToSegment(point, points[i + 1] ?? point, x, y)), Infinity);

/** Compares an outline with the true stroke of some polylines, at random places near them. */
function assertStroke(outline, lines, width, tolerance, next, what) {
  const trueGap = (x, y) => Math.min(...lines.map((line) => distanceToLine(line, x, y))) - width / 2;
  const points = lines.flat();
  for (let i = 0; i < 60; i++) {
    const [x, y] = points[Math.floor(next() * points.length)].map(
      (value) => value + (next() - 0.5) * (1.5 * width + 5),
    );
    const expected = trueGap(x, y);
    const { gap, nx, ny } = relate(outline, { x, y, r: 0 });
    // Where a stroke overlaps itself, its boundary may be farther from a point inside than the half width says.
    if (expected > 0) assertNear(gap, expected, tolerance, what);
    else assertBelow(gap, expected + tolerance, what);
    assertNear(trueGap(x - gap * nx, y - gap * ny), 0, tolerance, `the nearest wall of ${what}`);
    if (Math.abs(expected) > tolerance) assert.equal(contains(outline, { x, y, r: 0 }), expected < 0, what);
  }
}

/** Each makes a polyline of `count` points. */
const LINES = {
  scribble: (next, count) => Array.from({ length: count }, () => [next() * 100, next() * 100]),
  lattice: (next, count) => Array.from({ length: count }, () => [0, 0].map(() => 10 * Math.floor(next() * 4))),
  shuttle: (next, count) => Array.from({ length: count }, () => next() * 20).map((along) => [3 * along, 4 * along]),
  ring(next, count) {
    const radius = 1 + next() * 20;
    const angles = Array.from({ length: 3 * count }, (_, i) => ((i + next()) / (3 * count)) * 2 * Math.PI);
    return angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
  },
  wander(next, count) {
    let [x, y, heading] = [0, 0, 0];
    return Array.from({ length: 4 * count }, () => {
      const stride = 10 ** (3 * next() - 2);
      heading += 6 * (next() - 0.5) * next();
      x += stride * Math.cos(heading);
      y += stride * Math.sin(heading);
      return [x, y];
    });
  },
};

test('a stroke is all that is within half of its width of the line', () => {
  const kinds = Object.entries(LINES);
  for (let seed = 1; seed <= Number(process.env.STROKES ?? 600); seed++) {
    const next = random(seed);
    const [kind, make] = kinds[seed % kinds.length];
    const lines = Array.from({ length: next() < 0.8 ? 1 : 2 }, () => make(next, 2 + Math.floor(next() * 10)));
    const closed = next() < 0.5;
    const strokeWidth = [0, 10, 20, 10 ** (3 * next() - 1), 60 * next()][Math.floor(next() * 5)];
    const tolerance = 10 ** (-1 - 2 * next());
    const data = lines.map((line) => `M${line.join(' ')}${closed ? 'Z' : ''}`).join('');
    if (strokeWidth === 0 && lines.some((line) => new Set(line.map(String)).size === 1)) continue;
    const outline = new Outline(data, { strokeWidth, tolerance, fillRule: 'evenodd' });
    const drawn = closed ? lines.map((line) => [...line, line[0]]) : lines;
    assertStroke(outline, drawn, strokeWidth, tolerance, next, `${kind} ${seed}`);
    outline.dispose();
  }
});

test('the stroke of a curve is within the tolerance, at cusps and tight bends too', () => {
  const next = random(1);
  const curves = [
    [0, 0, 100, 100, 0, 100, 100, 0],
    [0, 0, 100, 0, 100, 0, 0, 0],
    [0, 0, 100, 0, 100, 4, 0, 4],
    ...Array.from({ length: 12 }, () => Array.from({ length: 8 }, () => next() * 100)),
  ];
  for (const curve of curves) {
    const line = Array.from({ length: 2001 }, (_, i) => {
      const t = i / 2000;
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      return [0, 1].map((axis) => weights.reduce((sum, weight, k) => sum + weight * curve[2 * k + axis], 0));
    });
    for (const strokeWidth of [0, 3, 80]) {
      const outline = new Outline(`M${curve.slice(0, 2)}C${curve.slice(2)}`, { strokeWidth, tolerance: 0.01 });
      assertStroke(outline, [line], strokeWidth, 0.0101, next, `${curve} at ${strokeWidth}`);
    }
  }
});

test('a circle keeps its hole until its stroke is as wide as it is', () => {
  for (const strokeWidth of [2, 19.9, 20, 20.1, 30, 41, 400]) {
    const ring = new Outline('M10 0A10 10 0 0 1-10 0A10 10 0 0 1 10 0Z', { strokeWidth, tolerance: 0.001 });
    const expected = strokeWidth < 20 ? 10 - strokeWidth / 2 : -10 - strokeWidth / 2;
    assertNear(gapAt(ring, 0, 0), expected, 0.001, `the gap at a width of ${strokeWidth}`);
  }
});

test('only Z closes a stroke, and a list of points is open', () => {
  for (const strokeWidth of [0, 4]) {
    for (const shape of ['M0 0V100H100V0', [0, 0, 0, 100, 100, 100, 100, 0]]) {
      assertNear(gapAt(new Outline(shape, { strokeWidth }), 50, 10), 50 - strokeWidth / 2);
    }
    assertNear(gapAt(new Outline('M0 0V100H100V0Z', { strokeWidth }), 50, 10), 10 - strokeWidth / 2);
  }
});

test('a subpath of zero length is a dot, but a move alone is not', () => {
  for (const shape of ['M5 5Z', 'M5 5h0', 'M50 5M5 5L5 5', 'M5 5C5 5 5 5 5 5', [[5, 5]]]) {
    const dot = new Outline(shape, { strokeWidth: 10 });
    assertNear(gapAt(dot, 5, 5), -5, 0.001);
    assertNear(gapAt(dot, 35, 45), 45, 0.001);
  }
});

test('the stroke is made first, and then transformed', () => {
  const stretched = new Outline('M0 0H10V10', { strokeWidth: 2, transform: 'translate(100) scale(-10 2)' });
  assertNear(gapAt(stretched, 50, -5), 3);
  assertNear(gapAt(stretched, -20, 10), 10);
  assertNear(gapAt(stretched, 120, 0), 10, 0.006);
  const enlarged = new Outline('M0 0z', { strokeWidth: 0.002, transform: 'scale(1e5)', tolerance: 0.01 });
  for (let angle = 0; angle < 7; angle += 0.1) {
    assertNear(gapAt(enlarged, 150 * Math.cos(angle), 150 * Math.sin(angle)), 50, 0.01);
  }
  assertNear(gapAt(new Outline('M0 0H10', { strokeWidth: 2, transform: 'scale(1 0)' }), 5, 3), 3);
});

test('a stroke of any width is a wall', () => {
  for (const tolerance of [undefined, 1e-6]) {
    for (let strokeWidth = 1e-12; strokeWidth < 1; strokeWidth *= 10) {
      const outline = new Outline('M0 0L1000 0L0 1000', { strokeWidth, tolerance });
      assertNear(gapAt(outline, 500, -3), 3 - strokeWidth / 2, 0.001);
    }
  }
});

test('bad strokes are refused', () => {
  for (const strokeWidth of [-1, NaN, Infinity]) {
    assert.throws(() => new Outline(BOWL, { strokeWidth }), { name: 'RangeError', message: /strokeWidth must be/ });
  }
  assert.throws(() => new Outline(BOWL, { strokeWidth: '2' }), { name: 'TypeError', message: /strokeWidth must be/ });
  assert.throws(() => new Outline('M5 5', { strokeWidth: 2 }), /draws nothing/);
  assert.throws(() => new Outline([], { strokeWidth: 2 }), /draws nothing/);
  assert.throws(() => new Outline('M5 5Z', { strokeWidth: 0 }), /draws nothing/);
  assert.throws(() => new Outline(BOWL, { strokeWidth: 2, transform: 'scale(0)' }), /draws nothing/);
  assert.throws(() => new Outline('M1e9 0V9', { strokeWidth: 100 }), /reaches beyond/);
  assert.throws(() => new Outline('M0 0Z', { strokeWidth: 1e9, tolerance: 1e-6 }), /too detailed/);
});

test('a ball that is dropped into an open curve rests at its bottom', () => {
  for (const strokeWidth of [0, 8]) {
    for (const [x, damping] of [
      [300, 0],
      [220, 1],
    ]) {
      const world = new World({ gravity: { y: 980 }, restitution: 0.3, damping });
      world.add({ outline: new Outline(BOWL, { strokeWidth }) });
      const ball = world.add({ x, y: 50, r: 10 });
      runUntilRest(world, 60);
      assert.ok(world.resting);
      assertNear(world.get(ball).y, 390 - strokeWidth / 2, 0.1);
    }
  }
});

test('a thin wall stops a fast ball from either side', () => {
  for (const side of [-1, 1]) {
    const world = new World();
    world.add({ outline: new Outline('M400 0V300L500 600', { strokeWidth: 0 }) });
    const ball = world.add({ x: 400 + 50 * side, y: 100, r: 1, vx: -6000 * side });
    run(world, 1);
    assertFields(world.get(ball), { x: 400 + 52 * side, vx: 6000 * side });
  }
});

test('a ball rolls along a stroke as it does along a fill, over the seam of a closed one too', () => {
  const ring = (r) => `M400 ${300 + r}a${r} ${r} 0 0 1 0 ${-2 * r}a${r} ${r} 0 0 1 0 ${2 * r}Z`;
  function energyKept(body, friction) {
    const world = new World({ gravity: { y: 980 }, restitution: 0, friction, rollingResistance: 0 });
    world.add(body);
    const ball = world.add({ x: 400 - 0.8 * 189.9, y: 300 + 0.6 * 189.9, r: 10 });
    const lowest = energyOf([{ r: 10, y: 490 - 600, vx: 0, vy: 0 }], 980);
    const start = world.measure().energy - lowest;
    let farthest = 0;
    run(world, 180, () => {
      farthest = Math.max(farthest, world.get(ball).x);
    });
    assertBelow(530, farthest);
    return (world.measure().energy - lowest) / start;
  }
  for (const friction of [0, 0.8]) {
    const expected = energyKept({ outline: new Outline(ring(200)), container: true }, friction);
    for (const strokeWidth of [0, 1, 40]) {
      const outline = new Outline(ring(200 + strokeWidth / 2), { strokeWidth });
      assertNear(energyKept({ outline }, friction), expected, 0.01);
    }
  }
});
