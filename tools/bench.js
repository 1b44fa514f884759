/** `npm run bench`: prepares what tests/bench/run.js needs, and passes the arguments on to it. */
import { compileWasm } from './compile.js';
import { BUILD_TOOLS, installPackages, setUp } from './setup.js';
import { fromRoot, run } from './shell.js';

setUp([...BUILD_TOOLS, 'chromium', 'gzip']);
installPackages(fromRoot('tests/bench'));
await import('./build.js');
const { writeModules } = await import('./bundle.js');
await writeModules(compileWasm({ simd: false }), fromRoot('build/bench/scalar'));
run(process.execPath, ['--expose-gc', 'tests/bench/run.js', ...process.argv.slice(2)], { toStdout: true });
