/** A scene goes on looking right through whatever a page or a script does to it. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertNear, worstOverlap } from '../support/checks.js';
import { circlesDrawn, inBrowsers, pixelsAt, tick } from '../support/pages.js';
import { random } from '../support/scenes.js';

inBrowsers(({ open, takeComplaints }) => {
  test('a host that unfolds, folds and unfolds keeps its mix of sizes and headings', async () => {
    const page = await open('<carom-scene count="80" radius="2 5" style="height: 0"></carom-scene>');
    const { r, vy } = await page.$eval('carom-scene', async (element) => {
      for (const height of [5, 200, 3, 0, 200]) {
        element.style.height = `${height}px`;
        await settle();
        clock.tick(5);
      }
      return { r: [...element.scene.world.r], vy: [...element.scene.world.vy] };
    });
    assertNear(r.filter((radius) => radius > 3.5).length, 40, 20);
    assert.equal(vy.filter(Boolean).length, 80);
  });

  for (const paused of [true, false]) {
    test(`no change of options or size shows an overlap, ${paused ? 'paused' : 'playing'}`, async () => {
      const page = await open('<div class="box"></div>');
      const own = await page.$eval(
        'div',
        (host, isPaused) => {
          window.scene = new Carom.Scene(host, { links: 0, speed: [50, 300] });
          if (isPaused) scene.pause();
          return [100, 140, 180].map((x) => scene.world.add({ x, y: 20, r: 8, vx: 40 }));
        },
        paused,
      );
      const next = random(paused ? 1 : 2);
      const pick = (...choices) => choices[Math.floor(next() * choices.length)];
      for (let change = 0; change < 30; change++) {
        const options = pick(
          { count: pick(5, 160, 1500) },
          { radius: pick(2, [10, 20], [2, 40], 60) },
          { count: pick(160, 1500), radius: pick([1, 3], [10, 20]) },
          { edges: pick('wrap', 'bounce') },
          { width: pick(null, 300) },
          {},
        );
        await page.$eval(
          'div',
          async (host, changes, size, mingle) => {
            // Without collisions, a crowd is spawned on top of itself.
            if (mingle) scene.configure({ collisions: 'none', count: 300 });
            scene.configure({ ...changes, collisions: 'bounce' });
            Object.assign(host.style, size);
            await settle();
          },
          options,
          pick({}, { width: `${pick(150, 400, 900)}px`, height: `${pick(150, 500)}px` }),
          next() < 0.2,
        );
        for (const frames of [0, 2]) {
          await tick(page, frames);
          const circles = await circlesDrawn(page, 'div');
          assert.ok(circles.length >= own.length);
          assertBelow(worstOverlap(circles), 1e-3, `the overlap after ${JSON.stringify(options)}`);
        }
      }
      assert.ok(await page.evaluate((ids) => ids.every((id) => scene.world.has(id)), own));
    });
  }

  test('circles that grow stay the same circles while they fit, and come back when they fit again', async () => {
    const page = await open('<carom-scene class="box" count="100" radius="2" paused></carom-scene>');
    const [small, grown, crowded, shrunk] = await page.$eval('carom-scene', (element) =>
      [2, 20, 60, 2].map((radius) => {
        element.setAttribute('radius', radius);
        return [...element.scene.world.ids].sort();
      }),
    );
    assert.deepEqual(grown, small);
    assertNear(crowded.length, 13, 3);
    assert.equal(shrunk.length, 100);
  });

  test('a deep pile keeps its balls, and their places, through a slight change of size', async () => {
    const attributes = 'width="200" height="600" count="1000" radius="3 4" gravity="980" restitution="0.3" links="0"';
    const page = await open(`<carom-scene renderer="canvas" ${attributes}></carom-scene>`);
    const [before, after] = await page.$eval('carom-scene', (element) => {
      const { world } = element.scene;
      const read = () => ({ ids: [...world.ids], y: [...world.y], overlap: world.measure().overlap });
      for (let i = 0; i < 600 && !world.resting; i++) world.step(1 / 60);
      const resting = read();
      element.setAttribute('width', 199.8);
      return [resting, read()];
    });
    assertBelow(0.03, before.overlap, 'the overlap of the pile');
    assert.deepEqual([after.ids, after.y], [before.ids, before.y]);
  });

  test('a pile takes off again when gravity is removed', async () => {
    const page = await open('<carom-scene count="20" speed="80" gravity="980" restitution="0.2"></carom-scene>');
    const { rested, speeds } = await page.$eval('carom-scene', (element) => {
      const { world } = element.scene;
      clock.tick(600);
      const { resting } = world;
      for (const name of ['gravity', 'restitution']) element.removeAttribute(name);
      clock.tick(300);
      return { rested: resting, speeds: [...world.vx].map((vx, row) => Math.hypot(vx, world.vy[row])) };
    });
    assert.ok(rested);
    assertNear(Math.hypot(...speeds) / Math.sqrt(20), 80, 5);
  });

  test('too many links get one error, and the circles go on', async () => {
    const page = await open('<carom-scene count="4100" radius="1" links="2000" renderer="canvas"></carom-scene>');
    const moved = await page.$eval('carom-scene', ({ scene: { world } }) => {
      const before = world.get(1).x;
      clock.tick(3);
      return world.get(1).x !== before;
    });
    assert.ok(moved);
    assert.match(takeComplaints().join('\n'), /^Scene: over 8,000,000 pairs.*$/);
  });

  test('a new circle has its element at once, and becomes a ring when it becomes a container', async () => {
    const page = await open('<carom-scene count="0" colors="teal"></carom-scene>');
    const fills = await page.$eval('carom-scene', ({ scene }) => {
      const id = scene.world.add({ x: 100, y: 100, r: 50 });
      const solid = scene.element(id).getAttribute('fill');
      scene.world.set(id, { container: true });
      clock.tick();
      return [solid, scene.element(id).getAttribute('fill')];
    });
    assert.deepEqual(fills, ['teal', 'none']);
  });

  test('a listener hears no hit of a body that it has removed', async () => {
    const page = await open('<carom-scene count="0"></carom-scene>');
    const left = await page.$eval('carom-scene', (element) => {
      const { world } = element.scene;
      world.add({ x: 500, y: 100, r: 5, vx: 200000 });
      element.addEventListener('carom-hit', ({ detail }) => world.remove(detail.a));
      clock.tick(3);
      return world.count;
    });
    assert.equal(left, 0);
  });

  for (const renderer of ['svg', 'canvas']) {
    test(`${renderer}: nothing shows in the margins around a world of another shape`, async () => {
      const attributes = `renderer="${renderer}" width="200" height="200" edges="wrap" count="0" colors="red"`;
      const page = await open(`<carom-scene ${attributes} style="width: 600px; height: 200px"></carom-scene>`);
      await page.$eval('carom-scene', ({ scene }) => {
        scene.world.add({ x: 0, y: 100, r: 20 });
        clock.tick();
      });
      const [outside, inside] = await pixelsAt(
        page,
        [190, 210].map((x) => [x, 100]),
      );
      assert.deepEqual({ outside, inside }, { outside: [255, 255, 255], inside: [255, 0, 0] });
    });
  }

  test('a host that can show nothing is reported', async () => {
    const page = await open('<canvas></canvas><svg viewBox="0 0 9 9"><ellipse rx="2" ry="1"/></svg>');
    await assert.rejects(
      page.$eval('canvas', (canvas) => new Carom.Scene(canvas)),
      /host must be .* <div>/,
    );
    await page.$eval('svg', (svg) => new Carom.Scene(svg).dispose());
    assert.deepEqual(takeComplaints(), ['Scene: the drawing has no <circle> to move']);
  });
});
