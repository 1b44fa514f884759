import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear, distance } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';
import { demoPage, handOf, PHONE, pointIn, pressWith, scrollTo, textOf } from '../support/site.js';

const WHITE = '#fff';

/** Returns the balls with their colours, in an order that depends only on where they are. */
async function ballsOf(page) {
  const balls = await page.$$eval('.stage [aria-hidden] > svg circle', (circles) =>
    circles
      .filter(({ r }) => r.baseVal.value === 12)
      .map((ball) => ({ x: ball.cx.baseVal.value, y: ball.cy.baseVal.value, fill: ball.getAttribute('fill') })),
  );
  assert.ok(balls.every(({ x, y }) => x > 20 && x < 780 && y > 20 && y < 430));
  return balls.sort((a, b) => a.x - b.x || a.y - b.y);
}

const cueBallOf = async (page) => (await ballsOf(page)).find(({ fill }) => fill === WHITE);

/** Returns where the guide says that the cue ball will first touch something. */
const ghostOf = (page) =>
  page.$eval('.ghost', ({ transform }) => ({ x: transform.baseVal[0].matrix.e, y: transform.baseVal[0].matrix.f }));

const onTable = (page, x, y) => pointIn(page, '.stage', x / 800, y / 450);

async function letBallsStop(page) {
  await tick(page, 600);
  assert.equal(await page.evaluate(() => clock.pending.size), 0);
}

inBrowsers(({ visit, preferReducedMotion }) => {
  const openTable = (size = { width: 1200, height: 900 }) => visit(demoPage('billiards'), size);

  async function openRacked(size) {
    const page = await openTable(size);
    await page.click('[name=rack]');
    await scrollTo(page, '.stage');
    await tick(page, 2);
    return page;
  }

  test('pool opens with a break, which Undo takes back', async () => {
    const page = await openTable();
    const racked = await ballsOf(page);
    assert.equal(racked.length, 16);
    await letBallsStop(page);
    assert.match(await textOf(page, '.reading'), /^Shots 1 /);
    const scattered = (await ballsOf(page)).filter((ball) => distance(ball, { x: 625, y: 225 }) > 80);
    assertBelow(5, scattered.length);
    for (let i = 0; i < 2; i++) {
      await page.click('[name=undo]');
      await tick(page, 5);
      assert.deepEqual(await ballsOf(page), racked);
    }
  });

  test('the keys aim, the guide ends where the cue ball will touch, and Space shoots', async () => {
    const page = await openRacked();
    const [, apex] = await ballsOf(page);
    assertNear(distance(await ghostOf(page), apex), 24, 0.01);
    await page.focus('.stage');
    for (let i = 0; i < 15; i++) await page.keyboard.press('ArrowRight');
    assertBelow(distance(await ghostOf(page), { x: 368, y: 393 }), 0.01);
    await pressWith(page, 'Shift', 'ArrowRight');
    assertNear((await ghostOf(page)).x, 200 + 168 / Math.tan((45.2 * Math.PI) / 180), 0.01);

    for (let i = 0; i < 25; i++) await page.keyboard.press('ArrowDown');
    await page.keyboard.press(' ');
    await letBallsStop(page);
    const { x, y } = await cueBallOf(page);
    assertNear(Math.atan2(y - 225, x - 200), (45.2 * Math.PI) / 180, 0.001);
    assertNear(distance({ x, y }, { x: 200, y: 225 }), 79, 3);
  });

  for (const device of ['mouse', 'finger']) {
    test(`a ${device} pots the cue ball, which comes back behind the line`, async () => {
      const page = await openRacked(PHONE);
      const racked = await ballsOf(page);
      const hand = handOf(page, device);
      await hand.press(...(await onTable(page, 400, 300)));
      await hand.move(...(await onTable(page, 38, 43)));
      await hand.release();
      await tick(page, 8);
      assertBelow(distance(await cueBallOf(page), { x: 38, y: 43 }), 120);
      await letBallsStop(page);
      const { x, y } = await cueBallOf(page);
      assert.ok(x > 120 && x < 220 && y > 125 && y < 325);
      assert.equal(await textOf(page, '.reading'), 'Shots 1 · 15 to pot');

      await page.click('[name=undo]');
      await tick(page, 2);
      assert.deepEqual(await ballsOf(page), racked);
    });
  }

  test('letting go on the cue ball calls the shot off', async () => {
    const page = await openRacked();
    const hand = handOf(page, 'mouse');
    await hand.press(...(await onTable(page, 600, 225)));
    await hand.move(...(await onTable(page, 200, 225)));
    await hand.release();
    await tick(page, 5);
    assert.equal(await textOf(page, '.reading'), 'Shots 0 · 15 to pot');
  });

  test('Undo brings back potted balls in their colours, and the same shot then ends the same way', async () => {
    const page = await openRacked();
    const tables = [];
    for (let i = 0; i < 40 && (await ballsOf(page)).length > 14; i++) {
      tables.push(await ballsOf(page));
      const { x, y } = tables[i].filter(({ fill }) => fill !== WHITE).at(-1 - (i % 5));
      await page.mouse.click(...(await onTable(page, x, y)));
      await letBallsStop(page);
    }
    const last = await ballsOf(page);
    assertBelow(last.length, 15);
    assert.equal(await textOf(page, '.reading'), `Shots ${tables.length} · ${last.length - 1} to pot`);

    await page.click('[name=undo]');
    await tick(page, 2);
    await page.keyboard.press(' ');
    await letBallsStop(page);
    assert.deepEqual(await ballsOf(page), last);

    for (const table of tables.reverse()) {
      await page.click('[name=undo]');
      await tick(page, 2);
      assert.deepEqual(await ballsOf(page), table);
    }
  });

  test('with reduced motion the rack waits, and the visitor takes the first shot', async () => {
    const page = await visit(demoPage('billiards'), { prepare: (blank) => preferReducedMotion(blank, true) });
    await scrollTo(page, '.stage');
    await page.mouse.click(...(await onTable(page, 170, 225)));
    await letBallsStop(page);
    assertBelow((await cueBallOf(page)).x, 200);
    assert.equal(await textOf(page, '.reading'), 'Shots 1 · 15 to pot');
  });
});
