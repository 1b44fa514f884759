/** Reads the gallery: each folder of web/site/demos is one demo. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { fromRoot, readText } from '../shell.js';
import { escapeHtml } from './html.js';
import { joinScript } from './scripts.js';

const FOLDER = 'web/site/demos';

/** The site gives a demo that is only a tag its Play button. The page that a visitor copies has no script. */
const TAG_CONTROLS = 'web/site/page/tag-controls.js';

/** @typedef {Awaited<ReturnType<typeof readDemo>>} Demo */

/** Visitors need not see what is addressed to the linter. @param {string} path */
const readSource = (path) => readText(path).replace(/^.*biome-ignore.*\n/gm, '');

/** @param {string} folder @returns {{ order: number, title: string, summary: string }} */
function readAbout(folder) {
  const missing = ['about.json', 'demo.html'].filter((file) => !existsSync(fromRoot(folder, file)));
  if (missing.length) throw new Error(`${folder} needs ${missing.join(' and ')}`);
  const { order, title, summary } = JSON.parse(readText(`${folder}/about.json`));
  if (typeof order === 'number' && typeof title === 'string' && typeof summary === 'string')
    return { order, title, summary };
  throw new Error(`${folder}/about.json needs a number "order", and the strings "title" and "summary"`);
}

/** @param {string} name */
async function readDemo(name) {
  const folder = `${FOLDER}/${name}`;
  const about = readAbout(folder);
  const isTag = !existsSync(fromRoot(folder, 'demo.js'));
  const script = await joinScript(isTag ? TAG_CONTROLS : `${folder}/demo.js`);
  const present = (/** @type {string} */ file) => (existsSync(fromRoot(folder, file)) ? [`${folder}/${file}`] : []);
  const ownScripts = script.paths.filter((path) => dirname(path) === folder).reverse();
  const shown = [...ownScripts, ...present('demo.html'), ...present('demo.css')];
  return {
    ...about,
    name,
    isTag,
    script,
    html: readSource(`${folder}/demo.html`),
    css: present('demo.css').map(readSource).join(''),
    picture: present('card.svg')[0] ?? 'web/site/page/card.svg',
    files: shown.map((path) => ({ name: basename(path), text: readSource(path) })),
    helpers: isTag ? [] : script.paths.filter((path) => dirname(path) !== folder),
  };
}

/** Returns the demos in the gallery's order. */
export async function readDemos() {
  const folders = readdirSync(fromRoot(FOLDER), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const demos = await Promise.all(folders.map(({ name }) => readDemo(name)));
  return demos.sort((a, b) => a.order - b.order);
}

/** @param {string} code */
const scriptOf = (code) => `
<!-- The script starts with the helpers that it needs, and ends with the demo's own code. To show the
     scene without its controls, add the attribute "hidden" to the form, since the script reads it. -->
<script type="module">
${code.replaceAll('</script', '<\\/script')}</script>
`;

/** The page that a visitor copies. The site puts Carom itself in the place of its last tags. @param {Demo} demo */
export const standalonePage = ({ title, summary, html, css, isTag, script }) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>
${readSource('web/site/kit/kit.css')}
${css}</style>
</head>
<body>
<main class="alone">
<h1>${escapeHtml(title)}</h1>
<p>${escapeHtml(summary)}</p>
${html}</main>
${isTag ? '' : scriptOf(script.code)}
${['carom.global.js', ...script.moreLibraries].map((name) => `<script src="${name}"></script>`).join('\n')}
</body>
</html>
`;
