/** Shapes, images, opacity and presets, in both renderers. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear, mean } from '../support/checks.js';
import { BLUE, circlesDrawn, differences, inBrowsers, pixelsAt, RED, tick, WHITE } from '../support/pages.js';

const RENDERERS = ['svg', 'canvas'];
const PRESETS = ['constellation', 'snow', 'bubbles', 'fireflies', 'ball-pit'];

/** It is twice as wide as it is high, with a red left half and a blue right one. */
const FLAG = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><path d="M0 0H20V20H0Z" fill="red"/><path d="M20 0H40V20H20Z" fill="blue"/></svg>`;

const GRID = Array.from({ length: 150 * 100 }, (_, i) => [(i % 150) * 4, Math.floor(i / 150) * 4]);

inBrowsers(({ open, takeComplaints }) => {
  async function sceneWith(options, style = '') {
    const page = await open(`<div class="box" style="${style}"></div>`);
    await page.$eval(
      '.box',
      (host, given) => {
        window.scene = new Carom.Scene(host, given);
      },
      options,
    );
    return page;
  }

  /** A still, red ball of radius 50 at (100, 100), which the page knows as `id`. */
  async function oneBall(options) {
    const page = await sceneWith({ count: 0, colors: 'red', ...options });
    await page.evaluate(() => {
      window.id = scene.world.add({ x: 100, y: 100, r: 50 });
    });
    await tick(page, 2);
    return page;
  }

  async function afterImages(page) {
    for (let i = 0; i < 4; i++) await tick(page, 1);
  }

  test('both renderers draw the same picture of every look', async () => {
    const page = await sceneWith({
      count: 60,
      radius: [8, 24],
      spin: [-3, 3],
      speed: 200,
      shapes: ['circle', 'square 1.2x', 'triangle', 'star', 7, 'glow 2x', 'bubble', FLAG],
      colors: ['teal', 'rgb(200 0 0 / 0.7)', 'color-mix(in srgb, orange, currentColor 20%)'],
      stroke: 'navy',
      strokeWidth: 2,
      opacity: [0.4, 1],
      twinkle: 1,
      pulse: 1,
      linkOpacity: 0.3,
    });
    await afterImages(page);
    await tick(page, 90);
    await page.evaluate(() => scene.pause());
    const svg = await pixelsAt(page, GRID);
    await page.evaluate(() => scene.configure({ renderer: 'canvas' }));
    const found = differences(svg, await pixelsAt(page, GRID));
    assertBelow(
      15,
      mean(
        differences(
          svg,
          GRID.map(() => WHITE),
        ),
      ),
      'the least ink',
    );
    assertBelow(mean(found), 1);
    assertBelow(found.filter((difference) => difference > 60).length, 20);
  });

  for (const renderer of RENDERERS) {
    test(`${renderer}: a shape turns with its ball, and a scale changes only the picture`, async () => {
      const page = await oneBall({ renderer, shapes: 'square' });
      const probes = [
        [132, 132],
        [145, 100],
      ];
      assert.deepEqual(await pixelsAt(page, probes), [RED, WHITE]);
      await page.evaluate(() => scene.world.set(id, { angle: Math.PI / 4, spin: 0 }));
      await tick(page, 2);
      assert.deepEqual(await pixelsAt(page, probes), [WHITE, RED]);
      await page.evaluate(() => scene.style(id, { scale: 1.5 }));
      await tick(page, 2);
      assert.deepEqual(await pixelsAt(page, probes), [RED, RED]);
      assert.equal(await page.evaluate(() => scene.world.get(id).r), 50);
    });

    test(`${renderer}: an image keeps its proportions and turns, even while the scene is paused`, async () => {
      const page = await oneBall({ renderer });
      await page.evaluate((image) => {
        scene.pause();
        scene.style(id, { image });
      }, FLAG);
      await afterImages(page);
      const probes = [
        [60, 100],
        [140, 100],
        [95, 140],
      ];
      assert.deepEqual(await pixelsAt(page, probes), [RED, BLUE, WHITE]);
      await page.evaluate(() => scene.world.set(id, { angle: Math.PI / 2, spin: 0 }));
      assert.deepEqual(await pixelsAt(page, probes), [WHITE, WHITE, BLUE]);
    });

    test(`${renderer}: an image that fails gets one warning, and a circle`, async () => {
      const page = await oneBall({ renderer, count: 20, speed: 0, shapes: 'data:image/png;base64,AAAA' });
      await afterImages(page);
      await page.evaluate(() => scene.configure({ colors: 'blue' }));
      await afterImages(page);
      assert.deepEqual(await pixelsAt(page, [[140, 100]]), [BLUE]);
      const warnings = takeComplaints().filter((text) => text.startsWith('Scene'));
      assert.deepEqual(warnings, ['Scene: the image "data:image/png;base64,AAAA" did not load, so a circle is drawn']);
    });

    test(`${renderer}: a twinkle runs in a world at rest, unless a style sets the opacity`, async () => {
      const page = await oneBall({ renderer, twinkle: 1, twinkleDepth: 1 });
      const greens = [];
      for (let i = 0; i < 4; i++) {
        await tick(page, 15);
        greens.push((await pixelsAt(page, [[100, 100]]))[0][1]);
      }
      assertBelow(150, Math.max(...greens) - Math.min(...greens));
      await page.evaluate(() => scene.style(id, { opacity: 1 }));
      await tick(page, 7);
      assert.deepEqual(await pixelsAt(page, [[100, 100]]), [RED]);
      await page.evaluate(() => scene.configure({ twinkle: 0 }));
      await tick(page, 3);
      assert.equal(await page.evaluate(() => clock.pending.size), 0);
    });
  }

  test('only a circle that the scene draws takes a scale or an image', async () => {
    const page = await open('<carom-scene class="box" balls="b"><b>Ball</b></carom-scene>');
    const messages = await page.$eval('carom-scene', ({ scene, firstChild }) =>
      [scene.idOf(firstChild), scene.world.add({ outline: new Carom.Outline('M0 0H9V9Z') })].map((id) => {
        try {
          return scene.style(id, { scale: 2 });
        } catch ({ message }) {
          return message;
        }
      }),
    );
    assert.match(messages.join('\n'), /is an element, .*\n.*is an outline or a joint$/);
  });

  test('a fill-opacity that a script sets on an element outlasts a new style', async () => {
    const page = await oneBall({});
    const kept = await page.evaluate(() => {
      scene.element(id).setAttribute('fill-opacity', '0.5');
      scene.style(id, { fill: 'blue' });
      clock.tick();
      return scene.element(id).getAttribute('fill-opacity');
    });
    assert.equal(kept, '0.5');
  });

  test('gradients that are no longer used are removed', async () => {
    const page = await oneBall({ shapes: 'glow' });
    const count = await page.evaluate(() => {
      for (let hue = 0; hue < 200; hue++) {
        scene.style(id, { fill: `hsl(${hue} 90% 50%)` });
        clock.tick();
      }
      return document.querySelectorAll('radialGradient').length;
    });
    assert.ok(count >= 1 && count <= 35);
  });

  test('every preset shows on a light page and on a dark one', async () => {
    for (const [background, color] of [
      [WHITE, 'black'],
      [[10, 16, 32], 'white'],
    ]) {
      const page = await sceneWith({}, `background: rgb(${background}); color: ${color}`);
      for (const preset of PRESETS) {
        await page.evaluate((name) => scene.configure({ preset: name }), preset);
        await tick(page, 30);
        const inked = differences(
          await pixelsAt(page, GRID),
          GRID.map(() => background),
        );
        assertBelow(
          8,
          inked.filter((difference) => difference > 40).length,
          `the ink of ${preset} under ${color} text`,
        );
      }
    }
  });

  test('a preset lies under the options that are given, and leaves nothing behind', async () => {
    const page = await open(
      '<carom-scene class="box" preset="Snow" count="9" radius="7"></carom-scene><carom-scene class="box" id="bare"></carom-scene>',
    );
    const read = (selector) =>
      page.$eval(selector, ({ scene: { world }, shadowRoot }) => ({
        options: world.options,
        count: world.count,
        paints: [
          ...new Set(Array.from(shadowRoot.querySelectorAll('circle'), (circle) => circle.getAttribute('fill'))),
        ].sort(),
        paths: shadowRoot.querySelectorAll('path').length,
      }));
    const set = (properties) =>
      page.$eval('carom-scene', (element, given) => void Object.assign(element, given), properties);
    assert.deepEqual(await page.$eval('carom-scene', ({ scene: { world } }) => [...world.r]), Array(9).fill(7));
    assert.ok(await page.$eval('carom-scene', ({ scene: { world } }) => world.vy.every((vy) => vy > 10)));

    await set({ preset: 'ball-pit' });
    assert.ok((await circlesDrawn(page, 'carom-scene')).every(({ r }) => r === 7));
    assertNear((await read('carom-scene')).options.gravity.y, 1100);
    await set({ preset: null, count: null, radius: null });
    assert.deepEqual(await read('carom-scene'), await read('#bare'));
  });

  test('a drift wraps unless the edges are given, and every new option survives as an attribute', async () => {
    const page = await open('<carom-scene class="box" count="1" speed="0" drift="60" twinkle></carom-scene>');
    const read = () =>
      page.$eval('carom-scene', ({ scene: { world } }) => [world.options.edges, world.vx[0], world.vy[0]]);
    assert.deepEqual(await read(), ['wrap', 0, 60]);
    await page.$eval('carom-scene', (element) => Object.assign(element, { edges: 'bounce', drift: 'X: -5px; y: 7 7' }));
    assert.deepEqual(await read(), ['bounce', -5, 7]);

    const options = {
      drift: { x: [-1e-7, 2], y: [3, 3] },
      reach: { link: 140, grow: 90 },
      pointer: ['link', 'grow'],
      press: 'add',
      shapes: ['star 2x', FLAG],
    };
    const copied = await page.$eval(
      'carom-scene',
      (element, given) => {
        const copy = Object.assign(element, given).cloneNode();
        return Object.fromEntries(Object.keys(given).map((name) => [name, copy[name]]));
      },
      options,
    );
    assert.deepEqual(copied, { ...options, shapes: ['star 2x', `url("${FLAG.replaceAll('"', '%22')}")`] });
  });
});
