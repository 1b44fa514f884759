/** Times the core beside its peers, in Node. Every figure is in ms. */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import KDBush from 'kdbush';
import * as carom from '../../dist/carom.js';
import { flower, gas, pile } from '../support/scenes.js';
import { caromEngine } from './engines/carom.js';
import { lowerQuartile, takeTurns } from './timing.js';

const load = caromEngine(carom);

/** Times the steps of simulations, and disposes of them. */
function timeSteps(simulations, schedule) {
  const times = takeTurns(
    Object.fromEntries(Object.entries(simulations).map(([name, { step }]) => [name, step])),
    schedule,
  );
  for (const simulation of Object.values(simulations)) simulation.dispose();
  return times;
}

const loadInto = (engines, scene) =>
  Object.fromEntries(Object.entries(engines).map(([name, engine]) => [name, engine(scene)]));

/** Carom's turn is 64 steps, so that each holds one of its periodic sorts of its rows. */
export const timeGas = (engines) =>
  timeSteps(loadInto(engines, gas(10000)), { warmUp: 128, turns: 60, calls: 64, turnMs: 120 });

export const timePile = (engines, changes) =>
  timeSteps(loadInto(engines, { ...pile(5000), ...changes }), { warmUp: 200, turns: 30, calls: 4 });

/** The pile, and the same circles on springs without gravity. */
export function timeSprings() {
  const scene = pile(5000);
  const onSprings = (jointOf) => {
    const simulation = load({ ...scene, gravity: 0 });
    const { world } = simulation;
    for (const a of world.ids.slice()) world.addJoint({ a, length: 0, frequency: 1, ...jointOf(a, world.get(a)) });
    return simulation;
  };
  const [across, down] = [scene.width / 3, scene.height / 2];
  const toCell = (column, row) => ({ b: { x: (column + 0.5) * across, y: (row + 0.5) * down }, dampingRatio: 0.7 });
  const simulations = {
    pile: load(scene),
    gathered: onSprings((_, { x, y }) => toCell(Math.floor(x / across), Math.floor(y / down))),
    swinging: onSprings((id, { x, y }) => ({ b: { x: x + 20 * Math.cos(id), y: y + 20 * Math.sin(id) } })),
    gridlocked: onSprings((id) => toCell(id % 3, id % 2)),
  };
  return timeSteps(simulations, { warmUp: 200, turns: 30, calls: 4 });
}

/** Both get the same rows, build their index afresh, and write each pair with its distance once. */
export function timeLinks(builds) {
  const simulations = loadInto(builds, gas(10000));
  for (const { step } of Object.values(simulations)) for (let i = 0; i < 32; i++) step();
  const { world } = simulations.Carom;
  const [x, y] = [world.x.slice(), world.y.slice()];
  const expected = world.links(30).count;
  const [a, b, distance, near] = [Uint32Array, Uint32Array, Float64Array, Uint32Array].map(
    (Type) => new Type(expected + 1),
  );

  function withKdbush() {
    const index = new KDBush(x.length, 16);
    for (let i = 0; i < x.length; i++) index.add(x[i], y[i]);
    index.finish();
    let count = 0;
    for (let i = 0; i < x.length; i++) {
      for (let found = index.withinInto(x[i], y[i], 30, near); found--; ) {
        const j = near[found];
        if (j <= i) continue;
        a[count] = i;
        b[count] = j;
        distance[count++] = Math.sqrt((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2);
      }
    }
    if (count !== expected) throw new Error(`kdbush found ${count} links, and Carom ${expected}`);
  }
  const tasks = Object.entries(simulations).map(([name, simulation]) => [name, () => simulation.world.links(30)]);
  return takeTurns({ ...Object.fromEntries(tasks), kdbush: withKdbush }, { warmUp: 30, turns: 21, calls: 16 });
}

export const timeScaling = (engine, schedule) =>
  timeSteps({ small: engine(gas(10000)), large: engine(gas(100000)) }, schedule);

/** Each ball asks what is near it, and then moves a little. */
export function timeQueryThenSet() {
  const sweepOf = (count) => {
    const { world, dispose } = load(gas(count));
    const ids = world.ids.slice();
    let shift = 1;
    function step() {
      shift = -shift;
      for (const id of ids) {
        const { x, y } = world.get(id);
        world.set(id, { x: x + shift, vx: world.query({ x, y, r: 30 }).length });
      }
    }
    return { step, dispose };
  };
  return timeSteps({ small: sweepOf(900), large: sweepOf(9000) }, { warmUp: 8, turns: 21, calls: 4 });
}

/** A scene takes the same steps in every run, so each step has the lower quartile of its own times. */
export function timeWorstSteps(scenes) {
  const reference = load(gas(10000));
  const gasTimes = [];
  const worst = scenes.map(({ create }) => {
    const times = Array.from({ length: 240 }, () => []);
    let inexactSteps;
    for (let run = 0; run < 5; run++) {
      gasTimes.push(takeTurns({ ms: reference.step }, { warmUp: 64, turns: 4, calls: 64 }).ms);
      const { world, step } = create(carom.World);
      inexactSteps = 0;
      for (const samples of times) {
        const start = performance.now();
        step();
        samples.push(performance.now() - start);
        inexactSteps += Number(!world.stats.exact);
      }
      world.dispose();
    }
    return { ms: Math.max(...times.map(lowerQuartile)), inexactSteps };
  });
  reference.dispose();
  return { gasStep: lowerQuartile(gasTimes), worst };
}

export function timeOutliers() {
  const plain = gas(10000);
  const huge = { x: plain.width + 2990, y: plain.height / 2, r: 3000, vx: 0, vy: 0 };
  const far = { x: 9e8, y: 9e8, r: 4, vx: 50, vy: 0 };
  const odd = caromEngine(carom, { edges: 'open' })({ ...plain, circles: [...plain.circles, huge, far] });
  return timeSteps({ plain: load(plain), odd }, { warmUp: 16, turns: 9, calls: 16 });
}

export function timeOutlines() {
  const filled = (segments) => {
    const world = new carom.World({ width: 800, height: 800 });
    const within = world.add({ outline: new carom.Outline(flower(segments)), container: true });
    world.spawn({ count: 2000, radius: [2, 4], speed: [50, 100], within });
    return { step: () => world.step(1 / 60), dispose: () => world.dispose() };
  };
  return timeSteps({ coarse: filled(200), fine: filled(20000) }, { warmUp: 100, turns: 15, calls: 64 });
}

/** A settled pile that is asleep, with and without one ball still flying above it. */
export function timeSleep() {
  const [still, stirred] = [0, 1].map(() => caromEngine(carom, { sleep: true })(pile(5000)));
  for (const { world, step } of [still, stirred]) for (let i = 0; i < 6000 && !world.resting; i++) step();
  if (!still.world.resting) throw new Error('The pile did not come to rest');
  stirred.world.add({ x: 100, y: 20, r: 4, vx: 200, restitution: 1, gravityScale: 0 });
  return timeSteps({ still, stirred }, { warmUp: 10, turns: 9, calls: 256 });
}

/** Gives what a script prints, in a process of its own. */
const runAlone = (script) =>
  JSON.parse(execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url))]));

/** Wasm memory never shrinks, so other work would be counted in it. */
export const timeMillion = () => runAlone('million.js');

export const timeFirstUse = () => lowerQuartile(Array.from({ length: 9 }, () => runAlone('first-use.js')));
