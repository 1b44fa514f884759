/** The layouts in a page: their script, and their demo. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GOLDEN_LAYOUT_HASH, goldenLayouts } from '../support/golden-layouts.js';
import { assertPromise } from '../support/layouts.js';
import { inBrowsers, SCRIPT } from '../support/pages.js';
import { boxOf, demoPage, handOf, PHONE, scrollTo, textOf } from '../support/site.js';

const finishMoving = (page) =>
  page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));

/** The bubbles as the visitor sees them, in the order of their populations. */
const bubblesSeen = (page) =>
  page.$$eval('.marks circle', (discs) =>
    discs.map((disc) => {
      const { x, y, width } = disc.getBoundingClientRect();
      return { x: x + width / 2, y: y + width / 2, r: width / 2 };
    }),
  );

inBrowsers(({ open, visit }) => {
  test('the layouts give the same bits as native C', async () => {
    const page = await open('', { head: `${SCRIPT}<script src="/dist/carom-layout.global.js"></script>` });
    assert.equal(await page.evaluate(goldenLayouts), GOLDEN_LAYOUT_HASH);
  });

  test('the bubbles glide to each view, where none overlaps or leaves the stage', async () => {
    const page = await visit(demoPage('bubbles'));
    for (const view of ['clusters', 'beeswarm', 'outline']) {
      await page.select('[name=view]', view);
      assert.ok(await page.evaluate(() => document.getAnimations().length >= 187), view);
      await finishMoving(page);
      const bubbles = await bubblesSeen(page);
      assert.equal(bubbles.length, 187);
      assertPromise(bubbles, { region: await boxOf(page, '.stage') });
    }
  });

  test('with Animate off, they do not glide', async () => {
    const page = await visit(demoPage('bubbles'));
    await page.click('#animate');
    await finishMoving(page);
    await page.select('[name=view]', 'beeswarm');
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  });

  test('a mouse, a finger and the keys each get a tooltip, which stays on the stage', async () => {
    const page = await visit(demoPage('bubbles'), PHONE);
    await scrollTo(page, '.stage');
    await finishMoving(page);
    const [china, india] = await bubblesSeen(page);
    await page.mouse.move(Math.round(china.x), Math.round(china.y));
    assert.equal(await textOf(page, '.tooltip'), 'China\n1.4B people\nLife expectancy 77');
    const finger = handOf(page, 'finger');
    await finger.press(Math.round(india.x), Math.round(india.y));
    await finger.release();
    assert.match(await textOf(page, '.tooltip'), /^India/);

    await page.focus('.stage');
    await page.keyboard.press('ArrowRight');
    assert.match(await textOf(page, '.tooltip'), /^United States/);
    const stage = await boxOf(page, '.stage');
    for (let i = 0; i < 30; i++) {
      await page.keyboard.press('ArrowRight');
      const { left, right, top, bottom } = await boxOf(page, '.tooltip');
      assert.ok(left >= stage.left && right <= stage.right + 1 && top >= stage.top && bottom <= stage.bottom);
    }
    await page.keyboard.press('Escape');
    assert.equal(await textOf(page, '.tooltip'), '');
  });
});
