import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';
import { boxOf, demoPage, HOME, PHONE, pointIn, pressWith, scrollTo, textOf } from '../support/site.js';

/** Its place is relative to the centre of the big circle. */
const small = (page) =>
  page.$eval('.small', (circle) => ({
    x: circle.cx.baseVal.value,
    y: circle.cy.baseVal.value,
    fill: circle.getAttribute('fill'),
  }));

async function assertUnder(page, [x, y]) {
  const [centreX, centreY] = await pointIn(page, '.small', 0.5, 0.5);
  assertNear(Math.hypot(centreX - x, centreY - y), 0, 1.5, 'its distance from the pointer');
}

async function assertBothOnBoard(page) {
  const board = await boxOf(page, '.board');
  assert.ok(board.left >= 0 && board.right <= page.viewport().width);
  for (const [selector, radius] of Object.entries({ '.big': 100, '.small': 40 })) {
    const [x, y] = await pointIn(page, selector, 0.5, 0.5);
    const room = Math.min(x - board.left, board.right - x, y - board.top, board.bottom - y);
    assert.ok(room >= radius - 1, `the centre of ${selector} is ${room} px from an edge`);
    assertNear((await boxOf(page, selector)).width, 2 * radius, 7);
  }
}

inBrowsers(({ visit, isChromium }) => {
  async function openBoard(options) {
    const page = await visit(HOME, options);
    await scrollTo(page, '.board');
    return page;
  }

  test('the small circle is red exactly while it is inside the big one', async () => {
    const page = await openBoard();
    // The centre is put on a whole pixel, so that the pointer can land exactly on a boundary.
    await page.$eval('.board', (board) => {
      board.style.cssText = 'position: fixed; inset: 0; margin: 0; width: 400px; height: 400px; z-index: 1';
      scrollTo(0, 0);
    });
    assert.equal(await page.$eval('.big', (circle) => circle.getAttribute('fill')), 'green');
    for (const [x, y, fill, relation, inequality] of [
      [59, 0, 'red', 'Inside', '59.0 + 40 < 100 is true'],
      [36, 48, 'yellow', 'Touching from inside', '60.0 + 40 < 100 is false'],
      [140, 0, 'yellow', 'Touching', '140.0 + 40 < 100 is false'],
      [-100, 0, 'yellow', 'Overlapping', '100.0 + 40 < 100 is false'],
    ]) {
      await page.mouse.move(200 + x, 200 + y);
      assert.deepEqual(await small(page), { x, y, fill });
      assert.deepEqual([await textOf(page, '.relation'), await textOf(page, '.inequality')], [relation, inequality]);
    }
    assert.match(await page.$eval('.points', (path) => path.getAttribute('d')), /M-92 -39\.19\d+h0/);
    await page.focus('[name=anyOverlap]');
    await page.keyboard.press(' ');
    assert.equal((await small(page)).fill, 'red');
  });

  test('both circles stay on the board as the window narrows and the phone turns', async () => {
    const page = await openBoard();
    await page.mouse.move(...(await pointIn(page, '.board', 0.99, 0.99)));
    await assertBothOnBoard(page);
    for (const size of [PHONE, { width: 640, height: 320 }, { width: 320, height: 568 }, { width: 280, height: 653 }]) {
      await page.setViewport(size);
      await scrollTo(page, '.board');
      await assertBothOnBoard(page);
    }
  });

  test('it stays under the mouse as the wheel scrolls the page', async () => {
    const page = await openBoard();
    const mouse = await pointIn(page, '.board', 0.3, 0.4);
    await page.mouse.move(...mouse);
    const before = await page.evaluate(() => scrollY);
    await page.mouse.wheel({ deltaY: 100 });
    await page.waitForFunction((from) => scrollY > from + 99, { polling: 20 }, before);
    await tick(page, 0);
    await assertUnder(page, mouse);
  });

  test('arrow keys move it while the board has the pointer or the focus, and scroll the page otherwise', async () => {
    const page = await openBoard();
    await page.mouse.move(...(await pointIn(page, '.board', 0.5, 0.5)));
    const start = await small(page);
    const scrollBefore = await page.evaluate(() => scrollY);
    await page.keyboard.press('ArrowDown');
    await pressWith(page, 'Shift', 'ArrowRight');
    await tick(page, 0);
    assertNear((await small(page)).x, start.x + 1, 1e-3);
    assertNear((await small(page)).y, start.y + 10, 1e-3);
    assert.equal(await page.evaluate(() => scrollY), scrollBefore);

    await page.mouse.move(1, 1);
    const left = await small(page);
    await page.focus('.board');
    await page.keyboard.press('ArrowLeft');
    assertNear((await small(page)).x, left.x - 10, 1e-3);

    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowDown');
    await page.waitForFunction((before) => scrollY > before, { polling: 20 }, scrollBefore);
    assertNear((await small(page)).y, left.y, 1e-3);
  });

  test('Alt+Left is left to the browser', async () => {
    const page = await visit(demoPage('circle-in-circle'));
    await page.click('.board');
    const before = await small(page);
    // This listener runs last. It notes what the demo did, and then keeps the browser on the page.
    await page.evaluate(() => {
      addEventListener('keydown', (event) => {
        window.wasTaken = event.defaultPrevented;
        event.preventDefault();
      });
    });
    await pressWith(page, 'Alt', 'ArrowLeft');
    assert.deepEqual([await page.evaluate(() => wasTaken), await small(page)], [false, before]);
  });

  test('it follows the first finger, and a second one does not take it', async () => {
    const page = await openBoard({
      ...PHONE,
      prepare: (blank) => isChromium && blank.setViewport({ ...PHONE, hasTouch: true }),
    });
    const first = await page.touchscreen.touchStart(...(await pointIn(page, '.board', 0.3, 0.3)));
    const place = await pointIn(page, '.board', 0.4, 0.7);
    await first.move(...place);
    await tick(page, 0);
    await assertUnder(page, place);
    const second = await page.touchscreen.touchStart(...(await pointIn(page, '.board', 0.8, 0.2)));
    await tick(page, 0);
    await assertUnder(page, place);
    await second.end();
    await first.end();
    await assertBothOnBoard(page);
  });
});
