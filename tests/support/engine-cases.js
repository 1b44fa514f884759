/** What browser engines disagree on. Each case is a page, a function that runs in it, and a check of what that gives. */
import assert from 'node:assert/strict';
import { assertBelow, assertFields } from './checks.js';

/** Each is a style around a host at (40, 60), and where the host's point (200, 100) then is in the window. */
const TRANSFORMS = [
  ['transform: scale(.5)', 120, 80],
  ['scale: .5 2', 120, 320],
  ['zoom: .5', 120, 80],
  ['zoom: 2', 480, 320],
  ['zoom: 2; transform: scale(.25)', 120, 80],
  ['transform: translate(300px, 0) rotate(90deg)', 140, 240],
  ['rotate: 180deg; translate: 700px 500px', 460, 340],
  ['transform: translate(700px) scaleX(-1)', 460, 160],
  ['transform: skewX(45deg)', 400, 160],
];

const HOSTS = [
  '<div class="host box"></div>',
  '<svg class="host" viewBox="10 20 600 400" width="600" style="display: block"><circle cx="50" cy="50" r="5"/></svg>',
];

const pointerCases = HOSTS.map((host) => ({
  name: `a point of the window is mapped through CSS transforms and zoom, into ${host.slice(0, 4)}>`,
  body: TRANSFORMS.map(
    ([style, x, y]) =>
      `<section data-x="${x}" data-y="${y}" style="position: absolute; top: 0; padding: 60px 40px; transform-origin: 0 0; ${style}">${host}</section>`,
  ).join(''),
  read: () =>
    Array.from(document.querySelectorAll('section'), ({ dataset, firstChild }) =>
      new Carom.Scene(firstChild).toWorld({ x: Number(dataset.x), y: Number(dataset.y) }),
    ),
  check(places) {
    assert.equal(places.length, TRANSFORMS.length);
    for (const place of places) assertFields(place, { x: 200, y: 100 }, 0.05);
  },
}));

const CIRCLES = [
  '<circle style="transform-box: fill-box; transform-origin: center; transform: scale(2) rotate(30deg)"/>',
  '<circle class="placed"/>',
  '<circle style="cx: 50px; cy: 40px"/>',
  '<circle style="transition: all 5s"/>',
  '<circle class="swaying"/>',
  '<circle><animate attributeName="cx" values="200;300" dur="9s" repeatCount="indefinite"/></circle>',
  '<circle><animateMotion path="M30 30h90" dur="9s" repeatCount="indefinite"/></circle>',
  '<circle><animateTransform attributeName="transform" type="translate" values="0 70;0 0" dur="9s"/></circle>',
  '<g style="transform: translate(10%, 5px) scale(1.5); transform-origin: 50% 50%"><circle/></g>',
  '<svg x="20" y="30" width="200" height="100" viewBox="0 0 400 400" overflow="visible"><circle/></svg>',
].map((markup) => markup.replace('<circle', '<circle cx="50" cy="40" r="10"'));

const circleCase = {
  name: 'adopted circles are drawn at their bodies, whatever else would place them',
  body: `<style>.placed { cx: 300px; cy: 25% } .swaying { animation: sway 9s } @keyframes sway { to { cx: 400px } }</style>
    <svg viewBox="0 0 600 400" width="600" style="display: block">${CIRCLES.join('')}</svg>`,
  read: async () => {
    const svg = document.querySelector('svg');
    const markup = svg.outerHTML;
    const scene = new Carom.Scene(svg);
    scene.pause();
    const ids = [...scene.world.ids];
    for (const [i, id] of ids.entries()) scene.world.set(id, { x: 50 + 50 * i, y: 350 - 30 * i });
    await new Promise((resolve) => setTimeout(resolve, 200));
    const errors = ids.map((id) => {
      // The stroke and the turn of a square box would blur the size, so only the centre is compared.
      const { x, y, width, height } = scene.element(id).getBoundingClientRect();
      const body = scene.world.get(id);
      return Math.hypot(x + width / 2 - body.x, y + height / 2 - body.y);
    });
    const radii = ids.map((id) => Math.round(100 * scene.world.get(id).r) / 100);
    scene.dispose();
    return { errors, radii, isRestored: svg.outerHTML === markup };
  },
  check({ errors, radii, isRestored }) {
    assert.deepEqual(radii, [20, 10, 10, 10, 10, 10, 10, 10, 15, 2.5]);
    for (const [i, error] of errors.entries()) assertBelow(error, 0.1, CIRCLES[i]);
    assert.ok(isRestored);
  },
};

const drawing = (attributes, around = '') =>
  `<div ${around}><carom-scene adopt paused><svg ${attributes}><circle cx="20" cy="30" r="5"/></svg></carom-scene></div>`;

const sizeCase = {
  name: 'a drawing with no viewBox has a world of the size of its box, once that is shown, and follows it',
  body: `<main style="width: 800px">${[
    drawing('width="200" height="100" style="width: 100%"'),
    drawing('width="50%" height="100"'),
    drawing('width="100%" height="100"'),
    drawing('width="100%" height="100"', 'hidden'),
    drawing('width="100%" height="100"', 'style="transform: scale(0)"'),
    drawing('height="100" style="box-sizing: border-box; width: 100%; padding: 0 10px; border: 5px solid"'),
  ].join('')}</main>`,
  read: async () => {
    const seen = [];
    for (const width of [800, 400]) {
      document.querySelector('main').style.width = `${width}px`;
      for (const around of document.querySelectorAll('main > div')) Object.assign(around, { hidden: false, style: '' });
      for (let i = 0; i < 3; i++) await new Promise((resolve) => requestAnimationFrame(resolve));
      const worlds = Array.from(document.querySelectorAll('carom-scene'), ({ scene }) => scene.world);
      seen.push(worlds.map(({ options, x, y, r }) => [options.width, ...x, ...y, ...r]));
    }
    return seen;
  },
  check(seen) {
    const widths = [800, 400].map((width) => [width, width / 2, width, width, width, width - 30]);
    assert.deepEqual(
      seen,
      widths.map((row) => row.map((width) => [width, 20, 30, 5])),
    );
  },
};

const elementCase = {
  name: 'boxes and groups are drawn at their bodies, turned as those are, in a zoomed page',
  body: `<div style="zoom: .5"><carom-scene class="box" style="display: flow-root" balls="b, g" paused>
    <b style="display: block; width: 40px; height: 40px; margin: 30px; transform-origin: 0 0"><i style="display: block; width: 10px; height: 40px"></i></b>
    <svg width="600" height="300" viewBox="0 0 300 150"><g transform="translate(50 50)"><circle r="10"/><rect x="-10" y="-10" width="5" height="20"/></g></svg>
    </carom-scene></div>`,
  read: async () => {
    const host = document.querySelector('carom-scene');
    const { world } = host.scene;
    await new Promise((resolve) => setTimeout(resolve, 100));
    const radii = [...world.r];
    for (const id of [...world.ids]) world.set(id, { x: 400, y: 200, angle: Math.PI / 2, spin: 0 });
    await null;
    const unit = 600 / host.getBoundingClientRect().width;
    return Array.from(document.querySelectorAll('i, rect'), (mark, i) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return { x: x * unit, y: y * unit, width: width * unit, height: height * unit, r: radii[i] };
    });
  },
  check(marks) {
    assert.equal(marks.length, 2);
    for (const mark of marks) assertFields(mark, { x: 380, y: 180, width: 40, height: 10, r: 20 }, 0.1);
  },
};

export const ENGINE_CASES = [...pointerCases, circleCase, sizeCase, elementCase];
