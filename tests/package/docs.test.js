/**
 * Runs the examples in the docs. A block's fence says how:
 * - `js` runs in Node, where each line that ends `// => value` must give that value;
 * - `html` is a page, `js page` a page's script, and `jsx` a React component, and each must draw;
 * - one with a file name is saved as that file, for the others to use.
 */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import { serve } from '../../tools/serve.js';
import { fromRoot } from '../../tools/shell.js';
import { inBrowsers } from '../support/pages.js';
import { assertDraws, installTarball, pageOf } from './consumer.js';

const docs = ['README.md', ...readdirSync(fromRoot('docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(fromRoot(path), 'utf8') }));

const blocks = docs.flatMap(({ path, text }) =>
  [...text.matchAll(/^```(.+)\n([\s\S]*?)^```$/gm)].map(({ 1: fence, 2: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    return { fence, code, place: `${path}:${line}`, name: `${path.replace(/\W/g, '-')}-${line}` };
  }),
);
const fenced = (fence) => blocks.filter((block) => block.fence === fence);
const files = blocks.filter(({ fence }) => fence.includes('.'));

const project = installTarball(Object.fromEntries(files.map(({ fence, code }) => [fence.split(' ')[1], code])));
const site = await serve(project.folder, 0);
after(() => site.close());

/** React comes from this checkout, and Carom from the project. */
function bundle(contents, options) {
  const stdin = { contents, loader: 'jsx', resolveDir: project.folder };
  const settings = { stdin, bundle: true, write: false, jsx: 'automatic', nodePaths: [fromRoot('node_modules')] };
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
  project.run('cmake', '-S', fromRoot(), '-B', 'library');
  project.run('cmake', '--build', 'library', '--parallel', '2');
  project.run('cmake', '--install', 'library', '--prefix', project.path('prefix'));
  project.run('cmake', '-S', '.', '-B', 'example', `-DCMAKE_PREFIX_PATH=${project.path('prefix')}`);
  project.run('cmake', '--build', 'example');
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
