/** Makes sure that the programs and packages for a task are there. It imports nothing that npm installs. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS } from './programs.js';
import { attempt, findProgram, ROOT, run } from './shell.js';

/** @import { Tool, ToolName } from './programs.js' */
/** @typedef {'apt' | 'brew'} Manager */

/** @type {ToolName[]} */
export const BUILD_TOOLS = ['emscripten', 'cmake', 'make'];
/** @type {ToolName[]} */
export const BROWSERS = ['chromium', 'firefox', 'webkit'];

const IS_ROOT = process.getuid?.() === 0;

/** @param {ToolName} name */
const isMissing = (name) => !TOOLS[name].find();

/** @param {ToolName} name */
const isOptional = (name) => Boolean(/** @type {Tool} */ (TOOLS[name]).optional);

const canRunApt = () => IS_ROOT || Boolean(findProgram(['sudo']));

/** A user who cannot run apt may still have Homebrew. @returns {Manager | undefined} */
function findManager() {
  const hasApt = findProgram(['apt-get']);
  if (hasApt && canRunApt()) return 'apt';
  if (findProgram(['brew'])) return 'brew';
  return hasApt ? 'apt' : undefined;
}

/** An unattended run never uses sudo or brew. @param {Manager} manager @param {boolean} unattended */
function mayInstall(manager, unattended) {
  if (unattended) return manager === 'apt' && IS_ROOT;
  return manager === 'brew' || canRunApt();
}

/** @param {Manager} manager @param {ToolName[]} names */
const packagesOf = (manager, names) => [...new Set(names.flatMap((name) => TOOLS[name][manager]))];

/** @param {string[]} args */
function apt(args) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  return IS_ROOT ? attempt(command[0], command.slice(1)) : attempt('sudo', command);
}

/** A failure is left for the caller to find, as a tool that is still missing. @param {Manager} manager @param {ToolName[]} names */
function install(manager, names) {
  // One unknown package fails a whole command, so each optional tool has a command of its own.
  const groups = [names.filter((name) => !isOptional(name)), ...names.filter(isOptional).map((name) => [name])];
  const commands = groups.map((group) => packagesOf(manager, group)).filter((packages) => packages.length);
  if (!commands.length) return;
  console.error(`Missing: ${names.join(', ')}. Installing with ${manager}: ${commands.flat().join(' ')}`);
  if (manager === 'apt') apt(['update']);
  for (const packages of commands) {
    if (manager === 'apt') apt(['install', '-y', '--no-install-recommends', ...packages]);
    else attempt('brew', ['install', ...packages]);
  }
}

/** @param {Manager} manager @param {ToolName[]} names */
function commandFor(manager, names) {
  const packages = packagesOf(manager, names).join(' ');
  if (manager === 'brew') return `brew install ${packages}`;
  return `sudo apt-get update && sudo apt-get install --no-install-recommends ${packages}`;
}

/** @param {ToolName[]} names */
const stepsFor = (names) => names.map((name) => `${name}: ${TOOLS[name].manual}`).join('\n  ');

/** @param {ToolName[]} names @param {string} advice @returns {never} */
function stop(names, advice) {
  console.error(`Carom needs ${names.join(', ')}. Do as follows, then run this command again:\n  ${advice}`);
  process.exit(1);
}

/** Installs a folder's npm packages, unless each is there in the version that it asks for. @param {string} folder */
export function installPackages(folder) {
  /** @param {string} path */
  const manifest = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  const wanted = Object.entries(manifest(join(folder, 'package.json')).devDependencies);
  if (
    wanted.every(([name, version]) => manifest(join(folder, 'node_modules', name, 'package.json')).version === version)
  )
    return;
  console.error(`Installing the npm packages of ${join(folder, 'package.json')}`);
  // An outer `npm pack --dry-run` or `npm install -g` passes its flags down, so they are overruled.
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--dry-run=false', '--global=false', '--prefix', folder], {
    cwd: folder,
  });
}

/**
 * Installs what is missing, or ends the program with advice.
 * @param {ToolName[]} names
 * @param {{ unattended?: boolean }} [options] An unattended run is part of another command, whose user did not ask
 *   for changes to the system.
 */
export function setUp(names, { unattended = false } = {}) {
  let missing = [...new Set(names)].filter(isMissing);
  const manager = findManager();
  if (missing.length && manager) {
    if (mayInstall(manager, unattended)) install(manager, missing);
    else if (!missing.every(isOptional)) stop(missing, commandFor(manager, missing));
    missing = missing.filter(isMissing);
  }

  const needed = missing.filter((name) => !isOptional(name));
  if (needed.length) stop(needed, stepsFor(needed));
  if (missing.length) console.error(`Going on without these, and skipping their tests:\n  ${stepsFor(missing)}`);
  installPackages(ROOT);
}
