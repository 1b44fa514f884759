/** Joins a script of the site with what it imports. Rollup does it, since it keeps names and comments readable. */
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { rollup } from 'rollup';
import { fromRoot, ROOT } from '../shell.js';

/** @type {import('rollup').Plugin} */
const caromFromScriptTag = {
  name: 'carom-from-script-tag',
  // The script tag also defines the element, which is all that `carom/element` does.
  resolveId: (source) => (['carom', 'carom/element'].includes(source) ? '\0carom' : null),
  async load(id) {
    if (id !== '\0carom') return null;
    const library = await import(pathToFileURL(fromRoot('dist/carom.js')).href);
    return `export const { ${Object.keys(library).join(', ')} } = Carom;`;
  },
};

/**
 * Returns the script as a module's body and as a classic script, and the paths of the files in it.
 * @param {string} path It is relative to the project's root, as the returned paths are.
 */
export async function joinScript(path) {
  const bundle = await rollup({
    input: fromRoot(path),
    plugins: [caromFromScriptTag],
    onwarn(warning) {
      throw new Error(`${path}: ${warning.message}`);
    },
  });
  const [{ code, moduleIds }] = (await bundle.generate({ format: 'es' })).output;
  const [{ code: classic }] = (await bundle.generate({ format: 'iife' })).output;
  await bundle.close();
  return { code, classic, paths: moduleIds.filter((id) => id !== '\0carom').map((id) => relative(ROOT, id)) };
}
