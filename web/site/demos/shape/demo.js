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
/** What there is to say about the drawing that is in use. @type {string[]} */
let notes = [];

/** Makes the vessel a container, and fills it with new balls. */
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

  const field = find('[name=drawing]');
  if (field.getAttribute('aria-invalid') === 'true') return;
  const room = `It has room for ${balls.length} of the ${COUNT} balls.`;
  showMessage(
    field,
    [...notes, balls.length < COUNT ? room : ''].join(' ').trim(),
  );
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

/** @param {{ shapes: Element[], notes: string[] }} drawing */
function useDrawing(drawing) {
  showShapes(drawing.shapes);
  notes = drawing.notes;
  refill();
  if (!world.count) throw new Error('This shape has no room for a ball.');
}

/** A drawing that cannot be used leaves the last one. @param {string} text */
function useText(text) {
  const drawing = readShapes(text);
  const before = { shapes: [...vessel.children], notes };
  try {
    useDrawing(drawing);
  } catch (error) {
    if (before.shapes.length) useDrawing(before);
    throw error;
  }
}

bindControls(find('.controls'), {
  drawing: useText,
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
