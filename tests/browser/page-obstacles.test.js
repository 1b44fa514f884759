/** A page's own elements as obstacles. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields } from '../support/checks.js';
import { circlesDrawn, inBrowsers, pixelsAt, tick } from '../support/pages.js';
import { boxOf, HOME } from '../support/site.js';

/** How deep a circle is in a box whose corners have this radius. */
function depthIn({ x, y, width, height }, corner, circle) {
  const across = Math.abs(circle.x - x - width / 2) - width / 2 + corner;
  const down = Math.abs(circle.y - y - height / 2) - height / 2 + corner;
  const distance = Math.hypot(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - corner;
  return circle.r - distance;
}

const CARD =
  '<p style="position: absolute; left: 50%; top: 50%; translate: -50% -50%; margin: 0; width: 300px; height: 160px; border-radius: 60px"></p>';

inBrowsers(({ open, visit }) => {
  async function assertClear(page, selector, corner) {
    const [host, box] = [await boxOf(page, 'carom-scene'), await boxOf(page, selector)];
    const circles = await circlesDrawn(page, 'carom-scene');
    const own = { ...box, x: box.x - host.x, y: box.y - host.y };
    assert.ok(circles.length > 5);
    assertBelow(Math.max(...circles.map((circle) => depthIn(own, corner ?? box.height / 2, circle))), 0.2);
    return { own, circles };
  }

  test('balls start clear of a box, and go round its corners as the layout changes', async () => {
    const page = await open(
      `<carom-scene class="box" count="400" radius="3" speed="300" obstacles="p">${CARD}</carom-scene>`,
    );
    let inCorners = 0;
    for (const change of [
      () => {},
      () => document.querySelector('p').style.setProperty('left', '30%'),
      () => document.querySelector('p').style.setProperty('height', '300px'),
      () => document.querySelector('carom-scene').style.setProperty('width', '900px'),
      () => document.head.insertAdjacentHTML('beforeend', '<style>p { margin-left: 200px !important }</style>'),
    ]) {
      await page.evaluate(change);
      for (const frames of [1, 20]) {
        await tick(page, frames);
        const { own, circles } = await assertClear(page, 'p', 60);
        assert.equal(circles.length, 400);
        inCorners += circles.filter((circle) => depthIn(own, 0, circle) > 3).length;
      }
    }
    assert.ok(inCorners > 10);
  });

  test('an element is freed from under an obstacle that lies along an edge', async () => {
    const ball = '<b style="position: absolute; top: 10px; left: 200px; width: 30px; height: 30px"></b>';
    const page = await open(
      `<carom-scene class="box" balls="b" paused><h1 data-carom="obstacle" style="margin: 0; height: 200px"></h1>${ball}</carom-scene>`,
    );
    assertBelow(199.9, (await boxOf(page, 'b')).top);
  });

  test('an obstacle comes and goes with its element', async () => {
    const page = await open('<carom-scene class="box" count="0" paused></carom-scene>');
    const counts = await page.$eval(
      'carom-scene',
      async (host, card) => {
        const seen = [];
        for (const change of [
          () => host.insertAdjacentHTML('beforeend', card),
          () => host.firstChild.setAttribute('data-carom', 'obstacle'),
          () => host.firstChild.toggleAttribute('hidden'),
          () => host.firstChild.toggleAttribute('hidden'),
          () => host.firstChild.remove(),
        ]) {
          change();
          await settle();
          seen.push(host.scene.world.query({ x: 300, y: 200, r: 1 }).length);
        }
        return seen;
      },
      CARD,
    );
    assert.deepEqual(counts, [0, 1, 0, 1, 0]);
  });

  for (const renderer of ['svg', 'canvas', 'pixels']) {
    test(`${renderer}: no link crosses an obstacle, even to the pointer`, async () => {
      const attributes = `count="60" links="400" link-fade="false" pointer="link" renderer="${renderer}" obstacles="p"`;
      const page = await open(`<carom-scene class="box" ${attributes}>${CARD}</carom-scene>`);
      await page.mouse.move(300, 200);
      await tick(page, 3);
      const grid = Array.from({ length: 6000 }, (_, i) => [(i % 100) * 6, Math.floor(i / 100) * 6]);
      const pixels = await pixelsAt(page, grid);
      const inked = grid.filter((_, i) => pixels[i][0] < 250).map(([x, y]) => ({ x, y, r: 0 }));
      assert.ok(inked.length > 500);
      assertBelow(
        Math.max(...inked.map((point) => depthIn({ x: 150, y: 120, width: 300, height: 160 }, 60, point))),
        2,
      );
    });
  }

  test("a drawing's wall takes a style, and follows its element until a script moves it", async () => {
    const page = await open(
      '<svg viewBox="0 0 99 99"><circle r="1"/><rect data-carom="obstacle" x="20" width="9" height="99"/></svg>',
    );
    const found = await page.$eval('svg', async (svg) => {
      const scene = new Carom.Scene(svg);
      const rect = svg.lastChild;
      const id = scene.idOf(rect);
      const left = () => settle().then(() => scene.world.cast({ x: 5, y: 50, dx: 90, dy: 0, ignore: 1 }).x);
      scene.style(id, { fill: 'red' });
      rect.setAttribute('x', 40);
      const followed = await left();
      scene.world.set(id, { x: 10 });
      rect.setAttribute('transform', 'translate(10)');
      return { followed, moved: await left(), isRed: getComputedStyle(rect).fill === 'rgb(255, 0, 0)' };
    });
    assertFields(found, { followed: 40, moved: 50, isRed: true }, 1e-6);
  });

  test("the front page's balls keep out of its tagline", async () => {
    const page = await visit(HOME, { width: 1300 });
    for (let i = 0; i < 10; i++) {
      await tick(page, 20);
      await assertClear(page, '.table p');
    }
  });
});
