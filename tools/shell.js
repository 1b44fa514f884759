/** Running other programs from the project's root. */
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {...string} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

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

/**
 * Runs a program, and ends this one if it fails. A quiet one shows its output only then. All output goes to
 * stderr unless `toStdout`, so that `npm pack` still prints nothing but its result.
 * @param {string} program
 * @param {string[]} args
 * @param {{ quiet?: boolean, toStdout?: boolean, cwd?: string, env?: Record<string, string> }} [options]
 */
export function run(program, args, { quiet = false, toStdout = false, cwd = ROOT, env = {} } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: quiet ? 'pipe' : ['inherit', toStdout ? 1 : 2, 2],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return;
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
