/** The manual's pages, made from the Markdown in docs/. */
import { readdirSync, statSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { Marked, Renderer } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { fromRoot, readText } from '../shell.js';
import { speedChart } from './chart.js';
import { codeBlock, navLink } from './html.js';
import { listingPath } from './listings.js';

/** @typedef {{ name: string, title: string, description: string }} Chapter */

/** The README's table of pages gives their order, titles and descriptions. @returns {Chapter[]} */
function readChapters() {
  const rows = readText('README.md').matchAll(/^\| \[(.+)\]\(docs\/(.+)\.md\) \| (.+) \|$/gm);
  const chapters = Array.from(rows, ([, title, name, holds]) => ({
    name,
    title,
    description: holds.replaceAll('`', ''),
  }));
  for (const file of readdirSync(fromRoot('docs'))) {
    if (file.endsWith('.md') && !chapters.some(({ name }) => name === basename(file, '.md'))) {
      throw new Error(`docs/${file} needs a row in the README's table of pages`);
    }
  }
  return chapters;
}

/** @param {Set<string>} linkedFiles It collects the source files that the Markdown links to. */
function createMarkdown(linkedFiles) {
  /** @param {string} href */
  function siteHref(href) {
    if (/^(#|\w+:)/.test(href)) return href;
    if (/^[\w-]+\.md/.test(href)) return href.replace('.md', '.html');
    const path = posix.join('docs', href);
    if (!statSync(fromRoot(path), { throwIfNoEntry: false })?.isFile()) {
      throw new Error(`A page in docs/ links to ${href}, which is neither a page nor a source file`);
    }
    linkedFiles.add(path);
    return `../${listingPath(path)}`;
  }

  return new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type === 'link') token.href = siteHref(token.href);
    },
    renderer: {
      code: ({ text, lang }) => codeBlock(text, lang?.split(' ')[0] || 'text'),
      paragraph: ({ tokens: [first] }) => first.type === 'image' && first.href === 'speed.svg' && speedChart(),
      tablecell(token) {
        const cell = Renderer.prototype.tablecell.call(this, token);
        return /^-?\d.{0,13}$/.test(token.text) ? cell.replace('<td', '<td class="figure"') : cell;
      },
      table(token) {
        return `<div class="table-scroll" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
}

/** It lists the headings of the page that was parsed last. @param {Chapter[]} chapters @param {Chapter} current */
function sidebar(chapters, current) {
  const pages = chapters.map(
    (chapter) => `<li>${navLink(`${chapter.name}.html`, chapter.title, chapter === current)}</li>`,
  );
  const headings = getHeadingList()
    .filter(({ level }) => level > 1)
    .map(({ id, level, text }) => `<li class="level-${level}"><a href="#${id}">${text}</a></li>`);
  return `<div class="sidebar">
<nav aria-label="Manual"><ul>${pages.join('')}</ul></nav>
<nav class="contents" aria-label="On this page"><p>On this page</p><ul>${headings.join('')}</ul></nav>
</div>`;
}

/** Returns the pages, and the paths of the source files that they link to. */
export function manualPages() {
  /** @type {Set<string>} */
  const linkedFiles = new Set();
  const markdown = createMarkdown(linkedFiles);
  const chapters = readChapters();
  const pages = chapters.map((chapter) => {
    const article = markdown.parse(readText(`docs/${chapter.name}.md`));
    return {
      path: `docs/${chapter.name}.html`,
      title: `${chapter.title} · Carom`,
      description: chapter.description,
      body: `<div class="wrap manual">${sidebar(chapters, chapter)}<article class="prose">${article}</article></div>`,
    };
  });
  return { pages, linkedFiles };
}
