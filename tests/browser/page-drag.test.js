/** A drag and a click each go where the visitor meant them to. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFields } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';
import { handOf } from '../support/site.js';

const IMAGE =
  '<img alt="" width="80" height="80" src="data:image/svg+xml,%3Csvg xmlns=\'http://www.w3.org/2000/svg\'/%3E">';
const LINK = `<a href="#went" style="position: absolute; left: 60px; top: 60px; line-height: 0">${IMAGE}</a>`;

inBrowsers(({ open, isChromium }) => {
  /** One ball of radius 40 at (100, 100). */
  async function oneBall(ball, after = '') {
    const tag = `<carom-scene class="box" balls="a, button" count="0" speed="0" damping="0.01" pointer="drag">${ball}</carom-scene>`;
    const page = await open(`${tag}${after}<div style="height: 3000px"></div>`, {
      prepare: (blank) => isChromium && blank.setViewport({ width: 1000, height: 700, hasTouch: true }),
    });
    await page.$eval('carom-scene', ({ scene: { world } }) => {
      window.clicks = 0;
      document.addEventListener('click', () => clicks++);
      if (!world.count) world.add({ x: 100, y: 100, r: 40 });
    });
    await tick(page, 2);
    return page;
  }

  const ballOf = (page) => page.$eval('carom-scene', ({ scene: { world } }) => world.get(world.ids[0]));
  const effects = (page) =>
    page.evaluate(() => settle().then(() => [location.hash, clicks, scrollY, `${getSelection()}`]));

  async function drag(page, device, [x, y]) {
    const hand = handOf(page, device);
    await hand.press(100, 100);
    for (const share of [0.2, 0.5, 1]) await hand.move(100 + share * (x - 100), 100 + share * (y - 100));
    await tick(page, 30);
    await hand.release();
  }

  for (const device of ['mouse', 'finger']) {
    test(`${device}: a link is dragged with no click, and can then be clicked`, async () => {
      const page = await oneBall(LINK);
      await drag(page, device, [300, 50]);
      assertFields(await ballOf(page), { x: 300, y: 50 }, 0.1);
      assert.deepEqual(await effects(page), ['', 0, 0, '']);

      const hand = handOf(page, device);
      await hand.press(300, 50);
      await hand.move(301, 51);
      await hand.release();
      await page.waitForFunction(() => location.hash === '#went' && clicks === 1, { polling: 50 });
    });

    test(`${device}: a ball is dragged under content that lies beside its scene in the markup`, async () => {
      const page = await oneBall(
        '',
        '<h1 style="position: absolute; inset: 0; margin: 0; height: 400px">Some long words on top of it</h1>',
      );
      await drag(page, device, [200, 45]);
      assertFields(await ballOf(page), { x: 200, y: 45 }, 0.1);
      assert.deepEqual(await effects(page), ['', 0, 0, '']);
    });
  }

  test('a button takes the focus when it is pressed, and the keyboard works it after a drag', async () => {
    const page = await oneBall(
      '<button style="position: absolute; left: 60px; top: 60px; width: 80px; height: 80px">Go</button>',
    );
    await drag(page, 'mouse', [300, 200]);
    await page.keyboard.press('Enter');
    assert.deepEqual(await effects(page), ['', 1, 0, '']);
  });

  test('a ball that is let go over an iframe is dropped', async () => {
    for (const ball of [LINK, '']) {
      const page = await oneBall(
        ball,
        '<iframe sandbox srcdoc="Text" style="position: absolute; left: 300px; top: 0; height: 300px"></iframe>',
      );
      await drag(page, 'mouse', [400, 100]);
      await page.mouse.move(100, 300);
      await tick(page, 30);
      assertFields(await ballOf(page), { x: 400, y: 100 }, 0.1);
    }
  });

  test('a drag in a modal dialog or on its backdrop leaves a ball alone, unless the scene is in the dialog', async () => {
    for (const left of [0, 500]) {
      const page = await oneBall('', `<dialog style="margin: 0 ${left}px; width: 400px; height: 300px">Text</dialog>`);
      await page.$eval('dialog', (dialog) => dialog.showModal());
      await drag(page, 'mouse', [300, 200]);
      assertFields(await ballOf(page), { x: 100, y: 100 }, 0);
    }
    const page = await oneBall(
      LINK,
      '<main style="scale: 3"><dialog style="margin: 0; padding: 0; border: 0"></dialog></main>',
    );
    await page.$eval('dialog', (dialog) => {
      dialog.append(document.querySelector('carom-scene'));
      dialog.showModal();
    });
    await tick(page, 2);
    await drag(page, 'mouse', [300, 200]);
    assertFields(await ballOf(page), { x: 300, y: 200 }, 0.1);
  });
});
