/** `npm run lint`: the formatters, the linters and the type checker. With --write, it mends what it can. */
import { readdirSync } from 'node:fs';
import { findLlvmTool } from './programs.js';
import { setUp } from './setup.js';
import { fromRoot, run, runPackage } from './shell.js';

setUp(['clang-format', 'clang-tidy', 'compiler', 'cmocka']);
const write = process.argv.includes('--write');

const cFiles = ['src', 'tests/core'].flatMap((folder) =>
  readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => `${folder}/${name}`),
);

runPackage('biome', ['check', '--error-on-warnings', ...(write ? ['--write'] : [])]);
run(`${findLlvmTool('clang-format')}`, [...(write ? ['-i'] : ['--dry-run', '-Werror']), ...cFiles]);
if (!write) {
  runPackage('tsc', []);
  const sources = cFiles.filter((name) => name.endsWith('.c'));
  const flags = ['-std=c17', '-Isrc', '-Wno-unknown-attributes'];
  run(`${findLlvmTool('clang-tidy')}`, ['--quiet', ...sources, '--', ...flags], { quiet: true });
}
