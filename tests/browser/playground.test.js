import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields, worstOverlap } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import {
  boxOf,
  clipboardText,
  HOME,
  messageAt,
  PHONE,
  pasteInto,
  scrollTo,
  slide,
  textOf,
  typeInto,
} from '../support/site.js';

const SCENE = '#playground carom-scene';
const control = (name) => `#playground [name=${name}]`;

inBrowsers(({ visit }) => {
  test('circles that do not fit are left out, it says so, and none overlap', async () => {
    const page = await visit(HOME);
    await typeInto(page, control('radius'), '60');
    for (const frames of [0, 1, 60]) {
      await tick(page, frames);
      const circles = await circlesDrawn(page, SCENE);
      assert.ok(circles.length > 5 && circles.every(({ r }) => r === 60));
      assertBelow(worstOverlap(circles), 1e-3);
      assert.equal(await textOf(page, '.shortfall'), `There is room for only ${circles.length} of this size.`);
    }
    await typeInto(page, control('radius'), '4');
    await tick(page, 1);
    assert.deepEqual([(await circlesDrawn(page, SCENE)).length, await textOf(page, '.shortfall')], [70, '']);
  });

  test("bad text gets the library's message at its field, and the other controls go on working", async () => {
    const page = await visit(HOME);
    await typeInto(page, control('radius'), 'big');
    await typeInto(page, control('colors'), '"><b>');
    await slide(page, control('count'), 0.1);
    await tick(page, 1);
    assert.match(await messageAt(page, control('radius')), /^radius must be .*big/);
    assert.match(await messageAt(page, control('colors')), /"><b>" is not a CSS colour$/);
    assert.equal((await circlesDrawn(page, SCENE)).length, 40);
    assert.match(await textOf(page, '#playground pre'), /count="40".*radius="2 6".*colors="ivory, gold, tomato"/s);

    await typeInto(page, control('radius'), '8px 12px');
    await tick(page, 1);
    assert.equal(await messageAt(page, control('radius')), '');
    assert.ok((await circlesDrawn(page, SCENE)).every(({ r }) => r >= 8 && r <= 12));
    assert.match(await textOf(page, '#playground pre'), /radius="8px 12px"/);
  });

  test('on a phone, the scene and a message stay in view of the control in use', async () => {
    const page = await visit(HOME, PHONE);
    await typeInto(page, control('radius'), 'big');
    const message = await boxOf(page, '#playground .field:has([name=radius]) .message');
    assert.ok(message.height > 0 && message.top > (await boxOf(page, SCENE)).bottom && message.bottom <= PHONE.height);

    await page.focus(control('count'));
    for (let i = 0; i < 8; i++) {
      await page.keyboard.press('Tab');
      await tick(page, 0);
      const [scene, focused] = [await boxOf(page, SCENE), await boxOf(page, ':focus')];
      assert.ok(scene.top >= 0 && focused.top >= scene.bottom && focused.bottom <= PHONE.height, `control ${i}`);
    }
  });

  /** The attributes of the tag that is shown, as a browser would read them. */
  const shownAttributes = (page) =>
    page.$eval('#playground pre', ({ textContent }) => {
      const copy = new DOMParser().parseFromString(textContent, 'text/html').querySelector('carom-scene');
      return Object.fromEntries(Array.from(copy.attributes, ({ name, value }) => [name, value]));
    });

  test('a preset takes the place of the other attributes, and a control then adds to it', async () => {
    const page = await visit(HOME);
    const first = await shownAttributes(page);
    await page.select(control('preset'), 'snow');
    assert.deepEqual(await shownAttributes(page), { class: 'sample', preset: 'snow' });
    assert.equal(await textOf(page, '#playground .value'), 'as in the tag');
    await slide(page, control('count'), 0.1);
    await typeInto(page, control('shapes'), 'circle');
    assert.deepEqual(await shownAttributes(page), { class: 'sample', preset: 'snow', count: '40', shapes: 'circle' });
    await tick(page, 1);
    assert.equal((await circlesDrawn(page, SCENE)).length, 40);
    await page.select(control('preset'), '');
    assert.deepEqual(await shownAttributes(page), first);
  });

  test('a pasted config becomes the tag, with its notes, and its text stays text', async () => {
    const page = await visit(HOME);
    const markup = '"><img src=x onerror=alert(1)>';
    const particles = {
      number: { value: 12, density: { enable: false } },
      size: { value: 5 },
      color: { value: ['#f00', markup] },
      move: { direction: 'top', straight: true },
      [markup]: true,
    };
    await pasteInto(page, control('config'), `particlesJS('a', ${JSON.stringify({ particles })});`);
    const attributes = await shownAttributes(page);
    assertFields(attributes, {
      count: '12',
      radius: '5',
      drift: 'x: 0, y: -60',
      press: 'add',
      colors: `#f00, ${markup}`,
    });
    assert.ok((await messageAt(page, control('config'))).includes(`particles.${markup}: `));
    assert.equal(await page.$('#playground img'), null);
    await tick(page, 1);
    assert.deepEqual(
      (await circlesDrawn(page, SCENE)).map(({ r }) => r),
      Array(12).fill(5),
    );

    await scrollTo(page, '.copy-tag');
    await page.click('.copy-tag');
    await page.waitForSelector('.copy-tag + .status:not(:empty)');
    assert.match(await clipboardText(page), /^<carom-scene class="sample"\n {2}count="12".*<\/carom-scene>$/s);

    await pasteInto(page, control('config'), '{ particles: {');
    assert.match(await messageAt(page, control('config')), /cut short/);
    assert.deepEqual(await shownAttributes(page), attributes);
  });

  test('after a config with a density, the count slider sets the number', async () => {
    const page = await visit(HOME);
    await pasteInto(page, control('config'), '{ particles: { number: { value: 80 }, size: { value: 3 } } }');
    await slide(page, control('count'), 0.1);
    await tick(page, 1);
    assert.equal((await circlesDrawn(page, SCENE)).length, 40);
  });

  test('it saves a frame of either renderer as SVG', async () => {
    const page = await visit(HOME);
    await typeInto(page, control('colors'), 'currentColor');
    await page.select(control('renderer'), 'canvas');
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        window.savedUrl = this.href;
      };
    });
    await scrollTo(page, control('saveSvg'));
    await page.click(control('saveSvg'));
    const saved = await page.evaluate(async () => {
      const text = await (await fetch(savedUrl)).text();
      const file = new DOMParser().parseFromString(text, 'image/svg+xml');
      return [file.documentElement.namespaceURI, file.querySelectorAll('circle').length, /currentcolor/i.test(text)];
    });
    assert.deepEqual(saved, ['http://www.w3.org/2000/svg', 70, false]);
  });
});
