import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields, assertNear } from '../support/checks.js';
import { inBrowsers, pixelsAt } from '../support/pages.js';

const BOX = '<div class="box"></div>';
const DRAWING = '<svg viewBox="0 0 600 400" width="600"><circle cx="100" cy="50" r="5"/></svg>';

/** Runs in the page. A scene's wall clock stands still, so that a busy machine drops no steps. */
function prepare() {
  performance.now = () => 0;
  window.start = (options, selector = 'div') => {
    window.scene = new Carom.Scene(document.querySelector(selector), { count: 0, links: 0, ...options });
    return scene;
  };
  window.shownX = (id) => scene.element(id).cx.baseVal.value;
}

inBrowsers(({ open, takeComplaints }) => {
  const openWith = (body) => open(body, { prepare: (page) => page.evaluateOnNewDocument(prepare) });

  test('600 steps give the same world and events at 60, 75 and 144 Hz', async () => {
    const page = await openWith(BOX);
    const run = (hertz) => {
      const log = [];
      let steps = 0;
      const onStep = () => ++steps === 600 && scene.pause();
      const { world } = start({ count: 20, radius: 15, speed: 200, step: 1 / 100, onStep });
      const onHit = ({ detail }) => {
        log.push([steps, detail.a, detail.b]);
        world.set(detail.a, { vx: 0.9 * world.get(detail.a).vx });
      };
      document.addEventListener('carom-hit', onHit);
      clock.tick(7 * hertz, 1000 / hertz);
      const result = { steps, log, x: [...world.x], shown: [...world.ids].map(shownX) };
      document.removeEventListener('carom-hit', onHit);
      scene.dispose();
      return result;
    };
    const first = await page.evaluate(run, 60);
    assert.equal(first.steps, 600);
    assertBelow(30, first.log.length);
    for (const [row, x] of first.x.entries()) assertNear(first.shown[row], x, 1e-3);
    for (const hertz of [75, 144]) assert.deepEqual(await page.evaluate(run, hertz), first);
  });

  test('circles, links, outlines and poses move evenly between steps, in a layer and in a drawing', async () => {
    const page = await openWith(BOX + DRAWING);
    for (const selector of ['div', 'body > svg']) {
      const frames = await page.evaluate((host) => {
        const seen = [];
        const { world } = start({ step: 0.1, links: 100 }, host);
        const ball = world.ids[0] ?? world.add({ x: 100, y: 50, r: 5 });
        world.set(ball, { vx: 100, vy: 0 });
        world.add({ x: 90, y: 80, r: 5 });
        const wall = world.add({ outline: new Carom.Outline('M0 0H9V9Z'), x: 100, y: 200, vx: 100 });
        scene.style(wall, {});
        clock.tick();
        const onFrame = ({ dt }) => {
          const link = document.querySelector(host).querySelector('path[stroke-opacity]:not([d=""])');
          const { x, width } = link.getBBox();
          const linkEnd = (x + width) * link.parentNode.transform.baseVal.consolidate().matrix.a;
          const outline = scene.element(wall).transform.baseVal[0].matrix.e;
          seen.push({ dt, circle: shownX(ball), pose: scene.pose(ball).x, linkEnd, outline });
        };
        scene.configure({ onFrame });
        clock.tick(20, 25);
        scene.dispose();
        return seen;
      }, selector);
      assert.equal(frames.length, 20);
      for (const [i, frame] of frames.entries()) {
        const x = 100 + 2.5 * (i + 1);
        assertFields(frame, { circle: x, pose: x, linkEnd: x, outline: x }, 0.1);
        assert.equal(frame.dt, i % 4 ? 0 : 0.1);
      }
    }
  });

  test('a canvas shows the same moment', async () => {
    const page = await openWith(BOX);
    await page.evaluate(() => {
      const links = { links: 150, linkWidth: 4, linkFade: false, linkColor: 'lime' };
      const { world } = start({ step: 1, renderer: 'canvas', colors: 'red', ...links });
      for (const y of [50, 150]) world.add({ x: 100, y, r: 10, vx: 200 });
      const outline = new Carom.Outline('M-9-9H9V9H-9Z');
      scene.style(world.add({ outline, x: 100, y: 250, vx: 200 }), { fill: 'blue' });
      clock.tick(6, 100);
    });
    const pointsAt = (x) => [50, 100, 250].map((y) => [x, y]);
    assert.deepEqual(await pixelsAt(page, pointsAt(200)), [
      [255, 0, 0],
      [0, 255, 0],
      [0, 0, 255],
    ]);
    assert.deepEqual(await pixelsAt(page, pointsAt(300)), Array(3).fill([255, 255, 255]));
  });

  test('a pause shows the true positions, and play goes on from them', async () => {
    const page = await openWith(BOX);
    const shown = await page.evaluate(async () => {
      const { world } = start({ step: 0.1 });
      const id = world.add({ x: 100, y: 50, r: 5, vx: 100 });
      clock.tick(2, 20);
      await settle();
      const running = shownX(id);
      scene.pause();
      const paused = shownX(id);
      world.step(0.3);
      await settle();
      const changed = shownX(id);
      scene.play();
      clock.tick(2, 20);
      const resumed = shownX(id);
      scene.configure({ step: null });
      return { running, paused, changed, resumed, unfixed: shownX(id) };
    });
    assertFields(shown, { running: 102, paused: 110, changed: 140, resumed: 142, unfixed: 150 }, 1e-3);
  });

  test('onStep is called while the world rests, with or without a fixed step', async () => {
    const page = await openWith(BOX);
    const run = (step) => {
      const steps = [];
      start({ step, onStep: (given) => steps.push(given) });
      clock.tick(101, 20);
      const { resting } = scene.world;
      scene.configure({ onStep: null });
      clock.tick(2, 20);
      const asked = clock.pending.size;
      scene.dispose();
      return { resting, asked, last: steps.at(-1) };
    };
    assert.deepEqual(await page.evaluate(run, 0.01), { resting: true, asked: 0, last: { dt: 0.01, index: 199 } });
    assert.deepEqual(await page.evaluate(run, null), { resting: true, asked: 0, last: { dt: 0.02, index: 100 } });
  });

  test('onStep and listeners may pause, dispose, reconfigure or throw', async () => {
    const page = await openWith(BOX);
    const run = (where, deed) => {
      const deeds = {
        pause: () => scene.pause(),
        dispose: () => scene.dispose(),
        lengthen: () => scene.configure({ step: 0.02 }),
        unfix: () => scene.configure({ step: null }),
        fail: () => scene.style(99, {}),
      };
      const steps = [];
      const onStep = ({ dt, index }) => {
        steps.push(1000 * dt);
        if (where === 'onStep' && index === 1) deeds[deed]();
      };
      // It hits the left edge in the second step.
      start({ step: 0.01, onStep }).world.add({ x: 6.5, y: 50, r: 5, vx: -100 });
      if (where === 'listener') document.addEventListener('carom-hit', deeds[deed], { once: true });
      clock.tick(3, 40);
      scene.dispose();
      return steps;
    };
    const expected = {
      pause: [10, 10],
      dispose: [10, 10],
      lengthen: [10, 10, 20, 20, 20],
      unfix: [10, 10, 40],
      fail: Array(8).fill(10),
    };
    for (const where of ['onStep', 'listener']) {
      for (const [deed, steps] of Object.entries(expected)) {
        assert.deepEqual(await page.evaluate(run, where, deed), steps, `${deed} in ${where}`);
      }
    }
    await page.evaluate(() => settle());
    const complaints = takeComplaints();
    assert.equal(complaints.length, 2);
    for (const complaint of complaints) assert.match(complaint, /id 99 is no body/);
  });

  test('a pointer at rest pushes alike on any clock', async () => {
    const page = await openWith(BOX);
    const speeds = [];
    for (const hertz of [20, 60, 144]) {
      await page.evaluate(() =>
        start({ step: 1 / 60, pointer: 'repel', onStep: ({ index }) => index === 11 && scene.pause() }),
      );
      await page.mouse.move(300, 201);
      await page.mouse.move(300, 200);
      const speed = await page.evaluate((rate) => {
        const id = scene.world.add({ x: 350, y: 200, r: 5 });
        clock.tick(rate, 1000 / rate);
        const { vx } = scene.world.get(id);
        scene.dispose();
        return vx;
      }, hertz);
      speeds.push(speed);
    }
    assertBelow(100, speeds[0]);
    assert.deepEqual(speeds, Array(3).fill(speeds[0]));
  });

  test('a ball that a 60 Hz pointer drags at 600 px/s has that speed in each step, and keeps it', async () => {
    const page = await openWith(BOX);
    const run = (step) => {
      const speeds = [];
      const { world } = start({ step, pointer: 'drag', onStep: () => speeds.push(world.get(id).vx) });
      const id = world.add({ x: 50, y: 200, r: 20 });
      const send = (type, clientX) => dispatchEvent(new PointerEvent(type, { clientX, clientY: 200 }));
      clock.tick();
      send('pointerdown', 50);
      for (let frame = 1; frame <= 30; frame++) {
        send('pointermove', 50 + 10 * frame);
        clock.tick();
      }
      send('pointerup', 350);
      clock.tick(3);
      scene.dispose();
      return speeds.slice(speeds.length / 2);
    };
    for (const step of [1 / 144, 1 / 60, 1 / 25]) {
      for (const speed of await page.evaluate(run, step)) assertNear(speed, 600, 6);
    }
  });

  test('the attribute takes a quotient or a decimal, and a bad step is refused', async () => {
    const page = await openWith('<carom-scene class="box" count="1"></carom-scene>');
    const stepOf = (element, text) => {
      let length;
      element.setAttribute('step', text);
      element.scene.configure({ onStep: ({ dt }) => (length = dt) });
      clock.tick(4, 30);
      return length;
    };
    for (const [text, step] of Object.entries({ '1/60': 1 / 60, ' 1 / 120 ': 1 / 120, 0.01: 0.01 })) {
      assert.equal(await page.$eval('carom-scene', stepOf, text), step);
    }
    for (const [text, shown] of Object.entries({ 60: '60', '1/0': 'Infinity', '1/': '"1/"', '1/2/3': '"1/2/3"' })) {
      assert.equal(await page.$eval('carom-scene', stepOf, text), 0.03);
      assert.deepEqual(takeComplaints(), [`<carom-scene>: step must be a finite number from 0.001 to 1, not ${shown}`]);
    }
    await assert.rejects(
      page.$eval('carom-scene', ({ scene }) => scene.configure({ onStep: 'tick' })),
      /scene.configure: onStep must be a function, not "tick"/,
    );
  });
});
