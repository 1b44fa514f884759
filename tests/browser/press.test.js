/** Growth under the pointer, several modes at once, and what a click or a tap does. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { handOf } from '../support/site.js';

const countOf = (page) => page.$eval('carom-scene', ({ scene }) => scene.world.count);
const radiusOf = async (page) => (await circlesDrawn(page, 'carom-scene'))[0].r;
const isIdle = (page) => page.evaluate(() => clock.pending.size === 0);

inBrowsers(({ open, isChromium }) => {
  /** One still ball of radius 10 at (300, 200), with a button in the corner. */
  async function oneBall(attributes) {
    const page = await open(`<carom-scene class="box" count="0" ${attributes}><button>Buy</button></carom-scene>`, {
      prepare: (blank) => isChromium && blank.setViewport({ width: 1000, height: 700, hasTouch: true }),
    });
    await page.$eval('carom-scene', ({ scene }) => scene.world.add({ x: 300, y: 200, r: 10 }));
    await tick(page, 3);
    return page;
  }

  test('several modes act at once, each within its own reach, and then the scene rests', async () => {
    const page = await oneBall('pointer="link grow" links="0" reach="link: 60, grow: 100" grow-radius="30"');
    const inked = () =>
      page.$eval('carom-scene', ({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('path')].reduce(
          (sum, path) => sum + path.getTotalLength() * path.getCTM().a,
          0,
        ),
      );
    for (const [x, r, length] of [
      [350, 20, 50],
      [375, 15, 0],
      [900, 10, 0],
    ]) {
      await page.mouse.move(x, 200);
      await tick(page, 20);
      assertNear(await radiusOf(page), r, 1e-4);
      assertNear(await inked(), length, 0.2);
      assert.ok(await isIdle(page));
    }
  });

  for (const device of ['mouse', 'finger']) {
    test(`${device}: a click adds circles, but not a drag, nor a click on a control or outside`, async () => {
      const page = await oneBall('press="add" press-count="3"');
      const hand = handOf(page, device);
      async function countAfter([x, y], end) {
        await hand.press(x, y);
        if (end) await hand.move(...end);
        await hand.release();
        await tick(page, 2);
        return countOf(page);
      }
      assert.equal(await countAfter([100, 300]), 4);
      assert.equal(await countAfter([100, 300], [160, 300]), 4);
      assert.equal(await countAfter([10, 10]), 4);
      assert.equal(await countAfter([800, 300]), 4);
      await page.$eval('carom-scene', (element) => element.setAttribute('press', 'remove'));
      assert.equal(await countAfter([300, 200]), 1);
    });
  }

  test('a press grows or repels for its duration', async () => {
    const growing = await oneBall('press="grow" press-duration="0.5"');
    await growing.mouse.click(300, 200);
    await tick(growing, 31);
    assertNear(await radiusOf(growing), 25, 0.01);
    await tick(growing, 35);
    assert.deepEqual([await radiusOf(growing), await isIdle(growing)], [10, true]);

    const repelling = await oneBall('press="repel" edges="open"');
    const speed = () => repelling.$eval('carom-scene', ({ scene }) => scene.world.vx[0]);
    await repelling.mouse.click(280, 200);
    await tick(repelling, 30);
    const gained = await speed();
    assertBelow(150, gained);
    await tick(repelling, 10);
    assert.equal(await speed(), gained);
  });

  test('a paused scene ignores clicks', async () => {
    const page = await oneBall('press="add" paused');
    await page.mouse.click(100, 300);
    assert.equal(await countOf(page), 1);
  });
});
