/** Runs the React, Vue and Svelte components in the docs. Each counts hits in its heading, and has a pause button. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { serve } from '../../tools/serve.js';
import { inBrowsers } from '../support/pages.js';
import { assertCounts, assertDraws } from './consumer.js';
import { fenced } from './examples.js';
import { buildComponent, FRAMEWORKS } from './frameworks.js';

const components = [];
for (const { fence, code, place } of Object.keys(FRAMEWORKS).flatMap(fenced)) {
  const folder = await buildComponent(fence, code);
  components.push({ title: `${place} (${fence})`, folder, site: await serve(folder, 0) });
}
after(() => {
  for (const { site } of components) site.close();
});

for (const { title, folder } of components) {
  test(`${title} renders on the server`, () => {
    assert.match(readFileSync(join(folder, 'index.html'), 'utf8'), /<carom-scene[^>]*>\s*<h1>0/);
  });
}

inBrowsers(({ visit }) => {
  for (const { title, site } of components) {
    test(`${title} hydrates, draws, counts hits, pauses and plays`, async () => {
      const page = await visit(site.url, { realClock: true });
      await assertDraws(page);
      await assertCounts(page, 'h1');

      await page.click('button');
      await page.waitForFunction(() => document.querySelector('carom-scene').scene.paused);
      await page.click('button');
      await assertDraws(page);
    });
  }
});
