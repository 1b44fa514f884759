/** Worlds for snapshots. These functions are also sent to browsers as text, so they refer to nothing outside themselves. */

/** A pile of 2,000 in two bins, with joints and sensors. One bin is asleep, and a paddle stirs the other. */
export function busyPile({ World, Outline } = globalThis.Carom) {
  const world = new World({ gravity: { y: 980 }, restitution: 0.1, friction: 0.3 });
  world.add({ outline: new Outline('M600 0V600', { strokeWidth: 4 }) });
  world.add({ outline: new Outline('M-40 0H40', { strokeWidth: 6 }), x: 700, y: 540, spin: 2 });
  world.add({ x: 700, y: 540, r: 50, sensor: 'overlap' });
  const asleep = world.spawn({ count: 1850, radius: [3, 4], within: { x: 0, y: 300, width: 595, height: 300 } });
  const stirred = world.spawn({ count: 150, radius: [3, 5], within: { x: 605, y: 350, width: 195, height: 250 } });
  for (const [i, a] of stirred.slice(0, 30).entries())
    world.addJoint({ a, b: stirred[30 + i], ...[{ rope: true }, { frequency: 1 }, {}][i % 3] });
  for (const a of asleep.slice(0, 20)) world.addJoint({ a, b: { y: 590 }, length: 0, frequency: 0.5, dampingRatio: 1 });
  const sleeps = () => asleep.every((id) => world.get(id).vy === 0);
  for (let i = 0; i < 100 && (i === 0 || !sleeps()); i++) world.step(0.25);
  return sleeps() ? world : undefined;
}

/** Gives a digest of the events of a world's next 1,000 steps, and of its bits after them. It may be given as a snapshot. */
export function digestAfter(source, { World } = globalThis.Carom) {
  const played = source instanceof World ? source : new World();
  if (played !== source) played.restore(Uint8Array.from(source));
  let hash = 0;
  const types = new Set();
  const fold = (values) => {
    for (const value of values) hash = Math.imul(hash ^ value, 16777619) >>> 0;
  };
  for (let step = 0; step < 1000; step++) {
    played.step(1 / 60);
    for (const { type, ...numbers } of played.events()) {
      types.add(type);
      fold(new Uint8Array(Float64Array.from(Object.values(numbers)).buffer));
    }
  }
  fold(played.save());
  return { hash, types: [...types].sort() };
}
