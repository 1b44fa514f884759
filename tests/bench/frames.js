/** The cost of a whole frame in Chromium, paint included. */
import { setTimeout } from 'node:timers/promises';
import { launch } from '../../tools/browsers.js';
import { serve } from '../../tools/serve.js';
import { ROOT } from '../../tools/shell.js';
import { lowerQuartile } from './timing.js';

const TURNS = 5;
const WARM_UP_MS = 1000;
const SAMPLE_MS = 2000;

async function sample(browser, url, name, [script, start, variant], load) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720, deviceScaleFactor: load.pixelRatio ?? 1 });
  await page.goto(`${url}tests/bench/frame.html`);
  await page.addScriptTag({ url: url + script });
  await page.$eval('#host', (host, html) => host.insertAdjacentHTML('beforeend', html), load.content ?? '');
  await page.evaluate(start, load, variant);
  await page.evaluate(() => {
    window.frameCount = 0;
    const tally = () => requestAnimationFrame(() => tally(window.frameCount++));
    tally();
  });
  const session = await page.createCDPSession();
  await session.send('Performance.enable');
  async function read() {
    const { metrics } = await session.send('Performance.getMetrics');
    return {
      ...Object.fromEntries(metrics.map((metric) => [metric.name, metric.value])),
      frames: await page.evaluate('frameCount'),
    };
  }
  await setTimeout(load.warmUpMs ?? WARM_UP_MS);
  const before = await read();
  await setTimeout(SAMPLE_MS);
  const after = await read();
  // To check by eye that all draw the same kind of picture.
  await page.screenshot({ path: `${ROOT}build/bench/${name.replace(/\W+/g, '-')}-${load.title ?? load.count}.png` });
  await page.close();
  const perFrame = (metric) => (1000 * (after[metric] - before[metric])) / (after.frames - before.frames);
  return {
    cpu: perFrame('ProcessTime'),
    main: perFrame('TaskDuration'),
    fps: 1000 / perFrame('Timestamp'),
    layouts: after.LayoutCount - before.LayoutCount,
  };
}

/** Each contender's ms of CPU, ms of main thread, frames a second and layouts, in the turn at its lower quartile of CPU. */
export async function timeFrames(contenders, load) {
  const names = Object.keys(contenders);
  const server = await serve(ROOT, 0);
  const browser = await launch('chromium');
  try {
    const samples = names.map(() => []);
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [i, name] of names.entries())
        samples[i].push(await sample(browser, server.url, name, contenders[name], load));
    }
    const summary = (taken) => taken.find(({ cpu }) => cpu === lowerQuartile(taken.map((one) => one.cpu)));
    return Object.fromEntries(names.map((name, i) => [name, summary(samples[i])]));
  } finally {
    await browser.close();
    server.close();
  }
}
