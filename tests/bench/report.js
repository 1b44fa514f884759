/** What the sections share. Each gives the rows of a table, the first its head, and may give panels of the chart. */
import { figure } from './timing.js';

export const ratio = (a, b) => `${figure(a / b)}×`;

/** A goal that is missed fails the run, which still goes on to its end. */
export function demand(isMet, goal) {
  if (isMet) return;
  console.error(`Missed: ${goal}`);
  process.exitCode = 1;
}

/** Each contender's time beside Carom's. */
export function contest(title, times) {
  const rows = Object.entries(times).map(([name, ms]) => [name, figure(ms), ratio(ms, times.Carom)]);
  return { rows: [[title, 'ms', 'Against Carom'], ...rows], charts: [{ title, times }] };
}
