/** Pages that each show one of the project's source files, for the manual and the gallery to link to. */
import { extname } from 'node:path';
import { readText } from '../shell.js';
import { codeBlock } from './html.js';

/** @param {string} path It is relative to the project's root. */
export const listingPath = (path) => `source/${path}.html`;

/** @param {string} path @returns {import('./layout.js').Page} */
export const listingPage = (path) => ({
  path: listingPath(path),
  title: `${path} · Carom`,
  description: `The source of ${path}`,
  body: `<div class="wrap chapter listing"><h1>${path}</h1>${codeBlock(readText(path), extname(path).slice(1))}</div>`,
});
