import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear } from '../support/checks.js';
import { GOLDEN_HASHES, goldenRun } from '../support/golden-run.js';
import { inBrowsers } from '../support/pages.js';

const TAG = '<carom-scene class="box" count="30"></carom-scene>';

async function assertStillPicture(page) {
  assert.equal(await framesAsked(page), 0);
  const shown = await page.$eval('carom-scene', ({ shadowRoot }) => [
    shadowRoot.querySelectorAll('circle').length,
    [...shadowRoot.querySelectorAll('path')].some((path) => path.getTotalLength() > 0),
  ]);
  assert.deepEqual(shown, [30, true]);
}

/** Runs in the page: where a ball at 100 px/s is drawn after each of the gaps, in ms. */
function positionsAfter(gaps, maxFps) {
  const scene = new Carom.Scene(document.querySelector('div'), { count: 0, maxFps });
  const id = scene.world.add({ x: 10, y: 50, r: 5, vx: 100 });
  clock.tick();
  const positions = gaps.map((ms) => {
    clock.tick(1, ms);
    return scene.element(id).cx.baseVal.value - 10;
  });
  scene.dispose();
  return positions;
}

/** Runs in the page: how often a canvas is drawn in each of the first two frames, and what `onFrame` is told. */
function firstFrames(change) {
  const frames = [];
  let draws = 0;
  const onFrame = ({ dt }) => frames.push({ hasTime: dt > 0, draws });
  const scene = new Carom.Scene(document.querySelector('div'), { count: 30, renderer: 'pixels', onFrame });
  document.querySelector('canvas').getContext('2d').putImageData = () => draws++;
  if (change === 'a ball') scene.world.add({ x: 10, y: 10, r: 5 });
  if (change === 'onStep') scene.configure({ onStep() {} });
  for (let i = 0; i < 2; i++) {
    draws = 0;
    clock.tick();
  }
  scene.dispose();
  return frames;
}

const framesAsked = (page) => page.evaluate(() => settle().then(() => clock.pending.size));

inBrowsers(({ open, preferReducedMotion }) => {
  test('it gives the same bits as native C', async () => {
    const { hashes } = await (await open('')).evaluate(goldenRun);
    assert.deepEqual(hashes, GOLDEN_HASHES);
  });

  test('speed is the same on any clock, and motion is smooth', async () => {
    const page = await open('<div class="box"></div>');
    for (const hertz of [30, 60, 120, 144]) {
      const positions = await page.evaluate(positionsAfter, Array(2 * hertz).fill(1000 / hertz));
      for (const [i, x] of positions.entries()) assertNear(x, (100 * (i + 1)) / hertz, 1e-3);
    }
  });

  test('the first frame draws only if the picture may have changed since the scene was made', async () => {
    const page = await open('<div class="box"></div>');
    for (const [change, draws] of Object.entries({ nothing: 0, 'a ball': 1, onStep: 1 })) {
      const expected = [
        { hasTime: false, draws },
        { hasTime: true, draws: 1 },
      ];
      assert.deepEqual(await page.evaluate(firstFrames, change), expected, change);
    }
  });

  test('maxFps changes the draws, not the speed', async () => {
    const page = await open('<div class="box"></div>');
    for (const [hertz, maxFps] of [
      [60, 30],
      [144, 60],
      [60, 2],
    ]) {
      const positions = await page.evaluate(positionsAfter, Array(2 * hertz).fill(1000 / hertz), maxFps);
      assertNear(new Set(positions).size, 2 * maxFps, 1);
      assertNear(positions.at(-1), 200, 100 / hertz);
    }
  });

  test('a long gap makes no jump and no backlog', async () => {
    const positions = await (await open('<div class="box"></div>')).evaluate(positionsAfter, [16, 60000, 16]);
    assertBelow(positions[1] - positions[0], 2);
    assertNear(positions[2] - positions[1], 1.6, 1e-3);
  });

  test('no frame is asked for out of view, in a hidden tab, or when paused', async () => {
    const page = await open(`${TAG}<div style="height: 3000px"></div>`);
    const setHidden = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    const steps = [
      [() => page.evaluate(() => scrollTo(0, 2000)), 0],
      [() => page.evaluate(() => scrollTo(0, 0)), 1],
      [() => setHidden(true), 0],
      [() => setHidden(false), 1],
      [() => page.$eval('carom-scene', ({ scene }) => scene.pause()), 0],
      [() => setHidden(true), 0],
      [() => setHidden(false), 0],
      [() => page.$eval('carom-scene', ({ scene }) => scene.play()), 1],
      [() => page.$eval('carom-scene', (element) => element.toggleAttribute('paused')), 0],
    ];
    for (const [act, frames] of steps) {
      await act();
      assert.equal(await framesAsked(page), frames, `${act}`);
    }
  });

  test('a scene at rest asks for no frame, until a script changes its world', async () => {
    const page = await open('<carom-scene class="box" count="30" gravity="980" restitution="0.2"></carom-scene>');
    await page.evaluate(() => clock.tick(900));
    assert.equal(await framesAsked(page), 0);
    await page.$eval('carom-scene', ({ scene }) => scene.world.add({ x: 50, y: 50, r: 5 }));
    assert.equal(await framesAsked(page), 1);
  });

  test('reduced motion gives one still picture, with its links', async () => {
    const page = await open(TAG, { prepare: (blank) => preferReducedMotion(blank, true) });
    await assertStillPicture(page);
    await preferReducedMotion(page, false);
    assert.equal(await framesAsked(page), 1);
    await preferReducedMotion(page, true);
    assert.equal(await framesAsked(page), 0);
  });

  test('the first frame after a rest adds no second push', async () => {
    const page = await open('<div class="box"></div>');
    const speed = await page.$eval('div', (host) => {
      const { world } = new Carom.Scene(host, { count: 0 });
      const id = world.add({ x: 350, y: 200, r: 5 });
      clock.tick(5);
      for (let frame = 0; frame < 2; frame++) {
        world.repel({ x: 300, y: 200, radius: 100, strength: 1200 });
        clock.tick();
      }
      return world.get(id).vx;
    });
    assertNear(speed, 600 / 60);
  });

  test('hits and sensor events reach the page, and a listener may dispose of the scene', async () => {
    const page = await open('<carom-scene class="box" count="0"></carom-scene>');
    const { heard, sensor, ball } = await page.$eval('carom-scene', ({ scene }) => {
      const ids = {
        sensor: scene.world.add({ x: 400, y: 50, r: 20, sensor: 'overlap' }),
        ball: scene.world.add({ x: 300, y: 50, r: 5, vx: 600 }),
      };
      const log = [];
      for (const type of ['carom-enter', 'carom-leave', 'carom-hit']) {
        document.addEventListener(type, ({ detail }) => log.push([type, detail.a, detail.b]));
      }
      document.addEventListener('carom-hit', () => scene.dispose());
      clock.tick(60);
      return { ...ids, heard: log };
    });
    assert.deepEqual(heard, [
      ['carom-enter', sensor, ball],
      ['carom-leave', sensor, ball],
      ['carom-hit', ball, null],
    ]);
    assert.equal(await framesAsked(page), 0);
  });
});
