/** Joins a script of the site with what it imports. Rollup does it, since it keeps names and comments readable. */
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { rollup } from 'rollup';
import { fromRoot, ROOT } from '../shell.js';

/** The classic scripts, by the module in dist/ whose exports each puts in the global `Carom`. */
export const LIBRARIES = { 'carom.js': 'carom.global.js', 'layout.js': 'carom-layout.global.js' };

/**
 * The first script also defines the element, which is all that `carom/element` does.
 * @type {Record<string, string>}
 */
const MODULES = { carom: 'carom.js', 'carom/element': 'carom.js', 'carom/layout': 'layout.js' };

/** Rollup's mark for a module that is not a file. */
const VIRTUAL = '\0';

/** @type {import('rollup').Plugin} */
const caromFromScriptTags = {
  name: 'carom-from-script-tags',
  resolveId(source) {
    // No classic script exports this one, so it is joined in.
    if (source === 'carom/particles') return fromRoot('dist/particles.js');
    return Object.hasOwn(MODULES, source) ? VIRTUAL + MODULES[source] : null;
  },
  async load(id) {
    if (!id.startsWith(VIRTUAL)) return null;
    const library = await import(pathToFileURL(fromRoot('dist', id.slice(1))).href);
    return `export const { ${Object.keys(library).join(', ')} } = Carom;`;
  },
};

/**
 * Returns the script as a module's body and as a classic script, the paths of the files in it, and the libraries
 * that it needs beside carom.global.js.
 * @param {string} path It is relative to the project's root, as the returned paths are.
 */
export async function joinScript(path) {
  const bundle = await rollup({
    input: fromRoot(path),
    plugins: [caromFromScriptTags],
    onwarn(warning) {
      throw new Error(`${path}: ${warning.message}`);
    },
  });
  const [{ code, moduleIds }] = (await bundle.generate({ format: 'es' })).output;
  const [{ code: classic }] = (await bundle.generate({ format: 'iife' })).output;
  await bundle.close();
  const paths = moduleIds.filter((id) => !id.startsWith(VIRTUAL)).map((id) => relative(ROOT, id));
  const moreLibraries = moduleIds.includes(`${VIRTUAL}layout.js`) ? [LIBRARIES['layout.js']] : [];
  return { code, classic, paths, moreLibraries };
}
