/** What is measured. Each section gives the rows of a table, the first its head, and may give panels of the chart. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import * as scalar from '../../build/bench/scalar/carom.js';
import * as simd from '../../dist/carom.js';
import { findChromium } from '../../tools/programs.js';
import { fromRoot } from '../../tools/shell.js';
import { bundleForBrowser, gzippedSize } from '../support/sizes.js';
import { measureAccuracy } from './accuracy.js';
import { BACKGROUNDS, DROP_INS } from './backgrounds.js';
import * as core from './core.js';
import { ELEMENT_MOVERS, LINKS } from './elements.js';
import { box2dEngine } from './engines/box2d.js';
import { caromEngine } from './engines/carom.js';
import { matterEngine } from './engines/matter.js';
import { plainGridEngine } from './engines/plain-grid.js';
import { rapierEngine } from './engines/rapier.js';
import { timeFrames } from './frames.js';
import { measureLayouts } from './layouts.js';
import { timeStartUp } from './start-up.js';
import { figure } from './timing.js';

const BUILDS = { Carom: caromEngine(simd), 'Carom without SIMD': caromEngine(scalar) };
const PEERS = { 'box2d3-wasm': box2dEngine, Rapier: rapierEngine, 'matter-js': matterEngine };
const PLAIN = { 'Plain JavaScript grid': plainGridEngine };

const ratio = (a, b) => `${figure(a / b)}×`;

/** A goal that is missed fails the run, which still goes on to its end. */
function demand(isMet, goal) {
  if (isMet) return;
  console.error(`Missed: ${goal}`);
  process.exitCode = 1;
}

/** Each contender's time beside Carom's. */
function contest(title, times) {
  const rows = Object.entries(times).map(([name, ms]) => [name, figure(ms), ratio(ms, times.Carom)]);
  return { rows: [[title, 'ms', 'Against Carom'], ...rows], charts: [{ title, times }] };
}

function springs() {
  const { pile, gathered, swinging, gridlocked } = core.timeSprings();
  demand(Math.max(gathered, swinging) <= 2 * pile, 'A step on springs must cost at most twice a step of the pile');
  const times = {
    'In the pile': pile,
    'Gathered at six points': gathered,
    'Swinging about a point each': swinging,
    'Gridlocked between six points': gridlocked,
  };
  const rows = Object.entries(times).map(([name, ms]) => [name, figure(ms), ratio(ms, pile)]);
  return { rows: [['Step of 5,000 balls, awake', 'ms', 'Against the pile'], ...rows] };
}

function scaling() {
  const comparison = (title, times) => {
    const [base, varied] = Object.values(times);
    return [title, figure(base), figure(varied), ratio(varied, base)];
  };
  const schedule = { warmUp: 64, turns: 20, calls: 64 };
  const rows = [
    ['Step', 'First, ms', 'Second, ms', 'Ratio'],
    comparison('A gas of 10,000 circles, then of 100,000', core.timeScaling(BUILDS.Carom, schedule)),
    comparison('The same in box2d3-wasm', core.timeScaling(box2dEngine, { warmUp: 16, turns: 12, calls: 4 })),
    comparison('A gas of 10,000, then the same with two outliers', core.timeOutliers()),
    comparison('2,000 balls in an outline of 200 segments, then of 20,000', core.timeOutlines()),
  ];
  return { rows };
}

function extremes() {
  const million = core.timeMillion();
  const { still, stirred } = core.timeSleep();
  const firstUse = core.timeFirstUse();
  demand(firstUse < 15, 'First use in Node must take under 15 ms');
  const rows = [
    ['Work', 'Cost'],
    ['Step of a gas of 1,000,000', `${figure(million.ms)} ms, ${Math.round(million.bytes)} bytes a circle`],
    ['Step of a pile of 5,000 at rest', `${figure(still * 1000)} µs`],
    ['The same, with one ball flying above it', `${figure(stirred)} ms`],
    ['First use in Node: a `World` of 80 circles, and one step', `${figure(firstUse)} ms`],
  ];
  return { rows };
}

async function start() {
  const times = await timeStartUp();
  for (const name of ['Carom, SVG', 'Carom, canvas']) {
    demand(times[name] < times['tsParticles slim'], `${name} must show its first frame sooner than tsParticles`);
  }
  const title = 'Time to the first frame';
  const rows = Object.entries(times).map(([name, ms]) => [name, Math.round(ms)]);
  return { rows: [[title, 'ms'], ...rows], charts: [{ title, times }] };
}

async function frames() {
  const rows = [['Frame', 'Library', 'CPU, ms', 'Main thread, ms', 'Frames a second', 'particles.js CPU ÷ this']];
  const charts = [];
  for (const load of [
    { count: 1000, links: 50 },
    { count: 3000, links: 28 },
  ]) {
    const title = `${load.count.toLocaleString('en')} balls, links ${load.links}`;
    const results = Object.entries(await timeFrames(BACKGROUNDS, load));
    const times = Object.fromEntries(results.map(([name, { cpu }]) => [name, cpu]));
    for (const [name, { cpu, main, fps }] of results) {
      rows.push([title, name, figure(cpu), figure(main), Math.round(fps), ratio(times['particles.js'], cpu)]);
    }
    charts.push({ title: `CPU of a frame: ${title}`, times });
  }
  return { rows, charts };
}

async function configs() {
  const rows = [['Config', 'Script', 'CPU, ms', 'Frames a second', 'particles.js CPU ÷ this']];
  for (const load of [
    { count: 100, links: 150 },
    { count: 1000, links: 50 },
  ]) {
    const title = `${load.count.toLocaleString('en')} particles, links ${load.links}`;
    const results = await timeFrames(DROP_INS, { title, ...load });
    for (const [name, { cpu, fps }] of Object.entries(results)) {
      rows.push([title, name, figure(cpu), Math.round(fps), ratio(results['particles.js'].cpu, cpu)]);
    }
  }
  return { rows };
}

async function elements() {
  const rows = [['200 links', 'Library', 'CPU, ms', 'Main thread, ms', 'Frames a second', 'Layouts']];
  const loads = {
    Flying: { gravity: 0 },
    Rolling: { gravity: 980, keepsTurning: true },
    Landed: { gravity: 980, warmUpMs: 7000 },
  };
  for (const [title, load] of Object.entries(loads)) {
    const results = await timeFrames(ELEMENT_MOVERS, { title, content: LINKS, ...load });
    demand(results.Carom.layouts === 0, `${title} elements must cause no layout`);
    for (const [name, { cpu, main, fps, layouts }] of Object.entries(results)) {
      rows.push([title, name, figure(cpu), figure(main), Math.round(fps), layouts]);
    }
  }
  return { rows };
}

function accuracy() {
  // Of the settings that were tried, this keeps Rapier's energy best.
  const tuned = { 'Rapier, 4 PGS iterations': (scene) => rapierEngine(scene, { numInternalPgsIterations: 4 }) };
  const rows = Object.entries({ Carom: BUILDS.Carom, ...PEERS, ...tuned, ...PLAIN }).map(([name, engine]) => {
    const { drift, overlap, tunnelled, peakOverlap, pileOverlap, pileSpeed } = measureAccuracy(engine);
    const energy = Math.abs(drift) < 1e-3 ? figure(drift) : `${figure(100 * drift)}%`;
    return [
      name,
      energy,
      figure(overlap),
      `${tunnelled} of 20`,
      `${figure(100 * peakOverlap)}%`,
      figure(pileOverlap),
      figure(pileSpeed),
    ];
  });
  const head = [
    'Engine',
    'Energy drift',
    'Worst overlap, px',
    'Tunnelled',
    'Pile peak overlap',
    'Pile overlap, px',
    'Pile speed, px/s',
  ];
  return { rows: [head, ...rows] };
}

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
  gas: () => contest('Step of a gas of 10,000', core.timeGas({ ...BUILDS, ...PLAIN, ...PEERS })),
  links: () => contest('Links within 30 px among 10,000', core.timeLinks(BUILDS)),
  pile: () => contest('Step of a pile of 5,000, awake', core.timePile({ ...BUILDS, ...PEERS })),
  springs,
  scaling,
  extremes,
  start,
  frames,
  configs,
  elements,
  accuracy,
  layouts,
  size,
  machine,
};
