/** The layouts' promise, on random input of every awkward kind. LAYOUTS=2000 tries more. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Outline } from 'carom';
import { pack, separate, swarm } from 'carom/layout';
import { assertBelow } from '../support/checks.js';
import { assertPromise, pathOf, RADII, REGIONS } from '../support/layouts.js';
import { random } from '../support/scenes.js';

const TRIALS = Number(process.env.LAYOUTS ?? 126);

/** Each makes one coordinate. */
const PLACES = {
  scattered: (next) => 100 * next(),
  'in a heap': (next) => 50 + next(),
  'all the same': () => 50,
  'on a few values': (next) => 6 * Math.floor(8 * next()),
  'some far away': (next) => (next() < 0.1 ? 1e6 : 30) * next(),
};

/** Runs a check on seeded input. Each pair of a kind of radius and a kind of region comes up in turn. */
function onRandomInput(check) {
  const [radii, regions] = [Object.entries(RADII), [['plane', () => undefined], ...Object.entries(REGIONS)]];
  for (let seed = 0; seed < TRIALS; seed++) {
    const next = random(seed + 1);
    const pick = (choices) => choices[Math.floor(next() * choices.length)];
    const [radiiName, makeRadius] = radii[seed % radii.length];
    const [regionName, makeRegion] = regions[Math.floor(seed / radii.length) % regions.length];
    const [[placeName, makeX], makeY] = [pick(Object.entries(PLACES)), pick(Object.values(PLACES))];
    const count = pick([0, 1, 2, 3, 7, 20, 60, 200]);
    const given = Array.from({ length: count }, () => ({ x: makeX(next), y: makeY(next), r: makeRadius(next) }));
    const region = makeRegion(next);
    const within = region?.loops ? new Outline(pathOf(region.loops), { fillRule: 'evenodd' }) : region;
    try {
      // Frozen input cannot be changed without an error.
      check({ given: Object.freeze(given.map(Object.freeze)), region, within, gap: pick([0, 0, 0.05]), seed, pick });
    } catch (error) {
      error.message = `Seed ${seed}: ${count} radii, ${radiiName}, ${placeName}, ${regionName}: ${error.message}`;
      throw error;
    }
  }
}

const radiiOf = (circles) => circles.map(({ r }) => r);

test('pack scales every radius alike, and keeps the promise', () => {
  onRandomInput(({ given, region, within, gap, seed, pick }) => {
    const { circles, scale } = pack(radiiOf(given), { within, gap, seed, effort: pick([0, 0.05]) });
    assertPromise(circles, { region, gap });
    assert.ok(region ? scale > 0 : scale === 1);
    assert.deepEqual(
      radiiOf(circles),
      given.map(({ r }) => r * scale),
    );
  });
});

/** The range of y that a swarm of this height may take up. */
const TOPS = { both: (height) => -height / 2, above: (height) => -height, below: () => 0 };

function assertSwarm(given, options) {
  const { circles, height, shift } = swarm(given, options);
  assertPromise(circles, { region: { x: -1e9, width: 2e9, y: TOPS[options.side](height), height }, gap: options.gap });
  assert.deepEqual(radiiOf(circles), radiiOf(given));
  assert.equal(shift, Math.max(0, ...circles.map(({ x }, i) => Math.abs(x - given[i].x))));
  return { height, shift };
}

test('swarm keeps every x, unless it must fit a lower height', () => {
  onRandomInput(({ given, gap, pick }) => {
    const side = pick(Object.keys(TOPS));
    const exact = assertSwarm(given, { gap, side });
    assert.equal(exact.shift, 0);
    assert.deepEqual(assertSwarm(given, { gap, side, height: exact.height }), exact);
    const height = Math.max(pick([0, 0.3, 0.9]) * exact.height, 2 * Math.max(0, ...radiiOf(given)));
    assertBelow(assertSwarm(given, { gap, side, height }).height, height);
  });
});

test('separate keeps the promise for all that it places, and leaves the rest alone', () => {
  onRandomInput(({ given, region, within, gap }) => {
    const { circles, unplaced } = separate(given, { within, gap });
    const placed = circles.filter((_, i) => !unplaced.includes(i));
    assertPromise(placed, { region, gap });
    assert.deepEqual(radiiOf(circles), radiiOf(given));
    for (const i of unplaced) assert.deepEqual(circles[i], given[i]);
    if (!region) assert.deepEqual(unplaced, []);
    assert.deepEqual(separate(placed, { within, gap }), { circles: placed, unplaced: [] });
  });
});
