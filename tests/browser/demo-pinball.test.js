import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { demoPage, handOf, PHONE, pointIn, scrollTo, seedRandom, textOf } from '../support/site.js';

const ballOf = async (page) => (await circlesDrawn(page, '.stage')).find(({ r }) => r === 10);

/** Returns whether the left flipper and the right one are up. Each must be at an end of its swing. */
async function raised(page) {
  const angles = await page.$$eval('.stage [aria-hidden] > svg path[fill="#f2b632"]', (paths) =>
    paths.map((path) => Math.atan2(path.getCTM().b, path.getCTM().a)),
  );
  for (const angle of angles) assertNear(Math.abs(angle), 0.5, 0.001);
  return [angles[0] < 0, angles[1] > 0];
}

/** Runs in the page. Counts the ball's frames off the table, its drains, and its longest stay within 15 px. */
function watchBall(frames) {
  const { cx, cy } = [...document.querySelectorAll('.stage circle')].find(({ r }) => r.baseVal.value === 10);
  const seen = { strays: 0, drains: 0, longestStay: 0 };
  let anchor = { x: 0, y: 0, frame: 0 };
  for (let frame = 0; frame < frames; frame++) {
    const wasBelow = cy.baseVal.value > 640;
    clock.tick();
    const [x, y] = [cx.baseVal.value, cy.baseVal.value];
    const fromMiddle = Math.hypot(x - 200, Math.min(y - 215, 0));
    if (!(fromMiddle < 177 && (y < 620 || x < 356))) seen.strays++;
    if (wasBelow && y < 600) seen.drains++;
    if (Math.hypot(x - anchor.x, y - anchor.y) > 15) anchor = { x, y, frame };
    seen.longestStay = Math.max(seen.longestStay, frame - anchor.frame);
  }
  return seen;
}

inBrowsers(({ visit, preferReducedMotion }) => {
  async function openTable({ isReduced, ...size } = {}) {
    const page = await visit(demoPage('pinball'), {
      ...size,
      async prepare(blank) {
        await blank.evaluateOnNewDocument(seedRandom, 1);
        if (isReduced) await preferReducedMotion(blank, true);
      },
    });
    await scrollTo(page, '.stage');
    return page;
  }

  test('in three minutes of playing by itself, the ball never sticks or leaves the table', async () => {
    const page = await openTable();
    const { strays, drains, longestStay } = await page.evaluate(watchBall, 3 * 3600);
    assert.equal(strays, 0);
    assertBelow(0, drains);
    assertBelow(longestStay, 120);
    assert.equal(await textOf(page, '.points'), 'Score 0');
  });

  test('starting a game brings the whole table into view', async () => {
    for (const size of [
      { width: 375, height: 667 },
      { width: 1280, height: 720 },
    ]) {
      const page = await openTable(size);
      await page.evaluate(() => scrollTo(0, 0));
      await page.$eval('.start', (button) => button.click());
      const { top, bottom } = await page.$eval('.stage', (stage) => stage.getBoundingClientRect().toJSON());
      assertBelow(0, top);
      assertBelow(bottom, size.height);
    }
  });

  test('a game waits for each launch, scores, ends after three balls, and starts again', async () => {
    const page = await openTable({ isReduced: true });
    await page.click('.start');
    for (const left of [3, 2, 1]) {
      await tick(page, 120);
      assert.equal(await textOf(page, '.balls'), `Balls ${left}`);
      assertNear((await ballOf(page)).y, 578, 0.5);
      for (let i = 0; i < 60 && (await textOf(page, '.balls')) === `Balls ${left}`; i++) {
        // A ball that falls back into its lane is launched again.
        await page.keyboard.press(' ');
        await tick(page, 60);
      }
    }
    const [, points] = /^Game over, with (\d+) points\.$/.exec(await textOf(page, '.verdict'));
    assertBelow(99, Number(points));
    await tick(page, 300);
    assert.equal(await textOf(page, '.points'), `Score ${points}`);

    await page.keyboard.press('Enter');
    await tick(page, 2);
    assert.equal(await textOf(page, '.score'), 'Score 0 Balls 3');
  });

  test('each arrow key holds up its own flipper, until it is let go or the table loses focus', async () => {
    const page = await openTable();
    await page.click('.start');
    const steps = [
      [() => page.keyboard.down('ArrowLeft'), [true, false]],
      [() => page.keyboard.down('ArrowRight'), [true, true]],
      [() => page.keyboard.up('ArrowLeft'), [false, true]],
      [() => page.keyboard.press('Tab'), [false, false]],
    ];
    for (const [act, expected] of steps) {
      await act();
      await tick(page, 8);
      assert.deepEqual(await raised(page), expected);
    }
    await page.keyboard.up('ArrowRight');
  });

  for (const device of ['mouse', 'finger']) {
    test(`a ${device} launches the ball, and holds up the flipper on its side`, async () => {
      const page = await openTable(PHONE);
      await page.click('.start');
      const hand = handOf(page, device);
      for (const across of [0.2, 0.8]) {
        await hand.press(...(await pointIn(page, '.stage', across, 0.8)));
        await tick(page, 8);
        assert.deepEqual(await raised(page), [across < 0.5, across > 0.5]);
        await hand.release();
        await tick(page, 8);
        assert.deepEqual(await raised(page), [false, false]);
      }
      assertBelow((await ballOf(page)).y, 250);
    });
  }
});
