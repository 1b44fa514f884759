/** Carom in the state and the templates of the real React, Vue and Svelte. */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { serve } from '../../tools/serve.js';
import { inBrowsers } from '../support/pages.js';
import { buildComponent } from './frameworks.js';

/** Each renders what the page's `setState` was last given, with a link for each name. */
const COMPONENTS = {
  jsx: {
    mount: `import { createElement } from 'react'; import { createRoot } from 'react-dom/client'; createRoot(target).render(createElement(Example));`,
    code: `
      import 'carom/element';
      import { useState } from 'react';
      export default function Example() {
        const [{ on, fps, names }, setState] = useState({ on: false, fps: 30, names: ['a', 'b'] });
        window.setState = setState;
        return (
          <carom-scene paused={on} sleep={on} link-fade={on} adopt={false} max-fps={fps} gravity={{ y: 9 }} balls="a" style={{ height: 300 }}
            oncarom-hit={() => { window.hasHeard = true; }}>
            {names.map((name) => <a key={name} href="/" style={{ width: on ? 60 : 40 }}>{name}</a>)}
          </carom-scene>
        );
      }`,
  },
  vue: {
    mount: `import { createApp } from 'vue'; createApp(Example).mount(target);`,
    code: `
      <script setup>
      import 'carom/element';
      import * as Carom from 'carom';
      import * as Vue from 'vue';
      const state = Vue.ref({ on: false, fps: 30, names: ['a', 'b'] });
      Object.assign(window, { Carom, Vue, setState: (next) => { state.value = next; } });
      </script>
      <template>
        <carom-scene :paused="state.on" :sleep="state.on" :link-fade="state.on" :adopt="false" :max-fps="state.fps" :gravity="{ y: 9 }" balls="a" style="height: 300px">
          <a v-for="name in state.names" :key="name" href="/" :style="'width: ' + (state.on ? 60 : 40) + 'px'">{{ name }}</a>
        </carom-scene>
      </template>`,
  },
  svelte: {
    mount: `import { mount } from 'svelte'; mount(Example, { target });`,
    code: `
      <script>
        import 'carom/element';
        let given = $state({ on: false, fps: 30, names: ['a', 'b'] });
        window.setState = (next) => { given = next; };
      </script>
      <carom-scene paused={given.on} sleep={given.on} link-fade={given.on} adopt={false} max-fps={given.fps} gravity={{ y: 9 }} balls="a" style="height: 300px">
        {#each given.names as name (name)}<a href="/" style="width: {given.on ? 60 : 40}px">{name}</a>{/each}
      </carom-scene>`,
  },
};

const sites = {};
for (const [extension, { code, mount }] of Object.entries(COMPONENTS)) {
  sites[extension] = await serve(await buildComponent(extension, code, { mount }), 0);
}
after(() => {
  for (const site of Object.values(sites)) site.close();
});

/** Runs in the page. */
async function render(state) {
  setState(state);
  await settle();
  clock.tick(30);
  const element = document.querySelector('carom-scene');
  const { scene } = element;
  const balls = Array.from(element.children, (link) => {
    const { x, y, width, height } = link.getBoundingClientRect();
    const drawn = scene.toWorld({ x: x + width / 2, y: y + height / 2 });
    const body = scene.world.get(scene.idOf(link));
    return Math.hypot(drawn.x - body.x, drawn.y - body.y) < 0.1 && Math.round(body.r);
  });
  const { sleep, gravity } = scene.world.options;
  const switches = [scene.paused, sleep, element.getAttribute('link-fade') !== 'false'];
  return { switches, gravity: gravity.y, fps: element.getAttribute('max-fps'), count: scene.world.count, balls };
}

inBrowsers(({ visit }) => {
  for (const [extension, site] of Object.entries(sites)) {
    test(`${extension}: false is false, and a list's items are balls as they come, go and are restyled`, async () => {
      const page = await visit(site.url);
      for (const state of [
        { on: false, fps: 30, names: ['a', 'b'] },
        { on: true, fps: null, names: ['c', 'b', 'a', 'd'] },
        { on: false, fps: 20, names: ['d'] },
      ]) {
        assert.deepEqual(await page.evaluate(render, state), {
          switches: Array(3).fill(state.on),
          gravity: 9,
          fps: state.fps && `${state.fps}`,
          count: state.names.length,
          balls: state.names.map(() => (state.on ? 30 : 20)),
        });
      }
    });
  }

  test('React hears events through a prop', async () => {
    const page = await visit(sites.jsx.url);
    await page.evaluate(() => settle().then(() => clock.tick(900)));
    assert.equal(await page.evaluate(() => window.hasHeard), true);
  });

  test("a Scene, a World and an Outline work in Vue's ref", async () => {
    const page = await visit(sites.vue.url);
    const seen = await page.evaluate(() => {
      const host = document.body.appendChild(Object.assign(document.createElement('div'), { style: 'height: 99px' }));
      const made = {
        scene: new Carom.Scene(host, { count: 2 }),
        world: new Carom.World(),
        outline: new Carom.Outline('M0 0H99V99H0Z'),
      };
      const { scene, world, outline } = Vue.ref(made).value;
      const wall = world.add({ outline, container: true });
      world.spawn({ count: 3, within: wall });
      world.set(wall, world.get(wall));
      world.step(1 / 60);
      scene.world.restore(scene.world.save());
      scene.configure(Vue.reactive({ radius: [4, 4], count: 5 }));
      scene.pause();
      const results = [
        [scene, world, outline, scene.world].every(Vue.isProxy),
        [world.count, world.x.length, scene.world.r[4], scene.paused],
        Carom.contains(outline, { x: 50, y: 50, r: 1 }),
      ];
      for (const one of [scene, world, outline]) one.dispose();
      try {
        Carom.contains(made.outline, { x: 0, y: 0, r: 1 });
      } catch (error) {
        results.push(error.message, host.children.length);
      }
      return results;
    });
    assert.deepEqual(seen, [true, [3, 3, 4, true], true, 'contains: a is an Outline that has been disposed', 0]);
  });
});
