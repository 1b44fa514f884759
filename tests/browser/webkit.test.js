import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { serve } from '../../tools/serve.js';
import { ROOT } from '../../tools/shell.js';
import { ENGINE_CASES } from '../support/engine-cases.js';
import { GOLDEN_HASHES, goldenRun } from '../support/golden-run.js';
import { absenceOf, SCRIPT, writePage } from '../support/pages.js';
import { launchWebKit } from '../support/webkit.js';

const WAIT_MS = 20000;

describe('webkit', { skip: absenceOf('webkit') }, () => {
  let server;
  let driver;
  before(async () => {
    server = await serve(ROOT, 0);
    driver = await launchWebKit();
  });
  after(async () => {
    server.close();
    await driver?.quit();
  });

  const open = (body) => driver.get(server.url + writePage(`${SCRIPT}</head><body>${body}`));

  /** Waits until a function of the page gives something, and then something else. */
  async function assertChanges(read, ...args) {
    const first = await driver.wait(() => driver.executeScript(read, ...args), WAIT_MS);
    assert.doesNotMatch(first, /NaN/);
    await driver.wait(async () => (await driver.executeScript(read, ...args)) !== first, WAIT_MS);
  }

  test('it gives the same bits as native C', async () => {
    await open('');
    const { hashes } = await driver.executeScript(goldenRun);
    assert.deepEqual(hashes, GOLDEN_HASHES);
  });

  for (const { name, body, read, check } of ENGINE_CASES) {
    test(name, async () => {
      await open(body);
      check(await driver.executeScript(read));
    });
  }

  test('the mouse drags a link under a scale and a zoom', async () => {
    for (const style of ['transform: scale(.5); transform-origin: 0 0', 'zoom: .5']) {
      const link = '<a href="#went" style="display: block; width: 80px; height: 80px; border-radius: 50%">Go</a>';
      await open(
        `<div style="${style}"><carom-scene class="box" balls="a" speed="0" pointer="drag">${link}</carom-scene></div>`,
      );
      await driver.actions().move({ x: 20, y: 20 }).press().move({ x: 150, y: 100 }).perform();
      const isThere = () => {
        const { x, y } = document.querySelector('carom-scene').scene.world;
        return Math.hypot(x[0] - 300, y[0] - 200) < 0.1;
      };
      await driver.wait(() => driver.executeScript(isThere), WAIT_MS);
      await driver.actions().release().perform();
      assert.equal(await driver.executeScript(() => location.hash), '');
    }
  });

  test('the element draws moving circles with each renderer', async () => {
    await open('<carom-scene count="20"></carom-scene><carom-scene count="20" renderer="canvas"></carom-scene>');
    await assertChanges(() => {
      const circles = document.querySelector('carom-scene').shadowRoot.querySelectorAll('circle');
      return circles.length === 20 && Array.from(circles, (circle) => circle.getBoundingClientRect().x).join();
    });
    await assertChanges(() => document.querySelector('[renderer]').shadowRoot.querySelector('canvas')?.toDataURL());
    await open('<carom-scene count="20" renderer="pixels" links="0" colors="oklch(60% 0.1 300)"></carom-scene>');
    await assertChanges(() => document.querySelector('carom-scene').shadowRoot.querySelector('canvas')?.toDataURL());
  });

  test("the site's circle follows the mouse, and its balls move", async () => {
    await driver.get(`${server.url}build/site/`);
    const { x, y } = await driver.executeScript(() => {
      const board = document.querySelector('.board');
      board.scrollIntoView({ behavior: 'instant' });
      const { left, top, width, height } = board.getBoundingClientRect();
      return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    });
    const fill = () => driver.executeScript(() => document.querySelector('.small').getAttribute('fill'));
    assert.equal(await fill(), 'yellow');
    await driver.actions().move({ x, y }).perform();
    await driver.wait(async () => (await fill()) === 'red', WAIT_MS);

    await assertChanges(() => {
      const demo = document.querySelector('#bouncing-balls');
      demo.scrollIntoView({ behavior: 'instant' });
      return Array.from(demo.querySelectorAll('circle'), ({ cx }) => cx.baseVal.value).join();
    });
  });
});
