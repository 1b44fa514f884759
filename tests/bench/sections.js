/** What is measured, in the order of a run. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { findChromium } from '../../tools/programs.js';
import { fromRoot } from '../../tools/shell.js';
import { bundleForBrowser, gzippedSize } from '../support/sizes.js';
import { accuracy, extremes, gas, links, pile, roughPile, scaling, springs, worstSteps } from './core-sections.js';
import { measureLayouts } from './layouts.js';
import { configs, crowd, elements, frames, start } from './page-sections.js';
import { demand } from './report.js';
import { figure } from './timing.js';

function layouts() {
  const rows = measureLayouts().map(({ work, goal, isMet, carom, peer }) => {
    demand(isMet, `${work}: ${goal}`);
    const peerCells = peer ? [`${peer.name}: ${peer.result}`, figure(peer.ms)] : ['None', ''];
    return [work, goal, carom.result, figure(carom.ms), ...peerCells];
  });
  return { rows: [['Work', 'Goal', 'Carom', 'ms', 'Peer', 'Its ms'], ...rows] };
}

function size() {
  const read = (path) => readFileSync(fromRoot(path));
  const peer = (path) => read(`tests/bench/node_modules/${path}`);
  const imported = (names) => bundleForBrowser(`export ${names} from 'carom';`, fromRoot());
  const files = {
    "`import { contains } from 'carom'`": imported('{ contains }'),
    "`import { World } from 'carom'`": imported('{ World }'),
    'All of `carom`': imported('*'),
    '`carom/element`': bundleForBrowser("import 'carom/element';", fromRoot()),
    '`carom.global.js`': read('dist/carom.global.js'),
    '`carom.wasm`': read('dist/carom.wasm'),
    '`carom/layout`': bundleForBrowser("export * from 'carom/layout';", fromRoot()),
    '`carom-layout.global.js`': read('dist/carom-layout.global.js'),
    '`carom/particles`': bundleForBrowser("export * from 'carom/particles';", fromRoot()),
    '`carom-particles.js`': read('dist/carom-particles.js'),
    'matter-js': peer('matter-js/build/matter.min.js'),
    'tsParticles slim': peer('@tsparticles/slim/tsparticles.slim.bundle.min.js'),
    'particles.js, not minified': peer('particles.js/particles.js'),
  };
  const rows = Object.entries(files).map(([name, bytes]) => [name, gzippedSize(bytes).toLocaleString('en')]);
  return { rows: [['Download', 'Bytes after gzip -9'], ...rows] };
}

function machine() {
  const { devDependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
  const versionOf = (program) => /\d[\d.]+/.exec(execFileSync(program, ['--version'], { stdio: 'pipe' }))[0];
  const rows = [
    ['Part', 'Version'],
    ['Processor', `${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform}`],
    ['Tools', `Node ${process.versions.node}, Chromium ${versionOf(findChromium())}, Emscripten ${versionOf('emcc')}`],
    [
      'Peers',
      Object.entries(devDependencies)
        .map((entry) => `\`${entry.join('@')}\``)
        .join(', '),
    ],
  ];
  return { rows };
}

export const SECTIONS = {
  gas,
  links,
  pile,
  roughPile,
  springs,
  scaling,
  worstSteps,
  extremes,
  start,
  frames,
  crowd,
  configs,
  elements,
  accuracy,
  layouts,
  size,
  machine,
};
