/** Writes the site to build/site/. The package must have been built. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { fromRoot, ROOT, readText } from '../shell.js';
import { readDemos } from './demos.js';
import { galleryPages } from './gallery.js';
import { homePage } from './home.js';
import { layOut } from './layout.js';
import { listingPage } from './listings.js';
import { manualPages } from './manual.js';
import { joinScript, LIBRARIES } from './scripts.js';

const SITE = fromRoot('build/site');

/** By their path in the site. */
const COPIED = {
  'icon.svg': 'web/site/page/icon.svg',
  'LICENSE.txt': 'LICENSE',
  'LICENSE-fraunces.txt': 'node_modules/@fontsource-variable/fraunces/LICENSE',
};
const SCRIPTS = {
  'site.js': 'web/site/page/site.js',
  'hero.js': 'web/site/page/hero.js',
  'playground.js': 'web/site/playground/playground.js',
};

/** @param {string} path @param {string | Buffer} contents */
function write(path, contents) {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), contents);
}

/** A copied page holds Carom in base64, as one line that no editor or formatter will change. */
function libraryUrlScript() {
  const urls = Object.values(LIBRARIES).map((name) => {
    const library = readText(`dist/${name}`).replace(/^\/\/# sourceMappingURL=.*$/m, '');
    return [name, `data:text/javascript;base64,${btoa(library)}`];
  });
  return `globalThis.caromLibraryUrls = ${JSON.stringify(Object.fromEntries(urls))};\n`;
}

export async function writeSite() {
  const demos = await readDemos();
  const manual = manualPages();
  const listed = new Set([...manual.linkedFiles, ...demos.flatMap(({ helpers }) => helpers)]);
  const pages = [homePage(demos), ...galleryPages(demos), ...manual.pages, ...Array.from(listed, listingPage)];

  rmSync(SITE, { recursive: true, force: true });
  for (const page of pages) write(page.path, layOut(page));
  for (const { name, script, picture } of demos) {
    write(`demos/${name}.js`, script.classic);
    write(`demos/${name}.svg`, readText(picture));
  }
  for (const [path, source] of Object.entries(COPIED)) write(path, readFileSync(fromRoot(source)));
  for (const name of [...Object.values(LIBRARIES), 'carom-particles.js'].flatMap((library) => [
    library,
    `${library}.map`,
  ])) {
    write(name, readFileSync(fromRoot('dist', name)));
  }
  for (const [path, source] of Object.entries(SCRIPTS)) write(path, (await joinScript(source)).classic);
  write('library-url.js', libraryUrlScript());
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['web/site/page/site.css'],
    bundle: true,
    loader: { '.woff2': 'file' },
    outdir: SITE,
  });
}
