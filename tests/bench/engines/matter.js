/** matter-js with no friction, drag or spin. It has no continuous collision, and its circles are polygons. */
import Matter from 'matter-js';
import { wallsOf } from './walls.js';

const { Bodies, Body, Composite, Engine, Resolver } = Matter;

const USUAL_RESTING_SPEED = Resolver._restingThresh;
/** Its velocities are in px a frame. */
const FRAMES = 60;

export function matterEngine(scene) {
  const engine = Engine.create({ gravity: { x: 0, y: scene.gravity, scale: 1e-6 } });
  const surface = { restitution: scene.restitution, friction: 0, frictionAir: 0, frictionStatic: 0, inertia: Infinity };
  const walls = wallsOf(scene).map(([x, y, halfWidth, halfHeight]) =>
    Object.assign(Bodies.rectangle(x, y, 2 * halfWidth, 2 * halfHeight, { isStatic: true }), surface),
  );
  const bodies = scene.circles.map(({ x, y, r, vx, vy }) => {
    const body = Bodies.circle(x, y, r, surface);
    Body.setVelocity(body, { x: vx / FRAMES, y: vy / FRAMES });
    return body;
  });
  Composite.add(engine.world, [...walls, ...bodies]);
  return {
    step() {
      // Hits below this speed do not bounce, so it is lowered for elastic scenes.
      Resolver._restingThresh = scene.restitution === 1 ? 0.001 : USUAL_RESTING_SPEED;
      Engine.update(engine, 1000 / FRAMES);
    },
    read: () =>
      bodies.map(({ position, velocity }, i) => ({
        ...position,
        r: scene.circles[i].r,
        vx: velocity.x * FRAMES,
        vy: velocity.y * FRAMES,
      })),
    dispose: () => Engine.clear(engine),
  };
}
