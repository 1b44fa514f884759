import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/checks.js';
import { inBrowsers } from '../support/pages.js';
import { random } from '../support/scenes.js';

const next = random(8);
const numbers = (count) => Array.from({ length: count }, () => (10 + next() * 80).toFixed(2)).join(' ');
const flag = () => Math.round(next());

function randomPath() {
  const commands = [
    () => `L${numbers(2)}`,
    () => `C${numbers(6)}`,
    () => `S${numbers(4)}`,
    () => `Q${numbers(4)}`,
    () => `H${numbers(1)}`,
    () => `A${numbers(3)} ${flag()} ${flag()} ${numbers(2)}`,
    () => `ZM${numbers(2)}`,
    () => 't9-7',
  ];
  return `M${numbers(2)}L${numbers(4)}${Array.from({ length: 7 }, () => commands[Math.floor(next() * commands.length)]()).join('')}`;
}

const SHAPES = [
  '<circle cx="50" cy="40" r="30"/>',
  '<ellipse cx="50" cy="50" rx="45" ry="15"/>',
  '<rect x="10" y="20" width="70" height="50"/>',
  '<rect x="10" y="20" width="70" height="50" rx="20"/>',
  '<rect x="10%" y="20" width="70" height="50" rx="90" ry="10"/>',
  '<polygon points="50,5 78,90 5,37 95,37 22,90" fill-rule="evenodd"/>',
  '<polyline points="10,10 90,20 30,50 80,90"/>',
  '<path d="M 010 020 h 080 v 060 h-030 V 040 H 010"/>',
  '<g style="fill-rule: evenodd"><title>Two</title><path d="M0 0H60V60H0ZM20 20H40V40H20Z"/><g transform="rotate(20)"><circle cx="60" cy="30" r="25"/></g></g>',
  ...Array.from({ length: 30 }, (_, i) => `<path d="${randomPath()}" fill-rule="${i % 2 ? 'evenodd' : 'nonzero'}"/>`),
];

const drawing = (content, style = '') =>
  `<svg width="500" height="300" viewBox="-20 -20 250 150" style="${style}">${content}</svg>`;

inBrowsers(({ open }) => {
  test("an outline holds the points that the browser's fill does, and has walls just there", async () => {
    const page = await open(
      drawing(`<g id="shapes" transform="translate(20 5) skewX(15) scale(1.5 1)">${SHAPES.join('')}</g>`),
    );
    const points = Array.from({ length: 400 }, () => ({ x: next() * 220, y: next() * 120 }));
    const results = await page.$eval(
      '#shapes',
      (group, places) => {
        const toRoot = group.ownerSVGElement.getScreenCTM();
        return [...group.children].map((element) => {
          const outline = Carom.Outline.from(element);
          const parts = element.matches('g') ? [...element.querySelectorAll('path, circle')] : [element];
          const filled = ({ x, y }) =>
            parts.some((part) => {
              const own = new DOMPoint(x, y).matrixTransform(toRoot).matrixTransform(part.getScreenCTM().inverse());
              return part.isPointInFill(own);
            });
          const tally = { shape: element.outerHTML, inside: 0, wrong: 0, falseWalls: 0 };
          for (const place of places) {
            const { gap, nx, ny } = Carom.relate(outline, { ...place, r: 0 });
            if (Math.abs(gap) < 0.3) continue;
            tally.inside += gap < 0;
            tally.wrong += gap < 0 !== filled(place);
            // A true wall has both fill and no fill right beside it. Steps of the golden angle find a thin spike too.
            const beside = (turn) => ({
              x: place.x - gap * nx + Math.cos(2.399963 * turn) / 100,
              y: place.y - gap * ny + Math.sin(2.399963 * turn) / 100,
              r: 0,
            });
            let turns = 0;
            while (turns < 5000 && Carom.contains(outline, beside(turns)) === gap < 0) turns++;
            tally.falseWalls += turns === 5000;
          }
          return tally;
        });
      },
      points,
    );
    for (const { shape, inside, wrong, falseWalls } of results) {
      assert.ok(
        inside > 0 && wrong === 0 && falseWalls === 0,
        `${inside} inside, ${wrong} wrong, ${falseWalls} false walls: ${shape}`,
      );
    }
  });

  test("ancestors' transforms apply, shown or not", async () => {
    const content = ['scale(2)', 'scale(2 4)']
      .map((scale) => `<g transform="translate(100,0) ${scale}"><circle cx="10" cy="10" r="5"/></g>`)
      .join('');
    for (const style of ['transform: scale(0.7)', 'display: none']) {
      const page = await open(drawing(content, style));
      const gaps = await page.$$eval('circle', ([even, uneven]) => {
        const gap = (element, x, y) => Carom.relate(Carom.Outline.from(element), { x, y, r: 0 }).gap;
        return [gap(even, 120, 20), gap(even, 150, 60), gap(uneven, 140, 40), gap(uneven, 120, 70)];
      });
      for (const [i, gap] of [-10, 40, 10, 10].entries()) assertNear(gaps[i], gap, 0.003);
    }
  });

  test('a line is a thin wall', async () => {
    const page = await open(drawing('<line x1="100" y1="0" x2="100" y2="100"/>'));
    const vx = await page.$eval('line', (line) => {
      const world = new Carom.World();
      world.add({ outline: Carom.Outline.from(line) });
      const id = world.add({ x: 50, y: 50, r: 1, vx: 5000 });
      world.step(1 / 60);
      return world.get(id).vx;
    });
    assertNear(vx, -5000);
  });
});
