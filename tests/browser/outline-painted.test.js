import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/checks.js';
import { inBrowsers } from '../support/pages.js';

const PAINTED = { painted: true };
const FRAME = '<rect width="100" height="100" fill="none"/>';
const FAR_DISK = '<circle cx="50" cy="250" r="10"/>';
const line = (attributes) => `<line x2="100" stroke="red" ${attributes}/>`;

/** Each is a drawing, the options to read it with, and its gap at (50, 30). A user unit is 2 px. */
const CASES = [
  [FRAME + FAR_DISK, {}, -30],
  [FRAME + FAR_DISK, PAINTED, 210],
  [`<g stroke="red" stroke-width="8">${FRAME}</g>`, PAINTED, 26],
  ['<rect width="100" height="100" stroke="red" stroke-width="8"/>', PAINTED, -34],
  ['<polygon points="0,0 0,100 100,100 100,0" fill="none" stroke="red"/>', PAINTED, 29.5],
  ['<polyline points="0,0 0,100 100,100 100,0" fill="none" stroke="red"/>', PAINTED, 49.5],
  [`<g visibility="hidden"><rect width="100" height="100"/><g visibility="visible">${FAR_DISK}</g></g>`, PAINTED, 210],
  [`<line x2="100"/>${line('stroke-width="0"')}${FAR_DISK}`, PAINTED, 210],
  [line('stroke-width="4" stroke-dasharray="1 99"'), PAINTED, 28],
  [line('stroke-width="0.25in"'), PAINTED, 18],
  [line('style="font-size: 10px; stroke-width: 2em"'), PAINTED, 20],
  [line('stroke-width="4%"'), PAINTED, 20],
  [line('style="stroke-width: calc(4% + 2px)"'), PAINTED, 19],
  [`<svg width="140" height="20">${line('stroke-width="10%"')}</svg>`, PAINTED, 25],
  [line('stroke-width="8" transform="scale(1 3)"'), PAINTED, 18],
  [line('stroke-width="8" transform="scale(1 3)" vector-effect="non-scaling-stroke"'), PAINTED, 28],
  ['<rect width="100" height="100" stroke="red" stroke-width="50"/>', { strokeWidth: 6 }, 27],
  ['<circle cx="50" cy="30" r="20"/>', { strokeWidth: 0 }, 20],
];

const drawing = (content) => `<svg class="drawing" width="1400" height="200" viewBox="0 0 700 100">${content}</svg>`;

inBrowsers(({ open }) => {
  test('painted takes the fills and strokes that show, and strokeWidth strokes every shape', async () => {
    const page = await open(CASES.map(([content]) => drawing(content)).join(''));
    const gaps = await page.$$eval(
      '.drawing',
      (drawings, options) =>
        drawings.map((svg, i) => Carom.relate(Carom.Outline.from(svg, options[i]), { x: 50, y: 30, r: 0 }).gap),
      CASES.map(([, options]) => options),
    );
    for (const [i, [content, , gap]] of CASES.entries()) assertNear(gaps[i], gap, 0.02, content);
  });

  test('a percentage is of the size that CSS gives a drawing with no viewBox', async () => {
    const page = await open(`<svg style="width: 140px; height: 20px">${line('stroke-width="10%"')}</svg>`);
    const gap = await page.$eval(
      'line',
      (shape) => Carom.relate(Carom.Outline.from(shape, { painted: true }), { x: 50, y: 30, r: 0 }).gap,
    );
    assertNear(gap, 25, 0.001);
  });

  test('painted is refused with strokeWidth, out of a document, and where nothing is painted', async () => {
    const page = await open(drawing(FRAME));
    const from = (options, copy) =>
      page.$eval(
        'rect',
        (rect, given, cloned) => Carom.Outline.from(cloned ? rect.cloneNode() : rect, given),
        options,
        copy,
      );
    await assert.rejects(from({ painted: true, strokeWidth: 2 }, false), /cannot go with strokeWidth/);
    await assert.rejects(from(PAINTED, true), /add it to a document/);
    await assert.rejects(from(PAINTED, false), /draws nothing/);
  });

  test('a path whose data is none is skipped', async () => {
    const page = await open(drawing(`<path/>${FAR_DISK}`));
    const gap = await page.$eval('.drawing', (svg) => {
      // Chromium logs an error for the real attribute, which would fail the test.
      svg.querySelector('path').getAttribute = (name) => (name === 'd' ? 'none' : null);
      return Carom.relate(Carom.Outline.from(svg), { x: 50, y: 30, r: 0 }).gap;
    });
    assertNear(gap, 210, 0.01);
  });

  test('spawn fills a DOMRect', async () => {
    const page = await open('');
    const place = await page.evaluate(() => {
      const world = new Carom.World();
      world.spawn({ radius: 10, within: new DOMRect(30, 40, 20, 20) });
      return [world.x[0], world.y[0]];
    });
    assert.deepEqual(place, [40, 50]);
  });
});
