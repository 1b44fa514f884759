import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear, distance } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { demoPage, fastestOver, pointIn, scrollTo, slide, textOf } from '../support/site.js';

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

  test('the cradle passes its swing to the last ball', async () => {
    const page = await openDemo('cradle');
    await page.click('[name=liftOne]');
    await tick(page, 80);
    const balls = (await circlesDrawn(page, '.stage')).filter(({ r }) => r === 30);
    for (const [i, x] of [280, 340, 400, 460, 700].entries()) assertNear(balls[i].x, x, 2);
  });

  test('the billiard balls keep the energy of the break, until the cloth takes it', async () => {
    const page = await openDemo('billiards');
    await page.click('[name=strike]');
    await tick(page, 300);
    assert.equal(await textOf(page, '.reading'), "Energy: 100.0000% of the break's");
    await page.click('[name=cloth]');
    await tick(page, 60);
    assertNear(parseFloat((await textOf(page, '.reading')).slice('Energy: '.length)), 100 * Math.exp(-1.2), 1);
  });
});
