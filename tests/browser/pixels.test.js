/** The pixel renderer draws what the SVG one does, and keeps its list of discs up to date. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, mean } from '../support/checks.js';
import { BLUE, differences, inBrowsers, pixelsAt, RED, tick, WHITE } from '../support/pages.js';

const PICTURES = {
  'the default scene': { count: 150, links: 70 },
  'small dots': { count: 6000, radius: [0.8, 2], links: 0, colors: ['black', 'navy'] },
  'overlapping looks': {
    count: 150,
    radius: [3, 24],
    collisions: 'none',
    shapes: ['circle', 'circle 1.5x'],
    colors: ['teal', 'rgb(200 0 0 / 0.7)', 'color-mix(in srgb, orange, currentColor 20%)', 'oklch(60% 0.1 300 / 80%)'],
    stroke: 'navy',
    strokeWidth: 2,
    opacity: [0.4, 1],
    twinkle: 1,
    pulse: 1,
    links: 0,
  },
  'wide links, scaled to fit and between fixed steps': {
    width: 200,
    height: 200,
    count: 30,
    links: 50,
    linkWidth: 2,
    linkColor: 'purple',
    linkFade: false,
    step: 1 / 7,
  },
};

inBrowsers(({ open, takeComplaints }) => {
  async function sceneWith(options, { style = '', ratio = 1 } = {}) {
    const prepare = (blank) => blank.setViewport({ width: 620, height: 420, deviceScaleFactor: ratio });
    const page = await open(`<div class="box" style="${style}"></div>`, { prepare });
    await page.$eval(
      '.box',
      (host, given) => {
        window.scene = new Carom.Scene(host, { renderer: 'pixels', ...given });
        window.world = scene.world;
      },
      options,
    );
    return page;
  }

  for (const [name, options] of Object.entries(PICTURES)) {
    for (const ratio of [1, 2]) {
      test(`${name}: the picture is that of SVG, at a pixel ratio of ${ratio}`, async () => {
        const page = await sceneWith(options, { ratio });
        await tick(page, 30);
        const grid = Array.from({ length: 150 * 100 }, (_, i) => [
          (i % 150) * 4 * ratio,
          Math.floor(i / 150) * 4 * ratio,
        ]);
        const pixels = await pixelsAt(page, grid);
        await page.evaluate(() => scene.configure({ renderer: 'svg' }));
        const svg = await pixelsAt(page, grid);
        const ink = mean(differences(svg, Array(grid.length).fill(WHITE)));
        const found = differences(svg, pixels);
        assertBelow(4, ink, 'the ink of the SVG');
        assertBelow(mean(found), 0.12 * ink, 'the mean difference');
        assertBelow(Math.max(...found), 100, 'the largest difference');
      });
    }
  }

  test('other shapes are drawn as discs, with one warning', async () => {
    const page = await sceneWith({ count: 0, colors: 'red', shapes: ['star', 'triangle'] });
    await page.evaluate(() => [100, 300].map((x) => world.add({ x, y: 100, r: 50 })));
    await tick(page, 3);
    await page.evaluate(() => scene.configure({ shapes: 'glow' }));
    assert.deepEqual(await pixelsAt(page, [[145, 100]]), [RED]);
    assert.deepEqual(takeComplaints(), [
      'Scene: the renderer "pixels" draws every shape and image as a disc; "canvas" and "svg" draw them all',
    ]);
  });

  test('the picture follows every change of the bodies, their roles, their styles and the theme', async () => {
    const page = await sceneWith({ count: 0, links: 0, colors: 'var(--ink, red)' }, { style: 'color: blue' });
    const after = async (change) => {
      await page.evaluate(change);
      await tick(page, 1);
      await tick(page, 1);
      return pixelsAt(page, [
        [100, 100],
        [300, 100],
      ]);
    };
    const changes = [
      ['id = world.add({ x: 100, y: 100, r: 30 }); saved = world.save(); 0', [RED, WHITE]],
      ['world.remove(id); id = world.add({ x: 300, y: 100, r: 30 })', [WHITE, RED]],
      ['scene.style(id, { fill: "blue" })', [WHITE, BLUE]],
      ['scene.style(id, null)', [WHITE, RED]],
      ['world.set(id, { sensor: "overlap" })', [WHITE, WHITE]],
      ['world.restore(saved)', [RED, WHITE]],
      ['document.body.style.setProperty("--ink", "blue")', [BLUE, WHITE]],
      ['scene.attach(world.ids[0], document.body.appendChild(document.createElement("i")))', [WHITE, WHITE]],
      ['scene.attach(world.ids[0], null)', [BLUE, WHITE]],
      [
        'world.spawn({ count: 1, radius: 30, speed: 0, within: { x: 265, y: 65, width: 70, height: 70 } })',
        [BLUE, BLUE],
      ],
    ];
    for (const [change, expected] of changes) assert.deepEqual(await after(change), expected, change);
  });

  test('a huge host takes a bounded image, which all scenes share', async () => {
    const page = await sceneWith({ count: 0, colors: 'red' }, { style: 'width: 9000px; height: 9000px', ratio: 2 });
    const { area, memory } = await page.evaluate(async () => {
      world.add({ x: 100, y: 100, r: 30 });
      for (let i = 0; i < 3; i++) {
        const host = document.body.appendChild(document.querySelector('.box').cloneNode());
        new Carom.Scene(host, { renderer: 'pixels' }).dispose();
      }
      await settle();
      clock.tick(3);
      const { width, height } = document.querySelector('canvas');
      return { area: width * height, memory: world.x.buffer.byteLength };
    });
    assertBelow(8e6, area, 'pixels');
    assertBelow(area, 2 ** 23, 'pixels');
    assertBelow(memory, 80e6, 'bytes of wasm memory');
    assert.deepEqual(await pixelsAt(page, [[200, 200]]), [RED]);
  });

  test('hitEvents turns off the events of hits, and not those of sensors', async () => {
    const page = await sceneWith({ count: 0, links: 0 });
    const seen = await page.evaluate(async () => {
      let types;
      for (const type of ['hit', 'enter']) addEventListener(`carom-${type}`, () => types.add(type));
      const typesAfter = (change) => {
        types = new Set();
        scene.configure(change);
        clock.tick(6);
        return [...types].sort().join();
      };
      scene.configure({ radius: 1, speed: 100 });
      world.add({ x: 300, y: 200, r: 100, sensor: 'overlap' });
      await settle();
      const changes = [{ count: 2000 }, { hitEvents: false }, { hitEvents: true }];
      return changes.map(typesAfter);
    });
    assert.deepEqual(seen, ['enter,hit', 'enter', 'enter,hit']);
  });
});
