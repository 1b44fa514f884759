/** Builds the C core with CMake. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findProgram, fromRoot, ROOT, readText, run } from './shell.js';

/** What the wasm uses beyond WebAssembly 1.0, in Binaryen's words. */
const FEATURES = ['simd', 'bulk-memory', 'nontrapping-float-to-int', 'sign-ext'];

/** @param {string} folder */
const make = (folder) => run('cmake', ['--build', folder, '--parallel', `${availableParallelism()}`], { quiet: true });

/** Runs one of Binaryen's tools, which come with Emscripten. @param {string} name @param {string[]} args */
export function runBinaryen(name, args) {
  const folder = run('em-config', ['BINARYEN_ROOT'], { quiet: true }).trim();
  run(join(folder, 'bin', name), [...FEATURES.map((feature) => `--enable-${feature}`), ...args], { quiet: true });
}

/** What the layouts' module also exports from carom.h, so that a host can pass it arrays and outlines. */
const LAYOUT_HELPERS = ['carom_alloc', 'carom_free', 'carom_outline_create', 'carom_outline_release'];

/** @param {string} header */
const declaredIn = (header) =>
  Array.from(readText(header).matchAll(/^CAROM_API [^(]*\b(carom_\w+)\(/gm), ([, name]) => name);

/**
 * What is exported stays supported, but Emscripten always exports helpers for its own JavaScript, which differ from
 * one version to the next. Binaryen's dead code remover keeps only the exports that it is given as roots.
 * @param {string} target the path of a linked module, with no extension
 * @param {string[]} functions
 */
function keepExports(target, functions) {
  const names = ['memory', '_initialize', ...functions];
  const [roots, linked, output] = ['.roots.json', '.wasm', '.api.wasm'].map((ending) => target + ending);
  writeFileSync(roots, JSON.stringify(names.map((name) => ({ name, export: name, root: true }))));
  runBinaryen('wasm-metadce', [linked, '--graph-file', roots, '--output', output]);
  return output;
}

/** Gives the paths of the modules: all of carom.h, circle against circle, and the layouts. */
export function compileWasm({ simd = true } = {}) {
  const folder = fromRoot('build', simd ? 'wasm' : 'wasm-scalar');
  // CMake remembers a folder's toolchain, so another Emscripten on PATH needs a fresh one.
  const stamp = join(folder, 'toolchain.txt');
  const toolchain = `${findProgram(['emcmake'])} ${ROOT}`;
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== toolchain) rmSync(folder, { recursive: true, force: true });
  run('emcmake', ['cmake', '-S', ROOT, '-B', folder, `-DCAROM_SIMD=${simd}`], { quiet: true });
  writeFileSync(stamp, toolchain);
  make(folder);
  return {
    carom: keepExports(join(folder, 'carom'), declaredIn('src/carom.h')),
    circles: join(folder, 'circles.wasm'),
    layout: keepExports(join(folder, 'layout'), [...declaredIn('src/carom_layout.h'), ...LAYOUT_HELPERS]),
  };
}

/** Builds the C tests under the sanitizers, and gives their folder. */
export function compileTests() {
  const folder = fromRoot('build', 'native');
  run('cmake', ['-S', ROOT, '-B', folder, '-DCAROM_TESTS=ON', '-DCMAKE_BUILD_TYPE=Debug'], { quiet: true });
  make(folder);
  return folder;
}
