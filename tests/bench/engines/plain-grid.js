/** What a careful developer would write by hand: typed arrays, a uniform grid, move, then bounce what overlaps. */

export function plainGridEngine({ width, height, gravity, restitution, circles }) {
  const count = circles.length;
  const [x, y, r, vx, vy] = ['x', 'y', 'r', 'vx', 'vy'].map((name) =>
    Float64Array.from(circles, (circle) => circle[name]),
  );
  const size = Math.max(2 * r.reduce((a, b) => Math.max(a, b)), Math.sqrt((width * height) / count / 2));
  const columns = Math.ceil(width / size) + 2;
  const heads = new Int32Array(columns * (Math.ceil(height / size) + 3));
  const next = new Int32Array(count);

  function bounceOffEdges(at, velocity, i, limit) {
    if (at[i] >= r[i] && at[i] <= limit - r[i]) return;
    velocity[i] = Math.abs(velocity[i]) * (at[i] < r[i] ? restitution : -restitution);
    at[i] = Math.min(Math.max(at[i], r[i]), limit - r[i]);
  }

  function collide(a, b, dx, dy) {
    const apart = Math.sqrt(dx * dx + dy * dy) || 1;
    const nx = dx / apart;
    const ny = dy / apart;
    const share = (r[b] * r[b]) / (r[a] * r[a] + r[b] * r[b]);
    const depth = r[a] + r[b] - apart;
    const change = Math.max((vx[a] - vx[b]) * nx + (vy[a] - vy[b]) * ny, 0) * (1 + restitution);
    x[a] -= nx * depth * share;
    y[a] -= ny * depth * share;
    x[b] += nx * depth * (1 - share);
    y[b] += ny * depth * (1 - share);
    vx[a] -= nx * change * share;
    vy[a] -= ny * change * share;
    vx[b] += nx * change * (1 - share);
    vy[b] += ny * change * (1 - share);
  }

  function collideWithCell(a, first) {
    for (let b = first; b >= 0; b = next[b]) {
      const dx = x[b] - x[a];
      const dy = y[b] - y[a];
      if (dx * dx + dy * dy < (r[a] + r[b]) * (r[a] + r[b])) collide(a, b, dx, dy);
    }
  }

  function step() {
    heads.fill(-1);
    for (let i = 0; i < count; i++) {
      vy[i] += gravity / 60;
      x[i] += vx[i] / 60;
      y[i] += vy[i] / 60;
      bounceOffEdges(x, vx, i, width);
      bounceOffEdges(y, vy, i, height);
      const cell = ((y[i] / size + 1) | 0) * columns + ((x[i] / size + 1) | 0);
      next[i] = heads[cell];
      heads[cell] = i;
    }
    for (let cell = 0; cell < heads.length - columns - 1; cell++) {
      for (let a = heads[cell]; a >= 0; a = next[a]) {
        collideWithCell(a, next[a]);
        collideWithCell(a, heads[cell + 1]);
        for (let below = columns - 1; below <= columns + 1; below++) collideWithCell(a, heads[cell + below]);
      }
    }
  }

  const read = () => circles.map((_, i) => ({ x: x[i], y: y[i], r: r[i], vx: vx[i], vy: vy[i] }));
  return { step, read, dispose() {} };
}
