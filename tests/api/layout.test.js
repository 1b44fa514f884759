/** What the layouts achieve, and what they refuse. layout-promise.test.js has their promise. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline, relate, World } from 'carom';
import { pack, separate, swarm } from 'carom/layout';
import { assertBelow, assertFields, assertNear, distance } from '../support/checks.js';
import { GOLDEN_LAYOUT_HASH, goldenLayouts } from '../support/golden-layouts.js';
import {
  areaOf,
  assertPromise,
  densityOf,
  enclosingRadius,
  extentOf,
  HEART_WITH_HOLE,
  logNormals,
  normals,
  ONE_TO_FIFTY,
  pathOf,
  rectangle,
  spanning,
} from '../support/layouts.js';
import { random } from '../support/scenes.js';

const BOX = { x: 0, y: 0, width: 100, height: 100 };
const repeat = (count, item) => Array(count).fill(item);

test('Node gives the same bits as native C, each time', () => {
  for (let i = 0; i < 2; i++) assert.equal(goldenLayouts({ Outline, pack, swarm, separate }), GOLDEN_LAYOUT_HASH);
});

test('none and one are laid out plainly', () => {
  assert.deepEqual(pack([]), { circles: [], scale: 1 });
  assert.deepEqual(swarm([]), { circles: [], height: 0, shift: 0 });
  assert.deepEqual(separate([]), { circles: [], unplaced: [] });
  assert.deepEqual(pack(Uint8Array.of(5)), { circles: [{ x: 0, y: 0, r: 5 }], scale: 1 });
  assertFields(pack([5], { within: BOX }).circles[0], { x: 50, y: 50, r: 50 }, 1e-6);
  for (const [side, y] of Object.entries({ both: 0, above: -2, below: 2 })) {
    assert.deepEqual(swarm([{ x: 7, r: 2 }], { side }), { circles: [{ x: 7, y, r: 2 }], height: 4, shift: 0 });
  }
});

test('pack finds the packings that are known to be best', () => {
  const BEST = { 2: 2, 3: 1 + 2 / Math.sqrt(3), 4: 1 + Math.SQRT2, 7: 3, 19: 1 + Math.SQRT2 + Math.sqrt(6) };
  for (const [count, radius] of Object.entries(BEST)) {
    assertNear(enclosingRadius(pack(repeat(Number(count), 1)).circles), radius, 1e-6, `${count} circles`);
  }
  assertNear(pack(repeat(9, 1), { within: BOX }).scale, 100 / 6, 1e-6);
  assertNear(pack(repeat(4, 1), { within: BOX, gap: 20 }).scale, 20, 1e-6);
});

test('pack comes within 2% of the record for radii 1 to 50, from any seed', () => {
  const radii = [1, 2, 3, Date.UTC(2000)].map((seed) => enclosingRadius(pack(ONE_TO_FIFTY, { seed }).circles));
  for (const radius of radii) assertBelow(radius, 1.02 * 220.565);
  assert.equal(new Set(radii).size, 4);
});

test('pack is dense, for mixed radii and for equal ones', () => {
  assertBelow(0.89, densityOf(pack(logNormals(1000)).circles));
  assertBelow(0.86, densityOf(pack(repeat(1000, 1)).circles));
});

test('with no region, no circle floats apart from the others', () => {
  const { circles } = pack([40, 15, 14, 6, 5, 4, 1]);
  for (const a of circles) assert.ok(circles.some((b) => a !== b && distance(a, b) < a.r + b.r + 1e-3));
});

test('pack fills every island, and one that is too small does not hold the others back', () => {
  const sizes = [100, 50, 20, ...repeat(10, 3)];
  const loops = sizes.map((size, i) => rectangle(110 * i, 0, size, size));
  for (let seed = 1; seed <= 3; seed++) {
    const { circles } = pack(logNormals(300), { within: new Outline(pathOf(loops)), seed });
    assertPromise(circles, { region: { loops } });
    assertBelow(0.8, areaOf(circles) / sizes.reduce((area, size) => area + size * size, 0));
  }
});

test('an outline of any kind holds the circles, as relate sees it', () => {
  const world = new World();
  const id = world.add({ outline: new Outline(HEART_WITH_HOLE) });
  const restored = new World();
  restored.restore(world.save());
  const outlines = [
    new Outline('M10 10Q90 0 50 50T90 90M0 50H100', { strokeWidth: 12, transform: 'rotate(20) scale(1 2)' }),
    new Outline('M50 0L80 90L0 35H100L20 90Z', { fillRule: 'evenodd' }),
    new Outline('M0 0H40V40H0Z M0 0H40V40H0Z M50 0L90 40'),
    restored.get(id).outline,
    new Proxy(new Outline(HEART_WITH_HOLE), {}),
  ];
  for (const within of outlines) {
    const { circles } = pack(logNormals(80), { within, effort: 0.1 });
    const moved = separate(
      circles.map(({ r }) => ({ x: -50, y: 0, r: r / 2 })),
      { within },
    );
    assert.deepEqual(moved.unplaced, []);
    for (const circle of [...circles, ...moved.circles]) assert.match(relate(within, circle).relation, /^contains/);
  }
});

/** Always places next the circle that can lie nearest to the axis, by looking at all of them. */
function compactHeight(xs, r) {
  const waiting = xs.toSorted((a, b) => a - b).map((x) => ({ x, up: 0, down: 0 }));
  const circles = [];
  while (waiting.length) {
    const levels = waiting.map(({ up, down }) => Math.min(up, down));
    const [{ x, up, down }] = waiting.splice(levels.indexOf(Math.min(...levels)), 1);
    const y = up <= down ? up : -down;
    circles.push({ x, y, r });
    for (const other of waiting.filter((one) => Math.abs(one.x - x) < 2 * r)) {
      const rise = Math.sqrt(4 * r * r - (other.x - x) ** 2);
      Object.assign(other, { up: Math.max(other.up, y + rise), down: Math.max(other.down, rise - y) });
    }
  }
  return extentOf(circles);
}

test('a swarm is no higher than the compact rule makes it', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const xs = spanning(100 * seed, normals(600, seed));
    const { circles, height } = swarm(xs.map((x) => ({ x, r: 4 })));
    assertBelow(height, compactHeight(xs, 4) + 1e-6);
    assertNear(height, extentOf(circles));
  }
});

test('very dense swarms keep the promise and stay compact', () => {
  const next = random(1);
  for (const radiusOf of [() => 1, () => 0.5 + next()]) {
    const { circles, height } = swarm(Array.from({ length: 6000 }, () => ({ x: 12 * next(), r: radiusOf() })));
    assertPromise(circles.map(({ x, y, r }) => ({ x: y, y: x, r })));
    const width = 12 + 2 * Math.max(...circles.map(({ r }) => r));
    assertBelow(0.6, areaOf(circles) / (width * height));
  }
});

test('the largest circle of a swarm lies on the axis, with the small ones round it', () => {
  const { circles, height } = swarm([...repeat(6, { x: 0, r: 1 }), { x: 0, r: 20 }]);
  assert.deepEqual([circles[6].y, height], [0, 52]);
});

test('ties stack exactly, and only those that are too high give way', () => {
  const points = [...repeat(110, { x: 0, r: 3 }), ...repeat(40, { x: 12, r: 3 })];
  assertFields(swarm(points), { height: 660, shift: 0 }, 0);
  const { circles, height, shift } = swarm(points, { height: 360 });
  assertBelow(height, 360);
  // A zigzag of 110 needs a shift of 2.52.
  assertBelow(shift, 2.8);
  assert.ok(circles.slice(110).every(({ x }) => x === 12));
});

test('separate shares a move equally, and leaves bystanders exactly where they are', () => {
  const bystander = { x: 50.1, y: 0.3, r: 1 };
  const { circles } = separate([{ x: 0, y: 0, r: 5 }, { x: 6, y: 0, r: 5 }, bystander], { gap: 2 });
  assertFields(circles[0], { x: -3, y: 0 }, 1e-6);
  assertFields(circles[1], { x: 9, y: 0 }, 1e-6);
  assert.deepEqual(circles[2], bystander);
});

test('separate opens a heap into a disc', () => {
  for (const count of [30, 3000]) {
    const { circles } = separate(repeat(count, { x: 0, y: 0, r: 1 }));
    assertPromise(circles);
    // In a disc that they cover by 80%, the mean square of the moves is count / 1.6.
    assertBelow(circles.reduce((sum, { x, y }) => sum + x * x + y * y, 0) / count, count / 1.6);
  }
});

test('separate brings circles in by the shortest way, even where they only just fit', () => {
  assert.deepEqual(separate([{ x: -70, y: 30, r: 5 }], { within: BOX }).circles, [{ x: 5, y: 30, r: 5 }]);
  const pair = [
    { x: 15, y: 12, r: 10 },
    { x: 22, y: 9, r: 10 },
  ];
  const { circles, unplaced } = separate(pair, { within: { ...BOX, width: 40, height: 20 } });
  assert.deepEqual(unplaced, []);
  assertFields(circles[0], { x: 10, y: 10 });
  assertFields(circles[1], { x: 30, y: 10 });
});

test('separate names what has no room, and fills the region with the rest', () => {
  const { circles, unplaced } = separate([{ x: 0, y: 0, r: 51 }, ...repeat(400, { x: 9, y: 9, r: 4 })], {
    within: BOX,
  });
  assert.equal(unplaced[0], 0);
  assertBelow(0.75, areaOf(circles.filter((_, i) => !unplaced.includes(i))) / 1e4);
});

test('pack keeps its scale when the gaps take most of the room', () => {
  for (const [side, gap] of [
    [1, 3000],
    [2, 80],
    [2, 99.9],
    [3, 49.9],
    [4, 33],
    [5, 24],
  ]) {
    const inGrid = (100 - (side - 1) * gap) / (2 * side);
    assertBelow(0.999 * inGrid, pack(repeat(side * side, 1), { within: BOX, gap }).scale, `a grid of side ${side}`);
  }
});

test('a group that fits the height keeps its x, whatever happens to another', () => {
  const group = [1000, 1001, 1002].map((x) => ({ x, r: 3 }));
  const { circles } = swarm([...repeat(20, { x: 0, r: 3 }), ...group], { height: 30 });
  assert.deepEqual(
    circles.slice(20).map(({ x }) => x),
    [1000, 1001, 1002],
  );
});

test('separate finds the room in strips, in tight outlines and on islands', () => {
  const CASES = [
    [repeat(1000, { x: 0, y: 0, r: 1 }), { ...BOX, width: 4000, height: 2 }],
    [repeat(500, { x: 0, y: 0, r: 1 }), new Outline('M0 0L1500 1500', { strokeWidth: 2.2 })],
    [[{ x: 0, y: 0, r: 5 }], new Outline('M0 0h10.01v10.01H0z')],
    [repeat(8, { x: 5, y: 5, r: 2.1 }), new Outline('M0 0h10v10H0zM30 0h10v10H30z')],
  ];
  for (const [given, within] of CASES) assert.deepEqual(separate(given, { within }).unplaced, []);
});

test('of two circles that cannot both fit, separate places the earlier', () => {
  for (const radii of [
    [7, 8],
    [8, 7],
  ]) {
    const given = radii.map((r) => ({ x: 10, y: 10, r }));
    assert.deepEqual(separate(given, { within: { ...BOX, width: 25, height: 20 } }).unplaced, [1]);
  }
});

test("no two equal circles would be better off in each other's places", () => {
  const next = random(1);
  const given = Array.from({ length: 300 }, () => ({ x: 40 * next() ** 2, y: 40 * next(), r: 2 }));
  const within = new Outline('M0 0h9v40H0zM12 0H112V60H12z');
  const { circles } = separate(given, { within });
  const homes = given.map((circle) => separate([circle], { within }).circles[0]);
  const cost = (place, home) => distance(circles[place], homes[home]) ** 2;
  for (const i of circles.keys()) {
    for (const j of circles.keys()) assertBelow(cost(i, i) + cost(j, j), cost(i, j) + cost(j, i) + 4 * 2 ** 2);
  }
});

test('bad input gets an error that names the item', () => {
  const disposed = new Outline('M0 0H9V9Z');
  disposed.dispose();
  const one = { x: 0, y: 0, r: 1 };
  const CASES = [
    [() => pack([1, Number.NaN]), RangeError, /^pack: radii\[1\] must be .* not NaN/],
    [() => pack([1, 2, -3]), RangeError, /^pack: radii\[2\] must be .* not -3/],
    [() => pack(['4']), TypeError, /^pack: radii\[0\] must be .* not "4"/],
    [() => pack([1e-200]), RangeError, /^pack: radii\[0\] must be 0, or at least 1e-100/],
    [() => pack(new Set([1])), TypeError, /^pack: radii must be an array/],
    [() => pack([1], { padding: 1 }), TypeError, /unknown option "padding"/],
    [() => pack([1], { effort: 1001 }), RangeError, /^pack: effort must be/],
    [() => pack([1], { within: 'M0 0H9V9Z' }), TypeError, /^pack: within must be a circle .* or an Outline/],
    [() => pack([1], { within: disposed }), TypeError, /^pack: within is an Outline that has been disposed/],
    [() => pack(repeat(50, 1), { within: BOX, gap: 40 }), RangeError, /^pack: it found no room .* gap/],
    [() => swarm([one, { x: Number.NaN, r: 1 }]), RangeError, /^swarm: points\[1\]\.x must be/],
    [() => swarm([one, null]), TypeError, /^swarm: points\[1\] must be an object/],
    [() => swarm([one, { x: 0, r: 9 }], { height: 17 }), RangeError, /^swarm: points\[1\]\.r must be at most half/],
    [() => swarm([one], { side: 'top' }), RangeError, /'both' or 'above' or 'below'/],
    [() => separate([one, { ...one, r: -1 }]), RangeError, /^separate: circles\[1\]\.r must be/],
    [() => separate([{ x: 0, r: 1 }]), TypeError, /^separate: circles\[0\]\.y must be/],
  ];
  for (const within of [
    { ...one, r: 0 },
    { ...BOX, height: 0 },
    new Outline('M0 0L9 9'),
    new Outline('M0 0H9V9', { strokeWidth: 0 }),
  ]) {
    CASES.push([() => pack([1], { within }), RangeError, /^pack: within has no area$/]);
    CASES.push([() => separate([], { within }), RangeError, /^separate: within has no area$/]);
  }
  for (const [call, Kind, message] of CASES) assert.throws(call, { name: Kind.name, message });
});

test('too many items are refused before any is read', () => {
  const items = {
    length: 200001,
    get 0() {
      return assert.fail('An item was read');
    },
  };
  for (const layout of [pack, swarm, separate])
    assert.throws(() => layout(items), /has 200001 items, .* at most 200000/);
});
