/**
 * Slows the balls that are over a limit. A pointer adds energy with every
 * push, and an elastic world keeps all of it, so something must take it away.
 * @param {import('carom').World} world
 * @param {number} limit In px/s.
 */
export function limitSpeed(world, limit) {
  const { ids, vx, vy } = world;
  const tooFast = ids.filter((_, row) => Math.hypot(vx[row], vy[row]) > limit);
  for (const id of tooFast) {
    const ball = world.get(id);
    const share = limit / Math.hypot(ball.vx, ball.vy);
    world.set(id, { vx: ball.vx * share, vy: ball.vy * share });
  }
}
