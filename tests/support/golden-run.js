/** The golden scenes, through the JavaScript API. tests/core/golden.c plays the same ones in C. */
import { readFileSync } from 'node:fs';

const lines = readFileSync(new URL('golden-hashes.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

/** By the name of the scene. */
export const GOLDEN_HASHES = Object.fromEntries(
  lines.map((line) => line.split(' ')).map(([name, hash]) => [name, Number(hash)]),
);

/**
 * Gives each scene's hash, and what it was seen to do. It is also sent to browsers as text, so it refers to nothing
 * outside itself.
 */
export function goldenRun({ World, Outline } = globalThis.Carom) {
  const heart = new Outline(
    'M0 44C-30 22-46 4-46-14a23 23 0 0 1 46-4a23 23 0 0 1 46 4c0 18-16 36-46 58zM-8 0v16h16v-16z',
  );
  const EVENT_TYPES = ['hit', 'enter', 'leave'];
  const bytes = new Uint8Array(8);
  const double = new DataView(bytes.buffer);
  let hash;
  let seen;

  /** FNV-1a, over each number as a little-endian double. */
  function fold(...numbers) {
    for (const number of numbers) {
      double.setFloat64(0, number, true);
      for (const byte of bytes) hash = Math.imul(hash ^ byte, 16777619) >>> 0;
    }
  }

  function play(world, steps) {
    for (let step = 0; step < steps; step++) {
      const before = world.get(1);
      world.step(1 / 60);
      for (const { type, time, a, b, x = 0, y = 0, nx = 0, ny = 0, impulse = 0 } of world.events()) {
        fold(EVENT_TYPES.indexOf(type), time, a, b ?? 0, x, y, nx, ny, impulse);
        seen[type] = true;
      }
      fold(Number(world.stats.exact), Number(world.resting));
      seen.jump ||= Math.abs(world.get(1).x - before.x) > world.options.width / 2;
      seen.rest ||= world.resting;
    }
  }

  // Only `bowl`, `pile`, `rough` and `machine` use the solver. The others are all flight and impacts.
  const SCENES = {
    bowl(world) {
      world.configure({ gravity: { y: 500 }, restitution: 0.7, damping: 0.05 });
      const within = world.add({ x: 400, y: 300, r: 200, container: true });
      world.add({ x: 400, y: 400, angle: 0.5, outline: heart });
      world.spawn({ count: 40, radius: [4, 12], speed: [50, 400], within });
      for (let push = 0; push < 6; push++) {
        world.repel({ x: 400, y: 520, radius: 300, strength: 60000 });
        play(world, 500);
      }
    },
    pile(world) {
      world.configure({ width: 200, gravity: { y: 980 }, restitution: 0.2 });
      world.add({ x: 100, y: 50, r: 15, mass: 5000, restitution: 0.1, damping: 0.5, gravityScale: 0.5 });
      world.spawn({ count: 60, radius: [6, 10], speed: [0, 100] });
      play(world, 900);
    },
    crowd(world) {
      world.spawn({ count: 1500, radius: [2, 4], speed: [50, 100] });
      play(world, 140);
    },
    packed(world) {
      const within = world.add({ x: 400, y: 300, r: 150, container: true });
      world.add({ x: 400, y: 300, outline: heart });
      seen.full = world.spawn({ count: 500, radius: [8, 10], speed: 20, within }).length > 170;
      play(world, 20);
    },
    wrap(world) {
      world.configure({ edges: 'wrap' });
      world.spawn({ count: 60, radius: [5, 15], speed: [300, 600] });
      play(world, 600);
    },
    scatter(world) {
      world.configure({ collisions: 'scatter' });
      world.add({ x: 400, y: 300, r: 60, mass: Infinity });
      world.spawn({ count: 100, radius: [5, 10], speed: [100, 300] });
      // A bounce would pass speed from ball to ball.
      const topSpeed = () => Math.max(...world.vx.map((vx, row) => Math.hypot(vx, world.vy[row])));
      const before = topSpeed();
      play(world, 300);
      seen.keptSpeed = Math.abs(topSpeed() - before) < 1e-6;
    },
    sensors(world) {
      world.add({ x: 100, y: 300, r: 80, vx: 60, sensor: 'overlap' });
      const inside = world.add({ x: 500, y: 200, outline: heart, sensor: 'inside' });
      world.spawn({ count: 150, radius: [3, 6], speed: [100, 900] });
      play(world, 200);
      world.remove(inside);
      play(world, 100);
    },
    drag(world) {
      const ball = world.add({ x: 100, y: 300, r: 30 });
      const wall = world.add({ x: 600, y: 150, outline: heart });
      world.spawn({ count: 80, radius: [4, 8], speed: [0, 50] });
      for (let step = 1; step <= 100; step++) {
        world.drag(ball, { x: 100 + 5 * step, y: 300 + step });
        world.drag(wall, { x: 600 - 3 * step, y: 150 });
        play(world, 1);
      }
      seen.arrival = Math.hypot(world.get(ball).x - 600, world.get(wall).x - 300) < 1e-6;
      world.drag(ball, null);
      world.drag(wall, null);
      play(world, 100);
    },
    rough(world) {
      world.configure({ width: 300, gravity: { y: 980 }, restitution: 0.4, friction: 0.5, edges: { top: 'open' } });
      world.add({ x: 150, y: 450, r: 40, mass: Infinity, spin: 3 });
      world.spawn({ count: 60, radius: [3, 25], speed: [0, 300] });
      play(world, 300);
    },
    machine(world) {
      world.configure({ gravity: { y: 980 }, restitution: 0.5, friction: 0.3 });
      world.add({ x: 400, y: 500, outline: new Outline('M-90 0Q0 40 90 0', { strokeWidth: 6 }), spin: 4 });
      let last = { x: 400, y: 100 };
      for (let i = 0; i < 9; i++) {
        const a = world.add({ x: 430 + 30 * i, y: 100, r: 10 });
        world.addJoint({ a, b: last, frequency: i % 3 === 2 ? 5 : 0, rope: i % 3 === 1 });
        last = a;
      }
      world.spawn({ count: 40, radius: [5, 10], speed: [0, 300] });
      play(world, 100);
      const snapshot = world.save();
      for (const byte of snapshot) fold(byte);
      world.restore(snapshot);
      play(world, 100);
    },
  };

  const results = { hashes: {}, seen: {} };
  for (const [name, scene] of Object.entries(SCENES)) {
    hash = 2166136261;
    seen = {};
    const world = new World({ seed: 7 });
    scene(world);
    seen.sort = world.ids.some((id, row, ids) => id < ids[row - 1]);
    // Where one more circle lands shows the state of the random numbers.
    world.spawn({ radius: 1 });
    const { count, ids, x, y, r, vx, vy } = world;
    for (let row = 0; row < count; row++) fold(ids[row], x[row], y[row], r[row], vx[row], vy[row]);
    results.hashes[name] = hash;
    results.seen[name] = Object.keys(seen)
      .filter((what) => seen[what])
      .sort();
    world.dispose();
  }
  return results;
}
