/** A page's own elements as balls. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields, assertNear, worstEdgeCrossing, worstOverlap } from '../support/checks.js';
import { circlesDrawn, inBrowsers, tick } from '../support/pages.js';
import { random } from '../support/scenes.js';

const BADGES =
  '<style>.badge { display: inline-block; width: 40px; height: 40px; border-radius: 50%; background: teal }</style>';
const badges = (count) => Array.from({ length: count }, (_, i) => `<a class="badge" href="#${i}">${i}</a>`).join(' ');
const pit = (content, attributes = '') =>
  `${BADGES}<carom-scene class="box" balls=".badge" gravity="980" restitution="0.3" friction="0.4" ${attributes}>${content}</carom-scene>`;

/** Runs in the page: each badge's body, and how far from that the badge is drawn. */
function readBadges({ scene }) {
  return Array.from(document.querySelectorAll('.badge'), (badge) => {
    const { x, y, width, height } = badge.getBoundingClientRect();
    const drawn = scene.toWorld({ x: x + width / 2, y: y + height / 2 });
    const body = scene.world.get(scene.idOf(badge));
    return { ...body, error: Math.hypot(drawn.x - body.x, drawn.y - body.y) };
  });
}

async function assertInPlace(page, count, message = 'the distance from a body') {
  const bodies = await page.$eval('carom-scene', readBadges);
  assert.equal(bodies.length, count);
  assert.equal(await page.$eval('carom-scene', ({ scene }) => scene.world.count), count);
  assertBelow(Math.max(0, ...bodies.map(({ error }) => error)), 0.1, message);
  return bodies;
}

inBrowsers(({ open, takeComplaints, preferReducedMotion, isChromium }) => {
  test('links fall and roll, keep the focus and their order, and are put back', async () => {
    const page = await open(
      `<style>* { transition: all 9s } .badge:nth-child(2) { translate: 5px 50%; rotate: 10deg }</style><div class="box" style="color:red">${badges(30)}</div>${BADGES}`,
    );
    const found = await page.$eval('div', async (host) => {
      const markup = host.outerHTML;
      const links = [...host.children];
      const tops = () => links.map((link) => link.getBoundingClientRect().top);
      const homes = tops();
      links[3].focus();
      const scene = new Carom.Scene(host, { balls: 'a', gravity: { y: 980 }, restitution: 0.3, friction: 0.4 });
      await settle();
      clock.tick(200);
      const errors = links.map((link) => {
        const { x, y, width, height } = link.getBoundingClientRect();
        const body = scene.world.get(scene.idOf(link));
        return Math.hypot(x + width / 2 - body.x, y + height / 2 - body.y);
      });
      const seen = {
        error: Math.max(...errors),
        highest: Math.min(...tops()),
        turned: links.filter((link) => Math.abs(parseFloat(getComputedStyle(link).rotate)) > 5).length,
        kept: document.activeElement === links[3] && links.every((link, i) => host.children[i] === link),
        extras: host.querySelectorAll('circle, path').length,
      };
      scene.dispose();
      return { ...seen, restored: host.outerHTML === markup && tops().join() === homes.join() };
    });
    assertBelow(found.error, 0.1);
    assert.ok(found.highest > 200 && found.turned > 10, JSON.stringify(found));
    assert.deepEqual([found.kept, found.extras, found.restored], [true, 0, true]);
  });

  const SHAPES = [
    [
      '<b style="width: 64px; height: 64px; background: red"><svg width="48" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
      { x: 32, y: 32, r: 32 },
    ],
    ['<b style="width: 60px; height: 30px">', { x: 30, y: 15, r: 30 }],
    ['<b style="width: 100px; height: 30px; border-radius: 99px; background: red">', { x: 50, y: 15, r: 50 }],
    [
      '<b style="width: 90px"><i style="display: block; width: 40px; height: 40px; border-radius: 20px"></i>A name',
      { x: 20, y: 20, r: 20 },
    ],
    [
      '<b style="width: 80px; height: 80px; background: red"><i style="display: block; width: 8px; height: 8px; border-radius: 50%"></i>',
      { x: 40, y: 40, r: 40 },
    ],
    [
      '<b style="width: 90px"><svg width="60" height="60" viewBox="0 0 6 6"><circle cx="3" cy="3" r="2"/></svg>',
      { x: 30, y: 30, r: 20 },
    ],
    [
      '<b style="width: 20px; height: 20px; margin: 50px; padding: 5px; border: 5px solid; scale: 2">',
      { x: 70, y: 70, r: 40 },
    ],
  ];
  test("a box's ball is its largest round shape, or else spans its longer side", async () => {
    const page = await open(
      `<style>b { display: block }</style>${SHAPES.map(([html]) => `<carom-scene class="box" style="display: flow-root" balls="b" paused>${html}</b></carom-scene>`).join('')}`,
    );
    const balls = await page.$$eval('carom-scene', (all) => all.map(({ scene: { world } }) => world.get(world.ids[0])));
    // A ball that reaches over the top edge is moved down.
    for (const [i, [, ball]] of SHAPES.entries()) assertFields(balls[i], { ...ball, y: Math.max(ball.y, ball.r) }, 0.1);
  });

  test('a mark makes a ball too, even of a word, and then the scene has no circles of its own unless asked', async () => {
    const content =
      'A <span data-carom="Ball">word</span> <span data-carom="ignore"><i data-carom="ball">not</i></span>';
    const page = await open(
      `<carom-scene class="box">${content}</carom-scene><carom-scene id="both" count="5">${content}</carom-scene>`,
    );
    await page.$eval('carom-scene', ({ scene: { world } }) =>
      world.set(world.ids[0], { x: 300, y: 200, vx: 0, vy: 0 }),
    );
    await tick(page, 1);
    const word = await page.$eval('span', (span) => span.getBoundingClientRect().toJSON());
    assertFields({ x: word.x + word.width / 2, y: word.y + word.height / 2 }, { x: 300, y: 200 }, 0.1);
    assert.deepEqual(await page.$$eval('carom-scene', (all) => all.map(({ scene }) => scene.world.count)), [1, 6]);
    assert.equal((await circlesDrawn(page, '#both')).length, 5);
  });

  test('whatever a page does to its elements, each is one ball, and is drawn there', async () => {
    const CHANGES = [
      (host) => host.insertAdjacentHTML('afterbegin', '<a class="badge">New</a>'),
      (host) => host.insertAdjacentHTML('beforeend', '<p style="rotate: 20deg; scale: .8"><a class="badge">In</a></p>'),
      (_, badge) => badge?.remove(),
      (host, badge) => badge && host.prepend(badge),
      (_, badge) => badge?.classList.remove('badge'),
      (_, badge, share) => badge?.setAttribute('style', `width: ${20 + 40 * share}px; height: ${20 + 40 * share}px`),
      (_, badge, share) => badge?.style.setProperty('margin-left', `${50 * share}px`),
      (host, _, share) => host.style.setProperty('width', `${400 + 400 * share}px`),
      (host, _, share) => host.style.setProperty('padding-top', `${40 * share}px`),
      (host, _, share) => host.style.setProperty('text-align', share < 0.5 ? 'right' : 'center'),
      (host, _, share) => host.style.setProperty('transform', `rotate(${share}rad) scale(${0.5 + share})`),
      (host, _, share) => (share < 0.5 ? host.setAttribute('width', 900) : host.removeAttribute('width')),
      (host) => host.toggleAttribute('paused'),
      (host, _, share) =>
        share < 0.3 && host.replaceChildren(...Array.from(host.children, (child) => child.cloneNode(true))),
    ];
    const page = await open(pit(badges(20)));
    const next = random(13);
    for (let i = 0; i < 80; i++) {
      const change = CHANGES[Math.floor(next() * CHANGES.length)];
      const count = await page.evaluate(`(() => {
        const all = document.querySelectorAll('.badge');
        (${change})(document.querySelector('carom-scene'), all[Math.floor(${next()} * all.length)], ${next()});
        return document.querySelectorAll('.badge').length;
      })()`);
      await tick(page, i % 3);
      const bodies = await assertInPlace(page, count, `${change}`);
      assertBelow(worstOverlap(bodies), 4, `the overlap after ${change}`);
    }
  });

  test('a hidden element is no ball, but hiding the whole scene changes nothing', async () => {
    const page = await open(pit(badges(3), 'paused'));
    const seen = await page.$eval('carom-scene', async (host) => {
      const [first, second] = host.children;
      const log = [];
      for (const change of [
        () => first.style.setProperty('display', 'none'),
        () => second.style.setProperty('visibility', 'hidden'),
        () => host.toggleAttribute('hidden'),
        () => host.toggleAttribute('hidden'),
        () => first.style.removeProperty('display'),
      ]) {
        change();
        await settle();
        log.push([host.scene.world.count, host.scene.idOf(host.lastChild)]);
      }
      return log;
    });
    assert.deepEqual(
      seen,
      [2, 1, 1, 1, 2].map((count) => [count, 3]),
    );
  });

  test('a scene that starts under scale(0) finds its balls once it is shown', async () => {
    const page = await open(`<main style="scale: 0">${pit(badges(5), 'paused')}</main>`);
    await page.$eval('main', (main) => main.removeAttribute('style'));
    await page.waitForFunction(() => document.querySelector('carom-scene').scene.world.count, { polling: 50 });
    await assertInPlace(page, 5);
  });

  test('a new style sheet that moves the balls is caught in a few frames', async () => {
    const page = await open(pit(badges(5)));
    await page.addStyleTag({ content: 'carom-scene { text-align: right }' });
    await tick(page, 10);
    await assertInPlace(page, 5);
  });

  test('elements that are laid out on one spot, or beyond the host, start apart and inside it', async () => {
    for (const style of ['position: absolute', 'display: block']) {
      const page = await open(`${pit(badges(90), 'paused')}<style>.badge { ${style} }</style>`);
      const bodies = await assertInPlace(page, 90);
      assertBelow(worstOverlap(bodies), 3);
      assertBelow(worstEdgeCrossing(bodies, { width: 600, height: 400 }), 1e-6);
      assert.ok(await page.$eval('html', (html) => html.scrollHeight <= innerHeight));
    }
  });

  test('an element follows the body that it is attached to, wherever it is in the page', async () => {
    const page = await open(
      `<div class="box"><b style="position: absolute; width: 100px; height: 20px"></b></div>${BADGES}<a class="badge"></a>`,
    );
    const found = await page.$eval('div', async (host) => {
      const scene = new Carom.Scene(host, { count: 0 });
      const [bat, badge] = [host.firstChild, document.querySelector('a')];
      const ball = scene.world.add({ x: 100, y: 300, r: 20, vx: 60 });
      const wall = scene.world.add({
        outline: new Carom.Outline('M0-10H100V10H0Z'),
        x: 300,
        y: 100,
        angle: Math.PI / 2,
      });
      scene.attach(ball, badge);
      scene.attach(wall, bat);
      await settle();
      clock.tick(61);
      const circles = () => host.querySelectorAll('circle').length;
      const seen = {
        rects: [badge, bat].map((element) => element.getBoundingClientRect().toJSON()),
        ids: [scene.idOf(badge) === ball, scene.element(ball) === badge, scene.idOf(host) === undefined, circles()],
      };
      scene.attach(ball, null);
      clock.tick();
      return { ...seen, after: [badge.outerHTML, circles(), scene.idOf(scene.element(ball)) === ball] };
    });
    assertFields(found.rects[0], { x: 140, y: 280 }, 0.1);
    assertFields(found.rects[1], { x: 290, y: 100, width: 20, height: 100 }, 0.1);
    assert.deepEqual(found.ids, [true, true, true, 0]);
    assert.deepEqual(found.after, ['<a class="badge"></a>', 1, true]);
  });

  test('a style shows on the element, until it is taken away', async () => {
    const page = await open(pit(badges(1), 'paused'));
    const colors = await page.$eval('carom-scene', async ({ scene, firstChild }) => {
      const seen = [];
      for (const style of [{ fill: 'red' }, null]) {
        scene.style(scene.idOf(firstChild), style);
        await null;
        seen.push(getComputedStyle(firstChild).backgroundColor);
      }
      return seen;
    });
    assert.deepEqual(colors, ['rgb(255, 0, 0)', 'rgb(0, 128, 128)']);
  });

  test('a snapshot brings back the places of the elements that are still there', async () => {
    const page = await open(pit(badges(4)));
    const [saved, restored] = await page.$eval('carom-scene', async (host) => {
      const { scene } = host;
      const place = () => scene.world.get(scene.idOf(host.children[1])).y;
      clock.tick(20);
      const [bytes, y] = [scene.world.save(), place()];
      host.firstChild.replaceWith(host.firstChild.cloneNode());
      await settle();
      clock.tick(20);
      scene.world.restore(bytes);
      scene.pause();
      return [y, place()];
    });
    assertNear(restored, saved, 1e-9);
    await assertInPlace(page, 4);
  });

  test('reduced motion shows a pile that has landed, and motion then starts from the top', async () => {
    const page = await open(pit(badges(30), 'edges="top: open" restitution="1"'), {
      prepare: (blank) => preferReducedMotion(blank, true),
    });
    await page.$eval('carom-scene', (host) => host.insertAdjacentHTML('afterbegin', '<a class="badge">New</a>'));
    await tick(page, 0);
    const landed = await assertInPlace(page, 31);
    assertBelow(250, Math.min(...landed.map(({ y }) => y)), 'the top of the pile');
    assertBelow(worstOverlap(landed), 2);
    assert.equal(await page.evaluate(() => clock.pending.size), 0);

    await preferReducedMotion(page, false);
    await tick(page, 1);
    assertBelow(Math.max(...(await assertInPlace(page, 31)).map(({ y }) => y)), 200);
  });

  test('with reduced motion, balls that have nothing to land on stay in the picture', async () => {
    const tags = ['wrap', 'open'].map(
      (edges) => `<carom-scene class="box" count="30" gravity="50" edges="${edges}"></carom-scene>`,
    );
    const page = await open(tags.join(''), { prepare: (blank) => preferReducedMotion(blank, true) });
    for (const selector of ['[edges=wrap]', '[edges=open]']) {
      assertBelow(worstEdgeCrossing(await circlesDrawn(page, selector), { width: 600, height: 400 }), 1e-3);
    }
  });

  test('a bad selector is one clear error, and a bad mark one warning', async () => {
    const page = await open(
      '<carom-scene balls="a >" obstacles="p"><p data-carom="bal">Text</p></carom-scene><div></div>',
    );
    await page.$eval('p', (text) => text.append('More'));
    await tick(page, 2);
    assert.deepEqual(takeComplaints().sort(), [
      '<carom-scene>: balls must be a CSS selector, not "a >"',
      `Scene: data-carom of <p> must be 'ball' or 'obstacle' or 'container' or 'ignore', not "bal"; the element is left alone`,
    ]);
    await assert.rejects(
      page.$eval('div', (host) => new Carom.Scene(host, { obstacles: '<h1>' })),
      /Scene: obstacles must be a CSS selector, not "<h1>"/,
    );
    assert.equal(await page.$eval('div', (host) => host.outerHTML), '<div></div>');
  });

  if (isChromium) {
    test('moving 200 elements causes no layout', async () => {
      const page = await open(
        `${pit(badges(200), 'obstacles="p" pointer="repel"').replace('</carom', '<p>Text</p></carom')}<style>.box { width: 990px; height: 690px }</style>`,
      );
      const frames = (count) =>
        page.evaluate(async (left) => {
          for (let i = 0; i < left; i++) await settle().then(() => clock.tick());
        }, count);
      await page.mouse.move(500, 600);
      await frames(3);
      const before = await page.metrics();
      await frames(60);
      const after = await page.metrics();
      assert.ok(after.RecalcStyleCount - before.RecalcStyleCount >= 59);
      assert.equal(after.LayoutCount - before.LayoutCount, 0);
    });
  }
});
