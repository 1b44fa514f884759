/** `npm run lint`: the formatters, the linters and the type checker. With --write, it mends what it can. */
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { findLlvmTool } from './programs.js';
import { setUp } from './setup.js';
import { fromRoot, ROOT, run, runPackage } from './shell.js';

setUp(['clang-format', 'clang-tidy', 'compiler', 'cmocka']);
const write = process.argv.includes('--write');

const cFiles = ['src', 'tests/core'].flatMap((folder) =>
  readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => `${folder}/${name}`),
);

/** Each worker takes the next file from one shared queue, so all cores stay busy. */
async function tidy() {
  const queue = cFiles.filter((name) => name.endsWith('.c')).values();
  async function work() {
    for (const name of queue) {
      const args = ['--quiet', name, '--', '-std=c17', '-Isrc', '-Wno-unknown-attributes'];
      await promisify(execFile)(`${findLlvmTool('clang-tidy')}`, args, { cwd: ROOT }).catch(({ stdout, message }) => {
        console.error(`${stdout}${message}`);
        process.exitCode = 1;
      });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

runPackage('biome', ['check', '--error-on-warnings', ...(write ? ['--write'] : [])]);
run(`${findLlvmTool('clang-format')}`, [...(write ? ['-i'] : ['--dry-run', '-Werror']), ...cFiles]);
if (!write) {
  runPackage('tsc', []);
  await tidy();
}
