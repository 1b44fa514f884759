import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../tools/shell.js';
import { assertBelow, assertNear, distance, worstOverlap } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';

const readout = (page, selector) => page.$eval(selector, (output) => output.textContent);

const setControl = (page, selector, value) =>
  page.$eval(
    selector,
    (control, text) => {
      control.value = text;
      control.dispatchEvent(new Event('input', { bubbles: true }));
    },
    value,
  );

const circlesIn = (page, id) =>
  page.$$eval(`${id} [aria-hidden] > svg circle`, (circles) =>
    circles.map(({ cx, cy, r }) => ({ x: cx.baseVal.value, y: cy.baseVal.value, r: r.baseVal.value })),
  );

inBrowsers(({ visit }) => {
  async function demo(id, options) {
    const page = await visit('build/site/', { height: 900, ...options });
    await page.$eval(id, (section) => section.scrollIntoView());
    await tick(page, 1);
    return page;
  }

  test('the small circle follows mouse, touch and keys, and is red exactly while it is inside', async () => {
    const page = await demo('#circle-in-circle');
    // On whole pixels, so that the pointer can land exactly on the boundary.
    await page.$eval('.board', (board) => {
      Object.assign(board.style, { position: 'fixed', left: 0, top: 0, zIndex: 1 });
      scrollTo(0, 0);
    });
    const small = () =>
      page.$eval('.small', (circle) => ['cx', 'cy', 'fill'].map((name) => circle.getAttribute(name)).join(' '));
    assert.equal(await small(), '30 30 yellow');
    for (const [x, y, fill, relation] of [
      [259, 200, 'red', 'contains'],
      [236, 248, 'yellow', 'contains-touching'],
      [340, 200, 'yellow', 'touching'],
      [300, 200, 'yellow', 'overlapping'],
    ]) {
      await page.mouse.move(x, y);
      assert.deepEqual([await small(), await readout(page, '[name=relation]')], [`${x} ${y} ${fill}`, relation]);
    }
    assert.equal(await readout(page, '[name=inequality]'), '100 > 100.0 + 40 is false');
    assert.match(
      await page.$eval('.crossings', (path) => path.getAttribute('d')),
      /^M292 160\.8\d+h0M292 239\.1\d+h0$/,
    );
    await page.$eval('[name=anyOverlap]', (box) => box.click());
    assert.equal(await small(), '300 200 red');

    await page.touchscreen.tap(345, 200);
    assert.equal(await small(), '345 200 yellow');
    await page.$eval('.board', (board) => board.focus());
    await page.keyboard.press('ArrowLeft');
    assert.equal(await small(), '335 200 red');
  });

  test('the bouncing balls move, keep their elements, and are joined when near', async () => {
    const page = await demo('#bouncing-balls');
    const first = await page.$('#bouncing-balls circle');
    const before = await circlesIn(page, '#bouncing-balls');
    await tick(page, 60);
    const circles = await circlesIn(page, '#bouncing-balls');
    assert.ok(
      circles.length === 20 && circles.every(({ r }) => r >= 10 && r <= 20) && distance(circles[0], before[0]) > 0,
    );
    assertBelow(worstOverlap(circles), 1e-3);
    assert.ok(
      await first.evaluate((circle) => circle.isConnected && CSS.supports('color', circle.getAttribute('fill'))),
    );

    const near = circles
      .flatMap((a, i) => circles.slice(0, i).map((b) => distance(a, b)))
      .filter((apart) => apart <= 100);
    const lines = await page.$eval('#bouncing-balls path', (path) => {
      const unit = path.parentNode.transform.baseVal[0].matrix.a;
      const { stroke, strokeWidth } = getComputedStyle(path);
      return { stroke, width: parseFloat(strokeWidth) * unit, length: path.getTotalLength() * unit };
    });
    assert.deepEqual([lines.stroke, lines.width], ['rgb(166, 168, 171)', 1]);
    assertNear(
      lines.length,
      near.reduce((sum, apart) => sum + apart, 0),
      0.2 * near.length,
    );

    await setControl(page, '#bouncing-balls [name=count]', 3000);
    await page.click('#bouncing-balls [name=pause]');
    const paused = await circlesIn(page, '#bouncing-balls');
    await tick(page, 5);
    assert.equal(paused.length, 3000);
    assert.deepEqual(await circlesIn(page, '#bouncing-balls'), paused);
  });

  test('the cradle passes its swing to the last ball, and the table keeps its energy', async () => {
    const page = await demo('#cradle');
    await page.click('[name=liftOne]');
    await tick(page, 80);
    const balls = (await circlesIn(page, '#cradle')).filter(({ r }) => r === 30);
    for (const [i, x] of [280, 340, 400, 460, 700].entries()) assertNear(balls[i].x, x, 2);

    await page.click('[name=strike]');
    const energy = await readout(page, '#billiards dd');
    await tick(page, 300);
    assert.deepEqual(
      [await readout(page, '#billiards dd'), await readout(page, '#billiards div + div dd')],
      [energy, '0.000000 px'],
    );
  });

  test('a pasted path is filled, and a broken one is explained', async () => {
    const page = await demo('#shape');
    const inTheHole = ({ x, y }) => Math.hypot(x - 400, y - 337) < 60;
    assert.deepEqual((await circlesIn(page, '#shape')).filter(inTheHole), []);
    await setControl(page, '[name=path]', 'M0 0H10V10H0Z');
    await tick(page, 30);
    const circles = await circlesIn(page, '#shape');
    assert.ok(circles.length === 350 && circles.every(({ x, r }) => Math.abs(x - 400) + r < 280.001));
    await setControl(page, '[name=path]', 'M0 0L<b>');
    assert.match(await readout(page, '#shape .problem'), /position \d .*b>/);
    assert.deepEqual(await circlesIn(page, '#shape'), circles);
  });

  test('the dodge game ends at three hits, and counts what only the circle would have met', async () => {
    const page = await demo('#dodge', {
      prepare: (blank) =>
        blank.evaluateOnNewDocument('{ let n = 1; Math.random = () => (n = (n * 16807) % 2147483647) / 2147483647 }'),
    });
    await page.click('[name=showBound]');
    let spared = 0;
    for (let game = 0; game < 4; game++) {
      await page.click('[name=start]');
      await page.keyboard.press('ArrowUp');
      for (let second = 0; second < 50 && (await readout(page, '[name=hits]')) < 3; second++) await tick(page, 60);
      await tick(page, 1);
      assert.match(await readout(page, '[name=message]'), /^Game over/);
      spared += Number(await readout(page, '[name=spared]'));
    }
    assert.ok(spared > 0);
    assert.equal(await page.$eval('.craft', (craft) => Math.round(craft.transform.baseVal[0].matrix.f)), 420 - 4 * 22);
  });

  test('the playground drives its element, gives its HTML, and saves a frame', async () => {
    const page = await demo('#playground');
    await setControl(page, '#playground [name=count]', 12);
    await setControl(page, '#playground [name=renderer]', 'canvas');
    assert.match(await readout(page, '.snippet'), /<carom-scene count="12" radius="2 6" .* renderer="canvas"/);
    const saved = await page.$eval('.download', async (button) => {
      let href;
      HTMLAnchorElement.prototype.click = function () {
        ({ href } = this);
      };
      button.click();
      const text = await (await fetch(href)).text();
      const file = new DOMParser().parseFromString(text, 'image/svg+xml');
      return [file.documentElement.namespaceURI, file.querySelectorAll('circle').length, /currentcolor/i.test(text)];
    });
    assert.deepEqual(saved, ['http://www.w3.org/2000/svg', 12, false]);
    await setControl(page, '#playground [name=colors]', '"><b>');
    assert.equal(await readout(page, '#playground .problem'), 'colors: ""><b>" is not a CSS colour');
  });

  test('Tab reaches every control, and nothing is wider than a phone', async () => {
    const page = await visit('build/site/', { width: 360 });
    const count = await page.$$eval('a, button, input, select, textarea, [tabindex]', (controls) => {
      window.unreached = new Set(controls);
      addEventListener('focusin', ({ target }) => unreached.delete(target));
      return controls.length;
    });
    for (let i = 0; i < count; i++) await page.keyboard.press('Tab');
    assert.deepEqual(
      await page.evaluate(() => [
        [...unreached].map((control) => control.outerHTML),
        document.documentElement.scrollWidth <= innerWidth,
      ]),
      [[], true],
    );
  });

  test('the site runs from disk', async () => {
    const page = await visit(pathToFileURL(fromRoot('build/site/index.html')).href);
    assert.equal((await circlesIn(page, '#bouncing-balls')).length, 20);
  });
});

inBrowsers(
  ({ visit }) => {
    test('axe finds nothing, light or dark', async () => {
      for (const value of ['light', 'dark']) {
        const page = await visit('build/site/', {
          prepare: (blank) => blank.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]),
        });
        await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
        const { violations, passes } = await page.evaluate(() => axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
          [],
        );
        assert.ok(passes.length > 10);
      }
    });
  },
  ['chromium'],
);
