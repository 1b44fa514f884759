import { Outline, Scene } from 'carom';
import { bindControls, showMessage } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { limitSpeed } from '../../kit/speed-limit.js';
import { readShapes } from './read-shapes.js';

const find = finderIn('.shape');
/** @type {SVGGElement} */
const vessel = /** @type {any} */ (find('.vessel'));

const COUNT = 350;
let isFalling = false;

const scene = new Scene(find('.stage'), {
  width: 800,
  height: 600,
  count: 0,
  links: 0,
  colors: '#fbf5e4, #f2b632, #f0654f',
  pointer: 'repel',
  onFrame: () => limitSpeed(world, isFalling ? 900 : 250),
});
const { world } = scene;

/** The container, and the balls in it. @type {number[]} */
let bodies = [];

/** Makes the vessel a container, and returns how many balls fit in it. */
function refill() {
  const outline = Outline.from(vessel);
  for (const id of bodies) world.remove(id);
  const within = world.add({ outline, container: true });
  outline.dispose();
  const balls = world.spawn({
    count: COUNT,
    radius: [3, 7],
    speed: [40, 140],
    within,
  });
  bodies = [within, ...balls];
  return balls.length;
}

/** Shows shapes as large as the stage allows. @param {Element[]} shapes */
function showShapes(shapes) {
  vessel.replaceChildren(...shapes);
  const { x, y, width, height } = vessel.getBBox();
  if (!width || !height) throw new Error('This shape has no area to fill.');
  const scale = Math.min(760 / width, 560 / height);
  const toOrigin = `translate(${-x - width / 2} ${-y - height / 2})`;
  vessel.setAttribute(
    'transform',
    `translate(400 300) scale(${scale}) ${toOrigin}`,
  );
}

/** A drawing that cannot be used leaves the last one. @param {string} text */
function useDrawing(text) {
  const { shapes, notes } = readShapes(text);
  const before = [...vessel.children];
  try {
    showShapes(shapes);
    const count = refill();
    if (count < COUNT)
      notes.push(`It has room for ${count} of the ${COUNT} balls.`);
  } catch (error) {
    if (before.length) showShapes(before);
    throw error;
  }
  showMessage(find('[name=drawing]'), notes.join(' '));
}

bindControls(find('.controls'), {
  drawing: useDrawing,
  evenOdd(checked) {
    vessel.setAttribute('fill-rule', checked ? 'evenodd' : 'nonzero');
    refill();
  },
  gravity(checked) {
    isFalling = checked;
    scene.configure({
      gravity: { y: checked ? 700 : 0 },
      restitution: checked ? 0.5 : 1,
    });
    if (!checked) refill();
  },
});
offerPlay(scene, find('.controls'), { start: refill });
