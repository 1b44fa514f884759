/** `npm test`: every check, or those that are named, as in `npm test -- api browser`. */
import { readdirSync } from 'node:fs';
import { compileTests } from './compile.js';
import { ALL_TOOLS, setUp } from './setup.js';
import { choose, fromRoot, run } from './shell.js';

/** One file at a time, since a browser needs the cores to keep its frames coming. @param {string} folder */
function runNodeTests(folder) {
  const files = readdirSync(fromRoot(folder)).filter((name) => name.endsWith('.test.js'));
  const flags = ['--test', '--test-reporter=spec', '--test-concurrency=1'];
  run(process.execPath, [...flags, ...files.map((name) => `${folder}/${name}`)], { toStdout: true });
}

/** @type {Record<string, () => void>} */
const SUITES = {
  lint: () => run(process.execPath, ['tools/lint.js']),
  core: () => run('ctest', ['--output-on-failure', '--parallel', '2'], { cwd: compileTests(), toStdout: true }),
  api: () => runNodeTests('tests/api'),
  browser: () => runNodeTests('tests/browser'),
  package: () => runNodeTests('tests/package'),
};

const suites = choose(process.argv.slice(2), SUITES, 'suite');

setUp(ALL_TOOLS);
await import('./build.js');
for (const name of suites) {
  console.log(`\n== ${name}`);
  SUITES[name]();
}
