import { readFileSync } from 'node:fs';

export const GOLDEN_HASH = Number(readFileSync(new URL('golden-hash.txt', import.meta.url), 'utf8'));

/** As in tests/core/determinism.c. It is also sent to browsers as text, so it refers to nothing outside itself. */
export function goldenRun({ World, Outline } = globalThis.Carom) {
  const world = new World({ seed: 7, gravity: { x: 0, y: 500 }, restitution: 0.7, damping: 0.05 });
  const within = world.add({ x: 400, y: 300, r: 200, container: true });
  const heart = 'M0 44C-30 22-46 4-46-14a23 23 0 0 1 46-4a23 23 0 0 1 46 4c0 18-16 36-46 58zM-8 0v16h16v-16z';
  world.add({ x: 400, y: 400, angle: 0.5, outline: new Outline(heart) });
  world.spawn({ count: 40, radius: [4, 12], speed: [50, 400], within });
  for (let step = 0; step < 10000; step++) {
    if (step % 500 === 0) world.repel({ x: 400, y: 520, radius: 300, strength: 60000 });
    world.step(1 / 60);
  }
  let hash = 2166136261;
  for (const { buffer, byteOffset, byteLength } of [world.ids, world.x, world.y, world.vx, world.vy]) {
    for (const byte of new Uint8Array(buffer, byteOffset, byteLength)) hash = Math.imul(hash ^ byte, 16777619);
  }
  return hash >>> 0;
}
