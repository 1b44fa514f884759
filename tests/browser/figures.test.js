import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBrowsers, pixelsAt } from '../support/pages.js';

const BOX = '<div class="box" style="color: blue"></div>';
const DRAWING = `
  <svg viewBox="-50 20 600 400" width="600" style="display: block; color: blue">
    <rect x="-50" y="20" width="600" height="400" fill="white"/>
    <g transform="scale(2)" fill="red" stroke="lime" stroke-width="9"><circle cx="260" cy="195" r="3"/></g>
  </svg>`;

const PLACES = { svg: BOX, canvas: BOX, pixels: BOX, drawing: DRAWING };
const COLORS = { '255,255,255': 'white', '0,0,255': 'blue', '255,0,0': 'red', '0,255,0': 'lime' };

const colorsAt = async (page, ...points) => (await pixelsAt(page, points)).map((pixel) => COLORS[pixel] ?? pixel);

/** Runs in the page. The scene is paused, so each change is drawn as it is. */
function start(place) {
  const renderer = place === 'drawing' ? 'svg' : place;
  window.scene = new Carom.Scene(document.body.firstElementChild, { count: 0, links: 0, colors: 'red', renderer });
  window.world = scene.world;
  window.addOutline = (data, fields, options) => world.add({ outline: new Carom.Outline(data, options), ...fields });
  scene.pause();
}

inBrowsers(({ open }) => {
  async function openScene(place) {
    const page = await open(PLACES[place]);
    await page.evaluate(start, place);
    return page;
  }

  for (const place of Object.keys(PLACES)) {
    test(`${place}: an outline is drawn while it has a style, and follows its body`, async () => {
      const page = await openScene(place);
      const shown = () => colorsAt(page, [180, 100], [100, 180], [300, 100]);
      await page.evaluate(() => (window.id = addOutline('M0-10H100V10H0Z', { x: 100, y: 100 })));
      assert.deepEqual(await shown(), ['white', 'white', 'white']);
      const changes = [
        [() => scene.style(id, {}), ['blue', 'white', 'white']],
        [() => scene.style(id, { fill: 'lime' }), ['lime', 'white', 'white']],
        [() => world.set(id, { angle: Math.PI / 2 }), ['white', 'lime', 'white']],
        [() => world.set(id, { outline: new Carom.Outline('M-9-190H9V-210H-9Z') }), ['white', 'white', 'lime']],
        [() => scene.style(id, null), ['white', 'white', 'white']],
        [() => scene.style(id, {}), ['white', 'white', 'blue']],
        [() => world.remove(id), ['white', 'white', 'white']],
      ];
      for (const [change, colors] of changes) {
        await page.evaluate(change);
        assert.deepEqual(await shown(), colors, `${change}`);
      }
    });

    test(`${place}: holes, thin walls and containers show by default`, async () => {
      const page = await openScene(place);
      await page.evaluate(() => {
        scene.style(addOutline('M0 0H90V90H0Z M30 30H60V60H30Z', { x: 10, y: 10 }, { fillRule: 'evenodd' }), {});
        scene.style(addOutline('M0 0H40V40H0Z M50 0H99 M99 0V49', { x: 200, y: 10.5 }), {});
        scene.style(addOutline('M0 0H90V90H0Z', { x: 10, y: 200.5, container: true }), {});
      });
      assert.deepEqual(await colorsAt(page, [20, 20], [55, 55]), ['blue', 'white']);
      assert.deepEqual(await colorsAt(page, [220, 30], [270, 10], [290, 20]), ['blue', 'blue', 'white']);
      assert.deepEqual(await colorsAt(page, [50, 200], [50, 250]), ['blue', 'white']);
    });

    test(`${place}: a joint is a line between its ends, until it or its body is removed`, async () => {
      const page = await openScene(place);
      const shown = () => colorsAt(page, [150, 100], [100, 50], [200, 150], [200, 100]);
      await page.evaluate(() => {
        const [a, b] = [100, 200].map((x) => world.add({ x, y: 100, r: 10 }));
        const wall = addOutline('M0 0H9V9Z', { x: 200, y: 200 });
        window.joints = [
          world.addJoint({ a, b }),
          world.addJoint({ a, b: { y: 20 } }),
          world.addJoint({ a: b, b: wall }),
        ];
        for (const joint of joints) scene.style(joint, { strokeWidth: 4 });
      });
      // A drawing does not show the circles that a script adds.
      const ball = place === 'drawing' ? 'blue' : 'red';
      assert.deepEqual(await shown(), ['blue', 'blue', 'blue', ball]);
      await page.evaluate(() => {
        scene.style(joints[0], { stroke: 'lime' });
        world.setJoint(joints[1], { b: { x: 20, y: 100 } });
      });
      assert.deepEqual((await shown()).slice(0, 3), ['lime', 'white', 'blue']);
      assert.deepEqual(await colorsAt(page, [50, 100]), ['blue']);
      await page.evaluate(() => world.remove(world.getJoint(joints[0]).b));
      assert.deepEqual(await shown(), ['white', 'white', 'white', 'white']);
    });

    test(`${place}: outlines lie below the circles`, async () => {
      const page = await openScene(place);
      await page.evaluate(() => {
        if (!world.count) world.add({ x: 570, y: 370, r: 6 });
        scene.style(world.ids[0], { stroke: 'none' });
        scene.style(addOutline('M500 300H600V400H500Z', { sensor: 'overlap' }), { fill: 'lime' });
      });
      assert.deepEqual(await colorsAt(page, [570, 370], [550, 350]), ['red', 'lime']);
    });
  }

  test('a joint stays on its ball between fixed steps, and a removed joint cannot be styled', async () => {
    const page = await openScene('svg');
    const ends = await page.evaluate(() => {
      const a = world.add({ x: 100, y: 100, r: 10, vx: 100 });
      window.joint = world.addJoint({ a, b: { y: 20 } });
      scene.style(joint, {});
      scene.configure({ step: 0.2 });
      scene.play();
      clock.tick(2, 50);
      const { x1, y1, x2, y2 } = scene.element(joint);
      return [x1, y1, x2, y2, scene.element(a).cx].map(({ baseVal }) => Math.round(100 * baseVal.value) / 100);
    });
    assert.deepEqual(ends, [105, 100, 105, 20, 105]);
    await page.evaluate(() => world.removeJoint(joint));
    await assert.rejects(
      page.evaluate(() => scene.style(joint, {})),
      /scene.style: id 2 is no body of this world; it may have been removed/,
    );
  });

  test('an outline keeps its element through changes, and a drawing is put back', async () => {
    const page = await open(DRAWING);
    const original = await page.$eval('svg', (svg) => svg.outerHTML);
    await page.evaluate(start, 'drawing');
    const found = await page.evaluate(async () => {
      const id = addOutline('M0 0H9V9Z');
      const unstyled = scene.element(id) ?? null;
      scene.style(id, {});
      const element = scene.element(id);
      world.set(id, { outline: new Carom.Outline('M0 0H5V5Z') });
      await settle();
      const isKept = element === scene.element(id);
      scene.dispose();
      return [unstyled, isKept, element.getAttribute('d'), document.querySelector('svg').outerHTML];
    });
    assert.deepEqual(found, [null, true, 'M0 0 5 0 5 5 0 0Z', original]);
  });
});
