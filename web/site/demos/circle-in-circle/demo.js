import { contains, intersections, overlaps, relate } from 'carom';
import { takeArrow } from '../../kit/arrows.js';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';

const find = finderIn('.circle-in-circle');
const board = find('.board');
const big = { x: 0, y: 0, r: 100 };
const small = { x: 96, y: -72, r: 40 };
let redOnAnyOverlap = false;

/** @type {Record<string, string>} */
const RELATIONS = {
  apart: 'Apart',
  touching: 'Touching',
  overlapping: 'Overlapping',
  'contains-touching': 'Touching from inside',
  contains: 'Inside',
};

function show() {
  const { x, y } = small;
  const red = redOnAnyOverlap ? overlaps(big, small) : contains(big, small);
  const { relation } = relate(big, small);
  const distance = figure(relate({ ...big, r: 0 }, { x, y, r: 0 }).gap);
  const points = [big, small, ...intersections(big, small)];

  update('.small', { cx: x, cy: y, fill: red ? 'red' : 'yellow' });
  update('.limit', { r: redOnAnyOverlap ? big.r + small.r : big.r - small.r });
  update('.legs', { points: `0,0 ${x},0 ${x},${y}` });
  update('.hypotenuse', { x2: x, y2: y });
  update('.points', { d: points.map((p) => `M${p.x} ${p.y}h0`).join('') });

  const [question, test] = redOnAnyOverlap
    ? ['Do they overlap?', `${distance} < ${big.r} + ${small.r}`]
    : ['Is it inside?', `${distance} + ${small.r} < ${big.r}`];
  write('.triangle', `√(${figure(x)}² + ${figure(y)}²) = ${distance}`);
  write('.question', question);
  write('.inequality', `${test} is ${red}`);
  write('.relation', RELATIONS[relation]);
}

/** Rounds down, so that it agrees with the verdict. @param {number} px */
function figure(px) {
  return (Math.floor(Math.abs(px) * 10) / 10).toFixed(1);
}

/** @param {string} selector @param {Record<string, unknown>} attributes */
function update(selector, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    find(selector).setAttribute(name, `${value}`);
  }
}

/** Unchanged text is left, so that a screen reader does not repeat it. */
function write(/** @type {string} */ selector, /** @type {string} */ text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/** Keeps all of the circle on the board. @param {import('carom').Point} to */
function moveTo(to) {
  const reachX = board.clientWidth / 2 - small.r;
  const reachY = board.clientHeight / 2 - small.r;
  small.x = Math.min(Math.max(to.x, -reachX), reachX);
  small.y = Math.min(Math.max(to.y, -reachY), reachY);
  show();
}

/** The mouse's last move, while it is on the board. @type {MouseEvent=} */
let hover;

/** @param {MouseEvent} pointer */
function follow({ clientX, clientY }) {
  const { x, y, width, height } = board.getBoundingClientRect();
  moveTo({ x: clientX - x - width / 2, y: clientY - y - height / 2 });
}

/** @param {PointerEvent} event */
function onPointer(event) {
  if (!event.isPrimary) return;
  hover = event.pointerType === 'touch' ? undefined : event;
  follow(event);
}

board.addEventListener('pointerdown', onPointer);
board.addEventListener('pointermove', onPointer);
board.addEventListener('pointerleave', () => {
  hover = undefined;
});
addEventListener('scroll', () => hover && follow(hover));
new ResizeObserver(() => moveTo(small)).observe(board);

addEventListener('keydown', (event) => {
  const focused = document.activeElement;
  const inField = focused?.matches(
    'input:not([type=checkbox]), select, textarea',
  );
  const arrow = (focused === board || (hover && !inField)) && takeArrow(event);
  const step = event.shiftKey ? 1 : 10;
  if (arrow)
    moveTo({ x: small.x + arrow.x * step, y: small.y + arrow.y * step });
});

bindControls(find('.controls'), {
  anyOverlap(checked) {
    redOnAnyOverlap = checked;
    show();
  },
});
