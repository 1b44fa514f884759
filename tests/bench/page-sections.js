/** The sections that measure whole pages, in Chromium. */
import { BACKGROUNDS, CROWDS, DROP_INS } from './backgrounds.js';
import { ELEMENT_MOVERS, LINKS } from './elements.js';
import { timeFrames } from './frames.js';
import { demand, ratio } from './report.js';
import { timeStartUp } from './start-up.js';
import { figure } from './timing.js';

export async function start() {
  const times = await timeStartUp();
  for (const name of ['Carom, SVG', 'Carom, canvas', 'Carom, pixels']) {
    demand(times[name] < times['tsParticles slim'], `${name} must show its first frame sooner than tsParticles`);
  }
  const title = 'Time to the first frame';
  const rows = Object.entries(times).map(([name, ms]) => [name, Math.round(ms)]);
  return { rows: [[title, 'ms'], ...rows], charts: [{ title, times }] };
}

export async function frames() {
  const rows = [['Frame', 'Library', 'CPU, ms', 'Main thread, ms', 'Frames a second', 'particles.js CPU ÷ this']];
  const charts = [];
  // A goal is how many times less CPU time a renderer must take than particles.js.
  for (const { goals, ...load } of [
    { count: 1000, links: 50, goals: {} },
    { count: 3000, links: 28, goals: { 'Carom, pixels': 8 } },
    { count: 3000, links: 28, pixelRatio: 2, goals: { 'Carom, pixels': 5, 'Carom, canvas': 1 } },
  ]) {
    const density = load.pixelRatio ? `, pixel ratio ${load.pixelRatio}` : '';
    const title = `${load.count.toLocaleString('en')} balls, links ${load.links}${density}`;
    const results = Object.entries(await timeFrames(BACKGROUNDS, { title, ...load }));
    const times = Object.fromEntries(results.map(([name, { cpu }]) => [name, cpu]));
    for (const [name, { cpu, main, fps }] of results) {
      rows.push([title, name, figure(cpu), figure(main), Math.round(fps), ratio(times['particles.js'], cpu)]);
    }
    for (const [name, goal] of Object.entries(goals)) {
      demand(times['particles.js'] >= goal * times[name], `${name} must be ${goal} times cheaper for ${title}`);
    }
    if (!load.pixelRatio) charts.push({ title: `CPU of a frame: ${title}`, times });
  }
  return { rows, charts };
}

export async function crowd() {
  const results = await timeFrames(CROWDS, { count: 50000 });
  const canvas = results['Carom, canvas'].cpu;
  demand(canvas >= 10 * results['Carom, pixels'].cpu, 'A crowd must be 10 times cheaper in pixels than on a canvas');
  const rows = Object.entries(results).map(([name, { cpu, fps }]) => [
    name,
    figure(cpu),
    Math.round(fps),
    ratio(canvas, cpu),
  ]);
  return { rows: [['Frame of 50,000 balls', 'CPU, ms', 'Frames a second', 'Canvas CPU ÷ this'], ...rows] };
}

export async function configs() {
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

export async function elements() {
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
