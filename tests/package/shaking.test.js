/** A program gets what it imports, and no more. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow } from '../support/checks.js';
import { gzippedSize } from '../support/sizes.js';
import { BUNDLERS } from './bundlers.js';
import { installTarball } from './consumer.js';

const project = installTarball();

/** Text that only one part of Carom has. */
const MARKS = {
  core: 'carom_outline_relate',
  outline: 'broken path data',
  world: 'carom_world_step',
  layout: 'carom_pack',
  particles: 'line_linked',
  view: /requestAnimationFrame|createElement|CSS\.supports/,
};

const PROGRAMS = [
  {
    names: 'contains',
    prints: ['contains({ x: 0, y: 0, r: 9 }, { x: 1, y: 1, r: 2 })', 'true'],
    parts: [],
    mostBytes: 6000,
  },
  {
    names: 'contains, Outline',
    prints: ["contains(new Outline('M0 0H9V9H0Z'), { x: 5, y: 5, r: 2 })", 'true'],
    parts: ['core', 'outline'],
  },
  { names: 'World', prints: ['new World().spawn({ count: 5 }).length', '5'], parts: ['core', 'world'] },
  { names: 'Scene', prints: ['typeof new Proxy(Scene, {})', 'function'], parts: ['core', 'outline', 'world', 'view'] },
  {
    names: 'pack',
    entry: 'carom/layout',
    prints: ['pack([1, 2]).circles.length', '2'],
    parts: ['layout'],
    mostBytes: 55000,
  },
  {
    names: 'fromParticles',
    entry: 'carom/particles',
    prints: ["fromParticles('{}').options.links", '100'],
    parts: ['particles'],
    mostBytes: 22000,
  },
];

for (const [bundler, bundle] of Object.entries(BUNDLERS)) {
  for (const { names, entry = 'carom', prints, parts, mostBytes } of PROGRAMS) {
    test(`${bundler}: import { ${names} }`, async () => {
      const [expression, printed] = prints;
      const code = await bundle(project, `import { ${names} } from '${entry}'; console.log(String(${expression}));`);
      project.write({ 'bundle.js': code });
      assert.equal(project.run(process.execPath, 'bundle.js').trim(), printed);
      assert.deepEqual(
        Object.keys(MARKS).filter((part) => code.match(MARKS[part])),
        parts,
      );
      if (mostBytes) assertBelow(gzippedSize(code), mostBytes, 'its gzipped size');
    });
  }
}
