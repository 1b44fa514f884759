/** The programs that building and testing need: how to find each, and how to get it. */
import { attempt, findProgram } from './shell.js';

/**
 * @typedef {object} Tool
 * @property {() => unknown} find truthy if it is there
 * @property {string[]} apt
 * @property {string[]} brew none if Homebrew lacks it
 * @property {string} manual
 * @property {boolean} [optional] whether the tests can go on without it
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

export const TOOLS = /** @satisfies {Record<string, Tool>} */ ({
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
    find: () => attempt('pkg-config', ['--exists', 'cmocka']).status === 0,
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
    optional: !process.env.CI,
  },
  firefox: {
    find: findFirefox,
    apt: ['firefox-esr'],
    brew: ['firefox'],
    manual: 'install Firefox, and put its path in FIREFOX',
    optional: !process.env.CI,
  },
  webkit: {
    find: () => findProgram(['WebKitWebDriver']) && findProgram(['xvfb-run']),
    apt: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    brew: [],
    manual: "install WebKitGTK's WebKitWebDriver and xvfb-run, which are for Linux only",
    optional: !process.env.CI || process.platform !== 'linux',
  },
});

/** @typedef {keyof typeof TOOLS} ToolName */
