/** What a visitor downloads. */
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

export const gzippedSize = (input) => execFileSync('gzip', ['-9'], { input }).length;

/** The code of a module, bundled and minified as in a project in that folder. */
export function bundleForBrowser(contents, folder) {
  const stdin = { contents, resolveDir: folder };
  // This checkout's tsconfig.json would point 'carom' at the source.
  const options = { stdin, bundle: true, minify: true, format: 'esm', write: false, tsconfigRaw: {} };
  return buildSync(options).outputFiles[0].text;
}
