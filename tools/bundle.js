/** Writes the package and the site. */
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { pack } from './pack.js';
import { fromRoot, ROOT, run } from './shell.js';

const NOTICE = '/*! Carom, MIT licence. Holds svgpath, MIT licence, (C) 2013-2015 Vitaly Puzrin. */';

/** @type {import('esbuild').BuildOptions} */
const COMMON = { absWorkingDir: ROOT, bundle: true, target: 'es2022', logLevel: 'warning' };

/**
 * Gives the module `carom:wasm`.
 * @param {string} wasmPath
 * @returns {import('esbuild').Plugin}
 */
function embedWasm(wasmPath) {
  const bytes = readFileSync(wasmPath);
  const contents = `export const size = ${bytes.length}, packed = ${JSON.stringify(pack(bytes))};`;
  return {
    name: 'embed-wasm',
    setup(builder) {
      builder.onResolve({ filter: /^carom:wasm$/ }, () => ({ path: 'wasm', namespace: 'carom' }));
      builder.onLoad({ filter: /./, namespace: 'carom' }, () => ({ contents }));
    },
  };
}

/** The two modules share a chunk, so that a page has one wasm instance. @param {string} wasmPath @param {string} folder */
export async function bundleScripts(wasmPath, folder) {
  const options = { ...COMMON, plugins: [embedWasm(wasmPath)], banner: { js: NOTICE } };
  await build({
    ...options,
    entryPoints: ['web/carom.js', 'web/element.js'],
    format: 'esm',
    splitting: true,
    chunkNames: 'carom.shared',
    outdir: folder,
  });
  await build({ ...options, entryPoints: ['web/global.js'], minify: true, outfile: join(folder, 'carom.global.js') });
}

/** @param {string} wasmPath */
export async function writePackage(wasmPath) {
  const dist = fromRoot('dist');
  rmSync(dist, { recursive: true, force: true });
  await bundleScripts(wasmPath, dist);
  writeFileSync(join(dist, 'carom.wasm'), readFileSync(wasmPath));
  copyFileSync(fromRoot('node_modules/svgpath/LICENSE'), join(dist, 'LICENSE-svgpath.txt'));
  run(fromRoot('node_modules/.bin/tsc'), ['-p', 'tools/tsconfig.types.json']);
  copyFileSync(fromRoot('web/element-types.d.ts'), join(dist, 'types/element.d.ts'));
}

/** Classic scripts only, since a page that is opened from disk may not load modules. */
export async function writeSite() {
  const site = fromRoot('build/site');
  rmSync(site, { recursive: true, force: true });
  mkdirSync(site, { recursive: true });
  cpSync(fromRoot('web/site'), site, { recursive: true, filter: (path) => !path.endsWith('.js') });
  copyFileSync(fromRoot('dist/carom.global.js'), join(site, 'carom.global.js'));

  /** @type {import('esbuild').Plugin} */
  const useGlobal = {
    name: 'use-global',
    setup(builder) {
      builder.onResolve({ filter: /^carom$/ }, () => ({ path: 'global', namespace: 'carom' }));
      builder.onLoad({ filter: /./, namespace: 'carom' }, () => ({ contents: 'module.exports = globalThis.Carom;' }));
    },
  };
  await build({ ...COMMON, entryPoints: ['web/site/site.js'], plugins: [useGlobal], outdir: site });
}
