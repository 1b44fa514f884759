/** carom-particles.js beside particles.js itself. Both are judged by what they draw on their canvas. */
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { after, test } from 'node:test';
import { serve } from '../../tools/serve.js';
import { assertBelow, assertFields, assertNear, mean } from '../support/checks.js';
import { inBrowsers, tick } from '../support/pages.js';
import { boxOf, seedRandom } from '../support/site.js';
import { fromUserTools, installTarball, pageOf } from './consumer.js';

const project = installTarball();
cpSync(fromUserTools('particles.js/particles.js'), project.path('particles.js'));
const site = await serve(project.folder, 0);
after(() => site.close());

const LIBRARIES = ['particles.js', 'carom-particles.js'];
const HOST = '<div id="host" style="width: 900px; height: 600px"></div>';

/** Runs in the page. `drawn` holds the discs and the lines of the last frame. */
function recordCanvas() {
  const { prototype } = CanvasRenderingContext2D;
  const alphaOf = (context, style) => context.globalAlpha * Number(/^rgba\(.*, (.+)\)/.exec(style)?.[1] ?? 1);
  let pen;
  let disc;
  const listeners = {
    clearRect() {
      window.drawn = { discs: [], lines: [] };
    },
    arc(_, x, y, r) {
      disc = { x, y, r };
    },
    fill: (context) => drawn.discs.push({ ...disc, alpha: alphaOf(context, context.fillStyle) }),
    moveTo(_, x, y) {
      pen = { x, y };
    },
    lineTo(context, x, y) {
      const length = Math.hypot(x - pen.x, y - pen.y);
      drawn.lines.push({ length, width: context.lineWidth, alpha: alphaOf(context, context.strokeStyle) });
    },
  };
  for (const [name, listener] of Object.entries(listeners)) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      listener(this, ...args);
      return draw.apply(this, args);
    };
  }
}

const deviation = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2) || 0;

/** Velocities are in px/s. A disc that wraps between the two frames is left out of them. */
function summarise(first, second) {
  const moves = second.discs
    .map(({ x, y }, i) => ({ vx: 60 * (x - first.discs[i].x), vy: 60 * (y - first.discs[i].y) }))
    .filter(({ vx, vy }) => !(Math.hypot(vx, vy) > 1000));
  const column = (items, name) => items.map((item) => item[name]);
  return {
    count: second.discs.length,
    sizes: { mean: mean(column(second.discs, 'r')), top: Math.max(...column(second.discs, 'r')) },
    opacity: mean(column(second.discs, 'alpha')),
    motion: {
      speed: mean(moves.map(({ vx, vy }) => Math.hypot(vx, vy))),
      vx: mean(column(moves, 'vx')),
      vy: mean(column(moves, 'vy')),
      spreadX: deviation(column(moves, 'vx')),
      spreadY: deviation(column(moves, 'vy')),
    },
    links: {
      count: second.lines.length,
      longest: Math.max(0, ...column(second.lines, 'length')),
      ink: second.lines.reduce((sum, { length, width, alpha }) => sum + length * width * alpha, 0),
    },
  };
}

const crowd = (particles) => ({
  particles: { number: { value: 1500 }, size: { value: 3 }, line_linked: { enable: false }, ...particles },
});

const CONFIGS = {
  'a linked web': crowd({
    number: { value: 1234.5, density: { enable: true, value_area: 700 } },
    size: { value: 5, random: true },
    opacity: { value: 0.6, random: true },
    line_linked: { distance: 45, color: '#08f', opacity: 0.4, width: 2 },
    move: { speed: 3 },
  }),
  snow: crowd({
    number: { value: 900, density: { enable: false } },
    move: { speed: 4, direction: 'bottom', random: true },
  }),
  'a slant that bounces': crowd({ move: { speed: 2, direction: 'bottom-left', out_mode: 'bounce' } }),
  'straight rain': crowd({ opacity: { value: 8 }, move: { speed: 9, direction: 'top-right', straight: true } }),
  'streaks of many speeds': crowd({ move: { speed: 6, direction: 'left', straight: true, random: true } }),
  'a still picture': crowd({ move: { enable: false } }),
};

inBrowsers(({ visit, takeComplaints }) => {
  let pages = 0;
  function open(library, body = HOST) {
    const name = `page-${pages++}.html`;
    project.write({ [name]: pageOf(`<body style="margin: 0">${body}<script src="${library}"></script>`) });
    async function prepare(blank) {
      await blank.evaluateOnNewDocument(recordCanvas);
      await blank.evaluateOnNewDocument(seedRandom, 7);
    }
    return visit(site.url + name, { prepare });
  }

  async function start(library, config, body) {
    const page = await open(library, body);
    await page.evaluate((given) => void particlesJS('host', given), config);
    await tick(page, 2);
    return page;
  }

  async function nextFrame(page) {
    await tick(page, 1);
    return page.evaluate(() => drawn);
  }

  for (const [name, config] of Object.entries(CONFIGS)) {
    test(`${name} has the same count, sizes, speed, direction and links in both`, async () => {
      const summaries = [];
      for (const library of LIBRARIES) {
        const page = await start(library, config);
        summaries.push(summarise(await nextFrame(page), await nextFrame(page)));
      }
      const [theirs, ours] = summaries;
      assertBelow(800, theirs.count);
      assert.equal(ours.count, theirs.count);
      // These allow for the luck of two samples of about 900.
      assertFields(ours.sizes, theirs.sizes, 0.07 * theirs.sizes.mean);
      assertNear(ours.opacity, theirs.opacity, 0.03);
      assertFields(ours.motion, theirs.motion, 0.1 * theirs.motion.speed + 1e-6);
      assertNear(ours.motion.speed, theirs.motion.speed, 0.07 * theirs.motion.speed + 1e-6);
      for (const [measure, value] of Object.entries(theirs.links))
        assertNear(ours.links[measure], value, 0.08 * value, measure);
    });
  }

  test('by default the pointer grabs and a click pushes, in both', async () => {
    for (const library of LIBRARIES) {
      const page = await start(library, crowd({ number: { value: 600, density: { enable: false } } }));
      await page.mouse.move(450, 300);
      await tick(page, 2);
      const { discs, lines } = await nextFrame(page);
      assert.equal(lines.length, discs.filter(({ x, y }) => Math.hypot(x - 450, y - 300) <= 100).length);
      assertBelow(20, lines.length);
      await page.mouse.click(450, 300);
      assert.equal((await nextFrame(page)).discs.length, 604);
    }
  });

  test("the canvas takes the same place under a site's CSS", async () => {
    const layouts = [
      '<div id="host" style="width: 500px"></div>',
      '<style>#host canvas { position: fixed; top: 0; left: 0 }</style><div id="host"><h1>Title</h1></div>',
      '<style>.particles-js-canvas-el { display: block }</style><div id="host" style="height: 200px"><p>Text</p></div>',
    ];
    for (const body of layouts) {
      const boxes = [];
      for (const library of LIBRARIES) boxes.push(await boxOf(await start(library, crowd(), body), 'canvas'));
      assertBelow(199, boxes[0].height);
      assertFields(boxes[1], boxes[0], 1);
    }
  });

  test('load starts a file as it was saved, fetches no unused image, and then calls back', async () => {
    const text =
      "\uFEFF// Mine\r\n{ particles: { number: { value: 7, density: { enable: false } }, shape: { image: { src: 'img/github.svg' } }, }, }";
    project.write({ 'saved.json': text, 'wide.json': Buffer.from(text, 'utf16le') });
    const page = await open('carom-particles.js');
    const requests = [];
    page.on('request', (request) => requests.push(request.url().replace(site.url, '')));
    for (const url of ['saved.json', 'wide.json']) {
      await page.evaluate((path) => new Promise((resolve) => particlesJS.load('host', path, resolve)), url);
      assert.equal((await nextFrame(page)).discs.length, 7);
    }
    assert.deepEqual(requests, ['saved.json', 'wide.json']);
    assert.deepEqual(await page.evaluate(() => [pJSDom.length, host.children.length, 'Carom' in window]), [
      1,
      1,
      false,
    ]);
  });

  test('a failed load names the address and the cause, and does not call back', async () => {
    project.write({ 'cut.json': '{ "particles": {', 'good.json': '{}' });
    const page = await open('carom-particles.js');
    const failures = [
      ['host', 'missing.json', /^particlesJS\.load: "missing\.json": the server answered 404/],
      ['host', 'cut.json', /^particlesJS\.load: "cut\.json": .*line 1.*cut short/],
      ['#host', 'good.json', /^particlesJS\.load: "good\.json": no element has the id "#host"; leave out the #/],
    ];
    for (const [id, url, message] of failures) {
      const outcome = await page.evaluate(
        (...args) =>
          new Promise((resolve) => {
            console.error = resolve;
            particlesJS.load(...args, () => resolve('called back'));
          }),
        id,
        url,
      );
      assert.match(outcome, message);
    }
    // The browser logs the 404 itself.
    assert.ok(takeComplaints().every((text) => text.includes('404')));
  });

  test('a site can change its config, refresh, and destroy, as it did', async () => {
    for (const library of LIBRARIES) {
      const page = await start(library, crowd({ number: { value: 30, density: { enable: false } } }));
      await page.evaluate(() => {
        const { pJS } = pJSDom[0];
        pJS.particles.number.value = 12;
        pJS.particles.opacity.value = 0.5;
        pJS.fn.particlesRefresh();
      });
      const { discs } = await nextFrame(page);
      assert.equal(discs.length, 12);
      assertNear(discs[0].alpha, 0.5, 0.01);
      await page.evaluate(() => pJSDom[0].pJS.fn.vendors.destroypJS());
      assert.deepEqual(await page.evaluate(() => [host.children.length, clock.pending.size]), [0, 0]);
    }
  });
});
