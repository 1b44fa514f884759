/** Each engine takes a scene, and gives `step()`, `read()` for its circles in the scene's order, and `dispose()`. */

export function caromEngine({ World }, options = {}) {
  return ({ width, height, gravity, restitution, friction = 0, circles }) => {
    const rules = { width, height, gravity: { y: gravity }, restitution, friction };
    const world = new World({ ...rules, sleep: false, ...options });
    const ids = circles.map(({ x, y, r, vx, vy }) => world.add({ x, y, r, vx, vy }));
    return {
      world,
      step: () => world.step(1 / 60),
      read: () => ids.map((id) => world.get(id)),
      dispose: () => world.dispose(),
    };
  };
}
