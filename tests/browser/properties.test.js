/** The element's properties. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBrowsers, SCRIPT, tick } from '../support/pages.js';

inBrowsers(({ open, takeComplaints }) => {
  test('each attribute has a property, which takes a value or text, and gives back what the attribute says', async () => {
    const page = await open('<carom-scene class="box"></carom-scene>');
    const found = await page.$eval('carom-scene', (element) => {
      const camel = (name) => name.replace(/-./g, ([, letter]) => letter.toUpperCase());
      const missing = element.constructor.observedAttributes.filter(
        (name) => !(name in element && camel(name) in element),
      );
      const values = {
        count: 3,
        radius: [7, 7],
        gravity: { y: 5 },
        edges: { top: 'open' },
        colors: ['rgb(1, 2, 3)', 'red'],
        sleep: false,
        maxFps: Infinity,
      };
      Object.assign(element, values);
      const copy = document.body.appendChild(element.cloneNode());
      const { count, r, options } = copy.scene.world;
      const seen = {
        missing,
        world: [count, r[0], options.gravity, options.edges.top, options.sleep],
        read: [copy.radius, copy.colors, copy.links],
      };
      Object.assign(element, { radius: '9px', count: null, gravity: undefined });
      return {
        ...seen,
        after: [element.scene.world.r[0], element.scene.world.count, element.hasAttribute('gravity'), element.radius],
      };
    });
    assert.deepEqual(found, {
      missing: [],
      world: [3, 7, { x: 0, y: 5 }, 'open', false],
      read: [[7, 7], ['rgb(1, 2, 3)', 'red'], null],
      after: [9, 36, false, '9px'],
    });
  });

  test('properties that are set before the element is defined take effect', async () => {
    const early =
      '<script>Object.assign(document.querySelector("carom-scene"), { count: 4, paused: true, adopt: false })</script>';
    const page = await open(`<carom-scene count="9" adopt></carom-scene>${early}${SCRIPT}`, { head: '' });
    const seen = await page.$eval('carom-scene', (element) => {
      const before = [element.scene.world.count, element.scene.paused];
      Object.assign(element, { count: 6, paused: 'false' });
      return [...before, element.scene.world.count, element.scene.paused];
    });
    assert.deepEqual(seen, [4, true, 6, false]);
  });

  test('a bad value is an error, and a misspelt attribute a warning with the nearest name', async () => {
    const usual =
      'id="a" title="b" slot="c" role="d" data-v-1 _ngcontent-x x-data aria-label="e" part="f" is-open ref="g" key="h"';
    const page = await open(`<carom-scene colours="red" linkcolor="red" ${usual}></carom-scene>`);
    await page.$eval('carom-scene', (element) => {
      element.setAttribute('pause', '');
      element.count = [1, 2];
      element.maxFps = 0;
    });
    await tick(page, 0);
    assert.deepEqual(takeComplaints().sort(), [
      '<carom-scene>: count must be a whole number from 0 to 2e+6, not [1,2]',
      '<carom-scene>: max-fps must be a finite number from 1 to 1000, not 0',
      '<carom-scene>: unknown attribute "colours"; did you mean "colors"?',
      '<carom-scene>: unknown attribute "linkcolor"; did you mean "link-color"?',
      '<carom-scene>: unknown attribute "pause"; did you mean "paused"?',
    ]);
  });
});
