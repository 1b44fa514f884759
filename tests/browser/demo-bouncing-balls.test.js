import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear, distance, worstOverlap } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { fastestOver, HOME, isMoving, messageAt, scrollTo, slide, textOf } from '../support/site.js';

const STAGE = '#bouncing-balls .stage';
const control = (name) => `#bouncing-balls [name=${name}]`;

async function chooseCount(page, count) {
  const stops = await page.$eval(control('count'), (slider) => slider.dataset.stops.split(' ').map(Number));
  await slide(page, control('count'), stops.indexOf(count) / (stops.length - 1));
}

/** Checks that the lines are as long as the distances between the near pairs, by brute force. */
async function assertLinked(page, reach) {
  const circles = await circlesDrawn(page, STAGE);
  const near = circles.flatMap((a, i) => circles.slice(0, i).map((b) => distance(a, b))).filter((d) => d <= reach);
  const lines = await page.$$eval(`${STAGE} path`, (paths) =>
    paths.map((path) => {
      const unit = path.parentNode.transform.baseVal[0].matrix.a;
      const { stroke, strokeWidth } = getComputedStyle(path);
      return { stroke, width: parseFloat(strokeWidth) * unit, length: path.getTotalLength() * unit };
    }),
  );
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  assert.ok(near.length > 0);
  assert.deepEqual([lines[0].stroke, lines[0].width], ['rgb(166, 168, 171)', 1]);
  assertNear(sum(lines.map(({ length }) => length)), sum(near), 0.2 * near.length);
}

inBrowsers(({ visit }) => {
  async function openDemo() {
    // The demo takes its seed from the date.
    const page = await visit(HOME, {
      height: 900,
      prepare: (blank) => blank.evaluateOnNewDocument('Date.now = () => 7'),
    });
    await scrollTo(page, STAGE);
    await tick(page, 1);
    return page;
  }

  test('twenty balls move, keep their elements, and are joined when they are near', async () => {
    const page = await openDemo();
    const first = await page.$(`${STAGE} circle`);
    await tick(page, 60);
    assert.ok(await isMoving(page, STAGE));
    const circles = await circlesDrawn(page, STAGE);
    assert.ok(circles.length === 20 && circles.every(({ r }) => r >= 10 && r <= 20));
    assertBelow(worstOverlap(circles), 1e-3);
    assert.ok(
      await first.evaluate((circle) => circle.isConnected && CSS.supports('color', circle.getAttribute('fill'))),
    );
    await assertLinked(page, 100);
  });

  test('no balls overlap after a change of count, even while paused', async () => {
    const page = await openDemo();
    await chooseCount(page, 5000);
    await page.click('#bouncing-balls .play');
    for (const count of [160, 1000, 300, 5000]) {
      await chooseCount(page, count);
      const circles = await circlesDrawn(page, STAGE);
      assert.equal(circles.length, count);
      assertBelow(worstOverlap(circles), 1e-3);
    }
    assert.equal(await isMoving(page, STAGE), false);
  });

  test('the mouse can go to 5,000 and back to 20, and the links return', async () => {
    const page = await openDemo();
    await chooseCount(page, 5000);
    assert.equal(await messageAt(page, control('links')), 'With this many balls, links stop at 20 px.');
    await chooseCount(page, 20);
    await tick(page, 1);
    assert.equal((await circlesDrawn(page, STAGE)).length, 20);
    assert.equal(await textOf(page, '#bouncing-balls .value'), '20');
    assert.equal(await messageAt(page, control('links')), '');
    await assertLinked(page, 100);
  });

  test('the label of the speed is true', async () => {
    const page = await openDemo();
    // A lone ball keeps its speed. With more, a hit can make a light ball faster than the label says, for a while.
    await chooseCount(page, 1);
    for (const speed of [1000, 200, 500]) {
      await slide(page, control('speed'), speed / 1000);
      const label = await page.$eval(control('speed'), (slider) =>
        slider.labels[0].textContent.trim().split(/\s+/).join(' '),
      );
      assert.equal(label, `Speed up to ${speed.toLocaleString('en')} px/s`);
      const seen = await fastestOver(page, STAGE, 10);
      assert.ok(seen >= speed / 10 && seen <= speed + 0.1, `it moves at ${seen} px/s`);
    }
    await chooseCount(page, 160);
    await slide(page, control('speed'), 0.3);
    // A ball that is hit during the frame may gain speed, but it goes only part of the way at that speed.
    assertBelow(await fastestOver(page, STAGE, 1), 300 * 1.5);
  });
});
