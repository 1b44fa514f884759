/** A scene's simulation in Node, with no page around it. */
import { World } from '../../dist/modules/carom.js';
import { DEFAULTS } from '../../dist/modules/view/options.js';
import { Simulation } from '../../dist/modules/view/simulation/simulation.js';

export const ROOM = { width: 800, height: 600 };

/** The options must be as a scene keeps them, with each range as a pair. */
export function simulate(options, driver) {
  const settings = { ...DEFAULTS, count: 0, ...options };
  const idle = { isRunning: () => true, isPushing: () => false, beforeStep() {}, onEvent() {} };
  const simulation = new Simulation(new World(), settings, { ...idle, ...driver });
  simulation.apply(settings, ROOM);
  return simulation;
}

export function frame(simulation, interval) {
  const dt = simulation.advance(interval);
  simulation.reportEvents();
  return dt;
}
