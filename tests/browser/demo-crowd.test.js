import assert from 'node:assert/strict';
import { test } from 'node:test';
import { circlesDrawn, inBrowsers } from '../support/pages.js';
import { demoPage, isMoving, messageAt, scrollTo, slide, textOf } from '../support/site.js';

/** Runs frames until the chosen row has its figures, and returns the figures of every row. */
async function costsOf(page) {
  await scrollTo(page, '.stage');
  await page.waitForFunction(() => clock.tick() ?? document.querySelector('.chosen td').textContent, { polling: 20 });
  return page.$$eval('.crowd tbody tr', (rows) =>
    rows.map((row) => Array.from(row.querySelectorAll('td'), (cell) => Number.parseFloat(cell.textContent))),
  );
}

const isMeasured = (figures) => figures.every((figure) => figure !== null && figure >= 0);

inBrowsers(({ visit }) => {
  test('the crowd shows the cost of each renderer that has run, and spares SVG the largest counts', async () => {
    const page = await visit(demoPage('crowd'));
    assert.deepEqual((await costsOf(page)).map(isMeasured), [true, false, false]);

    await page.select('[name=renderer]', 'svg');
    assert.match(await messageAt(page, '[name=renderer]'), /10,000/);
    assert.deepEqual((await costsOf(page)).map(isMeasured), [true, false, true]);
    assert.equal((await circlesDrawn(page, '.stage')).length, 10000);

    await page.select('[name=renderer]', 'pixels');
    await slide(page, '[name=count]', 1);
    assert.equal(await textOf(page, '.crowd .value'), '100,000');
    assert.equal(await messageAt(page, '[name=renderer]'), '');
    assert.deepEqual((await costsOf(page)).map(isMeasured), [true, false, false]);
    assert.ok(await isMoving(page, '.stage'));
  });
});
