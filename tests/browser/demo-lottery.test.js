import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear, distance } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { demoPage, seedRandom, slide, textOf } from '../support/site.js';

const isInDrum = (ball) => distance(ball, { x: 300, y: 225 }) < 177;

/** Returns each ball with the number that is written on it. */
async function numberedBalls(page) {
  const labels = await page.$$eval('.numbers text', (texts) =>
    texts.map((text) => {
      const { e: x, f: y } = text.transform.baseVal[0].matrix;
      return { x, y, number: Number(text.textContent) };
    }),
  );
  const balls = await circlesDrawn(page, '.stage');
  assert.equal(balls.length, 30);
  return balls.map((ball) => ({ ...ball, number: labels.find((label) => distance(label, ball) < 0.01).number }));
}

inBrowsers(({ visit, preferReducedMotion }) => {
  const openLottery = (seed, isReduced) =>
    visit(demoPage('lottery'), {
      width: 1200,
      height: 1000,
      async prepare(blank) {
        await blank.evaluateOnNewDocument(seedRandom, seed);
        if (isReduced) await preferReducedMotion(blank, true);
      },
    });

  test('the drum lifts its balls at top speed, and loses none', async () => {
    const page = await openLottery(1);
    await slide(page, '[name=speed]', 1);
    for (let i = 0; i < 5; i++) {
      await tick(page, 120);
      const balls = await numberedBalls(page);
      assert.ok(balls.every(isInDrum));
      assertBelow(Math.min(...balls.map(({ y }) => y)), 150);
    }
  });

  test('at any speed, six balls at most are drawn, and they line up in the order that is read out', async () => {
    const results = new Set();
    for (const share of [0, 0.6, 1]) {
      const page = await openLottery(1 + 1000 * share);
      await slide(page, '[name=speed]', share);
      for (let i = 0; i < 8; i++) await page.click('[name=draw]');
      await tick(page, 900);
      const drawn = (await numberedBalls(page)).filter((ball) => !isInDrum(ball)).sort((a, b) => a.x - b.x);
      assert.equal(drawn.length, 6);
      for (const [i, { x }] of drawn.entries()) assertNear(x, 164 + 40 * i, 1);
      assert.equal(await textOf(page, '.reading'), `Drawn: ${drawn.map(({ number }) => number).join(', ')}`);
      assert.equal(await page.$eval('[name=draw]', (button) => button.ariaDisabled), 'true');
      results.add(await textOf(page, '.reading'));

      await page.click('[name=refill]');
      await tick(page, 60);
      assert.ok((await numberedBalls(page)).every(isInDrum));
      assert.equal(await textOf(page, '.reading'), '');
    }
    assert.equal(results.size, 3);
  });

  test('with reduced motion the balls lie in the drum, and a key draws one', async () => {
    const page = await openLottery(2, true);
    for (const { y } of await numberedBalls(page)) assertBelow(150, y);
    await page.focus('[name=draw]');
    await page.keyboard.press('Enter');
    await tick(page, 240);
    assert.match(await textOf(page, '.reading'), /^Drawn: \d+$/);
  });
});
