import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear, distance } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { demoPage, fastestOver, handOf, pointIn, scrollTo, slide } from '../support/site.js';

inBrowsers(({ visit }) => {
  const openDemo = (name) => visit(demoPage(name), { width: 1200, height: 900 });
  const ballsOfPit = async (page) => (await circlesDrawn(page, '.stage')).filter(({ r }) => r < 100);

  test('the balls of the pit show their roll, and come to rest', async () => {
    const page = await openDemo('ball-pit');
    const marks = async () => {
      const path = await page.$eval('.halves', (halves) => halves.getAttribute('d'));
      return Array.from(path.matchAll(/M(\S+) (\S+)a1 1 0 0 1 (\S+) ([^z]+)z/g), (match) => {
        const [x, y, dx, dy] = match.slice(1).map(Number);
        return { x: x + dx / 2, y: y + dy / 2, r: Math.hypot(dx, dy) / 2, angle: Math.atan2(dy, dx) };
      });
    };
    assert.ok((await marks()).every(({ angle }) => angle === 0));
    await tick(page, 1200);
    assert.equal(await page.evaluate(() => clock.pending.size), 0);

    const [balls, halves] = [await ballsOfPit(page), await marks()];
    assert.deepEqual([balls.length, halves.length], [150, 150]);
    for (const ball of balls) assert.ok(halves.some((half) => distance(half, ball) + Math.abs(half.r - ball.r) < 0.01));
    assert.ok(halves.filter(({ angle }) => Math.abs(angle) > 0.2).length > 100);
  });

  test('stirring the pit at a bounce of 1 leaves the speeds sane', async () => {
    const page = await openDemo('ball-pit');
    await tick(page, 200);
    await slide(page, '[name=restitution]', 1);
    await slide(page, '[name=friction]', 0);
    await scrollTo(page, '.stage');
    const [{ x, y }] = await ballsOfPit(page);
    await page.mouse.move(...(await pointIn(page, '.stage', x / 800, y / 600)));
    await page.mouse.down();
    for (let i = 0; i < 60; i++) {
      await page.mouse.move(...(await pointIn(page, '.stage', 0.5 + 0.3 * Math.cos(i), 0.5 + 0.4 * Math.sin(i))));
      await page.evaluate(() => clock.tick(3));
    }
    await page.mouse.up();
    await tick(page, 1);
    const fastest = await fastestOver(page, '.stage', 30);
    assert.ok(fastest > 600, 'the balls were stirred');
    assertBelow(fastest, 2000);
    assert.ok((await ballsOfPit(page)).every((ball) => distance(ball, { x: 400, y: 300 }) + ball.r < 285.5));
  });

  const REST = [288, 344, 400, 456, 512];
  /** Returns the angle of each ball of the cradle, and checks that its rod has kept its length. */
  async function swings(page) {
    return (await circlesDrawn(page, '.stage')).map((ball, i) => {
      assertNear(distance(ball, { x: REST[i], y: 70 }), 255, 0.5);
      return Math.atan2(ball.x - REST[i], ball.y - 70);
    });
  }
  async function assertSwings(page, expected) {
    for (const [i, angle] of (await swings(page)).entries()) assertNear(angle, expected[i], 0.02);
  }
  /** The cradle swings from one side to the other in this many frames. */
  const HALF_PERIOD = 74;

  test('the cradle sends out as many balls as were lifted, swing after swing', async () => {
    const page = await openDemo('cradle');
    for (const [i, name] of ['liftOne', 'liftTwo', 'liftThree'].entries()) {
      await page.click(`[name=${name}]`);
      await tick(page, HALF_PERIOD);
      await assertSwings(
        page,
        REST.map((_, ball) => (ball >= 4 - i ? 0.7 : 0)),
      );
      await tick(page, 9 * (HALF_PERIOD - 1));
      await assertSwings(
        page,
        REST.map((_, ball) => (ball <= i ? -0.7 : 0)),
      );
    }
  });

  for (const device of ['mouse', 'finger']) {
    test(`a ball of the cradle that a ${device} drags keeps to its arc, and the others hang still`, async () => {
      const page = await openDemo('cradle');
      await scrollTo(page, '.stage');
      await tick(page, 15);
      const hand = handOf(page, device);
      await hand.press(...(await pointIn(page, '.stage', 456 / 800, 325 / 450)));
      for (let i = 1; i <= 10; i++) {
        await hand.move(...(await pointIn(page, '.stage', (456 + 26 * i) / 800, (325 + 9 * i) / 450)));
        await tick(page, 3);
        await swings(page);
      }
      await tick(page, 90);
      const angle = Math.atan2(260, 345);
      await assertSwings(page, [0, 0, 0, angle, angle]);
      await hand.release();
      await tick(page, HALF_PERIOD);
      await assertSwings(page, [-angle, -angle, 0, 0, 0]);
    });
  }
});
