/**
 * Runs the examples in the docs. A block's fence says how:
 * - `js` runs in Node, where each line that ends `// => value` must give that value;
 * - `html` is a page, `js page` a page's script, and `jsx` a React component, and each must draw;
 * - one with a file name is saved as that file, for the others to use.
 */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import { serve } from '../../tools/serve.js';
import { fromRoot } from '../../tools/shell.js';
import { inBrowsers } from '../support/pages.js';
import { assertDraws, fromUserTools, installTarball, pageOf } from './consumer.js';
import { blocks, docs, fenced } from './examples.js';

const files = blocks.filter(({ fence }) => fence.includes('.'));

const project = installTarball(Object.fromEntries(files.map(({ fence, code }) => [fence.split(' ')[1], code])));
const site = await serve(project.folder, 0);
after(() => site.close());

/** React comes from this checkout, and Carom from the project. */
function bundle(contents, options) {
  const stdin = { contents, loader: 'jsx', resolveDir: project.folder };
  const settings = { stdin, bundle: true, write: false, jsx: 'automatic', nodePaths: [fromUserTools()] };
  return buildSync({ ...settings, ...options }).outputFiles[0].text;
}

/** Each gives the body of a page. */
const PAGE_MAKERS = {
  html: ({ code }) => code,
  'js page'({ code, name }) {
    project.write({ [`${name}.js`]: bundle(code) });
    return `<div id="hero" style="height: 300px"></div><script src="${name}.js"></script>`;
  },
  jsx({ code, name }) {
    project.write({ [`${name}.jsx`]: code });
    const component = `import Example from './${name}.jsx';`;
    const server = `import { renderToString } from 'react-dom/server'; console.log(renderToString(<Example />));`;
    const client = `import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.querySelector('main'), <Example />);`;
    project.write({
      [`${name}.cjs`]: bundle(component + server, { platform: 'node' }),
      [`${name}.js`]: bundle(component + client),
    });
    return `<main>${project.run(process.execPath, `${name}.cjs`).trim()}</main><script src="${name}.js"></script>`;
  },
};

test('no example is passed over', () => {
  const known = ['sh', 'text', 'js', ...Object.keys(PAGE_MAKERS)];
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
      project.write({ [`${block.name}.html`]: pageOf(PAGE_MAKERS[block.fence](block)) });
      const page = await visit(`${site.url}${block.name}.html`, { realClock: true });
      await assertDraws(page);
      if (block.fence === 'jsx')
        await page.waitForFunction(() => /^[1-9]/.test(document.querySelector('h1').textContent));
    });
  }
});
