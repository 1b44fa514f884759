/** The scene and the page both style the same elements, and neither may undo the other. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields, assertNear } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';
import { boxOf } from '../support/site.js';

const BALL = '<style>b { display: block; width: 50px; height: 50px; border-radius: 50% }</style>';
const scene = (content, attributes = 'paused') =>
  `${BALL}<carom-scene class="box" balls="a, b" ${attributes}>${content}</carom-scene>`;

const ballsOf = (page) =>
  page.$eval('carom-scene', ({ scene: { world } }) => Array.from(world.ids, (id) => world.get(id)));

async function assertDrawnAtBody(page, selector = 'b') {
  await tick(page, 0);
  const error = await page.$eval(selector, (element) => {
    const { scene: own } = document.querySelector('carom-scene');
    const { x, y, width, height } = element.getBoundingClientRect();
    const drawn = own.toWorld({ x: x + width / 2, y: y + height / 2 });
    const body = own.world.get(own.idOf(element));
    return Math.hypot(drawn.x - body.x, drawn.y - body.y);
  });
  assertBelow(error, 0.1);
}

inBrowsers(({ open }) => {
  test('an inline ball can be hidden in any way, and shown again', async () => {
    const css = '<style>.off, .dark .fourth { display: none } a { padding: 20px }</style>';
    const links =
      '<a>1</a><a>2</a><a>3</a><a class="fourth">4</a><details open><summary>More</summary><a>5</a></details>';
    const page = await open(css + scene(links));
    for (const [isHidden, count] of [
      [true, 0],
      [false, 5],
    ]) {
      await page.$$eval(
        'a',
        ([first, second, third], hide) => {
          first.hidden = hide;
          second.classList.toggle('off', hide);
          third.style.display = hide ? 'none' : '';
          document.body.classList.toggle('dark', hide);
          document.querySelector('details').open = !hide;
        },
        isHidden,
      );
      await tick(page, 0);
      assert.equal((await ballsOf(page)).length, count);
    }
  });

  test('a host whose height comes from its inline balls is shown with no error', async () => {
    const page = await open(
      '<main hidden><carom-scene balls="a"><a style="padding: 30px">Link</a></carom-scene></main>',
    );
    await page.addStyleTag({ content: 'main[hidden] { display: block }' });
    await tick(page, 0);
    await assertDrawnAtBody(page, 'a');
  });

  test('a ball has its true size after an entrance, and keeps it while it is hovered', async () => {
    const css = '<style>b:hover { scale: 2; transition: all 30ms }</style>';
    const page = await open(css + scene(''));
    await page.mouse.move(900, 600);
    await page.$eval('carom-scene', async (host) => {
      const ball = host.appendChild(document.createElement('b'));
      ball.animate({ color: ['red', 'blue'] }, { duration: 99, iterations: Infinity });
      await ball.animate({ transform: ['translateX(200px) scale(0)', 'none'] }, 100).finished;
    });
    await assertDrawnAtBody(page);
    const [ball] = await ballsOf(page);
    assertNear(ball.r, 25, 0.01);

    await page.mouse.move(ball.x, ball.y);
    await page.waitForFunction(() => getComputedStyle(document.querySelector('b')).scale === '2', { polling: 20 });
    await assertDrawnAtBody(page);
    assertNear((await ballsOf(page))[0].r, 25, 0.01);
  });

  test('a still ball stays at its body when the page around it changes', async () => {
    const css = '<style>.right b { margin-left: auto } p { height: 9px } p:hover { height: 90px }</style>';
    const page = await open(css + scene('<p></p><b></b>'));
    await page.evaluate(() => document.body.classList.add('right'));
    await assertDrawnAtBody(page);
    await page.hover('p');
    await assertDrawnAtBody(page);
  });

  test('what a page has set, before or since, is still there after dispose', async () => {
    const style = '--t: 9s; --c: red; transition: all var(--t); background: var(--c)';
    const page = await open(`${BALL}<div class="box"><b style="${style}"></b></div><div class="box"></div>`);
    const found = await page.$$eval('div', async ([first, second]) => {
      const ball = first.firstChild;
      const scenes = [first, second].map((host) => new Carom.Scene(host, { balls: 'b' }));
      scenes[0].style(scenes[0].idOf(ball), { fill: 'blue' });
      await settle();
      clock.tick(5);
      second.append(ball);
      first.style.position = 'sticky';
      await settle();
      clock.tick(5);
      const counts = scenes.map(({ world }) => world.count);
      for (const one of scenes) one.dispose();
      return [counts, ball.getAttribute('style'), first.style.cssText];
    });
    assert.deepEqual(found, [[0, 1], style, 'position: sticky;']);
  });

  test('two scenes on one drawing do not wake each other for ever', async () => {
    const page = await open('<svg viewBox="0 0 99 99"><circle cx="50" cy="50" r="5" fill="url(#none) red"/></svg>');
    const isRestored = await page.$eval('svg', async (svg) => {
      const markup = svg.outerHTML;
      const scenes = [new Carom.Scene(svg), new Carom.Scene(svg)];
      await settle();
      clock.tick(5);
      await settle();
      for (const one of scenes) one.dispose();
      return svg.outerHTML === markup;
    });
    assert.ok(isRestored);
  });

  test('balls in the body leave the page free to scroll', async () => {
    const page = await open(`${BALL}<b></b><div style="height: 3000px"></div>`);
    await page.evaluate(() => new Carom.Scene(document.body, { balls: 'b' }));
    await page.mouse.move(500, 300);
    await page.mouse.wheel({ deltaY: 200 });
    await page.waitForFunction(() => scrollY > 0, { polling: 50 });
  });

  test('a style sheet can keep a rolling ball upright', async () => {
    const page = await open(
      `<style>b { rotate: none !important; border-radius: 0 !important }</style>${scene('<b></b>')}`,
    );
    await page.$eval('carom-scene', ({ scene: { world } }) => world.set(world.ids[0], { x: 200, angle: 0.7, spin: 0 }));
    assertFields(await boxOf(page, 'b'), { x: 175, width: 50 }, 0.02);
  });

  test('Tab brings a ball that waits above the host into view', async () => {
    const link = '<a href="#" style="position: absolute; bottom: 100%; padding: 50px">Link</a>';
    const page = await open(`<div style="height: 720px"></div>${scene(link, 'edges="top: open" gravity="980"')}`);
    await page.keyboard.press('Tab');
    await tick(page, 40);
    const { top, bottom } = await boxOf(page, 'a');
    assert.ok(top > (await boxOf(page, 'carom-scene')).top && bottom < 701, `${top} to ${bottom}`);
  });

  test("the scene's own circles come back when balls is removed", async () => {
    const page = await open(scene('<b></b>'));
    await page.$eval('carom-scene', (host) => host.removeAttribute('balls'));
    assert.equal((await ballsOf(page)).length, 36);
  });

  test('after a restore, a ball has the size of its element, and later attachments are gone', async () => {
    const page = await open(`${scene('<b></b>')}<i>Label</i>`);
    const found = await page.$eval('carom-scene', async ({ scene: own, firstChild }) => {
      const label = document.querySelector('i');
      const bytes = own.world.save();
      firstChild.style.width = '80px';
      own.attach(own.world.add({ x: 300, y: 300, r: 5 }), label);
      await settle();
      own.world.restore(bytes);
      return [[...own.world.r], label.outerHTML];
    });
    assert.deepEqual(found, [[40], '<i>Label</i>']);
  });

  test('in a drawing, only a ball under an obstacle is moved at the start, and a bare frame holds its nodes', async () => {
    const circles = [
      [20, 20],
      [25, 20],
      [68, 50],
    ].map(([x, y]) => `<circle cx="${x}" cy="${y}" r="5"/>`);
    const walls =
      '<rect x="70" y="30" width="20" height="40"/><polygon points="5,5 50,5 50,50 5,50" fill="none" stroke="red"/>';
    const page = await open(
      `<carom-scene adopt paused obstacles="rect, polygon"><svg viewBox="0 0 99 99">${circles.join('')}${walls}</svg></carom-scene>`,
    );
    const balls = await ballsOf(page);
    for (const [i, x] of [20, 25, 65].entries()) assertNear(balls[i].x, x, i < 2 ? 0 : 1);
  });
});
