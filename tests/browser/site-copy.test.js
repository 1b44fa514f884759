/** What a visitor takes away from the site. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot, readText } from '../../tools/shell.js';
import { circlesDrawn, inBrowsers } from '../support/pages.js';
import {
  boxOf,
  clipboardText,
  DEMOS,
  demoPage,
  HOME,
  isMoving,
  MOVING_DEMOS,
  onDisk,
  PHONE,
  pointIn,
  scrollTo,
  slide,
  textOf,
  typeInto,
} from '../support/site.js';

/** The folder holds nothing else, so the page cannot depend on another file. */
function save(name, text) {
  mkdirSync(fromRoot('build/copies'), { recursive: true });
  writeFileSync(fromRoot('build/copies', `${name}.html`), text);
  return onDisk(`build/copies/${name}.html`);
}

async function copyPage(page, name) {
  await page.click(`#${name} .copy-page`);
  await page.waitForSelector(`#${name} .take-away .status:not(:empty)`);
  assert.match(await textOf(page, `#${name} .take-away .status`), /^Copied/);
  return clipboardText(page);
}

/** The page's `saved` then gives the name and the text of the next download. */
const catchDownload = (page) =>
  page.evaluate(() => {
    window.saved = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve([this.download, await (await fetch(this.href)).text()]);
      };
    });
  });

const lookOf = (page, selector) =>
  page.$eval(selector, (element) => {
    const { backgroundColor, color, fontSize } = getComputedStyle(element);
    return { backgroundColor, color, fontSize };
  });

/** A short page has no scrollbar, so one is asked for, to give both pages the same room. */
async function sizeOfStage(page) {
  await page.addStyleTag({ content: 'html { overflow-y: scroll }' });
  const { width, height } = await boxOf(page, '.stage');
  return [width, height].map(Math.round);
}

inBrowsers(({ visit, isChromium }) => {
  /** Only Chromium can lay a page out as a phone does, which is 980 px wide unless the page says otherwise. */
  const ON_PHONE = { ...PHONE, prepare: (blank) => isChromium && blank.setViewport({ ...PHONE, isMobile: true }) };

  for (const name of DEMOS) {
    test(`the copied page of ${name} runs from disk, and looks the same on a phone`, async () => {
      const site = await visit(demoPage(name), PHONE);
      const look = await lookOf(site, '.stage');
      const size = await sizeOfStage(site);
      const copy = await visit(save(name, await copyPage(site, name)), ON_PHONE);

      assert.deepEqual(await lookOf(copy, '.stage'), look);
      assert.deepEqual(await sizeOfStage(copy), size);
      if (MOVING_DEMOS.includes(name)) return assert.ok(await isMoving(copy, '.stage'));
      await scrollTo(copy, '.stage');
      await copy.mouse.move(...(await pointIn(copy, '.stage', 0.5, 0.5)));
      if (name === 'bubbles') assert.match(await textOf(copy, '.tooltip'), /people/);
      else assert.equal(await textOf(copy, '.relation'), 'Inside');
    });
  }

  test("a copy has the visitor's choices, even from a site on disk", async () => {
    const site = await visit(onDisk(HOME));
    await slide(site, '#bouncing-balls [name=count]', 0.5);
    await site.click('#bouncing-balls [name=scatter]');
    const copy = await visit(save('chosen', await copyPage(site, 'bouncing-balls')));
    assert.equal((await circlesDrawn(copy, '.stage')).length, 80);
    assert.equal(await copy.$eval('[name=scatter]', (box) => box.checked), true);
  });

  test("the playground's copy has the same scene and look on a phone", async () => {
    const site = await visit(HOME, PHONE);
    await slide(site, '#playground [name=count]', 0.1);
    await typeInto(site, '#playground [name=radius]', '9');
    const look = await lookOf(site, '.sample');
    const copy = await visit(save('playground', await copyPage(site, 'playground')), ON_PHONE);
    assert.deepEqual(await lookOf(copy, '.sample'), look);
    assert.equal((await boxOf(copy, '.sample')).width, PHONE.width);
    assert.deepEqual(
      (await circlesDrawn(copy, '.sample')).map(({ r }) => r),
      Array(40).fill(9),
    );
    assert.ok(await isMoving(copy, '.sample'));
  });

  test('Download saves the page that Copy gives', async () => {
    const site = await visit(demoPage('cradle'));
    await catchDownload(site);
    const copied = await copyPage(site, 'cradle');
    await site.click('.download-page');
    assert.deepEqual(await site.evaluate(() => saved), ['cradle.html', copied]);
  });

  test('the library downloads from a site on disk', async () => {
    const site = await visit(onDisk(HOME));
    await catchDownload(site);
    await site.click('.download-library');
    const [name, text] = await site.evaluate(() => saved);
    assert.equal(name, 'carom.global.js');
    assert.equal(text.trim(), readText('dist/carom.global.js').split('//# sourceMappingURL')[0].trim());
  });

  test('a copy runs with its controls hidden', async () => {
    const text = await copyPage(await visit(demoPage('ball-pit')), 'ball-pit');
    const copy = await visit(save('bare', text.replace('<form ', '<form hidden ')));
    assert.equal((await boxOf(copy, 'form')).height, 0);
    assert.ok(await isMoving(copy, '.stage'));
  });

  test("the tabs show a demo's real files", async () => {
    const site = await visit(demoPage('shape'));
    for (const tab of await site.$$('.tabs label')) {
      await tab.click();
      const file = readText(`web/site/demos/shape/${await tab.evaluate((label) => label.textContent)}`);
      assert.equal(await textOf(site, '.source pre:not([hidden])'), file.trimEnd());
    }
  });

  test('a block of code copies as it is shown', async () => {
    const site = await visit(HOME);
    await site.click('.embed .copy-code');
    await site.waitForSelector('.embed .status:not(:empty)');
    assert.match(
      await clipboardText(site),
      /^<script src="carom.global.js"><\/script>\n<carom-scene .*<\/carom-scene>$/s,
    );
  });
});
