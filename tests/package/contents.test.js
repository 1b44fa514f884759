/** What is in the package. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { publint } from 'publint';
import { fromRoot } from '../../tools/shell.js';
import { assertBelow } from '../support/checks.js';
import { installTarball } from './consumer.js';

const project = installTarball();
const node = (code) => project.run(process.execPath, '--input-type=module', '--eval', code).trim();

test('the script is at most 40,000 bytes after gzip -9', (context) => {
  const { length } = execFileSync('gzip', ['-9', '--stdout', project.path('carom.global.js')]);
  context.diagnostic(`${length} bytes`);
  assertBelow(length, 40001, 'its size');
});

test('publint is clean, and nothing else is installed', async () => {
  const { messages } = await publint({ pkgDir: project.path('node_modules/carom'), pack: false, strict: true });
  assert.deepEqual(messages, []);
  const installed = readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, ['carom']);
});

test('every entry loads in bare Node, and starts nothing', () => {
  const printed = node(`
    const before = Object.keys(globalThis);
    const carom = await import('carom');
    await import('carom/element');
    const added = Object.keys(globalThis).filter((name) => !before.includes(name));
    await import('carom/dist/carom.global.js');
    const counts = [carom, Carom].map(({ World }) => new World().spawn({ count: 5 }).length);
    const timers = process.getActiveResourcesInfo().filter((kind) => /Timeout|Immediate/.test(kind));
    console.log(JSON.stringify({ added, timers, counts, names: Object.keys(carom), global: Object.keys(Carom).sort() }));`);
  const names = ['Outline', 'Scene', 'World', 'contains', 'intersections', 'overlaps', 'relate'];
  assert.deepEqual(JSON.parse(printed), { added: [], timers: [], counts: [5, 5], names, global: names });
});

test('the wasm has no imports, and exports just what carom.h declares', () => {
  const module = new WebAssembly.Module(
    readFileSync(new URL(node("console.log(import.meta.resolve('carom/carom.wasm'))"))),
  );
  const header = readFileSync(project.path('node_modules/carom/src/carom.h'), 'utf8');
  const declared = [...header.matchAll(/^CAROM_API .*?(carom_\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.deepEqual(exported.sort(), ['_initialize', 'memory', ...declared].sort());
});

test('the types accept right calls, and refuse wrong ones', () => {
  project.write({
    'use.ts': `
      import { type HitEvent, Outline, relate, Scene, World } from 'carom';
      import 'carom/element';

      const world = new World({ edges: 'wrap', gravity: { y: 980 } });
      const id: number = world.add({ outline: new Outline('M0 0H9V9Z'), container: true });
      const gap: number = relate({ x: 0, y: 0, r: 1 }, { x: world.x[0], y: 0, r: 1 }).gap;
      const hits: HitEvent[] = world.events().filter((event) => event.type === 'hit');
      const element = document.createElement('carom-scene');
      element.scene?.configure({ radius: [2, 6], onFrame: ({ dt }) => dt + gap + hits.length });
      element.addEventListener('carom-hit', ({ detail }) => detail.impulse.toFixed());
      new Scene(document.body, { pointer: 'repel' }).style(id, { fill: 'red' });

      // @ts-expect-error
      new World({ edges: 'sticky' });
      // @ts-expect-error
      world.add({ x: 1, y: 2 });
      // @ts-expect-error
      element.scene?.configure({ count: 'many' });`,
  });
  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    assert.equal(project.run(fromRoot('node_modules/.bin/tsc'), ...flags, 'use.ts'), '');
  }
});
