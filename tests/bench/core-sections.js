/** The sections that measure the core, in Node. */
import * as scalar from '../../build/bench/scalar/carom.js';
import * as simd from '../../dist/carom.js';
import { measureAccuracy } from './accuracy.js';
import * as core from './core.js';
import { box2dEngine } from './engines/box2d.js';
import { caromEngine } from './engines/carom.js';
import { matterEngine } from './engines/matter.js';
import { plainGridEngine } from './engines/plain-grid.js';
import { rapierEngine } from './engines/rapier.js';
import { HARD_SCENES } from './hard-scenes.js';
import { contest, demand, ratio } from './report.js';
import { figure } from './timing.js';

const BUILDS = { Carom: caromEngine(simd), 'Carom without SIMD': caromEngine(scalar) };
const PEERS = { 'box2d3-wasm': box2dEngine, Rapier: rapierEngine, 'matter-js': matterEngine };
const PLAIN = { 'Plain JavaScript grid': plainGridEngine };

export function gas() {
  const times = core.timeGas({ ...BUILDS, ...PLAIN, ...PEERS });
  demand(times['box2d3-wasm'] >= 22 * times.Carom, 'A gas must be 22 times faster than in Box2D');
  demand(times['Plain JavaScript grid'] > times.Carom, 'A gas must be faster than in the plain grid');
  return contest('Step of a gas of 10,000', times);
}

export function links() {
  const times = core.timeLinks(BUILDS);
  demand(times.kdbush >= 20 * times.Carom, 'Links must be 20 times faster than with kdbush');
  return contest('Links within 30 px among 10,000', times);
}

function pileContest(title, times) {
  demand(times['box2d3-wasm'] >= 2 * times.Carom, `${title} must be twice as fast as in Box2D`);
  return contest(title, times);
}

export const pile = () => pileContest('Step of a pile of 5,000, awake', core.timePile({ ...BUILDS, ...PEERS }));

export function roughPile() {
  const times = core.timePile({ Carom: BUILDS.Carom, 'box2d3-wasm': box2dEngine }, { friction: 0.5 });
  return { rows: pileContest('Step of the pile, with friction 0.5', times).rows };
}

export function worstSteps() {
  const { gasStep, worst } = core.timeWorstSteps(HARD_SCENES);
  const rows = HARD_SCENES.map(({ title, meetsWorkLimit }, i) => {
    const { ms, inexactSteps } = worst[i];
    demand(meetsWorkLimit || ms <= 20 * gasStep, `${title}: the worst step must cost at most 20 steps of the gas`);
    return [title, figure(ms), ratio(ms, gasStep), inexactSteps];
  });
  return { rows: [['Worst of 240 steps', 'ms', 'Against the gas', 'Steps that are not exact'], ...rows] };
}

export function springs() {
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

export function scaling() {
  const comparison = (title, times) => {
    const [base, varied] = Object.values(times);
    return [title, figure(base), figure(varied), ratio(varied, base)];
  };
  const schedule = { warmUp: 64, turns: 20, calls: 64 };
  const gases = core.timeScaling(BUILDS.Carom, schedule);
  demand(gases.large <= 14 * gases.small, 'Ten times the gas must cost at most 14 times as much');
  const queries = core.timeQueryThenSet();
  demand(queries.large <= 15 * queries.small, 'Ten times the queries and sets must cost at most 15 times as much');
  const rows = [
    ['Work', 'First, ms', 'Second, ms', 'Ratio'],
    comparison('A gas of 10,000 circles, then of 100,000', gases),
    comparison('The same in box2d3-wasm', core.timeScaling(box2dEngine, { warmUp: 16, turns: 12, calls: 4 })),
    comparison('A gas of 10,000, then the same with two outliers', core.timeOutliers()),
    comparison('2,000 balls in an outline of 200 segments, then of 20,000', core.timeOutlines()),
    comparison('`query` and then `set` for each of 900 balls, then of 9,000', queries),
  ];
  return { rows };
}

export function extremes() {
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

export function accuracy() {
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
