/** What holds for every page of the site. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { assertBelow } from '../support/checks.js';
import { inBrowsers } from '../support/pages.js';
import { allPages, boxOf, DEMOS, demoPage, HOME, isMoving, onDisk, PHONE } from '../support/site.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

test('every link of the site leads to a file, and to an element in it', () => {
  let links = 0;
  for (const base of allPages().map((path) => new URL(onDisk(path)))) {
    for (const [, href] of readFileSync(base, 'utf8').matchAll(
      /<(?:a|img|link)\b[^>]* (?:href|src)="(?!https:)([^"]+)"/g,
    )) {
      const url = new URL(href, base);
      assert.ok(existsSync(url), `${base} links to ${href}`);
      assert.ok(
        !url.hash || readFileSync(url, 'utf8').includes(` id="${url.hash.slice(1)}"`),
        `${base} links to ${href}`,
      );
      links++;
    }
  }
  assert.ok(links > 300);
});

inBrowsers(({ visit }) => {
  test('the front page runs from disk, and starts with the two circle demos', async () => {
    const page = await visit(onDisk(HOME));
    const exhibits = await page.$$eval('.exhibit', (sections) => sections.map(({ id }) => id));
    assert.deepEqual(exhibits, ['circle-in-circle', 'bouncing-balls', 'playground']);
    for (const name of DEMOS) assert.ok(await page.$(`#${name}`), name);
    assert.ok(await isMoving(page, '#bouncing-balls .stage'));
  });

  test('Tab reaches every control of the front page', async () => {
    const page = await visit(HOME, PHONE);
    const count = await page.$$eval('a, button, input, select, textarea, [tabindex]', (all) => {
      // Arrow keys reach the other radio buttons of a group, and so the files that they show.
      window.unreached = new Set(all.filter((control) => !control.matches('[hidden], [type=radio]:not(:checked)')));
      addEventListener('focusin', ({ target }) => unreached.delete(target));
      return unreached.size;
    });
    for (let i = 0; i < count; i++) await page.keyboard.press('Tab');
    assert.deepEqual(await page.evaluate(() => [...unreached].map((control) => control.outerHTML)), []);
  });

  test('every stage fits on a phone that is held sideways', async () => {
    for (const name of DEMOS) {
      const page = await visit(demoPage(name), { width: 740, height: 320 });
      assertBelow((await boxOf(page, '.stage')).height, 320);
    }
  });

  test('no page scrolls sideways at 280 px, even with text at 150%', async () => {
    const tooWide = [];
    for (const path of allPages()) {
      const page = await visit(path, { width: 280 });
      for (const size of ['100%', '150%']) {
        const excess = await page.$eval(
          'html',
          (html, fontSize) => {
            html.style.fontSize = fontSize;
            return html.scrollWidth - html.clientWidth;
          },
          size,
        );
        if (excess !== 0) tooWide.push(`${path} at ${size}, by ${excess} px`);
      }
    }
    assert.deepEqual(tooWide, []);
  });
});

inBrowsers(
  ({ visit }) => {
    test('a screen reader has a name for every control, and the value of every slider', async () => {
      for (const path of [HOME, ...DEMOS.map(demoPage)]) {
        const page = await visit(path);
        for (const control of await page.$$('button, input, select, textarea, [role=application]')) {
          const { name, role } = await page.accessibility.snapshot({ root: control, interestingOnly: false });
          assert.match(name, /[a-z]{3}/i, `a ${role} of ${path}`);
          if (role !== 'slider') continue;
          const [spoken, shown] = await control.evaluate((slider) => [
            slider.ariaValueText,
            slider.previousSibling.textContent,
          ]);
          assert.ok(/\d/.test(spoken) && spoken === shown);
        }
      }
    });

    test('axe finds nothing on any page, wide and light, or narrow and dark', async () => {
      const found = [];
      for (const [value, size] of Object.entries({ light: { width: 1300 }, dark: PHONE })) {
        for (const path of allPages()) {
          const page = await visit(path, {
            ...size,
            prepare: (blank) => blank.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]),
          });
          await page.addScriptTag({ path: AXE });
          const { violations, passed } = await page.evaluate(async () => {
            const results = await axe.run({ preload: false, resultTypes: ['violations'] });
            const list = results.violations.map(
              ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 99))}`,
            );
            return { violations: list, passed: results.passes.length };
          });
          assert.ok(passed > 10);
          found.push(...violations.map((violation) => `${path}, ${value}, ${violation}`));
        }
      }
      assert.deepEqual(found, []);
    });
  },
  ['chromium'],
);
