/** `npm test`: every check, or those that are named, as in `npm test -- api browser`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, renameSync } from 'node:fs';
import { compileTests } from './compile.js';
import { TOOLS } from './programs.js';
import { BROWSERS, BUILD_TOOLS, installPackages, setUp } from './setup.js';
import { choose, fromRoot, run } from './shell.js';

/** @import { ToolName } from './programs.js' */

/** It does not block, since this program must keep reading the output of the browsers. @param {string} folder */
async function runNodeTests(folder, concurrency = 1) {
  const files = readdirSync(fromRoot(folder)).filter((name) => name.endsWith('.test.js'));
  const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`];
  const child = spawn(process.execPath, [...flags, ...files], { cwd: fromRoot(folder), stdio: 'inherit' });
  const [status] = await once(child, 'exit');
  return status === 0;
}

/** The one build of a run. Packing builds too, as it does for a user. @param {boolean} isPacked */
async function build(isPacked) {
  if (!isPacked) return import('./build.js');
  mkdirSync(fromRoot('build'), { recursive: true });
  const printed = run('npm', ['pack', '--silent', '--pack-destination', 'build'], { quiet: true });
  renameSync(fromRoot('build', printed.trim()), fromRoot('build/carom.tgz'));
  const { writeSite } = await import('./site/write.js');
  return writeSite();
}

/** Gives the functions that close them. */
async function startBrowsers() {
  // Only now is Puppeteer sure to be installed.
  const { share } = await import('./browsers.js');
  const installed = /** @type {const} */ (['chromium', 'firefox']).filter((name) => TOOLS[name].find());
  return Promise.all(installed.map(share));
}

/**
 * A suite gives false if it fails, or ends the program. Those with a browser take one file at a time, since it needs
 * the cores to keep its frames coming.
 * @type {Record<string, { tools: ToolName[], run(): unknown }>}
 */
const SUITES = {
  lint: { tools: [], run: () => run(process.execPath, ['tools/lint.js']) },
  core: {
    tools: ['cmake', 'make', 'compiler', 'cmocka'],
    run: () => run('ctest', ['--output-on-failure', '--parallel', '2'], { cwd: compileTests(), toStdout: true }),
  },
  api: { tools: BUILD_TOOLS, run: () => runNodeTests('tests/api', 2) },
  browser: { tools: [...BUILD_TOOLS, ...BROWSERS], run: () => runNodeTests('tests/browser') },
  package: {
    tools: [...BUILD_TOOLS, 'compiler', 'git', 'gzip', 'chromium', 'firefox'],
    run() {
      installPackages(fromRoot('tests/package'));
      return runNodeTests('tests/package');
    },
  },
};

const suites = choose(process.argv.slice(2), SUITES, 'suite');
const tools = suites.flatMap((name) => SUITES[name].tools);
setUp(tools);
if (tools.includes('emscripten')) await build(suites.includes('package'));

let closers;
for (const name of suites) {
  console.log(`\n== ${name}`);
  if (SUITES[name].tools.includes('chromium')) closers ??= await startBrowsers();
  if ((await SUITES[name].run()) !== false) continue;
  process.exitCode = 1;
  break;
}
for (const close of closers ?? []) await close();
