import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/checks.js';
import { inBrowsers, pixelsAt } from '../support/pages.js';

function assertPixels(actual, expected, tolerance = 2) {
  for (const [i, pixel] of expected.entries()) {
    for (const [j, channel] of pixel.entries()) assertNear(actual[i][j], channel, tolerance, `pixel ${i}`);
  }
}

const COLORS = [
  ['#fff', [255, 255, 255]],
  ['#ff000080', [128, 0, 0]],
  ['teal', [0, 128, 128]],
  ['rgb(1, 2, 3)', [1, 2, 3]],
  ['currentColor', [10, 200, 30]],
  ['var(--c)', [200, 10, 250]],
];

inBrowsers(({ open, takeComplaints }) => {
  /** A paused scene on black, with circles at these places on one line. */
  async function still(attributes, places) {
    const style = 'background: #000; color: rgb(10 200 30); --c: rgb(200 10 250)';
    const page = await open(`<carom-scene class="box" style="${style}" count="0" paused ${attributes}></carom-scene>`);
    await page.$eval('carom-scene', ({ scene }, xs) => xs.map((x) => scene.world.add({ x, y: 100, r: 10 })), places);
    return page;
  }

  for (const renderer of ['svg', 'canvas', 'pixels']) {
    test(`${renderer}: any CSS colour paints, and a bad one gets one warning`, async () => {
      const places = COLORS.map((_, i) => 50 + 50 * i);
      const page = await still(
        `renderer="${renderer}" links="0" colors="${COLORS.map(([color]) => color).join(', ')}, #00000"`,
        places,
      );
      assertPixels(
        await pixelsAt(
          page,
          places.map((x) => [x, 100]),
        ),
        COLORS.map(([, pixel]) => pixel),
        1,
      );
      assert.deepEqual(takeComplaints(), ['<carom-scene>: colors: "#00000" is not a CSS colour, and is left out']);
    });

    test(`${renderer}: links fade with distance, and changes while paused are redrawn in place`, async () => {
      const page = await still(
        `renderer="${renderer}" colors="red" links="100" link-color="#fff" link-width="4"`,
        [50, 80, 170, 320],
      );
      const probes = [
        [50, 100],
        [65, 100],
        [125, 100],
        [245, 100],
      ];
      const [ball, short, long, none] = await pixelsAt(page, probes);
      assertPixels(
        [ball, none],
        [
          [255, 0, 0],
          [0, 0, 0],
        ],
      );
      assert.ok(short[0] > 3 * long[0] && long[0] > 0, `${short} and ${long}`);

      await page.$eval('carom-scene', ({ scene }) =>
        scene.configure({ colors: ['blue'], links: 150, linkFade: false }),
      );
      assertPixels(await pixelsAt(page, probes), [[0, 0, 255], ...Array(3).fill([255, 255, 255])]);
      assert.equal(await page.evaluate(() => clock.pending.size), 0);
    });

    test(`${renderer}: the pointer is linked as a circle is`, async () => {
      const page = await still(
        `renderer="${renderer}" pointer="link" link-color="#fff" link-width="4" link-fade="false"`,
        [50],
      );
      await page.$eval('carom-scene', ({ scene }) => scene.play());
      await page.mouse.move(150, 100);
      await page.evaluate(() => clock.tick(2));
      assertPixels(
        await pixelsAt(page, [
          [100, 100],
          [170, 100],
        ]),
        [
          [255, 255, 255],
          [0, 0, 0],
        ],
      );
    });

    test(`${renderer}: a script styles one circle, and removes another`, async () => {
      const page = await still(`renderer="${renderer}" colors="red" links="0"`, [50, 100, 150]);
      await page.$eval('carom-scene', ({ scene }) => {
        const [first, , last] = scene.world.ids;
        scene.style(first, { fill: 'blue' });
        scene.style(first, { stroke: 'lime', strokeWidth: 6 });
        scene.world.remove(last);
      });
      assertPixels(
        await pixelsAt(page, [
          [50, 100],
          [60, 100],
          [100, 100],
          [150, 100],
        ]),
        [
          [0, 0, 255],
          [0, 255, 0],
          [255, 0, 0],
          [0, 0, 0],
        ],
      );
    });
  }

  test('both renderers draw the same picture, also when it is scaled to fit', async () => {
    const page = await open(
      '<carom-scene class="box" width="200" height="200" count="40" radius="4 9" links="50" paused></carom-scene>',
    );
    const grid = Array.from({ length: 2400 }, (_, i) => [(i % 60) * 10, Math.floor(i / 60) * 10]);
    const svg = await pixelsAt(page, grid);
    await page.$eval('carom-scene', (element) => element.setAttribute('renderer', 'canvas'));
    const canvas = await pixelsAt(page, grid);
    assert.ok(svg.filter(([red, , blue]) => red + blue < 450).length > 150);
    assertPixels(canvas, svg, 60);
  });

  test('the drawn links are exactly the pairs that are near', async () => {
    const page = await open('<carom-scene class="box" count="300" links="60"></carom-scene>');
    const { drawn, expected } = await page.$eval('carom-scene', ({ scene, shadowRoot }) => {
      clock.tick(10);
      const unit = shadowRoot.querySelector('g').transform.baseVal[0].matrix.a;
      const lines = [];
      for (const path of shadowRoot.querySelectorAll('path')) {
        let pen = [0, 0];
        for (const [, move, dx, dy] of path.getAttribute('d').matchAll(/(m?) ?(-?\d+) ?(-?\d+)/g)) {
          const next = [pen[0] + Number(dx), pen[1] + Number(dy)];
          if (!move) lines.push([pen, next].sort().join(' '));
          pen = next;
        }
      }
      const { a, b } = scene.world.links(60);
      const end = (row) => [Math.round(scene.world.x[row] / unit), Math.round(scene.world.y[row] / unit)];
      return {
        drawn: lines.sort(),
        expected: Array.from(a, (row, i) => [end(row), end(b[i])].sort().join(' ')).sort(),
      };
    });
    assert.ok(expected.length > 1000);
    assert.deepEqual(drawn, expected);
  });
});
