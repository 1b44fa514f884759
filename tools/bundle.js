/** Writes the package to dist/. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { encodeWasm } from '../web/core/wasm-text.js';
import { fromRoot, ROOT, readText, runPackage } from './shell.js';

/** @typedef {{ carom: string, circles: string, layout: string }} WasmPaths */

/** @type {import('esbuild').BuildOptions} */
const COMMON = { absWorkingDir: ROOT, target: 'es2022', sourcemap: true, logLevel: 'warning' };

/** @type {import('esbuild').BuildOptions} */
const BUNDLE = { ...COMMON, bundle: true, banner: { js: '/*! Carom, MIT licence. */' } };

/** Minifiers keep a comment that starts so, and it stays with the library's code in every bundle. */
const JSON5_BANNER = `/*! This includes json5.\n\n${readText('node_modules/json5/LICENSE.md').split('\n[others]')[0].trim()}\n*/`;

/** Released files keep their names, and a site's build may copy this one. */
const SVGPATH_NOTICE = 'Carom holds no code from svgpath. This file is here for builds that copy it by name.\n';

/**
 * One module for each source file, and one for each wasm. A bundler leaves out those that a program does not reach.
 * @param {WasmPaths} wasmPaths
 * @param {string} folder
 */
export async function writeModules(wasmPaths, folder) {
  const sources = readdirSync(fromRoot('web'), { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.endsWith('.js') && !path.startsWith('site'),
  );
  await build({ ...COMMON, entryPoints: sources.map((path) => `web/${path}`), outdir: folder });

  await build({
    ...COMMON,
    bundle: true,
    format: 'esm',
    banner: { js: JSON5_BANNER },
    entryPoints: ['web/particles/json5.js'],
    outdir: join(folder, 'particles'),
  });

  const embedded = join(folder, 'core/embedded');
  mkdirSync(embedded, { recursive: true });
  for (const [name, path] of Object.entries(wasmPaths)) {
    const text = JSON.stringify(encodeWasm(readFileSync(path)));
    writeFileSync(join(embedded, `${name}.js`), `export const WASM_TEXT = ${text};\n`);
  }
}

/** @param {WasmPaths} wasmPaths @param {string} folder */
async function writeScripts(wasmPaths, folder) {
  const modules = join(folder, 'modules');
  await writeModules(wasmPaths, modules);
  // The same entries in few files, for Node and for pages with no bundler. They share one chunk, and so one instance.
  await build({
    ...BUNDLE,
    entryPoints: [join(modules, 'carom.js'), join(modules, 'element.js')],
    format: 'esm',
    splitting: true,
    chunkNames: 'carom.shared',
    outdir: folder,
  });
  // These share no state with the rest, so each is one file.
  await build({
    ...BUNDLE,
    entryPoints: [join(modules, 'layout.js'), join(modules, 'particles.js')],
    format: 'esm',
    outdir: folder,
  });
  await build({
    ...BUNDLE,
    entryPoints: {
      'carom.global': join(modules, 'global.js'),
      'carom-layout.global': join(modules, 'layout-global.js'),
      'carom-particles': join(modules, 'particles-global.js'),
    },
    minify: true,
    outdir: folder,
  });
}

/** @param {WasmPaths} wasmPaths */
export async function writePackage(wasmPaths) {
  const dist = fromRoot('dist');
  rmSync(dist, { recursive: true, force: true });
  await writeScripts(wasmPaths, dist);
  copyFileSync(wasmPaths.carom, join(dist, 'carom.wasm'));
  copyFileSync(wasmPaths.layout, join(dist, 'carom-layout.wasm'));
  writeFileSync(join(dist, 'LICENSE-svgpath.txt'), SVGPATH_NOTICE);
  runPackage('tsc', ['-p', 'tools/tsconfig.types.json']);
  copyFileSync(fromRoot('web/element-types.d.ts'), join(dist, 'types/element.d.ts'));
  copyFileSync(fromRoot('web/view/events.d.ts'), join(dist, 'types/view/events.d.ts'));
}
