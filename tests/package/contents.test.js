/** What is in the package. */
import assert from 'node:assert/strict';
import { isAscii } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { fromRoot } from '../../tools/shell.js';
import { assertBelow } from '../support/checks.js';
import { gzippedSize } from '../support/sizes.js';
import { installTarball } from './consumer.js';

const project = installTarball();
const { node } = project;
const fromDist = (...parts) => project.path('node_modules/carom/dist', ...parts);
const scripts = readdirSync(fromDist(), { recursive: true }).filter((name) => name.endsWith('.js'));

test('the script has not grown by accident', (context) => {
  const size = gzippedSize(readFileSync(fromDist('carom.global.js')));
  context.diagnostic(`${size} bytes after gzip -9`);
  assertBelow(size, 165000, 'its size');
});

test('released files keep their names', () => {
  const names = ['carom.js', 'element.js', 'carom.shared.js', 'carom.global.js', 'carom.wasm', 'LICENSE-svgpath.txt'];
  const missing = [...names, 'types/carom.d.ts', 'types/element.d.ts'].filter((name) => !existsSync(fromDist(name)));
  assert.deepEqual(missing, []);
});

test('every script is ASCII, and has a map back to the source', () => {
  assert.ok(scripts.length > 30);
  for (const name of scripts) {
    assert.ok(isAscii(readFileSync(fromDist(name))), name);
    if (name.includes('embedded')) continue;
    const [, map] = /sourceMappingURL=(.+)/.exec(readFileSync(fromDist(name), 'utf8'));
    const { sources, sourcesContent } = JSON.parse(readFileSync(fromDist(dirname(name), map), 'utf8'));
    for (const [i, source] of sources.entries()) {
      if (source.includes('embedded')) continue;
      assert.equal(sourcesContent[i], readFileSync(fromRoot('dist', dirname(name), source), 'utf8'), source);
    }
  }
});

test('publint is clean, and nothing else is installed', async () => {
  const { messages } = await publint({ pkgDir: project.path('node_modules/carom'), pack: false, strict: true });
  assert.deepEqual(messages, []);
  const installed = readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['carom']);
});

const MODULES = [
  { wasm: 'carom.wasm', header: 'carom.h', helpers: [] },
  {
    wasm: 'carom-layout.wasm',
    header: 'carom_layout.h',
    helpers: ['carom_alloc', 'carom_free', 'carom_outline_create', 'carom_outline_release'],
  },
];

for (const { wasm, header, helpers } of MODULES) {
  test(`${wasm} has no imports, and exports just what ${header} declares`, () => {
    const url = new URL(node(`console.log(import.meta.resolve('carom/${wasm}'))`));
    const module = new WebAssembly.Module(readFileSync(url));
    const text = readFileSync(project.path('node_modules/carom/src', header), 'utf8');
    const declared = [...text.matchAll(/\b(carom_\w+)\s*\(/g)].map(([, name]) => name);
    assert.deepEqual(WebAssembly.Module.imports(module), []);
    const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
    assert.deepEqual(exported.sort(), ['_initialize', 'memory', ...declared, ...helpers].sort());
  });
}
