/** The built wasm draws the picture that tests/core/pixels.c draws natively. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DiscStyles, PixelBuffer } from '../../dist/modules/core/pixels.js';
import { handleOf, World } from '../../dist/modules/core/world.js';
import { readText } from '../../tools/shell.js';

const GOLDEN_PICTURE = Number(/GOLDEN_PICTURE (\d+)U/.exec(readText('tests/core/pixels.c'))[1]);

test('wasm draws the same bits as native C', () => {
  const world = new World();
  const ids = Uint32Array.from({ length: 12 }, (_, i) =>
    world.add({ x: 3.9 * i, y: 3.1 * ((i * 5) % 12), r: 0.3 + 0.8 * i }),
  );
  const styles = new DiscStyles();
  styles.indexOf({ scale: 1, fill: 0xff8000c0 });
  styles.indexOf({ scale: 0.7, strokeWidth: 1.5, fill: 0x2040ffff, stroke: 0x10101080 });

  const viewport = { width: 45, height: 38, scaleX: 1, scaleY: 1, offsetX: 0, offsetY: 0 };
  const buffer = new PixelBuffer(handleOf(world), 1, viewport);
  buffer.drawLinks({ distance: 25, width: 1.3, opacity: 0.8, color: 0x808080ff, fades: true });
  buffer.drawDiscs({ ids, styleOf: ids.map((_, i) => i % 2), styles });
  const bytes = new Uint8Array(Float64Array.from(buffer.bytes).buffer);
  buffer.free();
  assert.equal(bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0, GOLDEN_PICTURE);
});
