/** A host's styles, document, transforms and scrolling cannot upset its scene. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields, assertNear } from '../support/checks.js';
import { ENGINE_CASES } from '../support/engine-cases.js';
import { circlesDrawn, inBrowsers, pixelsAt, tick } from '../support/pages.js';

const HOSTILE_CSS = `<style>
  svg, canvas { max-width: 24px; height: auto !important; margin: 9px }
  #host > div { padding: 20px; margin: 30px !important; border: 5px solid; background: lime; position: static }
  circle, path, g { fill: black; stroke: lime; stroke-width: 30px; opacity: .5 }
  * { transition: all .5s }
</style>`;

inBrowsers(({ open }) => {
  for (const { name, body, read, check } of ENGINE_CASES) {
    test(name, async () => check(await (await open(body, { realClock: true })).evaluate(read)));
  }

  for (const renderer of ['svg', 'canvas', 'pixels']) {
    test(`${renderer}: a page's style sheet does not change the picture`, async () => {
      const grid = Array.from({ length: 600 }, (_, i) => [(i % 30) * 21, Math.floor(i / 30) * 21]);
      const pictures = [];
      for (const css of ['', HOSTILE_CSS]) {
        const page = await open(`${css}<div id="host" class="box"></div>`);
        await page.$eval(
          '#host',
          async (host, kind) => {
            window.scene = new Carom.Scene(host, { count: 40, radius: 20, speed: 900, linkWidth: 4, renderer: kind });
            scene.style(scene.world.add({ outline: new Carom.Outline('M0 0H90V90Z') }), { fill: 'red' });
            await settle();
            clock.tick(5);
          },
          renderer,
        );
        pictures.push(await pixelsAt(page, grid));
        assertFields(await page.evaluate(() => scene.toWorld({ x: 500, y: 300 })), { x: 500, y: 300 }, 1e-6);
      }
      assert.ok(pictures[0].filter(([red, green]) => red + green < 400).length > 80);
      assert.deepEqual(pictures[1], pictures[0]);
    });
  }

  test("a script can still paint a circle's element, by an attribute, a class or a style", async () => {
    const page = await open('<style>.hot { fill: rgb(0 0 2) }</style><div class="box"></div>');
    const fills = await page.$eval('div', async (host) => {
      const scene = new Carom.Scene(host, { count: 3 });
      const circles = [...scene.world.ids].map((id) => scene.element(id));
      circles[0].setAttribute('fill', 'rgb(0 0 1)');
      circles[1].classList.add('hot');
      circles[2].style.fill = 'rgb(0 0 3)';
      await settle();
      clock.tick(2);
      return circles.map((circle) => getComputedStyle(circle).fill);
    });
    assert.deepEqual(fills, ['rgb(0, 0, 1)', 'rgb(0, 0, 2)', 'rgb(0, 0, 3)']);
  });

  const WAYS_INTO_A_FRAME = {
    'is in an iframe': (host, body) => new Carom.Scene(body.appendChild(host)),
    'moves to an iframe': (host, body) => {
      const scene = new Carom.Scene(host);
      body.append(host);
      return scene;
    },
    'is an element that moves to an iframe': (host, body) => {
      const element = document.body.appendChild(document.createElement('carom-scene'));
      element.style.cssText = host.style.cssText;
      return body.appendChild(element).scene;
    },
  };
  for (const [way, start] of Object.entries(WAYS_INTO_A_FRAME)) {
    test(`a host that ${way} runs, and takes the pointer`, async () => {
      const frame =
        '<iframe srcdoc="<body style=margin:0>" style="margin: 50px; border: 0" width="500" height="400"></iframe>';
      const page = await open(frame, { realClock: true });
      await page.evaluate(
        async (make) => {
          const host = Object.assign(document.createElement('div'), { style: 'width: 400px; height: 300px' });
          window.scene = make(host, document.querySelector('iframe').contentDocument.body);
          scene.configure({ count: 0, pointer: 'drag' });
          window.id = scene.world.add({ x: 100, y: 100, r: 20 });
        },
        await page.evaluateHandle(`(${start})`),
      );
      await page.waitForFunction(() => scene.world.options.width === 400);
      await page.mouse.move(150, 150);
      await page.mouse.down();
      await page.mouse.move(350, 250);
      await page.waitForFunction(() => Math.abs(scene.element(id).getBoundingClientRect().x - 280) < 0.1);
      assertFields(await page.evaluate(() => scene.world.get(id)), { x: 300, y: 200 }, 0.2);
      await page.mouse.up();
    });
  }

  test('a host that scrolls stays covered, and its balls and obstacles keep their places', async () => {
    const content =
      '<b style="display: block; width: 40px; height: 40px"></b><p style="margin: 400px 0 900px; height: 50px"></p>';
    const page = await open(`<div class="box" style="overflow: hidden auto; scrollbar-width: none">${content}</div>`);
    const found = await page.$eval('div', async (host) => {
      const scene = new Carom.Scene(host, { balls: 'b', obstacles: 'p', speed: 0 });
      scene.pause();
      host.scrollTop = 300;
      await settle();
      const top = (selector) => host.querySelector(selector).getBoundingClientRect().top;
      const seen = { layer: top('svg'), ball: top('b'), wall: scene.world.get(scene.idOf(host.querySelector('p'))).y };
      host.querySelector('p').remove();
      await settle();
      return { ...seen, scrolled: host.querySelector('svg').getBoundingClientRect().top };
    });
    assertFields(found, { layer: 0, ball: 0, wall: 165, scrolled: 0 }, 0.05);
  });

  test('a host can be put in the page after its scene is made', async () => {
    const page = await open('');
    await page.evaluate(async () => {
      const host = Object.assign(document.createElement('div'), { className: 'box', innerHTML: '<a>Link</a>' });
      window.scene = new Carom.Scene(host, { count: 9, balls: 'a' });
      await settle();
      document.body.append(host);
    });
    await tick(page, 2);
    assert.equal((await circlesDrawn(page, '.box')).length, 9);
    assertFields(await page.evaluate(() => ({ ...scene.world.options, count: scene.world.count })), {
      width: 600,
      height: 400,
      count: 10,
    });
  });

  test('a copy of a running page has one set of balls and links', async () => {
    const drawing =
      '<svg viewBox="0 0 99 99" width="99"><circle cx="9" cy="9" r="5"/><circle cx="50" cy="9" r="5"/></svg>';
    const page = await open(`<main><div class="box"></div><carom-scene count="7"></carom-scene>${drawing}</main>`);
    const counts = await page.evaluate(async () => {
      const seen = [];
      for (let visit = 0; visit < 3; visit++) {
        const main = document.querySelector('main');
        const scenes = [new Carom.Scene(main.firstChild, { count: 5 }), new Carom.Scene(main.lastChild, { links: 99 })];
        await settle();
        clock.tick(2);
        const count = (root, selector) => root.querySelectorAll(selector).length;
        seen.push([
          count(main.firstChild, 'circle'),
          count(main.children[1].shadowRoot, 'circle'),
          count(main.lastChild, 'g'),
        ]);
        main.replaceWith(main.cloneNode(true));
        for (const scene of scenes) scene.dispose();
      }
      return seen;
    });
    assert.deepEqual(counts, Array(3).fill([5, 7, 1]));
  });

  const RINGS = {
    'that the edges cut': { x: 400, y: 300, r: 250 },
    'that ends up beyond them': { x: 600, y: 300, r: 150 },
  };
  for (const [kind, ring] of Object.entries(RINGS)) {
    test(`balls stay in a ring ${kind}, as the host narrows and widens`, async () => {
      const page = await open('<div style="width: 800px; height: 600px"></div>');
      const { reaches, widths } = await page.$eval(
        'div',
        async (host, circle) => {
          const { world } = new Carom.Scene(host, { count: 0 });
          const ids = world.spawn({
            count: 50,
            radius: 8,
            speed: 200,
            within: world.add({ ...circle, container: true }),
          });
          const seen = { reaches: [], widths: [] };
          for (const width of [300, 800, 520, 700, 300, 800]) {
            host.style.width = `${width}px`;
            await settle();
            clock.tick(30);
            seen.reaches.push(...ids.map((id) => Math.hypot(world.get(id).x - circle.x, world.get(id).y - circle.y)));
            seen.widths.push(world.options.width);
          }
          return seen;
        },
        ring,
      );
      assertBelow(Math.max(...reaches), ring.r - 7);
      assertNear(widths[0], ring.x === 400 ? 300 : 800, 0);
      assert.equal(widths.at(-1), 800);
    });
  }
});
