/** The docs, and the fenced blocks in them. */
import { readdirSync, readFileSync } from 'node:fs';
import { fromRoot } from '../../tools/shell.js';

export const docs = ['README.md', ...readdirSync(fromRoot('docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(fromRoot(path), 'utf8') }));

export const blocks = docs.flatMap(({ path, text }) =>
  [...text.matchAll(/^```(.+)\n([\s\S]*?)^```$/gm)].map(({ 1: fence, 2: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    return { fence, code, place: `${path}:${line}`, name: `${path.replace(/\W/g, '-')}-${line}` };
  }),
);
export const fenced = (fence) => blocks.filter((block) => block.fence === fence);
