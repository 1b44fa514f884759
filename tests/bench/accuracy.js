/** How true each engine's motion is, by brute force on what it reports. */
import { energyOf, topSpeed, worstEdgeCrossing, worstOverlap, worstShareOfOverlap } from '../support/checks.js';
import { table } from '../support/scenes.js';

function play(engine, scene, steps, afterEach) {
  const simulation = engine(scene);
  for (let i = 0; i < steps; i++) {
    simulation.step();
    afterEach?.(simulation.read());
  }
  const end = simulation.read();
  simulation.dispose();
  return end;
}

/** Of 20 shots at 50,000 px/s, each well on target, those that leave it unmoved. */
function countTunnelling(engine) {
  return Array.from({ length: 20 }, (_, i) => {
    const bullet = { x: 100 + i * 17.3, y: 1000, r: 2, vx: 50000, vy: 0, bullet: true };
    const target = { x: 800, y: 1000 + (i - 9.5) * 0.2, r: 2, vx: 0, vy: 0 };
    const [, struck] = play(
      engine,
      { width: 5000, height: 2000, gravity: 0, restitution: 1, circles: [bullet, target] },
      4,
    );
    return topSpeed([struck]);
  }).filter((speed) => !(speed > 1)).length;
}

export function measureAccuracy(engine) {
  const elastic = table();
  let overlap = 0;
  const end = play(engine, elastic, 3600, (circles) => {
    overlap = Math.max(overlap, worstOverlap(circles), worstEdgeCrossing(circles, elastic));
  });
  let peakOverlap = 0;
  const heap = play(engine, table({ gravity: 980, restitution: 0.2 }), 600, (circles) => {
    peakOverlap = Math.max(peakOverlap, worstShareOfOverlap(circles));
  });
  return {
    drift: energyOf(end) / energyOf(elastic.circles) - 1,
    overlap,
    tunnelled: countTunnelling(engine),
    peakOverlap,
    pileOverlap: Math.max(worstOverlap(heap), worstEdgeCrossing(heap, elastic)),
    pileSpeed: topSpeed(heap),
  };
}
