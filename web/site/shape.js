import { Outline } from 'carom';
import { createScene, openDemo } from './demo.js';

const { controls, find, onInput } = openDemo('shape');
const vessel = /** @type {SVGPathElement} */ (/** @type {Element} */ (find('.vessel')));
const scene = createScene(find('.stage'), { pointer: 'repel' });
const { world } = scene;

/** @type {number[]} */
let bodies = [];

/** Shows the path, centred in the stage, and gives its outline. Broken data leaves the last shape in place. */
function readShape() {
  new Outline(controls.path.value).dispose();
  vessel.setAttribute('d', controls.path.value);
  vessel.setAttribute('fill-rule', controls.fillRule.value);
  const { x, y, width, height } = vessel.getBBox();
  const scale = Math.min(760 / width, 560 / height);
  vessel.setAttribute(
    'transform',
    `translate(400 300) scale(${scale}) translate(${-x - width / 2} ${-y - height / 2})`,
  );
  return Outline.from(vessel);
}

function refill() {
  const outline = readShape();
  for (const id of bodies) world.remove(id);
  const within = world.add({ outline, container: true });
  outline.dispose();
  bodies = [within, ...world.spawn({ count: 350, radius: [3, 7], speed: [40, 140], within })];
  return bodies.length > 1 ? '' : 'This shape has no room for a ball.';
}

onInput((changed) => {
  const falling = controls.gravity.checked;
  scene.configure({ gravity: { y: falling ? 700 : 0 }, restitution: falling ? 0.5 : 1 });
  if (changed === controls.gravity && falling) return;
  try {
    controls.problem.value = refill();
  } catch (error) {
    controls.problem.value = /** @type {Error} */ (error).message;
  }
});
