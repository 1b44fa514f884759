export const lowerQuartile = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 4)];

/**
 * Times several tasks in many short turns, so that a noisy machine slows all alike. A turn is `calls` calls, or
 * fewer once `turnMs` have passed. Gives for each task the lower quartile over the turns of its mean ms a call,
 * since noise only ever adds time.
 */
export function takeTurns(tasks, { warmUp, turns, calls, turnMs = Infinity }) {
  const times = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (const task of Object.values(tasks)) for (let i = 0; i < warmUp; i++) task();
  for (let turn = 0; turn < turns; turn++) {
    for (const [name, task] of Object.entries(tasks)) {
      // So that none pays for the garbage of the one before it.
      globalThis.gc?.();
      const start = performance.now();
      let made = 0;
      for (; made < calls && performance.now() - start < turnMs; made++) task();
      times[name].push((performance.now() - start) / made);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, samples]) => [name, lowerQuartile(samples)]));
}

/** To three digits, or as a power of ten if it is tiny. */
export const figure = (value) =>
  value !== 0 && Math.abs(value) < 1e-3 ? value.toExponential(1) : `${Number(value.toPrecision(3))}`;
