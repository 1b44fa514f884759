import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as carom from 'carom';
import { assertBelow } from '../support/checks.js';
import { busyPile, digestAfter } from '../support/machine.js';
import { inBrowsers } from '../support/pages.js';

const BOX = '<div class="box"></div>';

const pile = busyPile(carom);
const savedInNode = [...pile.save()];
const digestInNode = digestAfter(pile, carom);

inBrowsers(({ open }) => {
  test('a pile that was saved in Node goes on bit for bit', async () => {
    assert.deepEqual(await (await open('')).evaluate(digestAfter, savedInNode), digestInNode);
  });

  test('a restored scene shows its old bodies in their old styles', async () => {
    const page = await open(BOX);
    const [before, between, after] = await page.evaluate(() => {
      const scene = new Carom.Scene(document.querySelector('div'), { count: 3, links: 0, speed: 0 });
      const { world } = scene;
      const [ball] = world.ids;
      const wall = world.add({ outline: new Carom.Outline('M0 0H9V9Z') });
      const joint = world.addJoint({ a: ball, b: wall });
      for (const id of [ball, wall, joint]) scene.style(id, { stroke: 'red' });
      const picture = () => {
        clock.tick(2);
        const shapes = document.querySelectorAll('circle, line, path[transform]');
        return Array.from(shapes, (shape) => [shape.localName, shape.getAttribute('stroke'), shape.getBBox().x]).sort();
      };
      const pictures = [picture()];
      const bytes = world.save();
      world.remove(ball);
      scene.style(wall, null);
      scene.style(world.add({ x: 50, y: 50, r: 9 }), { stroke: 'blue' });
      pictures.push(picture());
      world.restore(bytes);
      return [...pictures, picture()];
    });
    assert.equal(before.filter(([, stroke]) => stroke === 'red').length, 3);
    assert.notDeepEqual(between, before);
    assert.deepEqual(after, before);
  });

  test('a ball that the pointer held during a save falls when that is restored, even on a later visit', async () => {
    const page = await open(BOX);
    const [held, ...restored] = await page.evaluate(() => {
      const options = { count: 0, gravity: { y: 980 }, pointer: 'drag' };
      const { world } = new Carom.Scene(document.querySelector('div'), options);
      const ball = world.add({ x: 100, y: 50, r: 20 });
      const heightLater = () => {
        clock.tick(20);
        return world.get(ball).y;
      };
      dispatchEvent(new PointerEvent('pointerdown', { clientX: 100, clientY: 50 }));
      const bytes = world.save();
      const heights = [heightLater()];
      for (const stored of [bytes, bytes.slice()]) {
        world.restore(stored);
        heights.push(heightLater());
      }
      return heights;
    });
    assertBelow(held, 50.001);
    for (const y of restored) assertBelow(80, y);
  });
});
