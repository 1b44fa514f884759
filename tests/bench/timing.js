export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Times several tasks that take turns, so that a noisy machine slows all alike. Gives for each the median over
 * the turns of its mean ms a call.
 */
export function takeTurns(tasks, { warmUp, turns, calls }) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (const task of Object.values(tasks)) for (let i = 0; i < warmUp; i++) task();
  for (let turn = 0; turn < turns; turn++) {
    for (const [name, task] of Object.entries(tasks)) {
      // So that none pays for the garbage of the one before it.
      globalThis.gc?.();
      const start = performance.now();
      for (let i = 0; i < calls; i++) task();
      times[name].push((performance.now() - start) / calls);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, samples]) => [name, median(samples)]));
}

/** To three digits, or as a power of ten if it is tiny. */
export const figure = (value) =>
  value !== 0 && Math.abs(value) < 1e-3 ? value.toExponential(1) : `${Number(value.toPrecision(3))}`;
