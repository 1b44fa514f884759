import { createGauges, createScene, openDemo } from './demo.js';

const { controls, find, onInput } = openDemo('ball-pit');
const showGauges = createGauges(find('.gauges'));

const scene = createScene(find('.stage'), { gravity: { y: 980 }, pointer: 'drag', onFrame: () => showGauges(world) });
const { world } = scene;
const bowl = world.add({ x: 400, y: 300, r: 285, container: true });
scene.style(bowl, { strokeWidth: 2, opacity: 0.5 });

/** @type {number[]} */
let balls = [];

function pour() {
  for (const id of balls) world.remove(id);
  balls = world.spawn({ count: 260, radius: [6, 15], speed: [0, 200], within: bowl });
  showGauges(world);
}

controls.pour.addEventListener('click', pour);
onInput(() => scene.configure({ restitution: controls.restitution.valueAsNumber }));
pour();
