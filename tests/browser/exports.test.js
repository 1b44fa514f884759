/** Drawings with the traits that editors and chart libraries give their exports. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertBelow, assertFields, assertNear } from '../support/checks.js';
import { inBrowsers } from '../support/pages.js';
import { random } from '../support/scenes.js';

const drawing = (content) =>
  `<svg class="drawing" viewBox="0 0 600 400" width="600" style="display: block">${content}</svg>`;
const DOT = '<path id="dot" d="M0 10C5.52 10 10 5.52 10 0S5.52-10 0-10-10-5.52-10 0-5.52 10 0 10z"/>';
const LABEL = (x, y) => `<text class="label" x="${x}" y="${y + 4}" text-anchor="middle" font-size="12">Hi</text>`;
const BOXED_LABEL = `<g><switch><foreignObject width="100%" height="100%" requiredFeatures="x">
  <div style="padding: 92px 0 0 90px; font-size: 12px"><span class="label">Hi</span></div></foreignObject><text>Hi</text></switch></g>`;

/** Each has one node, of class n, whose ball is at (100, 100) with this radius. */
const NODES = [
  [
    `<g transform="scale(2) translate(0 90)"><g class="n"><title>A</title><ellipse fill="none" stroke="red" cx="50" cy="-40" rx="12" ry="12"/><ellipse fill="none" stroke="red" cx="50" cy="-40" rx="15" ry="15"/>${LABEL(50, -40)}</g></g>`,
    30,
  ],
  [`<g class="n"><ellipse cx="100" cy="100" rx="27" ry="18"/>${LABEL(160, 100)}</g>`, 27],
  [`<rect class="n" x="40" y="70" width="120" height="60" rx="9"/>${BOXED_LABEL}`, 60],
  [`<g><ellipse class="n" cx="100" cy="100" rx="40" ry="40"/></g><g>${BOXED_LABEL}</g>`, 40],
  [`<circle class="n" cx="100" cy="100" r="14"/>${LABEL(100, 100)}<text x="300" y="300">A caption</text>`, 14],
  ['<path class="n" transform="translate(100,100)" d="M7,0A7,7,0,1,1,-7,0A7,7,0,1,1,7,0"/>', 7],
  [`<defs>${DOT}</defs><a class="n" href="#"><use xlink:href="#dot" x="100" y="100"/></a>`, 10],
  [
    `<g class="n"><path fill-rule="evenodd" d="M80 100a20 20 0 0 1 40 0 20 20 0 0 1-40 0M90 100a10 10 0 0 1 20 0 10 10 0 0 1-20 0"/>${LABEL(100, 140)}</g>`,
    20,
  ],
  [
    '<clipPath id="face"><circle cx="100" cy="100" r="25"/></clipPath><image class="n" x="70" y="60" width="200" height="90" clip-path="url(#face)"/>',
    25,
  ],
  ['<g class="n"><rect x="50" y="70" width="100" height="60"/><circle cx="55" cy="75" r="3"/></g>', 50],
  [
    `<g transform="translate(200) scale(-1 1)"><g class="n"><circle cx="100" cy="100" r="20"/>${LABEL(140, 100)}</g></g>`,
    20,
  ],
];

/** Each is a drawing, the options to read it with, and the gap of its outline at (100, 100). */
const OUTLINES = [
  [`<defs>${DOT}</defs><use href="#dot" x="50" transform="translate(0 100) scale(2)"/>`, {}, -20],
  [
    '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><use href="#s" x="60" y="70" width="80" height="60"/>',
    {},
    -30,
  ],
  ['<g id="a"><circle cx="100" r="5"/></g><g id="b"><use href="#a" y="20"/></g><use href="#b" y="20"/>', {}, 55],
  ['<g id="loop"><circle cx="100" r="5"/><use href="#loop" y="20"/></g>', {}, 95],
  [
    '<defs><circle id="c" cx="100" cy="100" r="30"/></defs><use href="#c" fill="none" stroke="red" stroke-width="10"/>',
    { painted: true },
    25,
  ],
  [
    '<switch><foreignObject requiredExtensions="editor" width="600" height="400"/><circle cx="100" r="9" systemLanguage="zz"/><circle cx="100" r="5"/><circle cx="100" r="50"/></switch>',
    {},
    95,
  ],
  ['<image x="110" y="50" width="40" height="90"/>', {}, 10],
  ['<foreignObject x="0" y="0" width="200" height="80"/>', {}, 20],
  ['<rect width="9" height="9" style="x: 120px; height: 200px"/>', {}, 20],
  [
    '<clipPath id="frame"><rect width="600" height="400"/></clipPath><g clip-path="url(#frame)"><circle cx="100" cy="100" r="7"/></g>',
    {},
    -7,
  ],
];

inBrowsers(({ open, takeComplaints }) => {
  test('a node moves and rolls as one ball, with its label', async () => {
    const page = await open(NODES.map(([content]) => drawing(content)).join(''));
    const nodes = await page.$$eval('.drawing', (drawings) =>
      Promise.all(
        drawings.map(async (svg) => {
          const markup = svg.outerHTML;
          const scene = new Carom.Scene(svg, { balls: '.n' });
          const centreOf = (element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return scene.toWorld({ x: x + width / 2, y: y + height / 2 });
          };
          const mark = svg.querySelector('.label') ?? svg.querySelector('.n');
          const [id] = scene.world.ids;
          const seen = { ball: scene.world.get(id), count: scene.world.count, before: centreOf(mark) };
          scene.pause();
          scene.world.set(id, { x: 400, y: 200, angle: Math.PI / 2, spin: 0 });
          await settle();
          Object.assign(seen, { after: centreOf(mark), isFound: scene.idOf(mark) === id });
          seen.hasCaptionMoved = Boolean(svg.querySelector('[x="300"][style]'));
          scene.dispose();
          return { ...seen, isRestored: svg.outerHTML === markup };
        }),
      ),
    );
    for (const [i, { ball, before, after, ...flags }] of nodes.entries()) {
      assertFields(ball, { x: 100, y: 100, r: NODES[i][1] }, 0.02);
      assertBelow(Math.hypot(after.x - (500 - before.y), after.y - (100 + before.x)), 1.5, NODES[i][0]);
      assert.deepEqual(flags, { count: 1, isFound: true, hasCaptionMoved: false, isRestored: true });
    }
  });

  const gapsOf = (page, options) =>
    page.$$eval(
      '.drawing',
      (drawings, all) =>
        drawings.map((svg, i) => Carom.relate(Carom.Outline.from(svg, all[i]), { x: 100, y: 100, r: 0 }).gap),
      options,
    );

  test('an outline follows use and switch, and takes an image as its box', async () => {
    const page = await open(OUTLINES.map(([content]) => drawing(content)).join(''));
    const gaps = await gapsOf(
      page,
      OUTLINES.map(([, options]) => options),
    );
    for (const [i, [content, , gap]] of OUTLINES.entries()) assertNear(gaps[i], gap, 0.02, content);
  });

  test('text is its box, wherever it is defined', async () => {
    const text = '<text id="t" x="130" y="105" font-size="20">Words</text>';
    const page = await open(
      drawing(text) + drawing(`<defs>${text.replace('"t"', '"u"')}</defs><use href="#u"/>`) + drawing(BOXED_LABEL),
    );
    const [plain, used, boxed] = await gapsOf(page, [{}, {}, {}]);
    for (const gap of [plain, used]) assertNear(gap, 30, 2);
    assertNear(boxed, -4, 4);
  });

  test('a clip, a mask and a missing reference each get a warning that names them', async () => {
    const square = (attribute) => `<rect id="square" width="90" height="90" ${attribute}/>`;
    const contents = [
      `<clipPath id="cut"><circle r="50"/></clipPath>${square('clip-path="url(#cut)"')}`,
      `<mask id="veil"/>${square('mask="url(#veil)"')}`,
      `${square('')}<use href="#gone"/>`,
    ];
    await gapsOf(await open(contents.map(drawing).join('')), [{}, {}, {}]);
    const [clip, mask, reference, ...others] = takeComplaints();
    assert.match(clip, /^Outline.from: the clip-path url\(.*#cut.*\) of <rect id="square"> is not applied/);
    assert.match(mask, /^Outline.from: the mask url\(.*#veil.*\) of <rect id="square"> is not applied/);
    assert.match(reference, /<use> shows "#gone", which is not in the page/);
    assert.deepEqual(others, []);
  });

  test('a drawing that use multiplies past the limit is refused', async () => {
    const page = await open('');
    const read = () => {
      const levels = Array.from({ length: 9 }, (_, i) => `<g id="g${i + 1}">${`<use href="#g${i}"/>`.repeat(10)}</g>`);
      // It is never put in the page, which would try to draw it.
      const holder = Object.assign(document.createElement('div'), {
        innerHTML: `<svg><g id="g0"/>${levels.join('')}</svg>`,
      });
      Carom.Outline.from(holder.firstChild);
    };
    await assert.rejects(page.evaluate(read), /over 100,000 elements/);
  });

  test('odd children never stop a scene, and circles come and go', async () => {
    const content = `<circle r="5" visibility="hidden"/><g visibility="hidden"><circle r="5"/></g><circle r="0"/>
      <g transform="scale(0)"><circle r="5"/></g><switch><g/><circle r="5"/></switch><circle id="first" cx="50" cy="50" r="5"/>
      <g data-carom="obstacle"><path id="broken"/><path/><text x="300" y="300">Words</text></g><g data-carom="container"/>`;
    const page = await open(drawing(content));
    const counts = await page.$eval('.drawing', async (svg) => {
      // Chromium logs an error for the real attribute.
      svg.querySelector('#broken').getAttribute = (name) => (name === 'd' ? 'M0 0L' : null);
      const { world } = new Carom.Scene(svg, { links: 500 });
      const seen = [world.query({ x: 310, y: 295, r: 1 }).length, world.count];
      for (const change of [
        () => svg.insertAdjacentHTML('beforeend', '<g><circle cx="99" cy="99" r="5"/></g>'),
        () => svg.querySelector('#first').remove(),
        () => svg.querySelector('[r="0"]').setAttribute('r', 3),
        () => svg.replaceChildren(),
      ]) {
        change();
        await settle();
        clock.tick(2);
        seen.push(world.count);
      }
      return seen;
    });
    assert.deepEqual(counts, [1, 1, 2, 1, 2, 0]);
    assert.match(takeComplaints().join('\n'), /^Scene: <path id="broken"> is left out: .*broken path data.*$/);
  });

  test('a ball in a clipped group gets a warning', async () => {
    const page = await open(
      drawing(
        '<clipPath id="axes"><rect width="200" height="200"/></clipPath><g clip-path="url(#axes)"><circle r="5"/><circle r="5"/></g>',
      ),
    );
    await page.$eval('.drawing', (svg) => new Carom.Scene(svg).dispose());
    assert.match(takeComplaints().join('\n'), /^Scene: the clip-path url\(.*#axes.*\) of <g> does not move.*$/);
  });

  test('a circle in any nest of transforms is found where the browser draws it', async () => {
    const next = random(5);
    const number = (most) => (most * (0.3 + next())).toFixed(2);
    const pick = (...choices) => choices[Math.floor(next() * choices.length)];
    const wrap = (inner) =>
      pick(
        `<g transform="rotate(${number(90)} 9 9) skewX(${number(20)})">${inner}</g>`,
        `<g style="transform: scale(${number(1)}, -1); transform-origin: ${number(50)}% ${number(50)}px">${inner}</g>`,
        `<g style="transform-box: fill-box; transform-origin: center; rotate: ${number(1)}rad; scale: ${number(1)}">${inner}</g>`,
        `<g transform="scale(${number(1)})" style="translate: calc(${number(9)}% + 3px) 2em">${inner}</g>`,
        `<svg x="${number(20)}%" y="9" width="${number(200)}" height="${number(50)}%" viewBox="5 -9 ${number(200)} 200" overflow="visible"
          preserveAspectRatio="${pick('none', 'xMinYMax', 'xMaxYMid slice', 'xMidYMin meet')}">${inner}</svg>`,
      );
    const nests = Array.from({ length: 60 }, () => wrap(wrap(wrap('<circle cx="20" cy="10%" r="5"/>'))));
    const page = await open(drawing(nests.join('')));
    const errors = await page.$eval('.drawing', (svg) => {
      const rects = Array.from(svg.querySelectorAll('circle'), (circle) => [circle, circle.getBoundingClientRect()]);
      const scene = new Carom.Scene(svg);
      return rects.map(([circle, { x, y, width, height }]) => {
        const body = scene.world.get(scene.idOf(circle));
        return Math.hypot(x + width / 2 - body.x, y + height / 2 - body.y);
      });
    });
    for (const [i, error] of errors.entries()) assertBelow(error, 0.1, nests[i]);
  });
});
