/** What every demo gets from the kit: controls that survive Back, and a way to play when motion is off. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { demoPage, HOME, isMoving, MOVING_DEMOS, scrollTo, slide, textOf, typeInto } from '../support/site.js';

/** A page with an unload listener is not kept in memory, so Back loads it again. A sandboxed frame may not have one. */
const UNCACHED = "if (window === top) addEventListener('unload', () => {}); window.loadedAt = performance.timeOrigin";

/** Each scene is listed as its page, the element around it and its Play button, and its host. */
const SCENES = [
  [HOME, '.hero', 'carom-scene'],
  [HOME, '#playground', 'carom-scene'],
  ...MOVING_DEMOS.map((name) => [demoPage(name), `#${name}`, '.stage']),
];

async function leaveAndComeBack(page) {
  const before = await page.evaluate(() => loadedAt);
  await Promise.all([page.waitForNavigation(), page.click('nav a[href$="getting-started.html"]')]);
  await page.goBack();
  await tick(page, 1);
  assert.notEqual(await page.evaluate(() => loadedAt), before, 'the page was loaded again');
}

inBrowsers(({ visit, preferReducedMotion }) => {
  const visitUncached = (url) => visit(url, { prepare: (blank) => blank.evaluateOnNewDocument(UNCACHED) });

  test('after Back, the controls, their labels and the demos agree', async () => {
    const page = await visitUncached(HOME);
    await page.click('[name=anyOverlap]');
    await slide(page, '#bouncing-balls [name=count]', 0.5);
    await slide(page, '#playground [name=count]', 0.1);
    await typeInto(page, '#playground [name=radius]', '9');
    await page.click('#animate');
    await leaveAndComeBack(page);

    assert.equal(await page.$eval('[name=anyOverlap]', (box) => box.checked), true);
    assert.equal(await textOf(page, '.question'), 'Do they overlap?');
    assert.equal(await textOf(page, '#bouncing-balls .value'), '80');
    assert.equal((await circlesDrawn(page, '#bouncing-balls .stage')).length, 80);
    assert.equal(await textOf(page, '#playground .value'), '40');
    assert.deepEqual(
      (await circlesDrawn(page, '#playground carom-scene')).map(({ r }) => r),
      Array(40).fill(9),
    );
    assert.match(await textOf(page, '#playground pre'), /count="40".*radius="9"/s);
    assert.equal(await page.$eval('#animate', (box) => box.checked), false);
    assert.equal(await isMoving(page, '#bouncing-balls .stage'), false);
  });

  test('after Back, a pasted shape is shown with its gravity', async () => {
    const page = await visitUncached(demoPage('shape'));
    await typeInto(page, '[name=drawing]', 'M0 0H9V9H0Z');
    await page.click('[name=gravity]');
    await leaveAndComeBack(page);
    await scrollTo(page, '.stage');
    await tick(page, 180);
    assert.ok((await circlesDrawn(page, '.stage')).every(({ x, y }) => Math.abs(x - 400) < 280 && y > 400));
  });

  test('with reduced motion, every scene holds still until the Play button beside it is pressed', async () => {
    for (const [url, around, host] of SCENES) {
      const page = await visit(url, { prepare: (blank) => preferReducedMotion(blank, true) });
      assert.equal(await isMoving(page, `${around} ${host}`), false, around);
      assert.equal(await textOf(page, `${around} .play`), 'Play');
      await page.click(`${around} .play`);
      assert.equal(await isMoving(page, `${around} ${host}`), true, around);
      assert.equal(await textOf(page, `${around} .play`), 'Pause');
    }
  });

  const WAYS_TO_STOP = {
    'reduced motion is switched on': (page, isOff) => preferReducedMotion(page, isOff),
    'Animate is turned off': (page) => page.click('#animate'),
  };
  for (const [way, setMotionOff] of Object.entries(WAYS_TO_STOP)) {
    test(`falling balls settle at once when ${way}`, async () => {
      const page = await visit(demoPage('ball-pit'));
      await tick(page, 5);
      await setMotionOff(page, true);
      await page.waitForSelector('.play.primary');
      assert.equal(await isMoving(page, '.stage'), false);
      const balls = (await circlesDrawn(page, '.stage')).filter(({ r }) => r < 100);
      assert.equal(balls.length, 150);
      assertBelow(250, Math.min(...balls.map(({ y }) => y)), 'the top of the pile');

      await setMotionOff(page, false);
      await page.waitForSelector('.play:not(.primary)');
      assert.equal(await isMoving(page, '.stage'), true);
    });
  }
});
