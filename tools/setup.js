/** Makes sure that the programs and packages for a task are there. It imports nothing that npm installs. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, ROOT, run } from './shell.js';

/**
 * @typedef {object} Tool
 * @property {() => unknown} find truthy if it is there
 * @property {string[]} apt
 * @property {string[]} brew
 * @property {string} manual
 */

const HOMEBREW_LLVM = ['/opt/homebrew/opt/llvm/bin', '/usr/local/opt/llvm/bin'];

/** @param {string} name */
export const findLlvmTool = (name) => findProgram([name, ...HOMEBREW_LLVM.map((folder) => `${folder}/${name}`)]);

export const findChromium = () =>
  process.env.CHROMIUM ??
  findProgram([
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ]);

export const findFirefox = () =>
  process.env.FIREFOX ?? findProgram(['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox']);

/** @param {string} name @param {string} manual @returns {Tool} */
const program = (name, manual) => ({ find: () => findProgram([name]), apt: [name], brew: [name], manual });

/** @param {string} name @returns {Tool} */
const llvmTool = (name) => ({
  find: () => findLlvmTool(name),
  apt: [name],
  brew: ['llvm'],
  manual: `install ${name} from https://releases.llvm.org`,
});

const TOOLS = /** @satisfies {Record<string, Tool>} */ ({
  emscripten: {
    find: () => findProgram(['emcmake']),
    apt: ['emscripten'],
    brew: ['emscripten'],
    manual:
      'git clone https://github.com/emscripten-core/emsdk && emsdk/emsdk install latest && emsdk/emsdk activate latest && . emsdk/emsdk_env.sh',
  },
  cmake: program('cmake', 'install CMake 3.16 or later from https://cmake.org/download'),
  make: program('make', "install GNU make with your system's package manager"),
  git: program('git', 'install git from https://git-scm.com'),
  gzip: program('gzip', "install gzip with your system's package manager"),
  compiler: {
    find: () => findProgram(['cc']),
    apt: ['gcc', 'libc6-dev'],
    brew: ['gcc'],
    manual: 'install gcc or clang',
  },
  cmocka: {
    find: () => spawnSync('pkg-config', ['--exists', 'cmocka']).status === 0,
    apt: ['libcmocka-dev', 'pkg-config'],
    brew: ['cmocka', 'pkgconf'],
    manual: 'install pkg-config, and cmocka from https://cmocka.org',
  },
  'clang-format': llvmTool('clang-format'),
  'clang-tidy': llvmTool('clang-tidy'),
  chromium: {
    find: findChromium,
    apt: ['chromium'],
    brew: ['google-chrome'],
    manual: 'install Chromium or Chrome, and put its path in CHROMIUM',
  },
  firefox: {
    find: findFirefox,
    apt: ['firefox-esr'],
    brew: ['firefox'],
    manual: 'install Firefox, and put its path in FIREFOX',
  },
});

/** @typedef {keyof typeof TOOLS} ToolName */

/** @type {ToolName[]} */
export const BUILD_TOOLS = ['emscripten', 'cmake', 'make'];
export const ALL_TOOLS = /** @type {ToolName[]} */ (Object.keys(TOOLS));

/** @param {ToolName[]} names */
function install(names) {
  const asRoot = process.getuid?.() === 0;
  const manager =
    findProgram(['apt-get']) && (asRoot || findProgram(['sudo'])) ? 'apt' : findProgram(['brew']) && 'brew';
  if (!manager) return;
  const packages = [...new Set(names.flatMap((name) => TOOLS[name][manager]))];
  console.error(`Missing: ${names.join(', ')}. Installing with ${manager}: ${packages.join(' ')}`);
  if (manager === 'brew') return run('brew', ['install', ...packages]);

  const apt = [...(asRoot ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  run(apt[0], [...apt.slice(1), 'update', '-qq']);
  run(apt[0], [...apt.slice(1), 'install', '-y', '-qq', '--no-install-recommends', ...packages]);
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

/** @param {ToolName[]} names */
export function setUp(names) {
  const missing = () => names.filter((name) => !TOOLS[name].find());
  if (missing().length) install(missing());
  if (missing().length) {
    const steps = missing().map((name) => `  ${name}: ${TOOLS[name].manual}`);
    console.error(`Some tools are missing. Get them as follows, then run this command again:\n${steps.join('\n')}`);
    process.exit(1);
  }
  installPackages(ROOT);
}
