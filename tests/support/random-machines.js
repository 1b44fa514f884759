/** Joints, strokes and turning walls for random worlds. Each function takes the world's own dice. */
import { Outline } from 'carom';
import { distance } from './checks.js';

/** Gives the outline of an open curve, which it has added as a wall. */
export function addRamp({ world, between, oneOf }) {
  const point = () => `${between(200, 600)} ${between(120, 520)}`;
  const outline = new Outline(`M${point()}Q${point()} ${point()}`, { strokeWidth: oneOf([0, between(1, 16)]) });
  world.add({ outline });
  return outline;
}

/** Gives the id of a bat that can turn about one end, or about its middle. */
export function addBat({ world, between, oneOf }) {
  const reach = between(30, 120);
  const outline = new Outline(`M${oneOf([0, -reach])} 0H${reach}`, { strokeWidth: oneOf([0, between(2, 20)]) });
  const bat = world.add({ outline, x: between(340, 460), y: between(260, 400), angle: between(0, 7) });
  outline.dispose();
  return bat;
}

/** Ties about half of the balls, mostly to their nearest neighbours. Gives the joints' ids. */
export function addJoints({ world, balls, between, oneOf }, { anchored }) {
  const joints = [];
  const placed = balls.map((id) => ({ id, ...world.get(id) }));
  for (const [i, ball] of placed.entries()) {
    const nearest = placed.slice(0, i).sort((a, b) => distance(a, ball) - distance(b, ball));
    for (let count = oneOf([0, 0, 1, 1, 1, 2]); count > 0; count--) {
      const point = { x: ball.x + between(-80, 80), y: ball.y + between(-80, 80) };
      const anchor = anchored && oneOf([null, null, null, point, point, { y: ball.y }, { x: point.x }, ball]);
      const b = anchor || nearest[count - 1]?.id;
      const spring = { frequency: between(0.5, 5), dampingRatio: oneOf([0, between(0.1, 1.5)]) };
      const kind = oneOf([{}, {}, { rope: true }, spring, { ...spring, rope: true }, { ...spring, length: 0 }]);
      if (b) joints.push(world.addJoint({ a: ball.id, b, ...kind }));
    }
  }
  return joints;
}

/** Each gives what it does before a step, as a random world's drives do. */
export const TURNS = {
  spin({ world, wheel, between, oneOf }) {
    world.set(wheel, { spin: oneOf([-1, 1]) * oneOf([between(0.1, 3), between(3, 15)]) });
    return () => {};
  },
  flip({ world, wheel, between }) {
    const [reach, rate, start] = [between(0.1, 1), between(0.5, 4), world.get(wheel).angle];
    return (time) => world.drag(wheel, { angle: start + reach * Math.sin(2 * Math.PI * rate * time) });
  },
};
