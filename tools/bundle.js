/** Writes the package and the site. */
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'terser';
import { fromRoot, ROOT, runPackage } from './shell.js';
import { packWasm, readWasm } from './wasm-file.js';

const NOTICE = '/*! Carom, MIT licence. Holds svgpath, MIT licence, (C) 2013-2015 Vitaly Puzrin. */';

/** @type {import('esbuild').BuildOptions} */
const COMMON = { absWorkingDir: ROOT, bundle: true, target: 'es2022', logLevel: 'warning' };

/**
 * Gives the module `carom:wasm`.
 * @param {string} wasmPath
 * @returns {import('esbuild').Plugin}
 */
function embedWasm(wasmPath) {
  const contents = JSON.stringify(packWasm(wasmPath));
  return {
    name: 'embed-wasm',
    setup(builder) {
      builder.onResolve({ filter: /^carom:wasm$/ }, () => ({ path: 'wasm', namespace: 'carom' }));
      builder.onLoad({ filter: /./, namespace: 'carom' }, () => ({ contents, loader: 'json' }));
    },
  };
}

/**
 * Reads svgpath's parser as a module, which saves the wrappers that CommonJS needs, and cuts its messages down to
 * the words that path-data.js looks for.
 * @type {import('esbuild').Plugin}
 */
const svgpathAsModule = {
  name: 'svgpath-as-module',
  setup(builder) {
    builder.onLoad({ filter: /svgpath.lib.path_parse\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace('module.exports =', 'export default')
        .replace(/SvgPath: [^']*/g, (message) => message.match(/command|flag|pos /g)?.join('') ?? 'error'),
    }));
  },
};

/** The two modules share a chunk, so that a page has one wasm instance. @param {string} wasmPath @param {string} folder */
export async function bundleScripts(wasmPath, folder) {
  const options = { ...COMMON, plugins: [embedWasm(wasmPath), svgpathAsModule], banner: { js: NOTICE } };
  await build({
    ...options,
    entryPoints: ['web/carom.js', 'web/element.js'],
    format: 'esm',
    splitting: true,
    chunkNames: 'carom.shared',
    outdir: folder,
  });
  // Each minifier finds savings that the other does not.
  const { outputFiles } = await build({ ...options, entryPoints: ['web/global.js'], minify: true, write: false });
  const { code = '' } = await minify(outputFiles[0].text, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, unsafe_methods: true },
  });
  // Gzip codes a block with one table, so base64 packs best on its own, after the code.
  /** @type {string[]} */
  const blobs = [];
  const rest = code.replace(/"[A-Za-z0-9+/=]{1000,}"/g, (blob) => `BASE64[${blobs.push(blob) - 1}]`);
  writeFileSync(join(folder, 'carom.global.js'), `(BASE64=>{${rest}})([${blobs}]);\n`);
}

/** @param {string} wasmPath */
export async function writePackage(wasmPath) {
  const dist = fromRoot('dist');
  rmSync(dist, { recursive: true, force: true });
  await bundleScripts(wasmPath, dist);
  writeFileSync(join(dist, 'carom.wasm'), readWasm(wasmPath));
  copyFileSync(fromRoot('node_modules/svgpath/LICENSE'), join(dist, 'LICENSE-svgpath.txt'));
  runPackage('tsc', ['-p', 'tools/tsconfig.types.json']);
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
