import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, Outline, overlaps, relate } from 'carom';
import { assertFields, assertNear, distance } from '../support/checks.js';
import { flower, random, star as starOf } from '../support/scenes.js';

const at = (x, y, r = 0) => ({ x, y, r });
const SQUARE = 'M0 0H100V100H0Z';

/** They give the same gap at points all round them. */
function assertSameShape(actual, expected, tolerance = 1e-9) {
  const next = random(1);
  for (let i = 0; i < 200; i++) {
    const point = at(next() * 300 - 100, next() * 300 - 100);
    assertNear(relate(actual, point).gap, relate(expected, point).gap, tolerance);
  }
}

test('a concave shape gives true distances, in either winding', () => {
  for (const data of ['M0 0H100V40H40V100H0Z', 'M0 0V100H40V40H100V0Z']) {
    const ell = new Outline(data);
    assert.ok(contains(ell, at(20, 20, 10)) && contains(ell, at(20, 40)));
    assert.deepEqual(relate(ell, at(70, 70, 10)).relation, 'apart');
    assert.deepEqual(relate(ell, at(70, 45, 10)), { relation: 'overlapping', gap: -5, nx: 0, ny: 1 });
    assertFields(relate(ell, at(37, 36, 1)), { relation: 'contains', gap: -6, nx: 0.6, ny: 0.8 });
    assertFields(relate(ell, at(103, 44, 5)), { relation: 'touching', gap: 0, nx: 0.6, ny: 0.8 });
    assertFields(relate(ell, at(50, 0, 1)), { gap: -1, nx: 0, ny: -1 });
    assert.equal(relate(ell, at(10, 50, 10)).relation, 'contains-touching');
    assert.equal(relate(ell, at(50, 50, 80)).relation, 'inside');
    assert.equal(overlaps(ell, at(50, 50, 10)), false);
  }
});

test('the fill rule decides what is a hole', () => {
  const [same, opposite] = [`${SQUARE}M30 30H70V70H30Z`, `${SQUARE}M30 30V70H70V30Z`];
  const gaps = (data) =>
    ['nonzero', 'evenodd'].map((fillRule) => relate(new Outline(data, { fillRule }), at(50, 50)).gap);
  assert.deepEqual(gaps(same), [-50, 20]);
  assert.deepEqual(gaps(opposite), [20, 20]);
});

test('an edge that is buried in the fill is no wall', () => {
  for (const data of [
    'M0 0H70V100H0ZM30 0H100V100H30Z',
    'M0 0H50V100H0ZM50 0V100H100V0Z',
    SQUARE + SQUARE,
    `${SQUARE}M20 50H80`,
    'M0 0H100L0 100ZM100 0V100H0Z',
  ]) {
    assertSameShape(new Outline(data), new Outline(SQUARE));
  }
  const notched = new Outline(`${SQUARE}M40 0H60V50H40Z`, { fillRule: 'evenodd' });
  assertSameShape(notched, new Outline('M0 0H40V50H60V0H100V100H0Z'));

  const star = 'M0-100L58.779 80.902L-95.106-30.902H95.106L-58.779 80.902Z';
  assertNear(relate(new Outline(star), at(0, 0)).gap, -38.197, 0.001);
  assertNear(relate(new Outline(star, { fillRule: 'evenodd' }), at(0, 0)).gap, 30.902, 0.001);
});

test('a line is a wall with no inside', () => {
  const line = new Outline('M0 0L100 0');
  assertFields(relate(line, at(50, 3, 5)), { relation: 'overlapping', gap: -2, ny: 1 });
  assertFields(relate(line, at(50, -8, 5)), { relation: 'apart', gap: 3, ny: -1 });
});

test('each spelling of a path reads as a browser reads it', () => {
  const spellings = [
    ['M10-20A5.5.3-4 010-.1', 'M 10 -20 A 5.5 0.3 -4 0 1 0 -0.1'],
    ['M 010 020 L 090 020 L-00.5 0080', 'M10 20L90 20L-.5 80Z'],
    ['M0 0A050 050 00 01090 00', 'M0 0A50 50 0 0 1 90 0'],
    ['M0 0H100V100H0', SQUARE],
    ['\ufeffM0\u00a00H1.e2\r\nV100,H0z,', SQUARE],
    ['\n m0,0 1e2,0,0,1E+2,l-100 0 z', SQUARE],
    ['M0 0h50v50zl-50 0 0-50z', 'M0 0H50V50ZM0 0H-50V-50Z'],
    ['M0 0c10 40 40 40 50 0s40-40 50 0', 'M0 0C10 40 40 40 50 0C60-40 90-40 100 0'],
    ['M0 0q25 50 50 0t50 0', 'M0 0Q25 50 50 0Q75-50 100 0'],
    ['M0 0Q25 50 50 0S90 90 100 0', 'M0 0Q25 50 50 0C50 0 90 90 100 0'],
    ['M0 0H100A0 5 0 0 1 100 100H0', SQUARE],
    ['M0 0A1 1 0 0 1 100 0', 'M0 0A50 50 0 0 1 100 0'],
  ];
  for (const [spelt, plain] of spellings) assertSameShape(new Outline(spelt), new Outline(plain), 1e-6);
});

test('points may be objects, pairs or flat', () => {
  const pairs = [
    [0, 0],
    [100, 0],
    [100, 100],
    [0, 100],
  ];
  for (const points of [pairs, pairs.map(([x, y]) => ({ x, y })), Float32Array.from(pairs.flat())]) {
    assertSameShape(new Outline(points), new Outline(SQUARE));
  }
});

test('a transform may be a string or a matrix', () => {
  const expected = new Outline('M10 20V220H-90V20Z');
  const matrix = { a: 0, b: 2, c: -1, d: 0, e: 10, f: 20 };
  for (const transform of [
    'translate(10,20) rotate(90)\nscale(2 1)',
    'rotate(90-5 15)scale(2,1)',
    'matrix(0 2-1 0 10 20)',
    matrix,
    Object.values(matrix),
  ]) {
    assertSameShape(new Outline(SQUARE, { transform }), expected);
  }
  assertSameShape(new Outline(SQUARE, { transform: 'skewX(45)' }), new Outline('M0 0H100L200 100H100Z'));
});

test("curves are as true as the shape's size, or the tolerance, asks", () => {
  for (const [r, tolerance, error] of [
    [12, undefined, 0.0012],
    [1000, undefined, 0.1],
    [1000, 0.001, 0.001],
  ]) {
    const round = new Outline('M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0', { transform: `scale(${r})`, tolerance });
    for (let angle = 0; angle < 6; angle += 0.037) {
      assertNear(relate(round, at(2 * r * Math.cos(angle), 2 * r * Math.sin(angle))).gap, r, error);
    }
  }
});

test('the nearest edge is the one that brute force finds', () => {
  const corners = flower(3000);
  const outline = new Outline(corners);
  const toEdge = (point, a, b) => {
    const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
    const t = Math.min(Math.max(along, 0), 1);
    return distance(point, at(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)));
  };
  const next = random(5);
  for (let i = 0; i < 200; i++) {
    const point = at(next() * 1000 - 100, next() * 1000 - 100);
    assertNear(
      Math.abs(relate(outline, point).gap),
      Math.min(...corners.map((a, j) => toEdge(point, a, corners.at(j - 1)))),
    );
  }
});

test('a detailed map is read, as one long run of numbers', () => {
  const data = `M${flower(200000)
    .map(({ x, y }) => `${x.toFixed(6)},${y.toFixed(6)}`)
    .join(' ')}`;
  assertNear(relate(new Outline(data), at(400, 400)).gap, -270, 0.001);
  assert.throws(() => new Outline(`${data} L?`), new RegExp(`position ${data.length + 2} `));
});

test('a star of 30,000 corners has the fill and the walls that it should', () => {
  const outline = new Outline(starOf(30000));
  assertFields(relate(outline, at(400, 300)), { relation: 'contains', gap: -80 }, 1e-6);
  assertFields(relate(outline, at(700, 300)), { relation: 'apart', gap: 20 }, 1e-6);
  for (const [i, { x, y }] of starOf(30000).slice(0, 500).entries()) {
    const outwards = 200 / distance({ x, y }, at(400, 300));
    assert.equal(contains(outline, at(400 + (x - 400) * outwards, 300 + (y - 300) * outwards)), i % 2 === 0);
  }
});

test('a sunburst of 4,000 lines from one point is within the work limit', () => {
  const angles = Array.from({ length: 4000 }, (_, i) => (2 * Math.PI * i) / 4000);
  const sunburst = new Outline(
    angles.map((angle) => `M0 0L${200 * Math.cos(angle)} ${200 * Math.sin(angle)}`).join(''),
  );
  assertFields(relate(sunburst, at(0, 230)), { relation: 'apart', gap: 30 }, 1e-6);
});

test('broken data is an error with its position', () => {
  const cases = [
    ['', 0],
    ['  ', 2],
    ['L1 1', 0],
    ['M0 0L10', 7],
    ['M0 0L1 1X', 8],
    ['M0 0R1 1 2 2', 4],
    ['M0 0A1 1 0 2 0 1 1', 11],
    ['M 010 020 L 5 #', 14],
    ['M0 0L. 1', 5],
    ['M0 0L1e99 0', 5],
    ['M0 0L1 1z 5', 10],
    ['M0 0L,1 1', 5],
    ['M0 0L1,,1', 7],
  ];
  for (const [data, position] of cases) {
    assert.throws(
      () => new Outline(data),
      { name: 'RangeError', message: new RegExp(`at position ${position} `) },
      data,
    );
  }
  assert.throws(() => new Outline('M5 5'), /draws nothing/);
  assert.throws(() => new Outline([]), /draws nothing/);
  assert.throws(() => new Outline([at(0, 0), at(1, NaN)]), /points\[1\]\.y/);
  assert.throws(() => new Outline(5), TypeError);
  assert.throws(() => new Outline(SQUARE, { fillRule: 'even' }), /fillRule/);
  for (const transform of ['rotate(1 2)', 'spin(3)', 'scale(2px)', [1, 2]])
    assert.throws(() => new Outline(SQUARE, { transform }), /transform/);
});

test('too many segments, or too many crossings, are refused', () => {
  const next = random(6);
  const scribble = Array.from({ length: 50000 }, () => at(next(), next()));
  for (const shape of [`M0 0${'h1v1'.repeat(600000)}`, new Float64Array(2000002), scribble]) {
    assert.throws(() => new Outline(shape), { name: 'RangeError', message: /1,000,000 segments/ });
  }
});
