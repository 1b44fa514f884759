/** The path that shows an outline must fill what the outline fills, and trace its thin walls. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contains, Outline, relate, World } from '../../dist/modules/carom.js';
import { shapeOf } from '../../dist/modules/view/outline-shapes.js';
import { random } from '../support/scenes.js';

function shapeFor(outline) {
  const world = new World();
  return shapeOf(world, world.add({ outline }), outline);
}

function assertSameFill(outline, next, what) {
  const drawn = new Outline(shapeFor(outline).data);
  for (let i = 0; i < 200; i++) {
    const point = { x: 100 * next(), y: 100 * next(), r: 0 };
    if (Math.abs(relate(outline, point).gap) < 1e-4) continue;
    assert.equal(contains(drawn, point), contains(outline, point), `${what} at ${point.x}, ${point.y}`);
  }
}

test('loops are closed, and thin walls are left open', () => {
  const shapeFrom = (data) => shapeFor(new Outline(data));
  assert.deepEqual(shapeFrom('M0 0H9V9Z'), { data: 'M0 0 9 0 9 9 0 0Z', hasArea: true, hasThinWalls: false });
  assert.deepEqual(shapeFrom('M0 0L5 7'), { data: 'M0 0 5 7', hasArea: false, hasThinWalls: true });
  assert.equal(shapeFrom('M0 0H9V9Z M0 0H9V9Z').data, 'M0 0 9 0 9 9 0 0Z');
  assert.equal(shapeFrom('M20 0H30 M0 0H9V9Z').data, 'M0 0 9 0 9 9 0 0ZM20 0 30 0 20 0');
});

test('tangled shapes keep their fill, under either rule', () => {
  const next = random(1);
  const places = { anywhere: () => 100 * next(), 'on a grid': () => 20 * Math.floor(6 * next()) };
  for (const [name, place] of Object.entries(places)) {
    for (let trial = 0; trial < 400; trial++) {
      const point = () => `${place()} ${place()}`;
      const piece = () => (next() < 0.1 ? `Q${point()} ${point()}` : `L${point()}`);
      const subpath = () => `M${point()}${Array.from({ length: 1 + Math.floor(7 * next()) }, piece).join('')}Z`;
      const data = `M0 0H20V20Z${subpath()}${subpath()}${subpath()}`;
      const fillRule = trial % 2 ? 'evenodd' : 'nonzero';
      assertSameFill(new Outline(data, { fillRule, tolerance: 0.1 }), next, `${name}, ${fillRule}: ${data}`);
    }
  }
});

test('a rim of thousands of slivers still goes round the whole fill', () => {
  const next = random(1);
  const rim = Array.from({ length: 100000 }, (_, i) =>
    [Math.cos, Math.sin].map((along) => 50 + (50 + 0.15 * next()) * along(i * 6.283e-5)),
  );
  assertSameFill(new Outline(rim), next, 'the rim');
});

test('a body keeps its picture when its outline is disposed', () => {
  const world = new World();
  const outline = new Outline('M0 0H9V9Z');
  const id = world.add({ outline });
  outline.dispose();
  assert.equal(shapeOf(world, id, outline).data, 'M0 0 9 0 9 9 0 0Z');
});
