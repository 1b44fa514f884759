/** Running other programs from the project's root. */
import { spawnSync } from 'node:child_process';
import { accessSync, constants, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {...string} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/** @param {string} path It is relative to the project's root. */
export const readText = (path) => readFileSync(fromRoot(path), 'utf8');

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The first of these programs that there is: each is a name on PATH, or a full path.
 * @param {string[]} names
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => (name.startsWith('/') ? [name] : folders.map((folder) => join(folder, name))));
  return paths.find(isExecutable);
}

/** @typedef {{ quiet?: boolean, toStdout?: boolean, cwd?: string }} RunOptions */

/**
 * Runs a program. A quiet one's output is kept, not shown. Output goes to stderr unless `toStdout`, so that
 * `npm pack` still prints nothing but its result.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function attempt(program, args, { quiet = false, toStdout = false, cwd = ROOT } = {}) {
  return spawnSync(program, args, {
    cwd,
    stdio: quiet ? 'pipe' : ['inherit', toStdout ? 1 : 2, 2],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

/**
 * As `attempt`, but ends this program if that one fails. Gives what a quiet one printed.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(program, args, options) {
  const { status, error, stdout, stderr } = attempt(program, args, options);
  if (status === 0) return stdout;
  console.error(
    `${stdout ?? ''}${stderr ?? ''}\nFailed: ${[program, ...args].join(' ')}${error ? `\n${error.message}` : ''}`,
  );
  process.exit(status ?? 1);
}

/** Runs a program that npm has installed. @param {string} name @param {string[]} args */
export const runPackage = (name, args) => run(fromRoot('node_modules/.bin', name), args);

/**
 * The parts that were named on the command line, or all of them if none was. It ends the program at an unknown name.
 * @param {string[]} named
 * @param {object} parts by name
 * @param {string} kind what a part is called
 */
export function choose(named, parts, kind) {
  const unknown = named.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    console.error(`There is no ${kind} "${unknown}". Choose from: ${Object.keys(parts).join(', ')}`);
    process.exit(1);
  }
  return named.length ? named : Object.keys(parts);
}
