import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertFields } from '../support/checks.js';
import { inBrowsers, pixelsAt } from '../support/pages.js';

const DRAWING = readFileSync(new URL('drawing.svg', import.meta.url), 'utf8');

inBrowsers(({ open }) => {
  test("a drawing's circles move among its walls, keep their looks and listeners, and are put back", async () => {
    const page = await open(DRAWING);
    const original = await page.$eval('svg', (svg) => svg.outerHTML);
    const start = await page.$eval('svg', (svg) => {
      window.scene = new Carom.Scene(svg, { speed: 300, links: 500 });
      svg.querySelector('#plain').addEventListener('click', () => document.body.classList.add('clicked'));
      return [...scene.world.ids].map((id) => ({ ...scene.world.get(id), name: scene.element(id).id }));
    });
    assert.equal(start.length, 2);
    assertFields(start[0], { name: 'plain', x: 70, y: 120, r: 8 }, 1e-4);
    assertFields(start[1], { name: 'glowing', x: 80, y: 70, r: 12 }, 1e-4);

    const { strays, ends } = await page.evaluate(() => {
      const { world } = scene;
      const [box, diamond] = [...document.querySelectorAll('rect')].map((rect) => Carom.Outline.from(rect));
      let count = 0;
      for (let frame = 0; frame < 300; frame++) {
        clock.tick();
        for (const id of [...world.ids]) {
          const { x, y, r } = world.get(id);
          const ball = { x: x - 50, y: y + 100, r: r - 1e-6 };
          if (!Carom.contains(box, ball) || Carom.overlaps(diamond, ball)) count++;
        }
      }
      return { strays: count, ends: [...world.ids].map((id) => [2 * world.get(id).x, 2 * world.get(id).y]) };
    });
    assert.equal(strays, 0);
    assert.notEqual(Math.round(ends[0][0]), 140);
    assert.deepEqual(await pixelsAt(page, ends), [
      [0, 136, 255],
      [255, 0, 0],
    ]);
    await page.mouse.click(...ends[0]);
    assert.equal(await page.$eval('body', (body) => body.className), 'clicked');

    const restored = await page.$eval('svg', (svg) => {
      scene.style(scene.world.ids[0], { fill: 'lime' });
      clock.tick();
      const { fill } = getComputedStyle(svg.querySelector('#plain'));
      scene.dispose();
      return [fill, svg.outerHTML];
    });
    assert.deepEqual(restored, ['rgb(0, 255, 0)', original]);
  });

  test('the element adopts the drawing in it', async () => {
    const page = await open(`<carom-scene adopt gravity="500" restitution="0">${DRAWING}</carom-scene>`);
    const end = await page.$eval('carom-scene', ({ scene: { world } }) => {
      clock.tick(120);
      return { count: world.count, lowest: Math.max(...world.y.map((y, row) => y + world.r[row])) };
    });
    assertFields(end, { count: 2, lowest: 180 }, 0.01);
  });

  test('a mark that is misspelt is an error, and the drawing is untouched', async () => {
    const page = await open(DRAWING.replace('"obstacle"', '"obstacel"'));
    await assert.rejects(
      page.$eval('svg', (svg) => new Carom.Scene(svg)),
      /data-carom of <g> .* not "obstacel"/,
    );
    assert.equal(await page.evaluate(() => clock.pending.size), 0);
  });
});
