/** Gives a scene's balls the speed and the drift of its options, and keeps them at that pace. */
import { handleOf } from '../../core/world.js';

/** @import { World } from '../../core/world.js' */
/** @import { Settings } from '../options.js' */

/** s. A speed that a hit or a repulsion has taken out of its range returns with this time constant. */
const EASING_TIME = 2;
/** s. After the pointer or a change of forces, the time constant is this instead, for this many of them. */
const SETTLING_TIME = 0.6;
const SETTLING_SPAN = 6;
/** s. After a script's repulsion the mean is left free for this long, or the balls that it threw would slow the others. */
const PUSH_SPAN = 4 * EASING_TIME;

/** @param {Settings['drift']} drift */
const isDrifting = ({ x, y }) => Boolean(x[0] || x[1] || y[0] || y[1]);

export class Pace {
  #world;
  /** The drift that the balls have been given. @type {Settings['drift']} */
  #drift = { x: [0, 0], y: [0, 0] };
  /** The seconds that are left of settling, and of the time after a script's repulsion. */
  #settling = 0;
  #pushed = 0;
  /** The balls whose velocities a script has set. They are left alone until all speeds are set or settled. @type {Set<number>} */
  #steered = new Set();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @param {number[]} ids @param {number} factor */
  #addDrift(ids, factor) {
    if (isDrifting(this.#drift)) handleOf(this.#world).addDrift(ids, this.#drift, factor);
  }

  /** Gives new balls the drift. @param {number[]} ids */
  start(ids) {
    this.#addDrift(ids, 1);
  }

  /** Spreads the speeds of balls that have no drift over a range, keeping each heading. @param {number[]} ids @param {[number, number]} range */
  spread(ids, [min, max]) {
    for (const id of ids) handleOf(this.#world).setSpeed(id, min + (max - min) * ((id * Math.SQRT2) % 1));
  }

  /** @param {number[]} ids @param {Partial<Settings>} changes */
  change(ids, { speed, drift = this.#drift }) {
    if (speed) this.#steered.clear();
    this.#addDrift(ids, -1);
    if (speed) this.spread(ids, speed);
    this.#drift = drift;
    this.#addDrift(ids, 1);
  }

  /** Starts the speeds settling back to their range. */
  unsettle() {
    this.#settling = SETTLING_TIME * SETTLING_SPAN;
  }

  /** Notes that a body's velocity has been set or, with no id, that there is a repulsion. @param {number} [id] */
  notePush(id) {
    if (id) this.#steered.add(id);
    else this.#pushed = PUSH_SPAN;
  }

  get steeredIds() {
    return [...this.#steered];
  }

  /** Forgets the pushes of a world that has been replaced. @param {number[]} [steeredIds] */
  restore(steeredIds) {
    this.#settling = 0;
    this.#pushed = 0;
    this.#steered = new Set(steeredIds);
  }

  /** Those of the balls that no script has steered. It forgets any other body. @param {number[]} ids */
  #unsteered(ids) {
    const steered = this.#steered;
    if (!steered.size) return ids;
    this.#steered = new Set(ids.filter((id) => steered.has(id)));
    return this.#steered.size ? ids.filter((id) => !steered.has(id)) : ids;
  }

  /**
   * Undoes what hits and pushes have done to the speeds, where nothing else governs them.
   * @param {number[]} ids
   * @param {Settings} settings
   * @param {boolean} isPushed Whether the pointer acts in this step.
   * @param {number} dt
   */
  keep(ids, { speed }, isPushed, dt) {
    this.#settling -= dt;
    this.#pushed -= dt;
    if (isPushed) this.unsettle();
    const isSettling = this.#settling > 0;
    const balls = isSettling ? ids : this.#unsteered(ids);
    const hasPace = speed[1] > 0 || isDrifting(this.#drift);
    if (!balls.length || !dt || !(hasPace || isSettling)) return;
    const { gravity, damping, restitution, friction } = this.#world.options;
    if (gravity.x || gravity.y || damping || friction || restitution < 1) return;

    // The last steps of settling close what is left of the gap, so the push is over when they are.
    if (isSettling) this.#pushed = 0;
    if (isSettling && this.#settling <= dt) this.#steered.clear();
    const time = isSettling ? Math.min(SETTLING_TIME, this.#settling) : EASING_TIME;
    const holdsMean = !isSettling && this.#pushed <= 0;
    handleOf(this.#world).keepPace(balls, speed, this.#drift, Math.min(dt / time, 1), holdsMean);
  }
}
