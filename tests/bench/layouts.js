/** Each layout beside its best peer. A row says what it must reach, and whether it did. */
import assert from 'node:assert/strict';
import { AccurateBeeswarm } from 'accurate-beeswarm-plot';
import { forceCollide, forceSimulation, forceX, forceY } from 'd3-force';
import { packSiblings } from 'd3-hierarchy';
import { Outline, relate } from '../../dist/carom.js';
import { pack, separate, swarm } from '../../dist/layout.js';
import { distance, worstShareOfOverlap } from '../support/checks.js';
import {
  areaOf,
  assertPromise,
  densityOf,
  enclosingRadius,
  extentOf,
  HEART_WITH_HOLE,
  logNormals,
  normals,
  ONE_TO_FIFTY,
  spanning,
} from '../support/layouts.js';
import { countryNamed, FILM_RATINGS, POPULATIONS } from './layout-data.js';
import { figure, takeTurns } from './timing.js';

/** This is the best radius that is known for radii 1 to 50, from Ye, Huang and Lü (2013). */
const RECORD = 220.565;

const percent = (share) => `${(100 * share).toFixed(1)}%`;

/**
 * Times Carom and its peer in turns, and checks Carom's promise.
 * `describe` words a result, and `isMet` judges Carom's beside the peer's.
 */
function contest({ work, goal, run, peer, describe, isMet }) {
  const results = {};
  const tasks = { carom: () => (results.carom = run()) };
  if (peer) tasks.peer = () => (results.peer = peer.run());
  const times = takeTurns(tasks, { warmUp: 0, turns: 3, calls: 1 });
  assertPromise(results.carom.circles);
  return {
    work,
    goal,
    isMet: isMet({ ...results.carom, ms: times.carom }, { ...results.peer, ms: times.peer }),
    carom: { result: describe(results.carom), ms: times.carom },
    peer: peer && { name: peer.name, result: describe(results.peer), ms: times.peer },
  };
}

/** d3 packs best with the largest first. It centres the enclosing circle on the origin, as Carom does. */
const d3Pack = (radii) => ({
  name: 'd3',
  run: () => ({ circles: packSiblings(radii.toSorted((a, b) => b - a).map((r) => ({ r }))) }),
});

const nearRecord = (work, effort, share, seconds) =>
  contest({
    work,
    goal: `Within ${100 * share}% of ${RECORD}${seconds ? `, in ${seconds} s` : ''}`,
    run: () => pack(ONE_TO_FIFTY, { effort }),
    peer: d3Pack(ONE_TO_FIFTY),
    describe: ({ circles }) => `radius ${enclosingRadius(circles).toFixed(2)}`,
    isMet: ({ circles, ms }) => enclosingRadius(circles) <= (1 + share) * RECORD && ms <= 1000 * (seconds ?? Infinity),
  });

const dense = (work, radii, density, seconds) =>
  contest({
    work,
    goal: `${percent(density)}, in ${seconds} s`,
    run: () => pack(radii),
    peer: d3Pack(radii),
    describe: ({ circles }) => percent(densityOf(circles)),
    isMet: ({ circles, ms }) => densityOf(circles) >= density && ms <= 1000 * seconds,
  });

/** Time that grows about linearly is at most doubled for each circle. */
function scaling(fewerMs) {
  const radii = logNormals(100000);
  return contest({
    work: '`pack`, 100,000 log-normal',
    goal: 'Under 20 times the time of 10,000',
    run: () => pack(radii),
    describe: ({ circles }) => percent(densityOf(circles)),
    isMet: ({ ms }) => ms < 20 * fewerMs,
  });
}

/** Measures an area by the middles of a fine grid over a square of 100. */
function sampledArea(outline) {
  let inside = 0;
  for (let i = 0; i < 1e6; i++) {
    inside += Number(
      relate(outline, { x: ((i % 1000) + 0.5) / 10, y: (Math.floor(i / 1000) + 0.5) / 10, r: 0 }).gap < 0,
    );
  }
  return inside / 100;
}

function filled(work, radii, { data, area }, share) {
  const within = new Outline(data);
  const whole = area ?? sampledArea(within);
  return contest({
    work,
    goal: percent(share),
    run: () => pack(radii, { within }),
    describe: ({ circles }) => percent(areaOf(circles) / whole),
    isMet({ circles }) {
      for (const circle of circles) assert.match(relate(within, circle).relation, /^contains/);
      return areaOf(circles) / whole >= share;
    },
  });
}

const accurateBeeswarm = (xs, r) => ({
  name: 'accurate-beeswarm-plot',
  run: () => ({
    circles: new AccurateBeeswarm(xs, r, (x) => x).calculateYPositions().map(({ x, y }) => ({ x, y, r })),
  }),
});

const describeSwarm = ({ circles, shift }) =>
  `${extentOf(circles).toFixed(1)} px high${shift ? `, shift ${figure(shift)} px` : ''}`;

function largeSwarms() {
  const xs = spanning(880, normals(50000));
  const points = xs.map((x) => ({ x, r: 1 }));
  const equal = contest({
    work: '`swarm`, 50,000 normal points, r 1',
    goal: 'No higher, and 10 times faster',
    run: () => swarm(points),
    peer: accurateBeeswarm(xs, 1),
    describe: describeSwarm,
    isMet: ({ height, ms }, peer) => height <= extentOf(peer.circles) && 10 * ms <= peer.ms,
  });
  // The factor gives them the same area in all.
  const mixedPoints = logNormals(50000, 2).map((r, i) => ({ x: xs[i], r: r * Math.exp(-1 / 4) }));
  const mixed = contest({
    work: 'The same, with log-normal radii',
    goal: '10 times faster than the peer above',
    run: () => swarm(mixedPoints),
    describe: describeSwarm,
    isMet: ({ ms }) => 10 * ms <= equal.peer.ms,
  });
  return [equal, mixed];
}

function filmSwarms() {
  const xs = spanning(880, FILM_RATINGS);
  const points = xs.map((x) => ({ x, r: 3 }));
  const exact = contest({
    work: '`swarm`, 2,988 film ratings, r 3',
    goal: '660 px',
    run: () => swarm(points),
    peer: accurateBeeswarm(xs, 3),
    describe: describeSwarm,
    isMet: ({ height, shift }) => height <= 660 && shift === 0,
  });
  const fitted = contest({
    work: 'The same, with `height: 360`',
    goal: '360 px',
    run: () => swarm(points, { height: 360 }),
    describe: describeSwarm,
    isMet: ({ circles }) => extentOf(circles) <= 360,
  });
  return [exact, fitted];
}

function separation() {
  const [xs, ys] = [normals(3000, 2), normals(3000, 3)];
  const given = logNormals(3000).map((r, i) => ({ x: 120 * xs[i], y: 120 * ys[i], r: 3 * r }));
  function simulate() {
    const circles = given.map((circle) => ({ ...circle }));
    forceSimulation(circles)
      .force(
        'x',
        forceX((_, i) => given[i].x),
      )
      .force(
        'y',
        forceY((_, i) => given[i].y),
      )
      .force(
        'collide',
        forceCollide(({ r }) => r),
      )
      .stop()
      .tick(300);
    return { circles };
  }
  const meanMove = (circles) => circles.reduce((sum, circle, i) => sum + distance(circle, given[i]), 0) / given.length;
  return contest({
    work: '`separate`, 3,000 in a normal cloud',
    goal: 'No overlap',
    run: () => separate(given),
    peer: { name: 'd3-force', run: simulate },
    describe: ({ circles }) =>
      `overlap ${percent(worstShareOfOverlap(circles))}, mean move ${figure(meanMove(circles))} px`,
    isMet: ({ unplaced }) => unplaced.length === 0,
  });
}

export function measureLayouts() {
  const thousand = logNormals(1000);
  const tenThousand = dense('`pack`, 10,000 log-normal', logNormals(10000), 0.83, 5);
  return [
    nearRecord('`pack`, radii 1 to 50', 1, 0.02, 1),
    nearRecord('The same, with `effort: 10`', 10, 0.01),
    dense('`pack`, 187 populations', POPULATIONS, 0.875, 1),
    dense('`pack`, 1,000 log-normal', thousand, 0.845, 0.5),
    tenThousand,
    scaling(tenThousand.carom.ms),
    filled('The 1,000 in a heart with a hole', thousand, { data: HEART_WITH_HOLE }, 0.8),
    filled('The 187 in Australia', POPULATIONS, countryNamed('Australia'), 0.75),
    filled('The 187 in Denmark', POPULATIONS, countryNamed('Denmark'), 0.75),
    ...largeSwarms(),
    ...filmSwarms(),
    separation(),
  ];
}
