/** The columns of drawn radii and opacities. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Picture } from '../../dist/modules/view/picture.js';
import { readShape, shapes } from '../../dist/modules/view/shape-text.js';
import { assertBelow, assertNear, mean } from '../support/checks.js';
import { frame, simulate } from '../support/simulations.js';

const circlesAt = (simulation, moment) => new Picture(simulation, undefined, undefined, moment).circles();

test('with no looks there are no more columns, and with them each frame reuses the same memory', () => {
  const plain = simulate({ count: 50 });
  assert.equal(circlesAt(plain).opacity, undefined);
  assert.equal(circlesAt(plain).r.byteOffset, plain.world.r.byteOffset);

  const simulation = simulate({ count: 50, twinkle: [1, 2], pulse: [1, 1] });
  const places = [0, 0.3, 0.6].map((time) => circlesAt(simulation, { time }).opacity.byteOffset);
  assert.deepEqual(places, Array(3).fill(places[0]));
});

test('each ball keeps one opacity from the range, though the rows are reordered', () => {
  const simulation = simulate({ count: 1500, radius: [1, 2], opacity: [0.2, 0.6] });
  const read = () => {
    const { ids, opacity } = circlesAt(simulation);
    return new Map(Array.from(ids, (id, row) => [id, opacity[row]]));
  };
  const before = read();
  const values = [...before.values()];
  assert.ok(values.every((value) => value >= 0.2 && value <= 0.6));
  assertNear(mean(values), 0.4, 0.01);
  frame(simulation, 0.1);
  assert.notDeepEqual([...read().keys()], [...before.keys()]);
  assert.deepEqual(read(), before);
});

test('a swing has its rate and its depth, each ball is out of step, and the true radius stays', () => {
  const swings = { twinkle: [2, 2], twinkleDepth: 0.5, pulse: [0.5, 0.5], pulseDepth: 0.25 };
  const simulation = simulate({ count: 400, radius: [8, 8], opacity: [0.8, 0.8], ...swings });
  const history = Array.from({ length: 401 }, (_, i) => {
    const { r, opacity } = circlesAt(simulation, { time: i / 200 });
    return { r: r.slice(), opacity: opacity.slice() };
  });
  for (const [column, least, most, period] of [
    ['opacity', 0.4, 0.8, 100],
    ['r', 6, 8, 400],
  ]) {
    const values = history.map((moment) => moment[column][7]);
    assertNear(Math.min(...values), least, 0.001);
    assertNear(Math.max(...values), most, 0.001);
    assertNear(values[period], values[0]);
    assertNear(values[period / 2], least + most - values[0]);
    for (const moment of history) assertNear(mean(moment[column]) / ((least + most) / 2), 1, 0.04);
  }
  assert.ok(simulation.world.r.every((r) => r === 8));
});

test('growth falls with distance, and leaves containers alone', () => {
  const simulation = simulate({ opacity: [0.2, 0.2], growRadius: 24, growOpacity: 1 });
  for (const x of [100, 150, 200]) simulation.world.add({ x, y: 100, r: 4 });
  simulation.world.add({ x: 100, y: 100, r: 90, container: true });
  const { r, opacity } = circlesAt(simulation, { swell: { x: 100, y: 100, reach: 100, growth: 1 } });
  assert.deepEqual([...r], [24, 14, 4, 90]);
  for (const [row, expected] of [1, 0.6, 0.2, 1].entries()) assertNear(opacity[row], expected);
});

test('shapes read the same however they are typed, and read their own text back', () => {
  const expected = ['star 2x', '6', 'url("a b,c.png") 0.5x', 'circle'];
  for (const given of [
    ['star 2x', 6, 'a b,c.png .5x', 'circle'],
    `STAR 2X,6  url( 'a b,c.png' ) 0.50x,\ncircle 1x`,
    expected.join(', '),
  ]) {
    assert.deepEqual(shapes(given, 'shapes'), expected);
  }
  const address = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
  assert.equal(readShape(shapes(address, 'shapes')[0]).shape.url, address.replaceAll('"', '%22'));
  assert.deepEqual(shapes('data:image/png;base64,AA==, star', 'shapes'), ['url("data:image/png;base64,AA==")', 'star']);

  assert.throws(() => shapes('hexagon', 'shapes'), /shapes must be 'circle', .*a number of sides.*"hexagon"/);
  assert.throws(() => shapes([2], 'shapes'), /sides must be a whole number from 3 to 64, not 2/);
  assert.throws(() => shapes(' ', 'shapes'), /one or more shapes/);
});

test('every shape fits in its ball', () => {
  for (const name of ['triangle', 'square', 'star', '5', '64']) {
    const numbers = readShape(name)
      .shape.path.match(/-?[\d.]+/g)
      .map(Number);
    assertBelow(5, numbers.length);
    for (let i = 0; i < numbers.length; i += 2) assertBelow(Math.hypot(numbers[i], numbers[i + 1]), 1.0001);
  }
});
