import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import * as carom from 'carom';
import { assertBelow, assertFields, circlesOf, distance, run, runUntilRest } from '../support/checks.js';
import { busyPile, digestAfter } from '../support/machine.js';

const { Outline, relate, World } = carom;

const VERSION_1 = readFileSync(new URL('../snapshots/version-1.carom', import.meta.url));

/** Offsets in version 1 of the format. The last two hold only in a world with no outlines. */
const OFFSETS = { version: 8, width: 16, bodyCount: 121, firstX: 133 };

function restored(bytes) {
  const world = new World();
  world.restore(bytes);
  return world;
}

/** Gives a changed copy with a right checksum. */
function forged(bytes, change) {
  const copy = Uint8Array.from(bytes);
  const view = new DataView(copy.buffer);
  change(view);
  view.setUint32(copy.length - 4, crc32(copy.subarray(0, -4)), true);
  return copy;
}

test('a pile of 2,000 with joints, sensors and sleepers goes on bit for bit in another world', () => {
  const world = busyPile(carom);
  assert.equal(world.count, 2001);
  const bytes = world.save();
  const digest = digestAfter(world, carom);
  assert.deepEqual(digest.types, ['enter', 'hit', 'leave']);
  assert.deepEqual(digestAfter(bytes, carom), digest);
});

test('damaged bytes get an error that names the cause, and change nothing', () => {
  const world = new World();
  world.spawn({ count: 20, speed: 100 });
  const bytes = world.save();
  run(world, 5);
  const before = world.save();
  for (const [damaged, cause] of [
    [bytes.subarray(0, -1), /cut short/],
    [bytes.subarray(0, 10), /cut short/],
    [Uint8Array.of(...bytes, 0), /longer than it says/],
    [bytes.with(500, bytes[500] ^ 4), /checksum/],
    [new Uint8Array(), /not a snapshot/],
    [new TextEncoder().encode(new TextDecoder().decode(bytes)), /not a snapshot.*stored as text/],
    [forged(bytes, (view) => view.setUint32(OFFSETS.version, 2, true)), /later format/],
    [forged(bytes, (view) => view.setUint32(OFFSETS.bodyCount, 2e9, true)), /count in its bodies/],
    [forged(bytes, (view) => view.setFloat64(OFFSETS.width, -1, true)), /impossible value in its options/],
    [forged(bytes, (view) => view.setFloat64(OFFSETS.firstX, NaN, true)), /impossible value in its bodies/],
  ]) {
    assert.throws(() => world.restore(damaged), { name: 'RangeError', message: cause });
  }
  for (const other of [undefined, 'text', [...bytes], JSON.parse(JSON.stringify(bytes))])
    assert.throws(() => world.restore(other), { name: 'TypeError', message: /Uint8Array/ });
  assert.deepEqual(world.save(), before);
});

test('any view of the bytes will do', () => {
  const bytes = restored(VERSION_1).save();
  const padded = Uint8Array.of(7, ...bytes, 7);
  for (const view of [bytes.buffer, Buffer.from(bytes), new DataView(padded.buffer, 1, bytes.length)])
    assert.deepEqual(restored(view).save(), bytes);
});

function assertIsVersion1World(world) {
  assert.deepEqual(world.options, {
    width: 400,
    height: 300,
    gravity: { x: 1, y: 500 },
    restitution: 0.25,
    friction: 0.5,
    rollingResistance: 0.125,
    damping: 0.0625,
    edges: { left: 'bounce', top: 'open', right: 'bounce', bottom: 'bounce' },
    collisions: 'bounce',
    sleep: true,
    seed: 42,
  });
  assert.deepEqual([...world.ids].sort(), [4, 5, 6, 7, 8, 9]);
  assertFields(world.get(1), { x: 200, y: 60, spin: 2, container: false, sensor: null }, 0);
  assertFields(world.get(2), { x: 300, y: 60, sensor: 'overlap', group: 3, mask: 5 }, 0);
  assertFields(world.get(5), { mass: 7, restitution: 0.125, friction: 0.75, damping: 2, gravityScale: 2 }, 0);
  assertFields(world.get(6), { x: 107.1275648020452, y: 129.39553283890027, restitution: 0.25, group: 1 }, 0);
  assertFields(world.get(8), { x: 315, y: 60, angle: 1 });

  const ring = world.get(1).outline;
  assert.equal(world.get(2).outline, ring);
  assert.notEqual(world.get(3).outline, ring);
  const relationAt = (x) => relate(ring, { x, y: 0, r: 1 }).relation;
  assert.deepEqual([0, 15, 100].map(relationAt), ['apart', 'contains', 'apart']);

  assert.deepEqual(world.getJoint(10).b, { x: 80, y: 100 });
  assert.deepEqual(world.getJoint(11), { a: 7, b: 6, length: 25, frequency: 2, dampingRatio: 0.125, rope: true });
  assert.deepEqual(world.getJoint(13).b, { x: 50 });

  // The next id and the next random position are part of the world.
  const [spawned] = world.spawn({ radius: 1 });
  assert.equal(spawned, 2097166);
  assertFields(world.get(spawned), { x: 64.6443363650142, y: 84.02313681603133 }, 0);

  // The drag still holds, the sensor knows what is in it, and the repulsion throws a ball up.
  world.step(1 / 60);
  assertFields(world.get(8), { x: 315, y: 60 });
  assert.ok(world.events().every(({ type, b }) => type !== 'enter' || b !== 8));
  const unrepelled = restored(VERSION_1);
  unrepelled.step(0);
  unrepelled.step(1 / 60);
  assertBelow(world.get(9).vy, unrepelled.get(9).vy - 0.1);
}

test('a file of version 1 opens whole', () => assertIsVersion1World(restored(VERSION_1)));

test('a snapshot opens whole with its caches, and with those of another version', () => {
  const CACHE_VERSION_OFFSET = 1488;
  const bytes = restored(VERSION_1).save();
  assert.equal(Buffer.from(bytes).readUint32LE(CACHE_VERSION_OFFSET), 2);
  assertIsVersion1World(restored(bytes));
  assertIsVersion1World(restored(forged(bytes, (view) => view.setUint32(CACHE_VERSION_OFFSET, 999, true))));
});

test('undo takes back bodies, joints, ids and options', () => {
  const world = new World({ gravity: { y: 980 }, edges: 'wrap' });
  const wall = world.add({ outline: new Outline('M0 500H800V520H0Z') });
  const ball = world.add({ x: 100, y: 100, r: 10 });
  const joint = world.addJoint({ a: ball, b: { x: 200, y: 100 } });
  const before = [world.options, world.get(ball), world.getJoint(joint)];
  const bytes = world.save();

  const later = world.add({ x: 300, y: 100, r: 10 });
  world.get(wall).outline.dispose();
  world.remove(wall);
  world.remove(ball);
  world.configure({ gravity: { x: 5 }, edges: { left: 'open' }, seed: 9 });
  run(world, 10);

  world.restore(bytes);
  assert.deepEqual([world.options, world.get(ball), world.getJoint(joint)], before);
  assert.equal(relate(world.get(wall).outline, { x: 5, y: 490, r: 4 }).gap, 6);
  assert.equal(world.has(later), false);
  assert.equal(world.add({ x: 300, y: 100, r: 10 }), later);
});

test('a pile at rest is still at rest, and wakes when it is hit', () => {
  const world = new World({ width: 200, gravity: { y: 980 }, restitution: 0.1 });
  world.spawn({ count: 60 });
  runUntilRest(world, 30);
  const copy = restored(world.save());
  assert.ok(copy.resting);
  const before = circlesOf(copy);
  for (const one of [world, copy]) {
    one.add({ x: 90, y: 30, r: 25, vy: 2000 });
    run(one, 30);
  }
  assert.deepEqual(copy.save(), world.save());
  assert.ok(before.some((ball) => distance(ball, copy.get(ball.id)) > 1));
});

test('states that only odd calls reach are saved as they are', () => {
  for (const prepare of [
    function wallThatHardlyMoves(world) {
      world.add({ x: 100, y: 100, r: 10, mass: Infinity, vx: 1e-170 });
    },
    function wallThatBecomesABallWhileItIsTurned(world) {
      const id = world.add({ x: 100, y: 100, r: 10, mass: Infinity, vx: 50 });
      world.drag(id, { angle: 1 });
      world.set(id, { mass: null });
    },
    function speedPastWhatACallAccepts(world) {
      world.configure({ edges: 'open', gravity: { y: 1e9 } });
      world.add({ x: 100, y: 100, r: 10, vy: 1e9 });
    },
  ]) {
    const world = new World();
    prepare(world);
    run(world, 3);
    const copy = restored(world.save());
    for (const one of [world, copy]) run(one, 3);
    assert.deepEqual(copy.save(), world.save(), prepare.name);
  }
});
