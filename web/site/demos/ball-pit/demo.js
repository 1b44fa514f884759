import { Scene } from 'carom';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { limitSpeed } from '../../kit/speed-limit.js';

const find = finderIn('.ball-pit');

const scene = new Scene(find('.stage'), {
  width: 800,
  height: 600,
  count: 0,
  links: 0,
  colors: '#d9432f, #eea920, #178a61, #2a6fb5',
  gravity: { y: 980 },
  pointer: 'drag',
  onFrame() {
    // A fall through the whole bowl reaches about this speed.
    limitSpeed(world, 1000);
    drawRoll();
  },
});
const { world } = scene;
const bowl = world.add({ x: 400, y: 300, r: 285, container: true });
scene.style(bowl, { strokeWidth: 2, opacity: 0.5 });

/** @type {number[]} */
let balls = [];

function pour() {
  for (const id of balls) world.remove(id);
  balls = world.spawn({
    count: 150,
    radius: [9, 21],
    speed: [0, 200],
    within: bowl,
  });
}

/** Lightens half of each ball, so that its turning can be seen. */
function drawRoll() {
  const { count, ids, x, y, r, angle } = world;
  let path = '';
  for (let row = 0; row < count; row++) {
    if (ids[row] === bowl) continue;
    const dx = r[row] * Math.cos(angle[row]);
    const dy = r[row] * Math.sin(angle[row]);
    path += `M${x[row] - dx} ${y[row] - dy}a1 1 0 0 1 ${2 * dx} ${2 * dy}z`;
  }
  find('.halves').setAttribute('d', path);
}

bindControls(find('.controls'), {
  pour: () => play(pour),
  restitution: (restitution) => scene.configure({ restitution }),
  friction: (friction) => scene.configure({ friction }),
});
const play = offerPlay(scene, find('.controls'), {
  start: pour,
  draw: drawRoll,
});
