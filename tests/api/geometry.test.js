import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, intersections, overlaps, relate } from 'carom';
import fc from 'fast-check';
import { assertNear, distance } from '../support/checks.js';

const circle = (x, y, r) => ({ x, y, r });
const big = circle(0, 0, 10);

test('relate names each way that two circles can lie', () => {
  const small = [3, 5, 6, 15, 30].map((x) => circle(x, 0, 5));
  const rest = ['overlapping', 'touching', 'apart'];
  assert.deepEqual(
    small.map((b) => relate(big, b).relation),
    ['contains', 'contains-touching', ...rest],
  );
  assert.deepEqual(
    small.map((a) => relate(a, big).relation),
    ['inside', 'inside-touching', ...rest],
  );
  assert.deepEqual(
    small.map((b) => contains(big, b)),
    [true, false, false, false, false],
  );
  assert.deepEqual(
    small.map((b) => overlaps(big, b)),
    [true, true, true, false, false],
  );
});

test('two circles on one point are equal, with a unit normal', () => {
  assert.deepEqual(relate(circle(4, 4, 5), circle(4, 4, 5)), { relation: 'equal', gap: -10, nx: 1, ny: 0 });
});

test('moving by the gap along the normal makes them touch', () => {
  const a = circle(0, 0, 20);
  const { gap, nx, ny } = relate(a, circle(30, 0, 20));
  assert.deepEqual([gap, nx, ny], [-10, 1, 0]);
  assert.equal(relate(a, circle(30 - gap * nx, -gap * ny, 20)).relation, 'touching');
});

test('a tolerance widens touching, and a radius of 0 is a point', () => {
  assert.equal(relate(big, circle(15.01, 0, 5), { tolerance: 0.1 }).relation, 'touching');
  assert.equal(relate(big, circle(4.99, 0, 5), { tolerance: 0.1 }).relation, 'contains-touching');
  assert.deepEqual(
    [9, 10, 11].map((x) => relate(big, circle(x, 0, 0)).relation),
    ['contains', 'touching', 'apart'],
  );
});

test('rims meet in 0, 1 or 2 points', () => {
  assert.deepEqual(intersections(circle(0, 0, 5), circle(6, 0, 5)), [
    { x: 3, y: -4 },
    { x: 3, y: 4 },
  ]);
  for (const [a, b] of [
    [big, circle(15, 0, 5)],
    [big, circle(5, 0, 5)],
    [circle(5, 0, 5), big],
  ]) {
    assert.deepEqual(intersections(a, b), [{ x: 10, y: 0 }]);
  }
  for (const b of [big, circle(1, 0, 2), circle(30, 0, 2)]) assert.deepEqual(intersections(big, b), []);
});

test('answers are those of the plain formulas, tangency included', () => {
  const tenths = (min, max) => fc.integer({ min, max }).map((whole) => whole / 10);
  const any = fc.record({ x: tenths(-20, 20), y: tenths(-5, 5), r: tenths(1, 25) });
  const agree = fc.property(any, any, (a, b) => {
    assert.equal(contains(a, b), distance(a, b) + b.r < a.r);
    assert.equal(overlaps(a, b), distance(a, b) < a.r + b.r);
    for (const point of intersections(a, b)) {
      assertNear(distance(point, a), a.r, 1e-7);
      assertNear(distance(point, b), b.r, 1e-7);
    }
  });
  fc.assert(agree, { seed: 1, numRuns: 5000 });
});

test('a bad circle is an error that names the field', () => {
  assert.throws(() => relate(big, circle(NaN, 0, 1)), { name: 'RangeError', message: /b\.x .* not NaN/ });
  assert.throws(() => contains(circle(0, 0, -1), big), { name: 'RangeError', message: /a\.r .* not -1/ });
  assert.throws(() => overlaps(big, circle(0, '2', 1)), { name: 'TypeError', message: /b\.y .* not "2"/ });
  assert.throws(() => intersections(null, big), { name: 'TypeError', message: /a must be an object/ });
  assert.throws(() => relate(big, big, { tolerence: 1 }), /did you mean "tolerance"/);
});
