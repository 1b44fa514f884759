/** Finds new places for balls that cannot stay where they are. */
import { handleOf } from '../../core/world.js';

/** @import { World } from '../../core/world.js' */

/** A ball has no room if something reaches this far into it, as a share of its radius. */
const CROWDED = 0.15;

/**
 * Moves balls to free places, and returns whether there was room for all.
 * @param {World} world
 * @param {number[]} ids
 * @param {number} [within] The id of a container.
 */
function relocate(world, ids, within) {
  const waiting = ids.map((id) => ({ id, r: Number(world.get(id).r) })).sort((a, b) => b.r - a.r);
  let hadRoom = true;
  while (waiting.length) {
    // Stand-ins find the places. Balls of about one size share a call, since each call indexes the whole world.
    const radius = waiting[0].r;
    const count = waiting.filter(({ r }) => r >= 0.8 * radius).length;
    const standIns = world.spawn({ count, radius, within });
    for (const [i, { id }] of waiting.splice(0, count).slice(0, standIns.length).entries()) {
      const { x, y } = world.get(standIns[i]);
      world.remove(standIns[i]);
      world.set(id, { x, y });
    }
    hadRoom &&= standIns.length === count;
  }
  return hadRoom;
}

/**
 * Those of the balls that lie deep in one of the bodies.
 * @param {World} world
 * @param {number[]} balls
 * @param {Set<number>} bodies
 */
export function findCrowded(world, balls, bodies) {
  if (!bodies.size) return [];
  return balls.filter((id) => {
    const { x, y, r = 0, mass, mask } = world.get(id);
    const isInTheWay = (/** @type {number} */ other) =>
      other !== id && bodies.has(other) && world.get(other).group & mask;
    return mass < Infinity && world.query({ x, y, r: (1 - CROWDED) * r }).some(isInTheWay);
  });
}

/** Moves balls to free places, each in the container that it is in. @param {World} world @param {number[]} ids */
export function evict(world, ids) {
  if (!ids.length) return;
  const left = new Set(ids);
  for (const [container, balls] of handleOf(world).contents()) {
    relocate(
      world,
      [...balls].filter((id) => left.delete(id)),
      container,
    );
  }
  relocate(world, [...left]);
}

/**
 * Puts back the balls that have been pushed out of their containers, and returns whether there was room for all.
 * @param {World} world
 * @param {Map<number, Set<number>>} contents The balls that each container had.
 */
export function refill(world, contents) {
  const now = handleOf(world).contents();
  const results = [...contents].map(([container, balls]) =>
    relocate(
      world,
      [...balls].filter((id) => !now.get(container)?.has(id)),
      container,
    ),
  );
  return results.every(Boolean);
}

/** Pushes these balls out of whatever they overlap, and leaves all others just where they are. @param {World} world @param {number[]} ids */
export function nudge(world, ids) {
  if (!ids.length) return;
  const moving = new Set(ids);
  const places = Array.from(world.ids, (id, row) => ({ id, x: world.x[row], y: world.y[row] }));
  handleOf(world).separate(0, []);
  for (const { id, ...place } of places) if (!moving.has(id)) world.set(id, place);
}
