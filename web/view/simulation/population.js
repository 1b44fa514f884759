/** The circles that a scene makes from its options, and the balls that are its page's elements. It leaves others alone. */
import { handleOf } from '../../core/world.js';

/** @import { World } from '../../core/world.js' */
/** @import { Settings } from '../options.js' */

/** With neither `count` nor `density`. */
const DEFAULT_DENSITY = 1.5;
const DEFAULT_CAP = 200;
/** px^2 that `density` counts circles in. */
const DENSITY_AREA = 100 * 100;

/** s. After a push, speeds ease back with this time constant, for this many of them. */
const SETTLING_TIME = 0.6;
const SETTLING_SPAN = 6;

const GOLDEN_RATIO = 0.618033988749895;

export class Population {
  #world;
  /** The circles that it has made. @type {number[]} */
  #ids = [];
  /** The balls that are elements. They get their speeds from the options too, but nothing else. @type {number[]} */
  #adopted = [];
  /** Whether it makes circles even if the options do not say how many. */
  fillsByDefault = true;
  /** s of settling that are left. */
  #unsettled = 0;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** Takes these as the balls that are elements, and gives the new ones their speeds. @param {number[]} ids @param {Settings} settings */
  adopt(ids, { speed }) {
    const known = new Set(this.#adopted);
    this.#adopted = ids;
    this.setSpeeds(
      speed,
      ids.filter((id) => !known.has(id)),
    );
  }

  /** A copy of the ids of its circles. */
  get ids() {
    return [...this.#living()];
  }

  /** Takes as its own those of these circles that a restored world has. @param {number[]} adopted @param {number[]} [ids] */
  restore(adopted, ids = this.#ids) {
    const circles = new Set(this.#world.ids);
    for (const id of adopted) circles.delete(id);
    this.#adopted = adopted;
    this.#ids = ids.filter((id) => circles.has(id));
    this.#unsettled = 0;
  }

  /** Makes up its number with balls that it could have created, so that it does not add as many again. @param {Settings} settings */
  claim(settings) {
    const own = new Set([...this.#ids, ...this.#adopted]);
    const missing = this.#wanted(settings) - this.#ids.length;
    if (missing <= 0) return;
    const [least, most] = settings.radius;
    const likely = Array.from(this.#world.ids).filter((id) => {
      const { r = 0, mass } = this.#world.get(id);
      return !own.has(id) && mass < Infinity && r >= least && r <= most;
    });
    this.#ids = this.#ids.concat(likely.slice(0, missing));
  }

  /** Without those that a script has removed. */
  #living() {
    this.#ids = this.#ids.filter((id) => this.#world.has(id));
    return this.#ids;
  }

  /** @param {Settings} settings */
  #wanted({ count, density }) {
    if (density === undefined && count !== undefined) return count;
    if (density === undefined && !this.fillsByDefault) return 0;
    const { width, height } = this.#world.options;
    return Math.min(Math.ceil((width * height * (density ?? DEFAULT_DENSITY)) / DENSITY_AREA), count ?? DEFAULT_CAP);
  }

  /**
   * Removes the newest circles, or adds some, to reach the count. It stops early if no more fit.
   * @param {Settings} settings
   */
  recount(settings) {
    this.#trim(settings);
    const { radius, speed } = settings;
    const missing = this.#wanted(settings) - this.#ids.length;
    if (missing) this.#ids = this.#ids.concat(this.#world.spawn({ count: missing, radius, speed }));
  }

  /** @param {Settings} settings */
  #trim(settings) {
    for (const id of this.#living().splice(this.#wanted(settings))) this.#world.remove(id);
  }

  /**
   * Moves all of the world's balls apart, and removes those of its own that are surplus or have no room.
   * @param {Settings} settings
   * @param {number} tolerance An overlap up to this many px is left alone.
   */
  separate(settings, tolerance) {
    this.#trim(settings);
    handleOf(this.#world).separate(tolerance, this.#ids);
  }

  /**
   * Keeps each at its share of the way across a box that has changed by these factors.
   * @param {number} x
   * @param {number} y
   * @param {Set<number>} exempt
   */
  stretch(x, y, exempt) {
    for (const id of [...this.#living(), ...this.#adopted]) {
      if (exempt.has(id) || !this.#world.has(id)) continue;
      const body = this.#world.get(id);
      this.#world.set(id, { x: body.x * x, y: body.y * y });
    }
  }

  /** Spreads the radii evenly over a new range. @param {[number, number]} range */
  setRadii([min, max]) {
    for (const id of this.#living()) this.#world.set(id, { r: min + (max - min) * ((id * GOLDEN_RATIO) % 1) });
  }

  /** Spreads the speeds over a new range, keeping each heading. @param {[number, number]} range */
  setSpeeds([min, max], ids = [...this.#living(), ...this.#adopted]) {
    for (const id of ids) {
      const speed = min + (max - min) * ((id * Math.SQRT2) % 1);
      handleOf(this.#world).easeSpeeds([id], [speed, speed], 1);
    }
  }

  /** Starts the speeds easing back to their range. */
  unsettle() {
    this.#unsettled = SETTLING_TIME * SETTLING_SPAN;
  }

  /**
   * Undoes what a pointer or a past force has done to the speeds, where nothing else would.
   * @param {Settings} settings
   * @param {boolean} pushed whether the pointer acts in this step
   * @param {number} dt
   */
  settle({ speed }, pushed, dt) {
    this.#unsettled -= dt;
    if (pushed) this.unsettle();
    if (this.#unsettled <= 0) return;
    const { gravity, damping, restitution, friction } = this.#world.options;
    if (gravity.x || gravity.y || damping || friction || restitution < 1) return;
    // The last frames close what is left of the gap.
    const share = Math.min(dt / Math.min(SETTLING_TIME, this.#unsettled), 1);
    for (const ids of [this.#ids, this.#adopted]) handleOf(this.#world).easeSpeeds(ids, speed, share);
  }
}
