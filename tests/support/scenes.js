/** Scenes as plain data, so that every engine is given the same work. */

/** Gravity in px/s². */
export const DOWN = { y: 980 };

/** The path of a triangle in 800 by 600 that points down. */
export const FUNNEL_PATH = 'M100 100H700L400 550Z';

/** Xorshift: a seeded source of numbers from 0 up to 1. */
export function random(seed) {
  let bits = Math.imul(seed, 0x9e3779b1) || 1;
  return () => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (bits >>> 0) / 2 ** 32;
  };
}

/** One circle in each cell of a grid, off centre at random, and shuffled so that order says nothing of place. */
function scatter(next, radii, { columns, cellWidth, cellHeight, speed }) {
  const circles = radii.map((r, cell) => {
    const heading = next() * 2 * Math.PI;
    const pace = speed * (0.5 + next() / 2);
    const x = (cell % columns) * cellWidth + r + next() * (cellWidth - 2 * r);
    const y = Math.floor(cell / columns) * cellHeight + r + next() * (cellHeight - 2 * r);
    return { x, y, r, vx: pace * Math.cos(heading), vy: pace * Math.sin(heading) };
  });
  for (let last = circles.length - 1; last > 0; last--) {
    const other = Math.floor(next() * (last + 1));
    [circles[last], circles[other]] = [circles[other], circles[last]];
  }
  return circles;
}

/** Elastic circles of radius 3 to 5 that cover `fill` of a square box, at half of `speed` and up. */
export function gas(count, { fill = 0.15, speed = 100 } = {}) {
  const next = random(1);
  const radii = Array.from({ length: count }, () => 3 + next() * 2);
  const side = Math.sqrt(radii.reduce((area, r) => area + Math.PI * r * r, 0) / fill);
  const columns = Math.ceil(Math.sqrt(count));
  const circles = scatter(next, radii, { columns, cellWidth: side / columns, cellHeight: side / columns, speed });
  return { width: side, height: side, gravity: 0, restitution: 1, circles };
}

/** Circles that fall from rest into a heap. */
export const pile = (count) => ({ ...gas(count, { fill: 0.45, speed: 0 }), gravity: 500, restitution: 0.2 });

/** 500 circles of radius 5 to 10 in 800 by 600, at up to 300 px/s. */
export function table({ gravity = 0, restitution = 1 } = {}) {
  const next = random(2);
  const radii = Array.from({ length: 500 }, () => 5 + next() * 5);
  const circles = scatter(next, radii, { columns: 25, cellWidth: 32, cellHeight: 30, speed: 300 });
  return { width: 800, height: 600, gravity, restitution, circles };
}

/** Corners at even angles about a middle. `reachOf` is given the number of each, and its angle. */
export const ring = (corners, reachOf, middle = { x: 0, y: 0 }) =>
  Array.from({ length: corners }, (_, i) => {
    const angle = (i / corners) * 2 * Math.PI;
    const reach = reachOf(i, angle);
    return { x: middle.x + reach * Math.cos(angle), y: middle.y + reach * Math.sin(angle) };
  });

/** A closed flower in 800 by 800, as that many corners. */
export const flower = (corners) => ring(corners, (_, angle) => 330 + 60 * Math.cos(5 * angle), { x: 400, y: 400 });

/** A star about (400, 300), whose corners are `inner` and 280 from there in turn. It never crosses itself. */
export const star = (corners, inner = 80) => ring(corners, (i) => (i % 2 ? inner : 280), { x: 400, y: 300 });
