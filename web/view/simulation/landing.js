/** Lets all that is falling land at once, for a visitor who is to see no motion. It can be undone. */
import { MAX } from '../../core/check.js';
import { handleOf, World } from '../../core/world.js';

/** @import { Body } from '../../core/types.js' */

/** A fall through the whole world takes this many steps, and the rehearsal gives up after this many such falls. */
const STEPS_PER_FALL = 30;
const MOST_FALLS = 12;
/** s. */
const LONGEST_STEP = 0.25;
/** Speeds decay by this many e-folds in the time of a fall, which also stops pendulums and springs. */
const DRAG = 2;

/** @param {Body} body */
const motionOf = ({ x, y, vx, vy, angle, spin }) => ({ x, y, vx, vy, angle, spin });

export class Landing {
  #world;
  /** The fall is played in a copy, so that the world's options, events and random numbers are untouched. @type {{ copy: World, dt: number, stepsLeft: number } | undefined} */
  #rehearsal;
  /** Where each ball was, and where it was put. @type {Map<number, Record<'before' | 'after', ReturnType<typeof motionOf>>>} */
  #moves = new Map();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** Begins afresh from the world as it is now. */
  start() {
    this.cancel();
    const { gravity, width, height, edges } = this.#world.options;
    const pull = Math.hypot(gravity.x, gravity.y);
    if (!pull || !this.#world.count || this.#world.resting) return;
    const fallTime = Math.sqrt((2 * (Math.abs(gravity.x) * width + Math.abs(gravity.y) * height)) / pull ** 2);

    const copy = new World();
    copy.restore(this.#world.save());
    const sides = Object.fromEntries(
      /** @type {const} */ (['left', 'top', 'right', 'bottom']).map((side) => {
        const edge = typeof edges === 'string' ? edges : edges[side];
        return [side, edge === 'wrap' ? 'open' : edge];
      }),
    );
    copy.configure({ restitution: 0, damping: Math.min(DRAG / fallTime, MAX), sleep: true, edges: sides });
    for (const id of copy.query({ x: 0, y: 0, r: MAX })) copy.set(id, { vx: 0, vy: 0, spin: 0 });
    this.#rehearsal = {
      copy,
      dt: Math.min(fallTime / STEPS_PER_FALL, LONGEST_STEP),
      stepsLeft: STEPS_PER_FALL * MOST_FALLS,
    };
  }

  /** Works for about this long, and returns whether there is more to do. At the end it moves the balls. @param {number} ms */
  advance(ms) {
    const rehearsal = this.#rehearsal;
    if (!rehearsal) return false;
    const deadline = performance.now() + ms;
    while (!rehearsal.copy.resting && rehearsal.stepsLeft-- > 0) {
      rehearsal.copy.step(rehearsal.dt);
      if (performance.now() > deadline) return true;
    }
    this.#land(rehearsal.copy);
    this.cancel();
    return false;
  }

  /** @param {World} copy */
  #land(copy) {
    const world = this.#world;
    const { width, height, gravity } = world.options;
    for (const id of Array.from(copy.ids)) {
      const { x, y, angle, mass } = copy.get(id);
      // A ball that has nothing to land on stays where it is.
      const hasFallenOut =
        (x > width && gravity.x >= 0) ||
        (x < 0 && gravity.x <= 0) ||
        (y > height && gravity.y >= 0) ||
        (y < 0 && gravity.y <= 0);
      if (mass === Infinity || hasFallenOut) continue;
      const before = this.#isUntouched(id) ? this.#moves.get(id)?.before : undefined;
      const after = { x, y, vx: 0, vy: 0, angle, spin: 0 };
      this.#moves.set(id, { before: before ?? motionOf(world.get(id)), after });
      world.set(id, after);
    }
  }

  /** Whether a ball is still as it landed. @param {number} id */
  #isUntouched(id) {
    const after = this.#moves.get(id)?.after;
    if (!after || !this.#world.has(id)) return false;
    const { x, y, vx, vy } = this.#world.get(id);
    return x === after.x && y === after.y && !vx && !vy;
  }

  cancel() {
    this.#rehearsal?.copy.dispose();
    this.#rehearsal = undefined;
  }

  /** Restores the position and velocity of each ball that has not moved since it landed, so that a game starts as it was set up. */
  undo() {
    this.cancel();
    const untouched = [...this.#moves].filter(([id]) => this.#isUntouched(id));
    const isWhole = untouched.length === this.#moves.size;
    this.#moves.clear();
    for (const [id, { before }] of untouched) this.#world.set(id, before);
    if (!isWhole) handleOf(this.#world).separate(Infinity, []);
  }
}
