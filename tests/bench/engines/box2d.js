/** Box2D v3 with SIMD, on one thread, at its advised 4 substeps, with no sleep or speed cap. */
import createBox2D from 'box2d3-wasm';
import { PX_PER_METRE, wallsOf } from './walls.js';

const b2 = await createBox2D({ pthreadCount: 0 });
const vector = (x, y) => new b2.b2Vec2(x / PX_PER_METRE, y / PX_PER_METRE);

export function box2dEngine(scene) {
  const settings = b2.b2DefaultWorldDef();
  Object.assign(settings, { gravity: vector(0, scene.gravity), enableSleep: false, maximumLinearSpeed: 1e6 });
  if (scene.restitution === 1) settings.restitutionThreshold = 0;
  const world = b2.b2CreateWorld(settings);

  const surface = b2.b2DefaultShapeDef();
  const { material } = surface;
  surface.material = Object.assign(material, { friction: scene.friction ?? 0, restitution: scene.restitution });
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  for (const [x, y, halfWidth, halfHeight] of wallsOf(scene)) {
    const box = b2.b2MakeOffsetBox(
      halfWidth / PX_PER_METRE,
      halfHeight / PX_PER_METRE,
      vector(x, y),
      b2.b2Rot_identity,
    );
    b2.b2CreatePolygonShape(ground, surface, box);
  }

  const definition = b2.b2DefaultBodyDef();
  definition.type = b2.b2BodyType.b2_dynamicBody;
  const disc = Object.assign(new b2.b2Circle(), { center: vector(0, 0) });
  const bodies = scene.circles.map(({ x, y, r, vx, vy, bullet = false }) => {
    Object.assign(definition, { position: vector(x, y), linearVelocity: vector(vx, vy), isBullet: bullet });
    const body = b2.b2CreateBody(world, definition);
    disc.radius = r / PX_PER_METRE;
    b2.b2CreateCircleShape(body, surface, disc);
    return body;
  });

  /** Takes a vector out of wasm memory, in px. */
  function take(found) {
    const pair = [found.x * PX_PER_METRE, found.y * PX_PER_METRE];
    found.delete();
    return pair;
  }
  return {
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    read: () =>
      bodies.map((body, i) => {
        const [x, y] = take(b2.b2Body_GetPosition(body));
        const [vx, vy] = take(b2.b2Body_GetLinearVelocity(body));
        return { x, y, r: scene.circles[i].r, vx, vy };
      }),
    dispose: () => b2.b2DestroyWorld(world),
  };
}
