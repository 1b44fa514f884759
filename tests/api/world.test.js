import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { World } from 'carom';
import { assertBelow, assertFields, circlesOf, run } from '../support/checks.js';

const memoryOf = (world) => world.x.buffer.byteLength;

test('a world that is dropped is freed without dispose', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const sizes = [];
  for (let round = 0; round < 12; round++) {
    new World().spawn({ count: 20000, radius: 1 });
    collect();
    await setTimeout(5);
    sizes.push(memoryOf(new World()));
  }
  assertBelow(sizes.at(-1), 1.5 * sizes[2]);
});

test('get gives back what add and set were given', () => {
  const world = new World({ restitution: 0.5 });
  const id = world.add({ x: 0.1, y: 0.2, r: 3 });
  const plain = {
    x: 0.1,
    y: 0.2,
    r: 3,
    vx: 0,
    vy: 0,
    mass: Math.PI * 9,
    restitution: 0.5,
    damping: 0,
    gravityScale: 1,
    container: false,
    sensor: null,
    group: 1,
    mask: 2 ** 32 - 1,
  };
  assert.deepEqual(world.get(id), plain);
  const changes = { vx: 1 / 3, mass: 7, restitution: 0.25, damping: 2, gravityScale: -1, group: 4, mask: 6 };
  world.set(id, changes);
  world.set(id, world.get(id));
  assert.deepEqual(world.get(id), { ...plain, ...changes });
  world.set(id, { r: 1, mass: null, restitution: null, mask: ~2 });
  assertFields(world.get(id), { mass: Math.PI, restitution: 0.5, mask: 2 ** 32 - 3 });
  world.set(id, { sensor: 'inside' });
  assert.deepEqual([world.get(id).sensor, world.get(id).mass], ['inside', Infinity]);
});

test('bad input is an error that names the field, and changes nothing', () => {
  const world = new World();
  const id = world.add({ x: 50, y: 50, r: 5, vx: 10 });
  const before = [circlesOf(world), world.options];
  const cases = [
    [() => world.add({ x: NaN, y: 0, r: 1 }), RangeError, /x must be .* not NaN/],
    [() => world.add({ x: 0, y: Infinity, r: 1 }), RangeError, /y must be .* not Infinity/],
    [() => world.add({ x: 0, y: 0, r: '5' }), TypeError, /r must be .* not "5"/],
    [() => world.add({ x: 0, y: 0, r: -5 }), RangeError, /r must be .* not -5/],
    [() => world.add({ x: 0, y: 0, r: 0 }), RangeError, /r must be/],
    [() => world.add({ x: 0, y: 0 }), TypeError, /r must be .* not undefined/],
    [() => world.add({ x: 0, y: 0, radius: 5 }), TypeError, /"radius"; did you mean "r"/],
    [() => world.add({ x: 0, y: 0, r: 5, container: true, sensor: 'inside' }), RangeError, /container and a sensor/],
    [() => world.set(id, { x: 1, mass: 0 }), RangeError, /mass/],
    [() => world.set(id, { angle: 1 }), TypeError, /a circle has no angle/],
    [() => world.configure({ gravity: 980 }), TypeError, /gravity must be { x, y }, not 980/],
    [() => world.spawn({ radius: '2-6' }), TypeError, /radius must be a number, or two/],
    [() => world.spawn({ colour: 1 }), TypeError, /It takes count, radius, speed, within$/],
    [() => world.configure({ width: 5, restitusion: 1 }), TypeError, /did you mean "restitution"/],
    [() => world.configure({ edges: 'warp' }), RangeError, /edges must be 'bounce' or 'wrap' or 'open'/],
    [() => world.configure({ gravity: 980 }), TypeError, /gravity/],
    [() => world.configure({ gravity: { y: NaN } }), RangeError, /gravity: y/],
    [() => world.spawn({ count: 1.5 }), RangeError, /count must be a whole number/],
    [() => world.spawn({ radius: [5, 2] }), RangeError, /radius .* not \[5,2\]/],
    [() => world.spawn({ within: id }), RangeError, /within must be the id of a container/],
    [() => world.step(-1), RangeError, /dt must be .* not -1/],
    [() => world.step(), TypeError, /dt must be/],
    [() => world.links(NaN), RangeError, /distance/],
    [() => world.drag(id, { x: 1 }), TypeError, /target\.y/],
    [() => world.repel({ x: 0, y: 0, radius: 5 }), TypeError, /strength/],
    [() => world.cast({ x: 0, y: 0, dx: NaN, dy: 0 }), RangeError, /dx/],
    [() => world.get('1'), TypeError, /id must be/],
  ];
  for (const [call, type, message] of cases) assert.throws(call, { name: type.name, message });
  world.step(0);
  assert.deepEqual([circlesOf(world), world.options], before);
});

test('an old id is an error, and memory levels off', () => {
  const world = new World();
  const old = world.add({ x: 1, y: 1, r: 1 });
  world.remove(old);
  const fresh = world.add({ x: 2, y: 2, r: 2 });
  for (const call of [() => world.get(old), () => world.set(old, { x: 9 }), () => world.remove(old)]) {
    assert.throws(call, { name: 'RangeError', message: /no body of this world/ });
  }
  assertFields(world.get(fresh), { x: 2, r: 2 });

  const before = memoryOf(world);
  for (let cycle = 0; cycle < 100000; cycle++) {
    const id = world.add({ x: 5, y: 5, r: 1 });
    assert.equal(world.has(old), false);
    world.remove(id);
  }
  assert.equal(memoryOf(world), before);
});

test('a world reads the same after another has moved wasm memory', () => {
  const world = new World();
  world.spawn({ count: 50, speed: 100 });
  const links = world.links(150);
  const before = [circlesOf(world), [...links.a], [...links.distance]];
  const { buffer } = world.x;
  const other = new World();
  while (buffer.byteLength) other.spawn({ count: 50000, radius: 0.01 });
  assert.deepEqual([circlesOf(world), [...links.a], [...links.distance]], before);
});

test('ids stay with their circles as rows are sorted and removed', () => {
  const world = new World();
  const radii = new Map(world.spawn({ count: 3000, radius: [1, 3], speed: 50 }).map((id) => [id, world.get(id).r]));
  run(world, 70, (step) => {
    const id = world.ids[step];
    world.remove(id);
    radii.delete(id);
  });
  assert.deepEqual(new Map(circlesOf(world).map(({ id, r }) => [id, r])), radii);
  for (const [id, r] of radii) assert.equal(world.get(id).r, r);
});

test('a seed decides everything, and questions change nothing', () => {
  const play = (seed, ask) => {
    const world = new World({ seed, collisions: 'scatter' });
    world.spawn({ count: 200, speed: 200 });
    run(
      world,
      100,
      () => ask && [world.links(50), world.query({ x: 9, y: 9, r: 99 }), world.measure(), world.events()],
    );
    return circlesOf(world);
  };
  assert.deepEqual(play(5, true), play(5, false));
  assert.notDeepEqual(play(5), play(6));
});

test('a disposed world says so, and may be disposed again', () => {
  const world = new World();
  world.dispose();
  world.dispose();
  for (const call of [() => world.step(1), () => world.x, () => world.add({ x: 0, y: 0, r: 1 })])
    assert.throws(call, /disposed/);
});

test('fields may come from getters on a prototype', () => {
  const world = new World();
  const id = world.add({ x: 100, y: 100, r: 5 });
  world.set(
    id,
    Object.create({
      get x() {
        return 250;
      },
    }),
  );
  assertFields(world.get(id), { x: 250, y: 100 });
});
