/** The frame of every page: its head, the header and the footer. */
import { escapeHtml, navLink } from './html.js';

/**
 * @typedef {object} Page
 * @property {string} path It is relative to the site's folder.
 * @property {string} title
 * @property {string} description
 * @property {string} body
 * @property {string[]} [scripts] A page that has some also loads Carom, and has the Animate switch.
 * @property {string} [css]
 */

const SECTIONS = [
  { label: 'Gallery', href: 'demos/index.html' },
  { label: 'Playground', href: 'index.html#playground' },
  { label: 'Manual', href: 'docs/getting-started.html' },
];

/** The site's own script keeps its state, so the browser must not refill it after Back. */
const ANIMATE_SWITCH =
  '<label class="switch"><input type="checkbox" id="animate" autocomplete="off" checked> Animate</label>';

/** Links are relative and scripts are classic, so that the site also runs from disk. @param {Page} page */
export function layOut({ path, title, description, body, scripts = [], css }) {
  const root = '../'.repeat(path.split('/').length - 1);
  const sources = scripts.length ? ['carom.global.js', 'site.js', ...scripts] : ['site.js'];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<meta name="description" content="${escapeHtml(description)}">
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}site.css">
${css ? `<style>\n${css}</style>` : ''}
${sources.map((source) => `<script src="${root}${source}" defer></script>`).join('\n')}
</head>
<body>
<header class="masthead"><div class="wrap">
<a class="skip" href="#main">Skip to the content</a>
<a class="brand" href="${root}index.html"><img src="${root}icon.svg" alt="" width="28" height="28">Carom</a>
<nav aria-label="Site">${SECTIONS.map(({ label, href }) => navLink(root + href, label, href === path)).join('')}</nav>
${scripts.length ? ANIMATE_SWITCH : ''}
</div></header>
<main id="main">
${body}
</main>
<footer><div class="wrap">Carom is free software under the <a href="${root}LICENSE.txt">MIT licence</a>.
Headings are set in Fraunces, under the <a href="${root}LICENSE-fraunces.txt">Open Font License</a>.</div></footer>
</body>
</html>
`;
}
