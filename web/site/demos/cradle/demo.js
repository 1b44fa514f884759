import { Scene } from 'carom';
import { bindControls } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { limitSpeed } from '../../kit/speed-limit.js';

const find = finderIn('.cradle');

const RADIUS = 30;
const STRING = 300;
/** A lifted ball's offset from its pivot. Its length is that of the string. */
const LIFTED = { x: -180, y: 240 };
const pivots = [280, 340, 400, 460, 520].map((x) => ({ x, y: 60 }));

const scene = new Scene(find('.stage'), {
  width: 800,
  height: 450,
  count: 0,
  links: 0,
  edges: 'open',
  gravity: { y: 1800 },
  colors: '#d9a12b',
  pointer: 'drag',
  onFrame() {
    limitSpeed(world, 1500);
    drawStrings();
  },
});
const { world } = scene;

// A string is a hollow circle whose mask picks out the group of its own ball.
// Every ball is in group 1 too, so the balls hit each other.
const balls = pivots.map((pivot, i) => {
  const string = {
    ...pivot,
    r: STRING + RADIUS,
    container: true,
    mask: 2 << i,
  };
  scene.style(world.add(string), { stroke: 'none' });
  return world.add({ ...pivot, r: RADIUS, group: 1 | (2 << i) });
});

function drawStrings() {
  const lines = balls.map((id, i) => {
    const { x, y } = world.get(id);
    return `M${pivots[i].x} ${pivots[i].y}L${x} ${y}`;
  });
  find('.strings').setAttribute('d', lines.join(''));
}

/** @param {number} count */
function lift(count) {
  balls.forEach((id, i) => {
    const { x, y } = i < count ? LIFTED : { x: 0, y: STRING };
    world.set(id, { x: pivots[i].x + x, y: pivots[i].y + y, vx: 0, vy: 0 });
  });
}

bindControls(find('.controls'), {
  liftOne: () => play(() => lift(1)),
  liftTwo: () => play(() => lift(2)),
});
const play = offerPlay(scene, find('.controls'), {
  start: () => lift(1),
  draw: drawStrings,
});
