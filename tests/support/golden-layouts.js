/** The golden layouts, through the JavaScript API. tests/core/layouts.c makes the same ones in C, and has this hash. */
import { readText } from '../../tools/shell.js';

export const GOLDEN_LAYOUT_HASH = Number(/GOLDEN_HASH (\d+)U/.exec(readText('tests/core/layouts.c'))[1]);

/** It is also sent to browsers as text, so it refers to nothing outside itself. */
export function goldenLayouts({ Outline, pack, swarm, separate } = globalThis.Carom) {
  const within = new Outline(
    'M0 44C-30 22-46 4-46-14a23 23 0 0 1 46-4a23 23 0 0 1 46 4c0 18-16 36-46 58zM-8 0v16h16v-16z',
  );
  const given = Array.from({ length: 150 }, (_, i) => ({ x: (i * 37) % 11, y: (i * 53) % 17, r: ((i * 7) % 23) / 6 }));
  const radii = given.map(({ r }) => r);
  const results = [
    pack(radii, { effort: 0.1, seed: 7 }),
    pack(radii, { within, gap: 0.5, effort: 0.1 }),
    swarm(given, { gap: 0.5 }),
    swarm(given, { height: 60, side: 'above' }),
    separate(given, { within }),
  ];
  const numbers = Float64Array.from(results.flatMap(({ circles }) => circles.flatMap(({ x, y, r }) => [x, y, r])));
  // This is FNV-1a.
  return new Uint8Array(numbers.buffer).reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0;
}
