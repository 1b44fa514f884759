import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFields, assertNear } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';

const OVERLAY =
  '<h1 style="margin: 0; height: 200px">Some words on top</h1><button onclick="this.textContent = \'Clicked\'">Click</button>';

/** Each presses at a place, moves to another, and lifts. */
const DEVICES = {
  mouse: (page) => ({
    press: (x, y) => page.mouse.move(x, y).then(() => page.mouse.down()),
    move: (x, y) => page.mouse.move(x, y),
    lift: () => page.mouse.up(),
  }),
  touch: (page) => ({
    press: (x, y) => page.touchscreen.touchStart(x, y),
    move: (x, y) => page.touchscreen.touchMove(x, y),
    lift: () => page.touchscreen.touchEnd(),
  }),
};

const ballOf = (page) => page.$eval('carom-scene', ({ scene: { world } }) => world.get(world.ids[0]));

inBrowsers(({ open, isChromium }) => {
  /** One ball at (300, 100), under a heading. */
  async function oneBall(mode, below = '') {
    const page = await open(`<carom-scene class="box" count="0" pointer="${mode}">${OVERLAY}</carom-scene>${below}`, {
      prepare: (blank) => isChromium && blank.setViewport({ width: 1000, height: 700, hasTouch: true }),
    });
    await page.$eval('carom-scene', ({ scene }) => scene.world.add({ x: 300, y: 100, r: 20 }));
    await tick(page, 3);
    return page;
  }

  for (const [name, device] of Object.entries(DEVICES)) {
    test(`${name}: repel and attract act under content`, async () => {
      for (const [mode, sign] of [
        ['repel', 1],
        ['attract', -1],
      ]) {
        const page = await oneBall(mode);
        await device(page).press(240, 100);
        await tick(page, 5);
        const { vx, vy } = await ballOf(page);
        assert.ok(vx * sign > 10 && vy === 0, `${mode} gave ${vx}, ${vy}`);
        await device(page).lift();
      }
    });

    test(`${name}: link joins the pointer to what is near`, async () => {
      const page = await oneBall('link');
      const inked = () =>
        page.$eval('carom-scene', ({ shadowRoot }) =>
          [...shadowRoot.querySelectorAll('path')].reduce(
            (sum, path) => sum + path.getTotalLength() * path.getCTM().a,
            0,
          ),
        );
      await device(page).press(340, 130);
      await tick(page, 2);
      assertNear(await inked(), 50, 0.1);
      await device(page).lift();
      if (name === 'mouse') await page.mouse.move(900, 600);
      await tick(page, 2);
      assert.equal(await inked(), 0);
    });

    test(`${name}: drag carries a ball, and throws it`, async () => {
      const page = await oneBall('drag', '<div style="height: 3000px"></div>');
      const hand = device(page);
      await hand.press(305, 100);
      await hand.move(305, 60);
      await hand.move(205, 50);
      await tick(page, 30);
      assertFields(await ballOf(page), { x: 200, y: 50 }, 0.01);
      await hand.move(225, 50);
      await tick(page, 1);
      await hand.lift();
      await tick(page, 5);
      assert.ok((await ballOf(page)).x > 240);
      assert.deepEqual(await page.evaluate(() => [scrollY, `${getSelection()}`]), [0, '']);
    });
  }

  test('content on top stays usable, and the page scrolls', async () => {
    for (const mode of ['repel', 'drag']) {
      const page = await oneBall(mode, '<div style="height: 3000px"></div>');
      await page.click('button');
      assert.equal(await page.$eval('button', (button) => button.textContent), 'Clicked');
      await page.mouse.click(30, 20, { count: 2 });
      assert.match(await page.evaluate(() => `${getSelection()}`), /^Some/);

      await page.mouse.wheel({ deltaY: 50 });
      await page.waitForFunction(() => scrollY > 0, { polling: 50 });
      if (!isChromium) continue; // Firefox's driver sends touches that never scroll
      const scrolled = await page.evaluate(() => scrollY);
      await page.touchscreen.touchStart(500, 300);
      for (let y = 280; y > 100; y -= 20) await page.touchscreen.touchMove(500, y);
      await page.touchscreen.touchEnd();
      await page.waitForFunction((before) => scrollY > before + 100, { polling: 50 }, scrolled);
    }
  });

  test('after a push, a background settles back to its speed', async () => {
    const page = await open(
      '<carom-scene class="box" count="80" speed="40" collisions="none" pointer="repel"></carom-scene>',
    );
    const speeds = () =>
      page.$eval('carom-scene', ({ scene: { world } }) => [...world.vx].map((vx, i) => Math.hypot(vx, world.vy[i])));
    await page.mouse.move(300, 200);
    await tick(page, 30);
    assert.ok(Math.max(...(await speeds())) > 100);
    await page.mouse.move(900, 600);
    await tick(page, 300);
    for (const speed of await speeds()) assertNear(speed, 40, 0.01);
  });

  test('the pointer is mapped through a viewBox and a CSS scale', async () => {
    const drawing =
      '<svg viewBox="0 0 100 100" width="400" height="200" style="display: block"><circle cx="50" cy="50" r="5"/></svg>';
    const page = await open(`<div style="transform: scale(0.5); transform-origin: 0 0">${drawing}</div>`);
    const places = await page.$eval('svg', (svg) => {
      window.scene = new Carom.Scene(svg, { speed: 0, pointer: 'drag' });
      return [scene.toWorld({ x: 100, y: 50 }), scene.toWorld({ x: 75, y: 25 })];
    });
    assertFields(places[0], { x: 50, y: 50 }, 1e-4);
    assertFields(places[1], { x: 25, y: 25 }, 1e-4);

    await DEVICES.mouse(page).press(100, 50);
    await page.mouse.move(75, 25);
    await tick(page, 30);
    assertFields(
      await page.$eval('circle', ({ cx, cy }) => ({ x: cx.baseVal.value, y: cy.baseVal.value })),
      { x: 25, y: 25 },
      1e-3,
    );
  });
});
