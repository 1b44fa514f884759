/** Gives a scene's balls the speed and the drift of its options, and keeps them at that pace. */
import { handleOf } from '../../core/world.js';
import { dealt } from '../shares.js';

/** @import { EventLog } from '../../core/events.js' */
/** @import { World } from '../../core/world.js' */
/** @import { Drift } from '../../core/world-handle.js' */
/** @import { Settings } from '../options.js' */

/**
 * @typedef {object} Timers Each is the seconds that are left.
 * @property {number} settling Speeds return quickly after the pointer or a change of forces.
 * @property {number} stirred Speeds return slowly after a hit or a script's repulsion.
 * @property {number} repelled The mean may stay high after a repulsion, so that the balls that it threw fly on.
 * @property {number} wait The next correction is due after this.
 */

/** @typedef {{ timers: Timers, steered: number[] }} SavedPace */

/** s. These are the time constants of a speed that is out of its range, and of a mean that is off the middle. */
const EASING_TIME = 2;
const SETTLING_TIME = 0.6;
const MEAN_TIME = 0.1;
/** s. Corrections go on for this long after a disturbance. */
const STIRRED_SPAN = 4 * EASING_TIME;
const SETTLING_SPAN = 6 * SETTLING_TIME;
/** s. Slow corrections are this far apart, which makes their cost small beside that of the steps. */
const INTERVAL = 0.06;

/** @type {Timers} */
const IDLE = { settling: 0, stirred: 0, repelled: 0, wait: 0 };

/** @type {Drift} */
const NO_DRIFT = { x: [0, 0], y: [0, 0] };

/** While they are set, these options govern the speeds, and no pace is kept. */
export const FORCE_OPTIONS = ['gravity', 'damping', 'restitution', 'friction'];

/** @param {World['options']} options */
const hasForces = ({ gravity, damping, restitution, friction }) =>
  Boolean(gravity.x || gravity.y || damping || friction) || restitution < 1;

/** @param {Drift} drift */
export const isDrifting = ({ x, y }) => Boolean(x[0] || x[1] || y[0] || y[1]);

export class Pace {
  #world;
  /** The drift that the balls have been given. */
  #drift = NO_DRIFT;
  #timers = { ...IDLE };
  /**
   * The balls whose velocities a script has set. They are left alone until all speeds are set or settled.
   * @type {Set<number>}
   */
  #steered = new Set();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @param {number[]} ids @param {Drift} from @param {Drift} to */
  #changeDrift(ids, from, to) {
    if (ids.length && (isDrifting(from) || isDrifting(to))) handleOf(this.#world).changeDrift(ids, from, to);
  }

  /** Gives new balls the drift. @param {number[]} ids */
  start(ids) {
    this.#changeDrift(ids, NO_DRIFT, this.#drift);
  }

  /**
   * Spreads the speeds of balls that have no drift over a range, keeping each heading.
   * @param {number[]} ids
   * @param {[number, number]} range
   */
  spread(ids, range) {
    for (const id of ids) handleOf(this.#world).setSpeed(id, dealt(id, 'speed', range));
  }

  /** Call this before the world's own options change. @param {number[]} ids @param {Partial<Settings>} changes */
  change(ids, { speed, drift = this.#drift }) {
    if (speed) this.#steered.clear();
    // Under forces, nothing is left of the drift that a ball started with.
    const drifting = hasForces(this.#world.options) ? [] : this.#unsteered(ids);
    this.#changeDrift(drifting, this.#drift, NO_DRIFT);
    if (speed) this.spread(ids, speed);
    this.#drift = drift;
    this.start(drifting);
  }

  startSettling() {
    this.#timers.settling = SETTLING_SPAN;
  }

  /** Notes that a body's velocity has been set or, with no id, that there is a repulsion. @param {number} [id] */
  notePush(id) {
    if (id) this.#steered.add(id);
    else Object.assign(this.#timers, { stirred: STIRRED_SPAN, repelled: STIRRED_SPAN });
  }

  /** A bounce off an edge keeps a ball's speed, but not its drift. @param {EventLog} log That of a step. */
  noteHits(log) {
    if (log.hasHit(isDrifting(this.#drift))) this.#timers.stirred = STIRRED_SPAN;
  }

  /** @returns {SavedPace} */
  save() {
    return { timers: { ...this.#timers }, steered: [...this.#steered] };
  }

  /** @param {SavedPace} [saved] */
  restore(saved) {
    this.#timers = { ...(saved?.timers ?? IDLE) };
    this.#steered = new Set(saved?.steered);
  }

  /** Those of the balls that no script has steered. It forgets any other body. @param {number[]} ids */
  #unsteered(ids) {
    const steered = this.#steered;
    if (!steered.size) return ids;
    this.#steered = new Set(ids.filter((id) => steered.has(id)));
    return this.#steered.size ? ids.filter((id) => !steered.has(id)) : ids;
  }

  /**
   * Undoes what hits and pushes have done to the speeds, where nothing else governs them. Call it before each step.
   * The last corrections of a span close what is left of the gap, so every disturbance is over when they are.
   * @param {{ paced: number[] }} population
   * @param {Settings} settings
   * @param {number} dt
   */
  keep(population, { speed }, dt) {
    const timers = this.#timers;
    timers.settling -= dt;
    timers.stirred -= dt;
    timers.repelled -= dt;
    timers.wait -= dt;
    if (timers.settling > 0) {
      timers.repelled = 0;
      if (timers.settling <= dt) this.#steered.clear();
      const fraction = dt / Math.min(SETTLING_TIME, timers.settling);
      this.#correct(population.paced, speed, { fraction, speedUp: dt / MEAN_TIME, slowDown: dt / EASING_TIME });
    } else if (timers.wait <= 0) {
      const elapsed = Math.max(INTERVAL - timers.wait, dt);
      timers.wait = INTERVAL;
      const balls = this.#unsteered(population.paced);
      if (timers.stirred <= 0 || !(speed[1] || isDrifting(this.#drift))) return;
      const slowDown = timers.repelled > 0 ? 0 : elapsed / MEAN_TIME;
      const fraction = elapsed / Math.min(EASING_TIME, timers.stirred);
      this.#correct(balls, speed, { fraction, speedUp: elapsed / MEAN_TIME, slowDown });
    }
  }

  /**
   * @param {number[]} ids
   * @param {[number, number]} speed
   * @param {Record<'fraction' | 'speedUp' | 'slowDown', number>} shares
   */
  #correct(ids, [minSpeed, maxSpeed], shares) {
    if (!ids.length || hasForces(this.#world.options)) return;
    const [fraction, speedUp, slowDown] = [shares.fraction, shares.speedUp, shares.slowDown].map((share) =>
      Math.min(share, 1),
    );
    handleOf(this.#world).keepPace(ids, { minSpeed, maxSpeed, fraction, speedUp, slowDown }, this.#drift);
  }
}
