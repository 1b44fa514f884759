import { contains, intersections, overlaps, relate } from 'carom';
import { keepWithin, onSteer, openDemo } from './demo.js';

const { controls, find, onInput } = openDemo('circle-in-circle');
const board = find('.board');
const big = { x: 200, y: 200, r: 100 };
const small = { x: 30, y: 30, r: 40 };

/** Rounded down, so that the figures shown agree with the verdict. @param {number} px */
const figure = (px) => (Math.floor(Math.abs(px) * 10) / 10).toFixed(1);

function show() {
  const { x, y } = small;
  const anyOverlap = controls.anyOverlap.checked;
  const red = anyOverlap ? overlaps(big, small) : contains(big, small);
  for (const [name, value] of Object.entries({ cx: x, cy: y, fill: red ? 'red' : 'yellow' })) {
    find('.small').setAttribute(name, `${value}`);
  }
  find('.legs').setAttribute('points', `${big.x},${big.y} ${x},${big.y} ${x},${y}`);
  find('.hypotenuse').setAttribute('x2', `${x}`);
  find('.hypotenuse').setAttribute('y2', `${y}`);
  find('.crossings').setAttribute(
    'd',
    intersections(big, small)
      .map((point) => `M${point.x} ${point.y}h0`)
      .join(''),
  );

  const distance = figure(relate({ ...big, r: 0 }, { x, y, r: 0 }).gap);
  const inequality = anyOverlap ? `${big.r} + ${small.r} > ${distance}` : `${big.r} > ${distance} + ${small.r}`;
  controls.distance.value = `√(${figure(x - big.x)}² + ${figure(y - big.y)}²) = ${distance}`;
  controls.inequality.value = `${inequality} is ${red}`;
  const { relation } = relate(big, small);
  if (controls.relation.value !== relation) controls.relation.value = relation;
}

/** @param {number} x @param {number} y */
function moveTo(x, y) {
  const { width, height } = board.getBoundingClientRect();
  Object.assign(small, { x: keepWithin(x, width), y: keepWithin(y, height) });
  show();
}

onInput(show);
onSteer(
  board,
  ({ x, y }) => moveTo(x - board.getBoundingClientRect().left, y - board.getBoundingClientRect().top),
  ({ x, y }, fine) => moveTo(small.x + x * (fine ? 1 : 10), small.y + y * (fine ? 1 : 10)),
);
