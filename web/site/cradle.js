import { createGauges, createScene, openDemo } from './demo.js';

const { controls, find } = openDemo('cradle');
const showGauges = createGauges(find('.gauges'));

const RADIUS = 30;
const STRING = 300;
/** A lifted ball's offset from its pivot: 180, 240 and the string make a right triangle. */
const LIFTED = { x: -180, y: 240 };
const pivots = [280, 340, 400, 460, 520].map((x) => ({ x, y: 60 }));

const scene = createScene(find('.stage'), {
  height: 450,
  edges: 'open',
  gravity: { y: 1800 },
  colors: '#7c8aa5',
  pointer: 'drag',
  onFrame: show,
});
const { world } = scene;

// Every ball is in group 1, and in a group of its own that its string's mask picks out.
const balls = pivots.map((pivot, i) => {
  scene.style(world.add({ ...pivot, r: STRING + RADIUS, container: true, mask: 2 << i }), { stroke: 'none' });
  return world.add({ ...pivot, r: RADIUS, group: 1 | (2 << i) });
});

function show() {
  const strings = balls.map((id, i) => `M${pivots[i].x} ${pivots[i].y}L${world.get(id).x} ${world.get(id).y}`);
  find('.strings').setAttribute('d', strings.join(''));
  showGauges(world);
}

/** @param {number} count */
function lift(count) {
  balls.forEach((id, i) => {
    const offset = i < count ? LIFTED : { x: 0, y: STRING };
    world.set(id, { x: pivots[i].x + offset.x, y: pivots[i].y + offset.y, vx: 0, vy: 0 });
  });
  show();
}

controls.liftOne.addEventListener('click', () => lift(1));
controls.liftTwo.addEventListener('click', () => lift(2));
lift(1);
