/** Rapier's SIMD build, with no friction, spin or sleep, and continuous collision for bullets. */
import RAPIER from '@dimforge/rapier2d-simd-compat';
import { PX_PER_METRE, wallsOf } from './walls.js';

await RAPIER.init();

export function rapierEngine(scene, parameters = {}) {
  const world = new RAPIER.World({ x: 0, y: scene.gravity / PX_PER_METRE });
  Object.assign(world.integrationParameters, parameters);
  const surface = (collider) => collider.setFriction(0).setRestitution(scene.restitution);
  for (const wall of wallsOf(scene)) {
    const [x, y, halfWidth, halfHeight] = wall.map((px) => px / PX_PER_METRE);
    world.createCollider(surface(RAPIER.ColliderDesc.cuboid(halfWidth, halfHeight).setTranslation(x, y)));
  }
  const bodies = scene.circles.map(({ x, y, r, vx, vy, bullet = false }) => {
    const definition = RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(x / PX_PER_METRE, y / PX_PER_METRE)
      .setLinvel(vx / PX_PER_METRE, vy / PX_PER_METRE)
      .setCanSleep(false)
      .setCcdEnabled(bullet)
      .lockRotations();
    const body = world.createRigidBody(definition);
    world.createCollider(surface(RAPIER.ColliderDesc.ball(r / PX_PER_METRE)), body);
    return body;
  });
  const toPx = ({ x, y }) => [x * PX_PER_METRE, y * PX_PER_METRE];
  return {
    // world.step() also walks every body in JavaScript afterwards, which the pipeline alone does not need.
    step: () =>
      world.physicsPipeline.step(
        world.gravity,
        world.integrationParameters,
        world.islands,
        world.broadPhase,
        world.narrowPhase,
        world.bodies,
        world.colliders,
        world.impulseJoints,
        world.multibodyJoints,
        world.ccdSolver,
      ),
    read: () =>
      bodies.map((body, i) => {
        const [x, y] = toPx(body.translation());
        const [vx, vy] = toPx(body.linvel());
        return { x, y, r: scene.circles[i].r, vx, vy };
      }),
    dispose: () => world.free(),
  };
}
