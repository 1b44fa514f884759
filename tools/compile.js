/** Builds the C core with CMake. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findProgram, fromRoot, ROOT, run } from './shell.js';

/** @param {string} folder */
const make = (folder) => run('cmake', ['--build', folder, '--parallel', `${availableParallelism()}`], { quiet: true });

/** Gives the path of carom.wasm. */
export function compileWasm({ simd = true } = {}) {
  const folder = fromRoot('build', simd ? 'wasm' : 'wasm-scalar');
  // CMake remembers a folder's toolchain, so another Emscripten on PATH needs a fresh one.
  const stamp = join(folder, 'toolchain.txt');
  const toolchain = `${findProgram(['emcmake'])} ${ROOT}`;
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== toolchain) rmSync(folder, { recursive: true, force: true });
  run('emcmake', ['cmake', '-S', ROOT, '-B', folder, `-DCAROM_SIMD=${simd}`], { quiet: true });
  writeFileSync(stamp, toolchain);
  make(folder);
  return join(folder, 'carom.wasm');
}

/** Builds the C tests under the sanitizers, and gives their folder. */
export function compileTests() {
  const folder = fromRoot('build', 'native');
  run('cmake', ['-S', ROOT, '-B', folder, '-DCAROM_TESTS=ON', '-DCMAKE_BUILD_TYPE=Debug'], { quiet: true });
  make(folder);
  return folder;
}
