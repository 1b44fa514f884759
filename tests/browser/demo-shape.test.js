import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { demoPage, fastestOver, messageAt, pasteInto, pointIn } from '../support/site.js';

const FIELD = '[name=drawing]';

/** Each of these is the same right triangle, whose right angle is at the top left. */
const DATA = 'M0 0 H10 L0 10 Z';
const TRIANGLES = {
  'path data': DATA,
  'data with no-break spaces and a byte order mark': `\ufeff${DATA.replaceAll(' ', '\u00a0')}\n`,
  'an attribute': `d="${DATA}"`,
  'a path': `<path fill="red" d="${DATA}"/>`,
  'a polygon in capitals': '<POLYGON POINTS="0,0 10,0 0,10"></POLYGON>',
  'a file from an editor': `<?xml version="1.0" encoding="UTF-8"?>
<!-- Made with an editor -->
<svg xmlns="http://www.w3.org/2000/svg" width="10mm" height="10mm" viewBox="0 0 24 24">
  <style>.frame { fill: none }</style>
  <defs><circle id="unused" r="90"/></defs>
  <rect class="frame" width="24" height="24"/>
  <g style="display: none"><rect width="24" height="24"/></g>
  <g transform="translate(20 20)"><path transform="rotate(180)" d="M10 10H0L10 0Z"/></g>
</svg>`,
};

const ADVICE = /Paste path data such as/;
const REFUSED = [
  ['', ADVICE],
  ['a heart', ADVICE],
  ['<svg><text>Hi</text></svg>', ADVICE],
  ['<img src="missing.png" onerror="console.error(1)">', ADVICE],
  ['M0 0H10', /no area/],
  ['M0 0L5 <b>', /position \d/],
];

inBrowsers(({ visit }) => {
  const openDemo = () => visit(demoPage('shape'), { width: 1200, height: 1000 });

  test('the heart holds its balls, and its hole stays empty', async () => {
    const page = await openDemo();
    await tick(page, 60);
    const balls = await circlesDrawn(page, '.stage');
    assert.equal(balls.length, 350);
    assert.ok(balls.every(({ x, y }) => Math.hypot(x - 400, y - 337) > 60));
  });

  test('a shape is filled however it is pasted', async () => {
    const page = await openDemo();
    for (const [kind, text] of Object.entries(TRIANGLES)) {
      await pasteInto(page, FIELD, 'M0 0H9V9H0Z');
      await pasteInto(page, FIELD, text);
      await tick(page, 10);
      assert.equal(await messageAt(page, FIELD), '', kind);
      const balls = await circlesDrawn(page, '.stage');
      const isInside = ({ x, y, r }) => Math.min(x - 120, y - 20, (700 - x - y) / Math.SQRT2) > r - 0.01;
      assert.ok(balls.length === 350 && balls.every(isInside), kind);
      assert.ok(balls.some(({ x }) => x > 550) && balls.some(({ y }) => y > 450), kind);
    }
  });

  test('text that is not a shape gets advice, and the last shape stays', async () => {
    const page = await openDemo();
    const picture = async () => [await page.$eval('.vessel', (g) => g.outerHTML), await circlesDrawn(page, '.stage')];
    const before = await picture();
    for (const [text, advice] of REFUSED) {
      await pasteInto(page, FIELD, text);
      assert.match(await messageAt(page, FIELD), advice);
      assert.deepEqual(await picture(), before);
    }
  });

  test('waving over the heart leaves the speeds sane', async () => {
    const page = await openDemo();
    for (let i = 0; i < 60; i++) {
      await page.mouse.move(...(await pointIn(page, '.stage', 0.5 + 0.25 * Math.sin(i), 0.3)));
      await page.evaluate(() => clock.tick(5));
    }
    const fastest = await fastestOver(page, '.stage', 10);
    assert.ok(fastest > 200, 'the balls were pushed');
    assertBelow(fastest, 600);
  });
});
