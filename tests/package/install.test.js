/** Each way of getting Carom into a page. */

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build as buildWithVite } from 'vite';
import webpack from 'webpack';
import { serve } from '../../tools/serve.js';
import { inBrowsers } from '../support/pages.js';
import { assertDraws, copyCheckout, createProject, installTarball, pageOf } from './consumer.js';

const TAG = '<carom-scene></carom-scene>';
const withScript = (source) => pageOf(`<script src="${source}"></script>${TAG}`);

/** As a user gets it: npm builds it, from nothing but the sources. */
function installFromSources(how) {
  const sources = copyCheckout();
  const project = createProject({
    'index.html': pageOf(`<script type="module" src="node_modules/carom/dist/element.js"></script>${TAG}`),
  });
  project.run('npm', 'install', '--no-audit', how(sources));
  return project;
}

const fromPack = installFromSources((sources) => sources.path(sources.run('npm', 'pack', '--silent').trim()));
const fromGit = installFromSources((sources) => {
  sources.run('git', 'init');
  sources.run('git', 'add', '.');
  sources.run(
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(sources.folder)}`;
});

const bundled = installTarball({
  'index.html': pageOf(`<script type="module" src="/src/index.js"></script>${TAG}`),
  'src/index.js': "import 'carom/element';",
  'webpack.html': withScript('webpack/main.js'),
  'tag.html': withScript('carom.global.js'),
});
await buildWithVite({ root: bundled.folder, base: './', configFile: false, logLevel: 'warn' });
const stats = await promisify(webpack)({
  context: bundled.folder,
  mode: 'production',
  output: { path: bundled.path('webpack') },
});
assert.deepEqual(stats.toJson().errors, []);

const [packSite, gitSite, site] = await Promise.all([fromPack, fromGit, bundled].map(({ folder }) => serve(folder, 0)));
after(() => {
  for (const server of [packSite, gitSite, site]) server.close();
});
fromPack.write({ 'other.html': withScript(`${site.url}carom.global.js`) });

const WAYS = {
  'from npm pack': packSite.url,
  'from a git URL': gitSite.url,
  'through Vite': `${site.url}dist/`,
  'through webpack': `${site.url}webpack.html`,
  'by a script tag, from disk': pathToFileURL(bundled.path('tag.html')).href,
  'by a script tag, from another origin': `${packSite.url}other.html`,
};

inBrowsers(({ visit }) => {
  for (const [way, url] of Object.entries(WAYS)) {
    test(`it draws ${way}`, async () => assertDraws(await visit(url, { realClock: true })));
  }
});
