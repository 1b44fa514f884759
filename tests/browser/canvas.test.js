/** The canvas keeps its picture, and paints it in the order that SVG does. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBrowsers, pixelsAt, RED, tick } from '../support/pages.js';

inBrowsers(({ open, isChromium }) => {
  /** A paused scene with one ball at (100, 100). */
  async function still(style = '', options = {}) {
    const tag = `<carom-scene class="box" style="${style}" renderer="canvas" count="0" colors="var(--ink, red)" paused></carom-scene>`;
    const page = await open(tag, options);
    await page.$eval('carom-scene', ({ scene, shadowRoot }) => {
      scene.world.add({ x: 100, y: 100, r: 30 });
      window.canvas = shadowRoot.querySelector('canvas');
    });
    await tick(page, 0);
    return page;
  }

  test('a canvas paints however tall it is', async () => {
    const page = await still('height: 24000px', {
      prepare: (blank) => blank.setViewport({ width: 300, height: 200, deviceScaleFactor: 3 }),
    });
    const middle = await page.evaluate(() => {
      const scale = canvas.width / 600;
      return [devicePixelRatio, ...canvas.getContext('2d').getImageData(100 * scale, 100 * scale, 1, 1).data];
    });
    assert.deepEqual(middle, [3, ...RED, 255]);
  });

  test('a still canvas is painted again when its context comes back, and in a new theme', async () => {
    const page = await still();
    await page.evaluate(() => {
      canvas.getContext('2d').reset();
      canvas.dispatchEvent(new Event('contextrestored'));
    });
    assert.deepEqual(await pixelsAt(page, [[100, 100]]), [RED]);
    await page.addStyleTag({ content: 'html { --ink: blue }' });
    await tick(page, 0);
    await tick(page, 0);
    assert.deepEqual(await pixelsAt(page, [[100, 100]]), [[0, 0, 255]]);
  });

  test('a still canvas follows the pixel ratio', async () => {
    const page = await still();
    // Chromium's emulation tells media queries of a new ratio only along with a new size.
    await page.setViewport({ width: isChromium ? 990 : 1000, height: 700, deviceScaleFactor: 2 });
    await page.waitForFunction(() => canvas.width === 1200, { polling: 50 });
  });

  test('overlapping balls are stacked in the order of their coming, by either renderer', async () => {
    const page = await open(
      '<carom-scene class="box" count="300" radius="30" speed="200" links="0" collisions="none"></carom-scene>',
    );
    const isInOrder = await page.$eval('carom-scene', (element) => {
      const { scene } = element;
      const ids = [...scene.world.ids];
      for (let round = 0; round < 5; round++) {
        element.renderer = round % 2 ? 'svg' : 'canvas';
        for (const id of ids.splice(10 * round, 9)) scene.world.remove(id);
        clock.tick(40);
        ids.push(...scene.world.spawn({ count: 5, radius: 30 }));
        clock.tick();
      }
      Object.assign(element, { renderer: 'svg', paused: true });
      return [...element.shadowRoot.querySelectorAll('circle')].every((circle, i) => circle === scene.element(ids[i]));
    });
    assert.ok(isInOrder);
    const grid = Array.from({ length: 600 }, (_, i) => [(i % 30) * 20, Math.floor(i / 30) * 20]);
    const svg = await pixelsAt(page, grid);
    await page.$eval('carom-scene', (element) => element.setAttribute('renderer', 'canvas'));
    const canvas = await pixelsAt(page, grid);
    assert.deepEqual(
      svg.filter((pixel, i) => pixel.some((channel, j) => !(Math.abs(channel - canvas[i][j]) < 70))),
      [],
    );
  });

  test('an error in drawing is reported once, with its stack, and the links stay on', async () => {
    const page = await open('<carom-scene class="box" renderer="canvas" max-fps="Infinity"></carom-scene>');
    const { stacks, lines } = await page.evaluate(() => {
      const seen = { stacks: [], lines: 0 };
      window.reportError = (error) => seen.stacks.push(error.stack);
      const { prototype } = CanvasRenderingContext2D;
      const { arc } = prototype;
      prototype.arc = function brokenArc() {
        throw new Error('No arcs today');
      };
      clock.tick(3);
      Object.assign(prototype, { arc, lineTo: () => seen.lines++ });
      clock.tick();
      return seen;
    });
    assert.ok(stacks.length === 1 && stacks[0].includes('brokenArc') && lines > 10);
  });
});
