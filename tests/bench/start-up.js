/** The time from asking for a page to its first frame of 80 linked dots, on a slow connection and processor. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { launch } from '../../tools/browsers.js';
import { fromRoot } from '../../tools/shell.js';
import { BACKGROUNDS } from './backgrounds.js';
import { lowerQuartile } from './timing.js';

const TURNS = 15;
const CPU_SLOWDOWN = 4;
/** Bytes a second, and ms. */
const NETWORK = { download: 9e6 / 8, upload: 9e6 / 8, latency: 60 };

/** Runs in the page. Gives the time at which the first frame with a dot in it has been rendered. */
function watchForFirstFrame() {
  const drawn = new Promise((resolve) => {
    new MutationObserver(() => document.querySelector('circle') && resolve()).observe(document, {
      childList: true,
      subtree: true,
    });
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      for (const name of ['fill', 'putImageData']) {
        const original = prototype[name];
        prototype[name] = function (...args) {
          prototype[name] = original;
          resolve();
          original.apply(this, args);
        };
      }
    }
  });
  // A new ResizeObserver is called late in the frame that shows the drawing, and a message comes just after that.
  const rendered = (resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    new ResizeObserver(() => port2.postMessage(null)).observe(document.body);
  };
  return drawn.then(() => new Promise(rendered));
}

const pageFor = ([script, start, renderer]) => `<!doctype html><html lang="en"><meta charset="utf-8">
  <title>Start-up benchmark</title><link rel="icon" href="data:,">
  <body style="margin: 0"><div id="host" style="width: 1280px; height: 720px"></div>
  <script>window.firstFrame = (${watchForFirstFrame})()</script>
  <script src="/${script}"></script>
  <script>(${start})({ count: 80, links: 120 }, '${renderer}')</script>`;

/** Each background's page is at its index. All is gzipped beforehand, as on a static host. */
async function serveBackgrounds() {
  const files = new Map();
  for (const [index, background] of Object.values(BACKGROUNDS).entries()) {
    const [script] = background;
    files.set(`/${index}`, ['text/html', gzipSync(pageFor(background))]);
    files.set(`/${script}`, ['text/javascript', gzipSync(readFileSync(fromRoot(script)), { level: 9 })]);
  }
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const [type, body] = files.get(url);
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** A context of its own has no cache, of files or of compiled code. */
async function visitOnce(browser, url) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.emulateNetworkConditions(NETWORK);
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await page.goto(url);
  const ms = await page.evaluate('firstFrame');
  await context.close();
  return ms;
}

/** The lower quartile of each library's ms. */
export async function timeStartUp() {
  const server = await serveBackgrounds();
  const browser = await launch('chromium');
  try {
    const names = Object.keys(BACKGROUNDS);
    const samples = names.map(() => []);
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, taken] of samples.entries()) {
        taken.push(await visitOnce(browser, `http://127.0.0.1:${server.address().port}/${index}`));
      }
    }
    return Object.fromEntries(names.map((name, index) => [name, lowerQuartile(samples[index])]));
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
