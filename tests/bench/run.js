/** Runs the sections that are named, or all, and prints their tables. With --write, they go into the docs too. */
import { readFileSync, writeFileSync } from 'node:fs';
import { choose, fromRoot } from '../../tools/shell.js';
import { drawChart } from './chart.js';
import { SECTIONS } from './sections.js';

const PAGE = fromRoot('docs/performance.md');

const args = process.argv.slice(2);
const named = args.filter((arg) => arg !== '--write');
const sections = choose(named, SECTIONS, 'section');
const write = args.includes('--write');
if (write && named.length) {
  console.error('--write takes no sections, so that the page always shows one run');
  process.exit(1);
}

const toMarkdown = ([head, ...rows]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const tables = {};
const panels = [];
for (const name of sections) {
  const { rows, charts = [] } = await SECTIONS[name]();
  tables[name] = toMarkdown(rows);
  panels.push(...charts);
  console.log(`\n${name}\n\n${tables[name]}`);
}

if (write) {
  const marked = /(<!-- bench: (\w+) -->\n)[\s\S]*?(<!-- end -->)/g;
  const page = readFileSync(PAGE, 'utf8').replace(marked, (_, start, name, end) => `${start}${tables[name]}\n${end}`);
  writeFileSync(PAGE, page);
  writeFileSync(fromRoot('docs/speed.svg'), drawChart(panels));
  // The site draws its own chart from the same figures.
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(3)) : value);
  writeFileSync(fromRoot('docs/speed.json'), `${JSON.stringify(panels, rounded, 2)}\n`);
}
