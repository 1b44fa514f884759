import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields, assertNear, worstEdgeCrossing } from '../support/checks.js';
import { inBrowsers, SCRIPT } from '../support/pages.js';

/** Runs in the page: the circles as they are on the screen, from the element's corner. */
function drawnCircles(element) {
  const corner = element.getBoundingClientRect();
  return [...element.shadowRoot.querySelectorAll('circle')].map((circle) => {
    const { x, y, width, height } = circle.getBoundingClientRect();
    return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y, r: width / 2, ry: height / 2 };
  });
}

/** Runs in the page: keeps count of the listeners and observers that would outlive an element. */
function countSubscriptions() {
  const live = new Set();
  window.subscriptions = () => [...live].filter(({ signal }) => !signal?.aborted).length;
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    const isLasting = target === window || target === document || target instanceof MediaQueryList;
    if (isLasting) live.add({ target, type, listener, signal: options?.signal });
    addEventListener.call(target, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    const target = this ?? window;
    live.delete([...live].find((one) => one.target === target && one.type === type && one.listener === listener));
    removeEventListener.call(target, type, listener, options);
  };
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (element) {
      live.add(this);
      observe.call(this, element);
    };
    prototype.disconnect = function () {
      live.delete(this);
      disconnect.call(this);
    };
  }
}

const idsOf = ({ scene }) => [...scene.world.ids].sort();

inBrowsers(({ open, takeComplaints }) => {
  test('a bare tag has a size, circles and links, and is hidden from screen readers', async () => {
    const page = await open('<carom-scene></carom-scene><carom-scene><h1>Title</h1></carom-scene>');
    const [bare, filled] = await page.$$eval('carom-scene', (elements) =>
      elements.map((element) => ({
        height: element.clientHeight,
        circles: element.shadowRoot.querySelectorAll('[aria-hidden=true] circle').length,
        linked: element.shadowRoot.querySelector('path[d^=m]') !== null,
        childHidden: Boolean(element.querySelector('h1')?.assignedSlot.closest('[aria-hidden]')),
      })),
    );
    assert.deepEqual(bare, { height: 240, circles: 36, linked: true, childHidden: false });
    assert.ok(filled.height < 100 && !filled.childHidden);
  });

  test('it follows its box, from hidden too, without reseeding', async () => {
    const page = await open(
      '<div hidden><carom-scene style="height: 300px" count="60" radius="5"></carom-scene></div>',
      { width: 1300 },
    );
    let ids;
    for (const width of [1200, 400, 1200]) {
      await page.$eval(
        'div',
        async (parent, px) => {
          parent.hidden = false;
          parent.style.width = `${px}px`;
          await settle();
          clock.tick(3);
        },
        width,
      );
      ids ??= await page.$eval('carom-scene', idsOf);
      assert.deepEqual(await page.$eval('carom-scene', idsOf), ids);
      const circles = await page.$eval('carom-scene', drawnCircles);
      assert.equal(circles.length, 60);
      for (const circle of circles) assertFields(circle, { r: 5, ry: 5 }, 0.05);
      assertBelow(worstEdgeCrossing(circles, { width, height: 300 }), 0.05);
      assertNear(circles.filter(({ x }) => x > width / 2).length, 30, 12);
    }
  });

  test('the count can follow the area, up to a cap', async () => {
    const page = await open('<carom-scene class="box" density="2" count="70"></carom-scene>');
    const counts = await page.$eval('carom-scene', async (element) => {
      const seen = [];
      for (const width of [600, 300, 1000]) {
        element.style.width = `${width}px`;
        await settle();
        seen.push(element.scene.world.count);
      }
      return seen;
    });
    assert.deepEqual(counts, [48, 24, 70]);
  });

  test('options change live, and a removed attribute gives the default', async () => {
    const page = await open('<carom-scene class="box" count="20"></carom-scene>');
    const before = await page.$eval('carom-scene', idsOf);
    const after = await page.$eval('carom-scene', (element) => {
      for (const [name, value] of Object.entries({
        count: 30,
        radius: 7,
        speed: 200,
        edges: 'wrap',
        gravity: '1, 2',
      })) {
        element.setAttribute(name, value);
      }
      element.removeAttribute('edges');
      const { ids, r, vx, vy, options } = element.scene.world;
      return {
        ids: [...ids],
        radii: [...new Set(r)],
        speeds: [...vx].map((x, i) => Math.round(Math.hypot(x, vy[i]))),
        options,
      };
    });
    assert.ok(after.ids.length === 30 && before.every((id) => after.ids.includes(id)));
    assert.deepEqual([after.radii, [...new Set(after.speeds)]], [[7], [200]]);
    assert.deepEqual(
      [after.options.edges, after.options.gravity, after.options.width],
      ['bounce', { x: 1, y: 2 }, 600],
    );
  });

  test('friction, and edges by side, are attributes', async () => {
    const forms = [
      'top: open, left: wrap',
      'Top Open left wrap',
      'top:open;left:wrap;',
      "{ top: 'open', left: 'wrap' }",
    ];
    const page = await open(
      forms.map((form) => `<carom-scene edges="${form}" friction=".5" rolling-resistance="0"></carom-scene>`).join(''),
    );
    const all = await page.$$eval('carom-scene', (elements) => elements.map(({ scene }) => scene.world.options));
    assert.equal(all.length, forms.length);
    for (const { edges, friction, rollingResistance } of all) {
      assert.deepEqual(edges, { left: 'wrap', top: 'open', right: 'bounce', bottom: 'bounce' });
      assert.deepEqual([friction, rollingResistance], [0.5, 0]);
    }
  });

  test('attributes may be typed in several ways, and a bad one gets one error and the default', async () => {
    const tags = ['radius="2 6"', 'radius="2,6"', 'radius=" 2px 6px " pointer="Repel"', 'radius="2 6" count="many"'];
    const page = await open(tags.map((attributes) => `<carom-scene class="box" ${attributes}></carom-scene>`).join(''));
    const radii = await page.$$eval('carom-scene', (elements) => elements.map(({ scene }) => [...scene.world.r]));
    assert.ok(radii[0].length === 36 && Math.max(...radii[0]) > 5);
    for (const other of radii) assert.deepEqual(other, radii[0]);
    assert.deepEqual(takeComplaints(), ['<carom-scene>: count must be a whole number from 0 to 2e+6, not "many"']);
  });

  test('a page hears of a bad attribute, and can keep the last good value with a quiet console', async () => {
    const page = await open('<carom-scene class="box" count="5" radius="9" colors="teal"></carom-scene>');
    const { heard, kept, radii } = await page.$eval('carom-scene', (element) => {
      const details = [];
      const circle = () => element.shadowRoot.querySelector('circle');
      document.addEventListener('carom-error', (event) => {
        details.push(event.detail);
        if (details.length < 3) event.preventDefault();
      });
      element.setAttribute('radius', 'big');
      element.setAttribute('colors', 'red, bleu');
      const look = [circle().r.baseVal.value, circle().getAttribute('fill')];
      element.setAttribute('radius', '-1');
      return { heard: details, kept: look, radii: [...element.scene.world.r] };
    });
    assert.deepEqual(
      heard.map(({ attribute }) => attribute),
      ['radius', 'colors', 'radius'],
    );
    assert.equal(heard[1].message, 'colors: "bleu" is not a CSS colour');
    assert.deepEqual(kept, [9, 'teal']);
    assertBelow(Math.max(...radii), 5);
    assert.deepEqual(takeComplaints(), [`<carom-scene>: ${heard[2].message}`]);
  });

  test('a listener can mend a bad attribute, at the start or later', async () => {
    const page = await open('');
    const radii = await page.evaluate(() => {
      const mended = [20, 30];
      document.addEventListener('carom-error', (event) => {
        event.preventDefault();
        event.target.setAttribute('radius', mended.shift());
      });
      document.body.innerHTML = '<carom-scene count="1" radius="big"></carom-scene>';
      const element = document.querySelector('carom-scene');
      const [first] = element.scene.world.r;
      element.setAttribute('radius', 'bigger');
      return [first, ...element.scene.world.r];
    });
    assert.deepEqual(radii, [20, 30]);
  });

  test('markup in any attribute stays text', async () => {
    const page = await open('<carom-scene class="box"></carom-scene>');
    const { attributes, html } = await page.$eval('carom-scene', (element) => {
      const names = element.constructor.observedAttributes.filter((name) => !['adopt', 'paused'].includes(name));
      for (const name of names) element.setAttribute(name, '"><marquee>\'');
      clock.tick(2);
      return { attributes: names.length, html: element.shadowRoot.innerHTML + element.innerHTML };
    });
    assert.ok(html.includes('<circle') && !html.includes('marquee'));
    assert.equal(takeComplaints().length, attributes);
  });

  test('mounting and removing leaves nothing behind', async () => {
    const page = await open('<carom-scene class="box" pointer="repel"></carom-scene>', {
      prepare: (blank) => blank.evaluateOnNewDocument(countSubscriptions),
    });
    const churn = (live) =>
      live.evaluate(async ({ scene }) => {
        for (let i = 0; i < 100; i++) {
          const element = document.createElement('carom-scene');
          element.setAttribute('pointer', 'drag');
          document.body.append(element);
          clock.tick();
          element.remove();
          await null;
          if (element.scene || element.shadowRoot.querySelector('svg'))
            throw new Error('A removed element kept its scene');
        }
        return { frames: clock.pending.size, bytes: scene.world.x.buffer.byteLength, subscriptions: subscriptions() };
      });
    const live = await page.$('carom-scene');
    const ofOneScene = await page.evaluate(() => subscriptions());
    const first = await churn(live);
    assert.ok(ofOneScene > 5);
    assert.deepEqual([first.frames, first.subscriptions], [1, ofOneScene]);
    assert.deepEqual(await churn(live), first);
  });

  test('add, remove, add in one tick gives one scene', async () => {
    const page = await open('');
    const counts = await page.evaluate(async () => {
      const element = document.createElement('carom-scene');
      document.body.append(element);
      element.remove();
      document.body.append(element);
      await settle();
      return [element.shadowRoot.querySelectorAll('svg').length, clock.pending.size];
    });
    assert.deepEqual(counts, [1, 1]);
  });

  test('three run at once, one in a shadow root, with the script included twice', async () => {
    const noteGlobals = '<script>const globalsBefore = Object.getOwnPropertyNames(window)</script>';
    const body = '<carom-scene></carom-scene><carom-scene></carom-scene><div></div>';
    const head = `${noteGlobals}${SCRIPT}${SCRIPT}<script>const added = Object.getOwnPropertyNames(window).filter((name) => !globalsBefore.includes(name))</script>`;
    const page = await open(body, { head });
    const result = await page.evaluate(async () => {
      const shadow = document.querySelector('div').attachShadow({ mode: 'open' });
      shadow.innerHTML = '<carom-scene></carom-scene>';
      await settle();
      const scenes = [...document.querySelectorAll('carom-scene'), shadow.firstChild].map(({ scene }) => scene);
      const before = scenes.map(({ world }) => world.x[0]);
      clock.tick(5);
      return {
        added,
        running: scenes.map((scene, i) => scene instanceof Carom.Scene && scene.world.x[0] !== before[i]),
      };
    });
    assert.deepEqual(result, { added: ['Carom'], running: [true, true, true] });
  });

  test('a Scene on a plain element leaves it as it was found', async () => {
    const page = await open('<div class="box"><p>Text</p></div>');
    const [before, circles, after, message] = await page.$eval('div', (host) => {
      const html = host.outerHTML;
      let refusal;
      try {
        new Carom.Scene(host, { colours: 'red' });
      } catch (error) {
        refusal = error.message;
      }
      const scene = new Carom.Scene(host, { count: 5 });
      const drawn = host.querySelectorAll('circle').length;
      scene.dispose();
      return [html, drawn, host.outerHTML, refusal];
    });
    assert.deepEqual([circles, after], [5, before]);
    assert.match(message, /did you mean "colors"/);
  });

  const policy = (keyword) =>
    `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' ${keyword}">${SCRIPT}`;
  const guarded =
    '<carom-scene class="box"><p>Text</p></carom-scene><carom-scene class="box" renderer="canvas" colors="currentColor"></carom-scene>';
  const running = (elements) => elements.map((element) => [Boolean(element.scene), getComputedStyle(element).position]);

  test('it runs under a strict policy with no violation', async () => {
    const page = await open(guarded, { head: policy("'wasm-unsafe-eval'") });
    assert.deepEqual(await page.$$eval('carom-scene', running), [
      [true, 'relative'],
      [true, 'relative'],
    ]);
  });

  test('a policy that forbids wasm gets one error that names the keyword', async () => {
    const page = await open(guarded, { head: policy('') });
    assert.deepEqual(await page.$$eval('carom-scene', running), [
      [false, 'relative'],
      [false, 'relative'],
    ]);
    assert.ok(await page.$eval('p', (text) => text.clientHeight > 0));
    const own = takeComplaints().filter((text) => text.startsWith('Carom'));
    assert.equal(own.length, 1);
    assert.match(own[0], /'wasm-unsafe-eval'/);
  });
});
