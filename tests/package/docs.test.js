/**
 * Runs the examples in the docs. A block's fence says how:
 * - `js` runs in Node, where each line that ends `// => value` must give that value;
 * - `html` is a page and `js page` a page's script. Each must draw, and count upwards in its <output> if it has one;
 * - `html still` is a page that draws and does not move;
 * - `jsx`, `vue` and `svelte` are components, which frameworks.test.js runs;
 * - one with a file name is saved as that file, for the others to use.
 */
import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { after, test } from 'node:test';
import { serve } from '../../tools/serve.js';
import { fromRoot } from '../../tools/shell.js';
import { inBrowsers } from '../support/pages.js';
import { BUNDLERS } from './bundlers.js';
import { assertCounts, assertDraws, fromUserTools, installTarball, pageOf } from './consumer.js';
import { blocks, docs, fenced } from './examples.js';
import { FRAMEWORKS } from './frameworks.js';

const files = blocks.filter(({ fence }) => fence.includes('.'));

const project = installTarball(Object.fromEntries(files.map(({ fence, code }) => [fence.split(' ')[1], code])));
symlinkSync(fromUserTools('d3-scale'), project.path('node_modules/d3-scale'));
const site = await serve(project.folder, 0);
after(() => site.close());

/** Each gives the body of a page. */
const PAGE_MAKERS = {
  html: ({ code }) => code,
  'html still': ({ code }) => code,
  async 'js page'({ code, name }) {
    project.write({ [`${name}.js`]: await BUNDLERS.esbuild(project, code) });
    return `<div id="hero" style="height: 300px"></div><script type="module" src="${name}.js"></script>`;
  },
};

test('no example is passed over', () => {
  const known = ['sh', 'text', 'js', ...Object.keys(PAGE_MAKERS), ...Object.keys(FRAMEWORKS)];
  assert.deepEqual(
    blocks.filter((block) => !known.includes(block.fence) && !files.includes(block)),
    [],
  );
  for (const fence of known) assert.ok(fenced(fence).length, fence);
});

test('every link leads to a file, and to a heading in it', () => {
  for (const { path, text } of docs) {
    for (const [, file, heading] of text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? fromRoot(dirname(path), file) : fromRoot(path);
      assert.ok(existsSync(target), `${path}: ${file}`);
      if (heading) assert.match(readFileSync(target, 'utf8'), new RegExp(`^#+ ${heading.replaceAll('-', ' ')}$`, 'im'));
    }
  }
});

for (const { code, name, place } of fenced('js')) {
  test(`${place} gives what it says`, () => {
    const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
    assert.notEqual(checked, code);
    project.write({ [`${name}.js`]: `import assert from 'node:assert/strict';\n${checked}` });
    project.run(process.execPath, `${name}.js`);
  });
}

test('the C example finds the installed library, and prints what it says', () => {
  // CI names the oldest CMake that the docs do.
  const cmake = process.env.CMAKE ?? 'cmake';
  project.run(cmake, '-S', fromRoot(), '-B', 'library');
  project.run(cmake, '--build', 'library', '--parallel', '2');
  project.run(cmake, '--install', 'library', '--prefix', project.path('prefix'));
  project.run(cmake, '-S', '.', '-B', 'example', `-DCMAKE_PREFIX_PATH=${project.path('prefix')}`);
  project.run(cmake, '--build', 'example');
  const [, promised] = /printf.*\/\* (.*) \*\//.exec(fenced('c main.c')[0].code);
  assert.equal(project.run(project.path('example/example')), `${promised}\n`);
});

inBrowsers(({ visit }) => {
  for (const block of Object.keys(PAGE_MAKERS).flatMap(fenced)) {
    test(`${block.place} draws`, async () => {
      project.write({ [`${block.name}.html`]: pageOf(await PAGE_MAKERS[block.fence](block)) });
      const page = await visit(`${site.url}${block.name}.html`, { realClock: true });
      await assertDraws(page, { isStill: block.fence === 'html still' });
      if (block.code.includes('<output>')) await assertCounts(page, 'output');
    });
  }
});
