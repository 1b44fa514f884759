/**
 * Counts work with no clock. Importing this starts Carom on a copy of the built wasm in which Binaryen has put a
 * counter at each function and at each turn of a loop. It must come before any other use of Carom in the process.
 */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mock } from 'node:test';
import { World } from 'carom';
import { runBinaryen } from '../../tools/compile.js';
import { fromRoot } from '../../tools/shell.js';

let ticks = 0;

const path = fromRoot('build/metered.wasm');
runBinaryen('wasm-opt', [fromRoot('dist/carom.wasm'), '--log-execution', '--output', path]);
const env = {
  log_execution() {
    ticks++;
  },
};
const metered = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)), { env });

const stand = mock.method(WebAssembly, 'Instance', new Proxy(WebAssembly.Instance, { construct: () => metered }));
new World().dispose();
stand.mock.restore();

/** The ticks that an action takes. */
export function workOf(action) {
  const before = ticks;
  action();
  assert.ok(ticks > before, 'The meter is not running');
  return ticks - before;
}
