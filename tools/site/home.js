/** The front page. */
import { readText } from '../shell.js';
import { speedChart } from './chart.js';
import { cards, demoSection, exhibitSection, GALLERY_SUMMARY } from './gallery.js';
import { codeBlock, fillSlots } from './html.js';

/** The first demos of the gallery run on the front page, and the rest are cards. */
const FEATURED_COUNT = 2;

/** The same text is run and shown. */
const HERO_TAG = `<carom-scene density="1.4" radius="9 26" speed="40 140" links="0"
  colors="ivory, gold, tomato" pointer="drag" obstacles="p"
  style="display: grid; place-content: center; background: #15704f">
  <p>Nothing runs through this line</p>
</carom-scene>`;

/** @type {import('./gallery.js').Setting} */
const SETTING = { root: '', heading: 'h2' };

function installCommands() {
  const { name, version } = JSON.parse(readText('package.json'));
  return `npm pack    # in a checkout of Carom
npm install /path/to/${name}-${version}.tgz
# then: import { Scene, World } from 'carom'`;
}

/** The playground's script fills in the attributes. */
function playgroundSection() {
  const html = readText('web/site/playground/playground.html');
  const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>My Carom scene</title>

<carom-scene class="sample">
  <p>Your content lies on top</p>
</carom-scene>

<style>
body { margin: 0; }
${readText('web/site/playground/sample.css')}</style>

<script src="carom.global.js"></script>
</html>
`;
  const summary =
    'The controls set the attributes of a live <carom-scene>. Start from a preset or from a particles.js config, and copy the page when you like what you see.';
  const files = [{ name: 'playground.html', text: page }];
  return exhibitSection({ name: 'playground', title: 'Playground', summary, html, files, helpers: [] }, SETTING);
}

/** @param {import('./demos.js').Demo[]} demos @returns {import('./layout.js').Page} */
export function homePage(demos) {
  const featured = demos.slice(0, FEATURED_COUNT);
  return {
    path: 'index.html',
    title: 'Carom: circles that collide exactly',
    description: 'A C collision and motion core in WebAssembly, under a thin SVG layer. It takes one tag to embed.',
    scripts: [
      'hero.js',
      ...featured.flatMap(({ name, script }) => [...script.moreLibraries, `demos/${name}.js`]),
      'playground.js',
    ],
    css: featured.map(({ css }) => css).join(''),
    body: fillSlots(readText('web/site/page/home.html'), {
      tag: HERO_TAG,
      snippet: codeBlock(`<script src="carom.global.js"></script>\n${HERO_TAG}`, 'html'),
      install: codeBlock(installCommands(), 'sh'),
      featured: featured.map((demo) => demoSection(demo, SETTING)).join('\n'),
      gallerySummary: GALLERY_SUMMARY,
      cards: cards(demos.slice(FEATURED_COUNT), ''),
      chart: speedChart(),
      playground: playgroundSection(),
    }),
  };
}
