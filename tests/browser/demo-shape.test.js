import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { boxOf, demoPage, fastestOver, messageAt, pasteInto, pointIn } from '../support/site.js';

const FIELD = '[name=drawing]';

/** Each of these is the same right triangle, whose right angle is at the top left. */
const DATA = 'M0 0 H10 L0 10 Z';
const TRIANGLES = {
  'path data': DATA,
  'data with no-break spaces and a byte order mark': `\ufeff${DATA.replaceAll(' ', '\u00a0')}\n`,
  'an attribute': `d="${DATA}"`,
  attributes: `fill="red" d="${DATA}" stroke="none"`,
  'a path': `<path fill="red" d="${DATA}"/>`,
  'a polygon in capitals': '<POLYGON POINTS="0,0 10,0 0,10"></POLYGON>',
  'a namespace prefix': `<svg:svg xmlns:svg="http://www.w3.org/2000/svg"><svg:path d="${DATA}"/></svg:svg>`,
  'a stray point': `<path d="M50 50"/><path d=""/><path d="${DATA}"/>`,
  'a nested drawing': `<svg><svg x="5" width="90" height="90" viewBox="0 0 10 10"><path d="${DATA}"/></svg></svg>`,
  'a transform in CSS': '<path style="transform: rotate(180deg)" d="M10 10H0L10 0Z"/>',
  'a style that a later rule does not beat': `<style>#a { fill: none } rect { fill: red }</style>
<rect id="a" x="20" width="9" height="9"/><path d="${DATA}"/>`,
  ...Object.fromEntries(
    ['opacity="0"', 'fill="transparent"', 'fill-opacity="0"', 'visibility="hidden"'].map((unseen) => [
      `a frame with ${unseen}`,
      `<path d="${DATA}"/><rect width="24" height="24" ${unseen}/>`,
    ]),
  ),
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

const WITH_NOTES = [
  [`<svg viewBox="0 0 24 24"><rect width="100%" height="100%" fill="white"/><path d="${DATA}"/></svg>`, /behind/],
  [`<path fill="#fff" d="M0 0h24v24H0z"/><path d="${DATA}"/>`, /behind/],
  [`<g fill="none"><path d="M0 0h24v24H0z"/><path stroke="red" d="${DATA}"/></g>`, /only strokes/],
  [`<path d="${DATA}"/><circle r="30" fill="none" stroke="red"/>`, /no fill are left out/],
  [`<path d="${DATA}"/><text>Hi</text>`, /^Text.* left out/],
];

const ADVICE = /Paste path data such as/;
const REFUSED = [
  ['', ADVICE],
  ['a heart', ADVICE],
  ['<svg><text>Hi</text></svg>', ADVICE],
  ['<img src="missing.png" onerror="console.error(1)">', ADVICE],
  ['<defs><path id="a" d="M0 0H9V9Z"/></defs><use href="#a"/>', /<use> are left out/],
  ['M0 0H10', /no area/],
  ['M0 0L9 9', /no room/],
];

inBrowsers(({ visit, takeComplaints }) => {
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
    for (const [text, note] of [...Object.values(TRIANGLES).map((clean) => [clean, /^$/]), ...WITH_NOTES]) {
      await pasteInto(page, FIELD, 'M0 0H9V9H0Z');
      await pasteInto(page, FIELD, text);
      await tick(page, 10);
      assert.match(await messageAt(page, FIELD), note, text);
      const balls = await circlesDrawn(page, '.stage');
      const isInside = ({ x, y, r }) => Math.min(x - 120, y - 20, (700 - x - y) / Math.SQRT2) > r - 0.01;
      assert.ok(balls.length === 350 && balls.every(isInside), text);
      assert.ok(balls.some(({ x }) => x > 550) && balls.some(({ y }) => y > 450), text);
    }
  });

  test('text that is not a shape gets advice, and the last shape stays', async () => {
    const page = await openDemo();
    const picture = async () => {
      await tick(page, 1);
      return [await page.$eval('.vessel', (g) => g.outerHTML), (await circlesDrawn(page, '.stage')).length];
    };
    const before = await picture();
    for (const [text, advice] of REFUSED) {
      await pasteInto(page, FIELD, text);
      assert.match(await messageAt(page, FIELD), advice);
      assert.deepEqual(await picture(), before);
    }
  });

  test('broken path data gets the position of its fault', async () => {
    const page = await openDemo();
    await pasteInto(page, FIELD, 'M0 0L5 <b>');
    assert.match(await messageAt(page, FIELD), /position \d/);
    // The browser may report the path too.
    assert.deepEqual(
      takeComplaints().filter((text) => !text.includes('attribute d')),
      [],
    );
  });

  test('a drawing runs no script, loads nothing, and does not style the page', async () => {
    const page = await openDemo();
    const loaded = [];
    page.on('response', (response) => loaded.push(response.url()));
    const style = '<style>@import "/a.css"; h1 { display: none } svg { background: url(/b.png) }</style>';
    const active = '<script>top.ran = true</script><image href="/c.png" onerror="top.ran = true"/>';
    await pasteInto(page, FIELD, `<svg onload="top.ran = true">${style}${active}<path d="${DATA}"/></svg>`);
    await tick(page, 10);
    assert.match(await messageAt(page, FIELD), /left out/);
    assert.equal(await page.evaluate(() => globalThis.ran), undefined);
    assert.ok((await boxOf(page, 'h1')).height > 0);
    assert.deepEqual(loaded, []);
    assert.deepEqual(
      takeComplaints().filter((text) => !/Content.Security.Policy|sandboxed/i.test(text)),
      [],
    );
  });

  test('the even-odd rule empties a square inside a square, and the note on room follows it', async () => {
    const page = await openDemo();
    await pasteInto(page, FIELD, '<path fill-rule="nonzero" d="M0 0H99V99H0Z M1 1H98V98H1Z"/>');
    assert.equal(await messageAt(page, FIELD), '');
    await page.click('[name=evenOdd]');
    assert.match(await messageAt(page, FIELD), /room for \d+ of the 350/);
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
