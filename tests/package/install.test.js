/** Each way of getting Carom into a page. */
import { cpSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../tools/serve.js';
import { inBrowsers } from '../support/pages.js';
import { BUNDLERS } from './bundlers.js';
import { assertDraws, copyCheckout, createProject, fromUserTools, installTarball, pageOf } from './consumer.js';
import { fenced } from './examples.js';

const TAG = '<carom-scene></carom-scene>';
const withScript = (source, charset) => pageOf(`<script src="${source}"></script>${TAG}`, charset);
const withModule = (source) => pageOf(`<script type="module" src="${source}"></script>${TAG}`);

/** By the command in the docs, under npm 12, which builds it from nothing but the sources. */
function installFromGit() {
  const sources = copyCheckout();
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  sources.run('git', 'init');
  sources.run('git', 'add', '.');
  sources.run('git', ...author, 'commit', '--no-gpg-sign', '-m', 'Copy');

  const [, documented] = fenced('sh')
    .map(({ code }) => /^npm (install.*) git\+/.exec(code))
    .find(Boolean);
  const project = createProject({ 'index.html': withModule('node_modules/carom/dist/element.js') });
  const url = `git+${pathToFileURL(sources.folder)}`;
  project.run(process.execPath, fromUserTools('npm/bin/npm-cli.js'), ...documented.split(' '), '--no-audit', url);
  return project;
}

const fromGit = installFromGit();
const fromPack = installTarball({
  'index.html': withModule('copied/element.js'),
  'tag.html': withScript('carom.global.js'),
  'shift-jis.html': withScript('carom.global.js', 'shift_jis'),
});
for (const name of ['element.js', 'carom.shared.js']) {
  cpSync(fromPack.path('node_modules/carom/dist', name), fromPack.path('copied', name));
}
for (const [name, bundle] of Object.entries(BUNDLERS)) {
  const code = await bundle(fromPack, "import 'carom/element';");
  fromPack.write({ [`${name}.js`]: code, [`${name}.html`]: withModule(`${name}.js`) });
}

const [packSite, gitSite] = await Promise.all([fromPack, fromGit].map(({ folder }) => serve(folder, 0)));
after(() => {
  for (const server of [packSite, gitSite]) server.close();
});
fromGit.write({ 'other.html': withScript(`${packSite.url}carom.global.js`) });

const WAYS = {
  'from the modules of npm pack, copied out': packSite.url,
  'from a git URL': gitSite.url,
  ...Object.fromEntries(Object.keys(BUNDLERS).map((name) => [`through ${name}`, `${packSite.url}${name}.html`])),
  'by a script tag, from disk': pathToFileURL(fromPack.path('tag.html')).href,
  'by a script tag, in a page in Shift JIS': pathToFileURL(fromPack.path('shift-jis.html')).href,
  'by a script tag, from another origin': `${gitSite.url}other.html`,
};

inBrowsers(({ visit }) => {
  for (const [way, url] of Object.entries(WAYS)) {
    test(`it draws ${way}`, async () => assertDraws(await visit(url, { realClock: true })));
  }
});
