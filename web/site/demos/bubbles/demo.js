import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { COAST } from './coast.js';
import { COUNTRIES, REGIONS } from './countries.js';
import { followChoice } from './tooltip.js';
import { VIEWS } from './views.js';

const find = finderIn('.bubbles');
const stage = find('.stage');

const COLORS = [
  '#f2b632',
  '#8fc1f0',
  '#d9aef2',
  '#8fd6ae',
  '#ff9c86',
  '#e3d9b8',
];

/** A bubble is drawn with this radius, and then scaled, label and all. */
const UNIT = 100;
/** A label is hidden if its letters would be smaller than this, in px. */
const SMALLEST_TEXT = 7.5;

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, name, attributes = {}, text = '') {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    shape.setAttribute(key, `${value}`);
  }
  shape.textContent = text;
  return parent.appendChild(shape);
}

const bubbles = COUNTRIES.map(({ name, region }) => {
  const group = addShape(find('.marks'), 'g');
  const fill = COLORS[REGIONS.indexOf(region)];
  const disc = addShape(group, 'circle', { r: UNIT, fill });
  // A long name takes two lines.
  const lines = name.length > 9 ? name.split(/ (.*)/, 2) : [name];
  const longest = Math.max(...lines.map(({ length }) => length));
  const fontSize = Math.min(0.42, 2.9 / longest) * UNIT;
  const label = addShape(group, 'text', { 'font-size': fontSize });
  for (const [i, line] of lines.entries()) {
    const y = (i - (lines.length - 1) / 2) * 1.1 * fontSize;
    addShape(label, 'tspan', { x: 0, y }, line);
  }
  return { group, disc, label, fontSize };
});

for (const [i, region] of REGIONS.entries()) {
  const item = find('.legend').appendChild(document.createElement('li'));
  item.textContent = region;
  item.style.setProperty('--swatch', COLORS[i]);
}
find('.coast').setAttribute('d', COAST);

const discs = bubbles.map(({ disc }) => disc);
const forgetChoice = followChoice(stage, find('.tooltip'), discs);

/** Layouts are pure, so each is worked out once. */
const views = new Map();
/** @type {import('carom').Circle[]} */
let circles = [];

function fitText() {
  const zoom = stage.clientWidth / 800;
  stage.style.setProperty('--zoom', `${zoom}`);
  for (const [i, { label, fontSize }] of bubbles.entries()) {
    const size = (fontSize * zoom * circles[i].r) / UNIT;
    label.style.opacity = size < SMALLEST_TEXT ? '0' : '1';
  }
}

/** A CSS transition carries each bubble to its place. @param {string} name */
function show(name) {
  if (!views.has(name)) views.set(name, VIEWS[name]());
  const view = views.get(name);
  circles = view.circles;
  for (const [i, { x, y, r }] of circles.entries()) {
    const move = `translate(${x}px, ${y}px) scale(${r / UNIT})`;
    bubbles[i].group.style.transform = move;
  }
  find('.guides').replaceChildren();
  for (const x of view.guides ?? []) {
    addShape(find('.guides'), 'path', { d: `M${x} 15V555` });
  }
  for (const { x, y, text } of view.captions) {
    addShape(find('.guides'), 'text', { x, y }, text);
  }
  stage.dataset.view = name;
  forgetChoice();
  fitText();
}

bindControls(find('.controls'), { view: show });
new ResizeObserver(fitText).observe(stage);
