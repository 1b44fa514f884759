import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';
import { boxOf, demoPage, PHONE, pointIn, scrollTo, seedRandom, textOf } from '../support/site.js';

const shipAt = (page) =>
  page.$eval('.craft', (craft) => {
    const { e: x, f: y } = craft.transform.baseVal[0].matrix;
    return { x, y };
  });

/** Winds the clock to the end of the game. For each life lost, it notes whether a rock is drawn on the ship. */
const playToTheEnd = (page) =>
  page.evaluate(() => {
    const text = (selector) => document.querySelector(selector).textContent;
    const ship = document.querySelector('.ship');
    function isRockOnShip() {
      const { e, f } = ship.parentNode.transform.baseVal[0].matrix;
      return [...document.querySelectorAll('.stage [aria-hidden] > svg circle')].some(({ cx, cy, r }) => {
        const centre = { x: cx.baseVal.value - e, y: cy.baseVal.value - f };
        // The browser's own test of the stroke finds the points that are within a radius of the outline.
        ship.style.strokeWidth = 2 * r.baseVal.value + 0.5;
        return r.baseVal.value < 20 && (ship.isPointInFill(centre) || ship.isPointInStroke(centre));
      });
    }
    ship.style.cssText = 'stroke: transparent; stroke-linejoin: round';
    const hits = [];
    for (let frame = 0; frame < 60 * 120 && text('.lives') !== 'Lives 0'; frame++) {
      const before = text('.lives');
      clock.tick();
      if (text('.lives') !== before)
        hits.push({ lives: text('.lives'), at: parseFloat(text('.time')), seen: isRockOnShip() });
    }
    return hits;
  });

inBrowsers(({ visit, isChromium }) => {
  async function openGame(size = { width: 1200, height: 900 }) {
    const page = await visit(demoPage('dodge'), {
      ...size,
      async prepare(blank) {
        if (isChromium) await blank.setViewport({ ...size, hasTouch: true });
        await blank.evaluateOnNewDocument(seedRandom, 1);
      },
    });
    await scrollTo(page, '.stage');
    return page;
  }

  test('each game starts safely, and ends in the field after three hits that are seen', async () => {
    const page = await openGame();
    for (let game = 0; game < 5; game++) {
      await tick(page, 100);
      await page.click('.start');
      await page.mouse.move(1, 1);
      await page.mouse.move(...(await pointIn(page, '.stage', 0.1 + 0.2 * game, 0.02 + 0.1 * game)), { steps: 3 });
      const hits = await playToTheEnd(page);
      assert.deepEqual(
        hits.map(({ lives, seen }) => [lives, seen]),
        [2, 1, 0].map((lives) => [`Lives ${lives}`, true]),
      );
      assert.ok(hits[0].at >= 1.5 && hits[2].at >= 4.5);

      await tick(page, 200);
      assert.equal(await textOf(page, '.lives'), 'Lives 0');
      assert.equal(await textOf(page, '.verdict'), `Game over after ${hits[2].at.toFixed(1)} s.`);
      const [verdict, field] = [await boxOf(page, '.verdict'), await boxOf(page, '.stage')];
      assert.ok(verdict.height > 0 && verdict.top > field.top && verdict.bottom < field.bottom);
    }
  });

  test('it counts the rocks that a bounding circle would have taken for hits', async () => {
    const page = await openGame();
    await page.click('[name=compare]');
    const count = async () => Number((await textOf(page, '.reading')).split(': ')[1]);
    assert.equal(await count(), 0);
    for (let game = 0; game < 30 && !(await count()); game++) {
      await page.click('.start');
      await playToTheEnd(page);
    }
    assert.ok((await count()) > 0);
  });

  test('a tap starts the game, and the ship flies to the next tap', async () => {
    const page = await openGame(PHONE);
    await page.touchscreen.tap(...(await pointIn(page, '.start', 0.5, 0.5)));
    await page.waitForSelector('.playing');
    await page.touchscreen.tap(...(await pointIn(page, '.stage', 0.1, 0.5)));
    await tick(page, 3);
    assert.ok((await shipAt(page)).x > 300, 'it does not jump');
    await tick(page, 30);
    assertNear((await shipAt(page)).x, 80, 3);
    assertNear((await shipAt(page)).y, 300, 3);
    assert.equal(await textOf(page, '.lives'), 'Lives 3');
  });

  test('the arrows still steer after Pause and Play', async () => {
    const page = await openGame();
    for (const button of ['.start', '.play', '.play']) await page.click(button);
    await page.keyboard.down('ArrowLeft');
    await tick(page, 30);
    await page.keyboard.up('ArrowLeft');
    assert.ok((await shipAt(page)).x < 250);
  });

  test('the banner fits in the field at 280 px, with text at 150%', async () => {
    const page = await openGame({ width: 280, height: 600 });
    await page.addStyleTag({ content: 'html { font-size: 150% }' });
    const [banner, score, field] = await Promise.all(['.banner', '.score', '.stage'].map((part) => boxOf(page, part)));
    assert.ok(banner.top >= score.bottom && banner.bottom <= field.bottom);
  });

  test('two held arrows fly the ship on a diagonal, until one is let go', async () => {
    const page = await openGame();
    await page.focus('.start');
    await page.keyboard.press('Enter');
    await page.keyboard.down('ArrowUp');
    await page.keyboard.down('ArrowLeft');
    await tick(page, 30);
    await page.keyboard.up('ArrowLeft');
    await tick(page, 1);
    const corner = await shipAt(page);
    assert.ok(corner.x < 280);
    assertNear(400 - corner.x, 500 - corner.y, 0.01);

    await tick(page, 10);
    await page.keyboard.up('ArrowUp');
    await tick(page, 10);
    assertNear((await shipAt(page)).x, corner.x, 0.01);
    assertNear((await shipAt(page)).y, corner.y - 77, 0.01);
  });
});
