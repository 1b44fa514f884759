import { Outline, Scene } from 'carom';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { createCue } from './cue.js';

const find = finderIn('.billiards');

const RADIUS = 12;
/** In px/s, at full power. */
const CUE_SPEED = 2400;
/** In px/s². Damping alone would never quite stop a ball. */
const CLOTH = 60;
const COLORS = { r: '#e5412d', y: '#f7c52b', b: '#14161a' };
const RACK = ['r', 'yr', 'rby', 'yryr', 'ryyry'];
const BEHIND_THE_LINE = { x: 120, y: 125, width: 100, height: 200 };

const scene = new Scene(find('.stage'), {
  width: 800,
  height: 450,
  count: 0,
  links: 0,
  colors: '#fff',
  restitution: 0.98,
  damping: 0.4,
  onFrame: ({ dt }) => advance(dt),
});
const { world } = scene;

const outline = new Outline(`${find('.bed').getAttribute('d')}`);
world.add({ outline, container: true, restitution: 0.88 });
// A ball drops as soon as its centre is over a hole.
for (const hole of find('.pockets').querySelectorAll('circle')) {
  const [x, y, r] = [hole.cx, hole.cy, hole.r].map((at) => at.baseVal.value);
  world.add({ x, y, r: r - RADIUS, sensor: 'overlap' });
}

let cueBall = world.add({ x: 200, y: 225, r: RADIUS });
const targets = RACK.flatMap((row, depth) =>
  Array.from(row, (letter, i) => {
    // The rack is a little uneven. A perfect one sends out only its corners.
    const x = 570 + depth * 23.4 + Math.sin(7 * depth + 5 * i);
    const y = 225 + (i - depth / 2) * 27 + Math.cos(3 * depth + 11 * i);
    const id = world.add({ x, y, r: RADIUS });
    scene.style(id, { fill: COLORS[/** @type {keyof COLORS} */ (letter)] });
    return id;
  }),
);

const isStill = () => !world.vx.some(Boolean) && !world.vy.some(Boolean);
const readyBall = () => (isStill() && world.has(cueBall) ? cueBall : undefined);
const cue = createCue(scene, readyBall, () => play(shoot));

function save() {
  return { bytes: world.save(), cueBall, angle: cue.angle, power: cue.power };
}
const racked = save();
/** The table as it was before each shot. @type {(typeof racked)[]} */
const shots = [];
/** The demo opens by breaking, once it is allowed to move. */
let isAboutToBreak = false;

function restore(saved = racked) {
  world.restore(saved.bytes);
  cueBall = saved.cueBall;
  cue.angle = saved.angle;
  cue.power = saved.power;
  isAboutToBreak = false;
}

function rack() {
  shots.length = 0;
  restore(racked);
}

function shoot() {
  isAboutToBreak = false;
  shots.push(save());
  world.set(cueBall, {
    vx: CUE_SPEED * cue.power * Math.cos(cue.angle),
    vy: CUE_SPEED * cue.power * Math.sin(cue.angle),
  });
}

/** @param {number} dt */
function advance(dt) {
  if (isAboutToBreak) shoot();
  for (const id of world.ids.slice()) {
    const { vx, vy } = world.get(id);
    if (!vx && !vy) continue;
    const share = Math.max(0, 1 - (CLOTH * dt) / Math.hypot(vx, vy));
    world.set(id, { vx: vx * share, vy: vy * share });
  }
  if (isStill() && !world.has(cueBall))
    [cueBall] = world.spawn({ radius: RADIUS, within: BEHIND_THE_LINE });
  draw();
}

function draw() {
  cue.draw();
  const left = targets.filter((id) => world.has(id)).length;
  const text = `Shots ${shots.length} · ${left ? `${left} to pot` : 'Cleared!'}`;
  // A screen reader speaks an output each time that it is written.
  if (find('.reading').textContent !== text)
    find('.reading').textContent = text;
}

find('.stage').addEventListener('carom-enter', ({ detail }) => {
  if (world.has(detail.b)) world.remove(detail.b);
});

bindControls(find('.controls'), {
  undo: () => play(() => restore(shots.pop())),
  rack: () => play(rack),
});
// After a click on a button, Space must shoot, and not press that button again.
find('.buttons').addEventListener('click', ({ detail: clickCount }) => {
  if (clickCount) find('.stage').focus({ preventScroll: true });
});
const play = offerPlay(scene, find('.controls'), {
  start() {
    rack();
    isAboutToBreak = true;
  },
  draw,
});
