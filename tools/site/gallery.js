/** The gallery's pages, and the HTML of a demo beside its source. */
import { basename, extname } from 'node:path';
import { standalonePage } from './demos.js';
import { escapeHtml, highlight } from './html.js';
import { listingPath } from './listings.js';

/** @import { Demo } from './demos.js' */
/** @import { Page } from './layout.js' */

/**
 * @typedef {Pick<Demo, 'name' | 'title' | 'summary' | 'html' | 'files' | 'helpers'>} Exhibit
 * @typedef {{ root: string, heading: 'h1' | 'h2' }} Setting The way back to the site's folder, and the title's tag.
 */

/** @param {Exhibit} exhibit @param {string} root */
function sourcePanel({ name, title, files, helpers }, root) {
  const tabs = files.map((file, i) => {
    const radio = `<input class="unseen" type="radio" name="${name}-file" autocomplete="off"${i ? '' : ' checked'}>`;
    return `<label>${radio}${file.name}</label>`;
  });
  const texts = files.map(
    (file, i) =>
      `<pre tabindex="0"${i ? ' hidden' : ''}><code>${highlight(file.text, extname(file.name).slice(1))}</code></pre>`,
  );
  const links = helpers.map((path) => `<a href="${root}${listingPath(path)}">${basename(path)}</a>`);
  return `<div class="source">
<fieldset class="tabs" aria-label="Source of ${escapeHtml(title)}">${tabs.join('')}</fieldset>
${texts.join('\n')}
<div class="take-away buttons">
<button type="button" class="copy-page primary">Copy the page</button>
<button type="button" class="download-page">Download</button>
<output class="status"></output>
<p class="helpers">The page is one file, which includes Carom${links.length ? ` and these helpers: ${links.join(', ')}` : ''}.</p>
</div>
</div>`;
}

/** @param {Exhibit} exhibit @param {Setting} setting @param {string} [more] HTML for the end of the section. */
export const exhibitSection = (exhibit, { root, heading }, more = '') => `
<section id="${exhibit.name}" class="exhibit chapter">
<${heading}>${escapeHtml(exhibit.title)}</${heading}>
<p class="summary">${escapeHtml(exhibit.summary)}</p>
<div class="pair">
${exhibit.html}
${sourcePanel(exhibit, root)}
</div>
${more}
</section>`;

/** @param {Demo} demo @param {Setting} setting */
export function demoSection(demo, setting) {
  const page = JSON.stringify(standalonePage(demo)).replaceAll('<', '\\u003c');
  const html = demo.isTag
    ? `<div class="tag-demo">${demo.html}<form class="controls"><div class="buttons"></div></form></div>`
    : demo.html;
  return exhibitSection({ ...demo, html }, setting, `<script type="application/json" class="page">${page}</script>`);
}

/** @param {string} text */
const firstSentence = (text) => [...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(text)][0].segment;

/** A card has its demo's name as its id, so that a link such as #cradle finds it. @param {Demo[]} demos @param {string} root */
export function cards(demos, root) {
  const items = demos.map(
    ({ name, title, summary }) => `<li id="${name}"><a href="${root}demos/${name}.html">
<img src="${root}demos/${name}.svg" alt="" width="320" height="200" loading="lazy">
<strong>${escapeHtml(title)}</strong></a>
<p>${escapeHtml(firstSentence(summary))}</p></li>`,
  );
  return `<ul class="cards">${items.join('\n')}</ul>`;
}

export const GALLERY_SUMMARY = 'Each demo shows its own source, and copies as one page that runs as it is.';

/** @param {Demo[]} demos @returns {Page[]} */
export function galleryPages(demos) {
  const index = {
    path: 'demos/index.html',
    title: 'Gallery · Carom',
    description: GALLERY_SUMMARY,
    body: `<div class="wrap chapter"><h1>Gallery</h1><p class="summary">${GALLERY_SUMMARY}</p>${cards(demos, '../')}</div>`,
  };
  const pages = demos.map((demo) => ({
    path: `demos/${demo.name}.html`,
    title: `${demo.title} · Carom`,
    description: demo.summary,
    scripts: [...demo.script.moreLibraries, `demos/${demo.name}.js`],
    css: demo.css,
    body: `<div class="wrap">${demoSection(demo, { root: '../', heading: 'h1' })}
<section class="chapter"><h2>More to copy</h2>${cards(
      demos.filter((other) => other !== demo),
      '../',
    )}</section>
</div>`,
  }));
  return [index, ...pages];
}
